//! `cuarto profile`.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow};
use shared::save::{Merged, SaveError, read_capped};

use super::Home;
use crate::{catalog::UsageError, cli::ProfileCommand, games};

pub fn run(home: &Home, command: &ProfileCommand) -> Result<()> {
    home.refuse_sets()?;
    match command {
        ProfileCommand::List => {
            for name in home.store().profiles()? {
                writeln!(io::stdout(), "{name}")?;
            }
            Ok(())
        }
        ProfileCommand::Export { file } => export(home, file),
        ProfileCommand::Import { file, merge: true, .. } => merge(home, file),
        ProfileCommand::Import { file, replace, .. } => import(home, file, *replace),
    }
}

fn export(home: &Home, file: &Path) -> Result<()> {
    let store = home.store();
    let all = store.profiles()?;
    let last = store.load_settings().ok().and_then(|settings| settings.profile);
    let name = match (&home.common.profile, all.as_slice()) {
        (_, []) => return Err(anyhow!("there is no profile to export")),
        (Some(name), _) => all.iter().find(|other| *other == name),
        (None, [only]) => Some(only),
        (None, _) => all.iter().find(|name| Some(name.as_str()) == last.as_deref()),
    };
    let name = name.ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|name| format!("\"{name}\"")).collect();
        UsageError(format!("--profile must name one of: {}", names.join(", ")))
    })?;
    let bytes = store.export(name)?;
    let write = |mut out: File| out.write_all(&bytes).and_then(|()| out.sync_all());
    File::create(file)
        .and_then(write)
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
    let join = |game: &str, ours: &str, theirs: &str| {
        games::find(game).map_or(Ok(None), |cabinet| cabinet.merge_saves(ours, theirs))
    };
    let merged = home.store().merge(&bytes, home.common.profile.as_ref(), join);
    let Merged { imported, kept } =
        merged.with_context(|| format!("cannot import {}", file.display()))?;
    let Some(backup) = imported.backup else {
        return Ok(writeln!(io::stdout(), "imported \"{}\"", imported.name)?);
    };
    writeln!(io::stdout(), "merged into \"{}\"", imported.name)?;
    for game in kept {
        writeln!(io::stdout(), "two saves of {game} cannot be merged: the profile keeps its own")?;
    }
    Ok(writeln!(io::stdout(), "the profile as it was is in {}", backup.display())?)
}
