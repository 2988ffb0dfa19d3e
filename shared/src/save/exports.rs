//! Exports that a menu can write and list, with no path typed.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use super::{
    ProfileName, SaveError, Store, files::cannot_read, read_capped, transfer::read_export,
};

const FOLDER: &str = "exports";
/// So that a crowded Downloads folder cannot hold the menu up.
const MOST_EXAMINED: usize = 50;

/// A file that holds a profile.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ExportFile {
    pub file: PathBuf,
    pub name: ProfileName,
}

impl ExportFile {
    pub fn open(file: PathBuf) -> Result<Self, SaveError> {
        Ok(Self { name: read_export(&read(&file)?)?.name, file })
    }

    pub fn bytes(&self) -> Result<Vec<u8>, SaveError> {
        read(&self.file)
    }

    /// Those in these folders, the latest first.
    pub fn find(folders: &[PathBuf]) -> Vec<Self> {
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|it| it == "ron") && file.is_file());
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
        files.into_iter().take(MOST_EXAMINED).flat_map(Self::open).collect()
    }
}

fn read(file: &Path) -> Result<Vec<u8>, SaveError> {
    read_capped(file).map_err(|cause| cannot_read(file, cause))
}

/// Where a file that was sent to the player is likely to be.
pub fn download_folders() -> Vec<PathBuf> {
    let Some(user) = directories::UserDirs::new() else { return Vec::new() };
    [user.download_dir(), user.desktop_dir()].into_iter().flatten().map(Into::into).collect()
}

impl Store {
    pub fn exports_folder(&self) -> PathBuf {
        self.root.join(FOLDER)
    }

    /// Writes a new file in [`Self::exports_folder`], and returns its path.
    pub fn export_to_file(&self, name: &ProfileName) -> Result<PathBuf, SaveError> {
        let text = self.export_of(name, &self.existing(name)?)?.to_text()?;
        let numbered = |number| format!("{}-{number}.ron", name.export_stem());
        let file = self.files.unused(&self.exports_folder(), numbered)?;
        self.files.replace(&file, &text).map(|()| file)
    }
}
