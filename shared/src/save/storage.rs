//! The one seam between saves and the machine.

use std::{io, path::Path};

/// Held until it is dropped, or its process dies.
pub type Lock = Box<dyn Send + Sync>;

/// A tree of files. A change is durable by the time its method returns.
pub trait Storage: Send + Sync {
    /// `None` if there is no such file. One past [`crate::data::MAX_FILE_BYTES`] fails with
    /// [`io::ErrorKind::FileTooLarge`].
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>>;

    /// The names of what is in a folder; none if it does not exist.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// Makes the file and its folders. A failure may leave part of the bytes behind.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file or folder in one step. It replaces a file, but never a folder with content.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file or a whole folder, if it is there.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// `None` if another holder has it.
    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>>;
}
