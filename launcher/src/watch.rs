//! Files outside the program that a game was started from, and their changes.

use std::{
    fs, mem,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail};
use shared::{
    data::{self, DataOverrides, EmbeddedData},
    save::read_capped,
};

use crate::catalog::UsageError;

const PERIOD: Duration = Duration::from_millis(400);

/// Reads the files of `folder` that replace built-in ones.
pub fn read_overrides(folder: &Path, built_in: EmbeddedData) -> Result<DataOverrides> {
    let entries = fs::read_dir(folder).map_err(|cause| {
        UsageError(format!("invalid data '{}': {cause}; it takes a folder", folder.display()))
    })?;
    let names: Vec<_> = built_in.iter().map(|(name, _)| *name).collect();
    for entry in entries {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // A misspelt file would otherwise change nothing, in silence.
        if name.ends_with(".ron") && !name.starts_with('.') && !names.contains(&name.as_str()) {
            let file = folder.join(name);
            bail!("{} replaces no data file; those are: {}", file.display(), names.join(", "));
        }
    }
    let mut overrides = DataOverrides::default();
    for name in names {
        let file = folder.join(name);
        if file.exists() {
            let bytes = read_capped(&file).with_context(|| file.display().to_string())?;
            overrides.0.insert(name.to_owned(), data::decode(name, &bytes)?.into_owned());
        }
    }
    Ok(overrides)
}

/// Notices that files were edited, made or removed.
pub struct Watch {
    files: Vec<PathBuf>,
    stamps: Vec<Option<(SystemTime, u64)>>,
    waited: Duration,
}

impl Watch {
    pub fn new(files: Vec<PathBuf>) -> Self {
        Self { stamps: stamps(&files), files, waited: Duration::ZERO }
    }

    pub fn has_changed(&mut self, dt: Duration) -> bool {
        self.waited += dt;
        if self.waited < PERIOD {
            return false;
        }
        self.waited = Duration::ZERO;
        mem::replace(&mut self.stamps, stamps(&self.files)) != self.stamps
    }
}

fn stamps(files: &[PathBuf]) -> Vec<Option<(SystemTime, u64)>> {
    let stamp = |file: fs::Metadata| Some((file.modified().ok()?, file.len()));
    files.iter().map(|file| fs::metadata(file).ok().and_then(stamp)).collect()
}
