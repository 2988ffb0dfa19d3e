//! Files outside the program that a game was started from, and their changes.

use std::{
    collections::BTreeSet,
    fs, mem,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail};
use shared::{
    data::{self, DataOverrides, EmbeddedData},
    save::read_capped,
};

use crate::runtime::catalog::UsageError;

const PERIOD: Duration = Duration::from_millis(400);

/// Reads the files of `folder` that replace built-in ones.
pub fn read_overrides(folder: &Path, built_in: EmbeddedData) -> Result<DataOverrides> {
    fs::read_dir(folder).map_err(|cause| {
        UsageError(format!("invalid data '{}': {cause}; it takes a folder", folder.display()))
    })?;
    let names: Vec<_> = built_in.iter().map(|(name, _)| *name).collect();
    // A misspelt file would otherwise change nothing, in silence.
    if let Some(file) = stray_file(folder, &names) {
        bail!("{} replaces no data file; those are: {}", file.display(), names.join(", "));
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

/// A `.ron` file that is none of `names`, in `folder` or in a folder of theirs.
fn stray_file(folder: &Path, names: &[&str]) -> Option<PathBuf> {
    let known: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
    let folders: BTreeSet<_> = known.iter().filter_map(|file| file.parent()).collect();
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let tables = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.ends_with(".ron") && !name.starts_with('.')
    });
    tables.map(|entry| entry.path()).find(|file| !known.contains(file))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_file_is_found_in_any_of_the_data_s_folders() {
        let (folder, names) = (tempfile::tempdir().unwrap(), ["tuning.ron", "home/well.ron"]);
        fs::create_dir(folder.path().join("home")).unwrap();
        names.iter().for_each(|name| fs::write(folder.path().join(name), "").unwrap());
        assert_eq!(stray_file(folder.path(), &names), None);
        let misspelt = folder.path().join("home/wel.ron");
        fs::write(&misspelt, "").unwrap();
        assert_eq!(stray_file(folder.path(), &names), Some(misspelt));
    }
}
