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

use super::{Environment, print_json, print_notices};
use crate::{
    cli::args::ProfileCommand,
    games::GAMES,
    runtime::{catalog::UsageError, game::Stats, notice::Notice},
};

pub fn run(env: &Environment, command: &ProfileCommand) -> Result<()> {
    env.refuse_sets()?;
    match command {
        ProfileCommand::List => {
            for name in env.store().profiles()? {
                writeln!(io::stdout(), "{name}")?;
            }
            Ok(())
        }
        ProfileCommand::Show => show(env),
        ProfileCommand::Export { file } => export(env, file),
        ProfileCommand::Import { file, merge: true, .. } => merge(env, file),
        ProfileCommand::Import { file, replace, .. } => import(env, file, *replace),
    }
}

/// The profile of `--profile`, or the one last picked.
fn chosen(env: &Environment) -> Result<ProfileName> {
    let store = env.store();
    let all = store.profiles()?;
    let last = store.load_settings().ok().and_then(|settings| settings.profile);
    let name = match (&env.common.profile, all.as_slice()) {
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

fn show(env: &Environment) -> Result<()> {
    let (profile, bundles) = (env.store().inspect(&chosen(env)?)?, env.bundles());
    let (mut figures, mut trophies) = (Stats::new(), 0);
    for game in GAMES {
        let (info, Loaded { value, recovery }) = (game.info(), game.load(&profile)?);
        print_notices(recovery.map(|how| Notice::Recovered(info, how)), &bundles);
        figures.insert(info.id.to_owned(), json!(value.stats()));
        trophies += value.standing(bundles.of(info)).trophies.iter().filter(|&&won| won).count();
    }
    figures.insert("trophies".to_owned(), json!(trophies));
    print_json(&figures)
}

fn export(env: &Environment, file: &Path) -> Result<()> {
    let name = chosen(env)?;
    replace_file(file, &env.store().export(&name)?)
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(writeln!(io::stdout(), "exported \"{name}\" to {}", file.display())?)
}

fn import(env: &Environment, file: &Path, replace: bool) -> Result<()> {
    let bytes = read_capped(file).with_context(|| format!("cannot read {}", file.display()))?;
    let imported = env.store().import(&bytes, env.common.profile.as_ref(), replace);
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

fn merge(env: &Environment, file: &Path) -> Result<()> {
    let bytes = read_capped(file).with_context(|| format!("cannot read {}", file.display()))?;
    let merged = env.store().merge(&bytes, env.common.profile.as_ref());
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
