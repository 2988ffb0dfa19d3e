//! Careful operations on a [`Storage`], with errors that name the file.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Lock, SaveError, Storage};
use crate::data;

#[derive(Clone)]
pub(super) struct Files(pub Arc<dyn Storage>);

impl Files {
    /// A file that is too large, or is not text, is [`SaveError::Invalid`].
    pub fn text(&self, file: &Path) -> Result<Option<String>, SaveError> {
        let name = file.display().to_string();
        match self.0.read(file) {
            Ok(None) => Ok(None),
            Ok(Some(bytes)) => Ok(Some(data::decode(&name, &bytes)?.into_owned())),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                Err(data::too_large(&name).into())
            }
            Err(error) => Err(cannot_read(file, error)),
        }
    }

    pub fn list(&self, folder: &Path) -> Result<Vec<String>, SaveError> {
        self.0.list(folder).map_err(|error| cannot_read(folder, error))
    }

    pub fn write(&self, file: &Path, text: &str) -> Result<(), SaveError> {
        self.0.write(file, text.as_bytes()).map_err(|error| cannot_write(file, error))
    }

    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), SaveError> {
        self.0.rename(from, to).map_err(|error| cannot_write(to, error))
    }

    pub fn remove(&self, path: &Path) -> Result<(), SaveError> {
        self.0.remove(path).map_err(|error| cannot_write(path, error))
    }

    pub fn try_lock(&self, file: &Path) -> Result<Option<Lock>, SaveError> {
        self.0.try_lock(file).map_err(|error| cannot_write(file, error))
    }

    /// Writes a file that is never seen half written.
    pub fn replace(&self, file: &Path, text: &str) -> Result<(), SaveError> {
        self.replace_after(file, text, || Ok(()))
    }

    /// As [`Self::replace`]. `make_way` runs once the new text is safely stored.
    pub fn replace_after(
        &self,
        file: &Path,
        text: &str,
        make_way: impl FnOnce() -> Result<(), SaveError>,
    ) -> Result<(), SaveError> {
        let draft = file.with_added_extension("new");
        let written = self.0.write(&draft, text.as_bytes());
        written
            .map_err(|error| cannot_write(file, error))
            .and_then(|()| make_way())
            .and_then(|()| self.rename(&draft, file))
            .inspect_err(|_| drop(self.0.remove(&draft)))
    }

    /// Moves a faulty file to a name that nothing will overwrite.
    pub fn set_aside(&self, file: &Path) -> Result<PathBuf, SaveError> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let folder = file.parent().unwrap_or(file);
        let aside = self.unused(folder, |number| format!("{name}.damaged-{number}"))?;
        self.rename(file, &aside)?;
        Ok(aside)
    }

    /// The first of `name(1)`, `name(2)`... that is not in `folder`.
    pub fn unused(
        &self,
        folder: &Path,
        name: impl Fn(usize) -> String,
    ) -> Result<PathBuf, SaveError> {
        let taken = self.list(folder)?;
        let number = 1 + (1..).take_while(|&number| taken.contains(&name(number))).count();
        Ok(folder.join(name(number)))
    }
}

pub(super) fn cannot_read(file: &Path, cause: io::Error) -> SaveError {
    SaveError::Read { file: file.to_owned(), cause: Arc::new(cause) }
}

pub(super) fn cannot_write(file: &Path, cause: io::Error) -> SaveError {
    SaveError::Write { file: file.to_owned(), cause: Arc::new(cause) }
}
