//! `cuarto profile`.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use shared::save::{
    GameMerge, Loaded, Merged, ProfileName, SaveError, Source, read_capped, replace_file,
};

use super::{Home, print_json, print_notices};
use crate::{
    catalog::UsageError, cli::ProfileCommand, game::Figures, games::CABINETS, notice::Notice,
};

pub fn run(home: &Home, command: &ProfileCommand) -> Result<()> {
    home.refuse_sets()?;
    match command {
        ProfileCommand::List => {
            for name in home.store().profiles()? {
                writeln!(io::stdout(), "{name}")?;
            }
            Ok(())
        }
        ProfileCommand::Show => show(home),
        ProfileCommand::Export { file } => export(home, file),
        ProfileCommand::Import { file, merge: true, .. } => merge(home, file),
        ProfileCommand::Import { file, replace, .. } => import(home, file, *replace),
    }
}

/// The profile of `--profile`, or the one last picked.
fn chosen(home: &Home) -> Result<ProfileName> {
    let store = home.store();
    let all = store.profiles()?;
    let last = store.load_settings().ok().and_then(|settings| settings.profile);
    let name = match (&home.common.profile, all.as_slice()) {
        (_, []) => return Err(anyhow!("there is no profile yet")),
        (Some(name), _) => all.iter().find(|other| *other == name),
        (None, [only]) => Some(only),
        (None, _) => all.iter().find(|name| Some(name.as_str()) == last.as_deref()),
    };
    let name = name.ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|name| format!("\"{name}\"")).collect();
        UsageError(format!("--profile must name one of: {}", names.join(", ")))
    })?;
    Ok(name.clone())
}

fn show(home: &Home) -> Result<()> {
    let (profile, wording) = (home.store().inspect(&chosen(home)?)?, home.wording());
    let (mut figures, mut trophies) = (Figures::new(), 0);
    for cabinet in CABINETS {
        let (about, Loaded { value, recovery }) = (cabinet.about(), cabinet.load(&profile)?);
        print_notices(recovery.map(|how| Notice::Recovered(about, how)), &wording);
        figures.insert(about.id.to_owned(), json!(value.figures()));
        trophies += value.standing(wording.of(about)).trophies.iter().filter(|&&won| won).count();
    }
    figures.insert("trophies".to_owned(), json!(trophies));
    print_json(&figures)
}

fn export(home: &Home, file: &Path) -> Result<()> {
    let name = chosen(home)?;
    replace_file(file, &home.store().export(&name)?)
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(writeln!(io::stdout(), "exported \"{name}\" to {}", file.display())?)
}

fn import(home: &Home, file: &Path, replace: bool) -> Result<()> {
    let bytes = read_capped(file).with_context(|| format!("cannot read {}", file.display()))?;
    let imported = home.store().import(&bytes, home.common.profile.as_ref(), replace);
    let imported = imported.map_err(|cause| match cause {
        SaveError::NameTaken(_) => {
            anyhow!(
                "{cause}; add to its progress with --merge, replace it with --replace, or give \
                 another name with --profile"
            )
        }
        cause => anyhow!(cause).context(format!("cannot import {}", file.display())),
    })?;
    writeln!(io::stdout(), "imported \"{}\"", imported.name)?;
    if let Some(backup) = imported.backup {
        writeln!(io::stdout(), "the profile that it replaced is in {}", backup.display())?;
    }
    Ok(())
}

fn merge(home: &Home, file: &Path) -> Result<()> {
    let bytes = read_capped(file).with_context(|| format!("cannot read {}", file.display()))?;
    let merged = home.store().merge(&bytes, home.common.profile.as_ref());
    let Merged { imported, export_copy, games } =
        merged.with_context(|| format!("cannot import {}", file.display()))?;
    let Some(backup) = imported.backup else {
        return Ok(writeln!(io::stdout(), "imported \"{}\"", imported.name)?);
    };
    writeln!(io::stdout(), "merged into \"{}\"", imported.name)?;
    for (game, merge) in &games {
        taken(merge).iter().try_for_each(|line| writeln!(io::stdout(), "{game}, {line}"))?;
    }
    if let Some(copy) = export_copy {
        writeln!(io::stdout(), "a copy of the export is kept as {}", copy.display())?;
    }
    Ok(writeln!(io::stdout(), "the profile as it was is in {}", backup.display())?)
}

/// A line for each copy that gave something.
fn taken(merge: &GameMerge) -> Vec<String> {
    let line = |(source, words)| {
        let what: Vec<_> = match merge {
            GameMerge::Joined(parts) => (parts.iter().filter(|(from, _)| *from == source))
                .map(|(_, part)| format!("{} ({})", part.name, part.value))
                .collect(),
            GameMerge::Unknown(from) if *from == source => {
                vec!["the whole save, which this program cannot open".to_owned()]
            }
            GameMerge::Unknown(_) => Vec::new(),
        };
        (!what.is_empty()).then(|| format!("from {words}: {}", what.join(", ")))
    };
    let sources =
        [(Source::Profile, "the profile"), (Source::Export, "the export"), (Source::Both, "both")];
    sources.into_iter().filter_map(line).collect()
}
