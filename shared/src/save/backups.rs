//! Profiles as they were before an import, for a player who cannot open the data folder.

use std::path::PathBuf;

use super::{ProfileName, SaveError, Store, transfer::read_export};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Backup {
    pub name: ProfileName,
    /// It tells apart the backups of one name.
    pub number: usize,
    /// The text of an export.
    pub text: String,
}

impl Store {
    /// By name, then by number. A file that is no export is left out.
    pub fn backups(&self) -> Result<Vec<Backup>, SaveError> {
        let open = |entry: &String| {
            let number = entry.strip_suffix(".ron")?.rsplit_once('-')?.1.parse().ok()?;
            let text = self.files.text(&self.backups_folder().join(entry)).ok()??;
            Some(Backup { name: read_export(text.as_bytes()).ok()?.name, number, text })
        };
        let entries = self.files.list(&self.backups_folder())?;
        let mut backups: Vec<_> = entries.iter().filter_map(open).collect();
        backups.sort();
        Ok(backups)
    }

    pub fn delete_backup(&self, name: &ProfileName, number: usize) -> Result<(), SaveError> {
        self.files.remove(&self.backups_folder().join(file_name(name, number)))
    }

    pub(super) fn back_up(&self, name: &ProfileName, text: &str) -> Result<PathBuf, SaveError> {
        let backup = self.files.unused(&self.backups_folder(), |number| file_name(name, number))?;
        self.files.replace(&backup, text).map(|()| backup)
    }

    fn backups_folder(&self) -> PathBuf {
        self.root.join("backups")
    }
}

fn file_name(name: &ProfileName, number: usize) -> String {
    format!("{}-{number}.ron", name.digest())
}
