//! Storage on a file system.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{Lock, Storage};
use crate::data::MAX_FILE_BYTES;

/// On Windows, an antivirus or an indexer holds a new file for a moment, and so keeps it from moving.
const RETRIES: u32 = if cfg!(windows) { 10 } else { 0 };
const BETWEEN_TRIES: Duration = Duration::from_millis(40);

/// The user's data folder for this program, if the system has one.
pub fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "cuarto").map(|dirs| dirs.data_dir().to_owned())
}

/// Reads a file, but refuses one past [`MAX_FILE_BYTES`] with [`ErrorKind::FileTooLarge`].
pub fn read_capped(file: &Path) -> io::Result<Vec<u8>> {
    let check = |size: u64| match size {
        0..=MAX_FILE_BYTES => Ok(()),
        _ => Err(io::Error::new(
            ErrorKind::FileTooLarge,
            format!("larger than {} MB", MAX_FILE_BYTES >> 20),
        )),
    };
    let file = File::open(file)?;
    check(file.metadata()?.len())?;
    // A pipe or a device does not know its length.
    let mut bytes = Vec::new();
    check(file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

/// Writes a file outside the data folder. An older one of that name stays whole until the new is.
pub fn replace_file(file: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, so that the file behind it is the one replaced.
    let file = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    if file.exists() && !file.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let draft = file.with_added_extension("part");
    write_synced(&draft, bytes)
        .and_then(|()| Disk.rename(&draft, &file))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn write_synced(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut out = File::create(file)?;
    out.write_all(bytes)?;
    out.sync_all()
}

#[derive(Debug, Clone, Copy)]
pub struct Disk;

impl Storage for Disk {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_capped(file))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(folder))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folder(parent(file))?;
        write_synced(file, bytes)?;
        sync_folder(parent(file))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        retry_while_held(RETRIES, || fs::rename(from, to))?;
        sync_folder(parent(to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let remove =
            || if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
        unless_missing(retry_while_held(RETRIES, remove)).map(drop)
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        let made = make_folder(parent(file))
            .and_then(|()| File::options().create(true).write(true).truncate(false).open(file));
        // A file that can only be read can still be locked.
        let file = made.or_else(|error| File::open(file).map_err(|_| error))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(Locked(file)))),
            Err(TryLockError::WouldBlock) => Ok(None),
            // Saving without a lock is better than never saving on such a file system.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                Ok(Some(Box::new(())))
            }
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

struct Locked(File);

impl Drop for Locked {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting shares the descriptor.
        let _ = self.0.unlock();
    }
}

fn retry_while_held(retries: u32, mut act: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for _ in 0..retries {
        match act() {
            Err(error) if is_held(&error) => thread::sleep(BETWEEN_TRIES),
            done => return done,
        }
    }
    act()
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    sync_folder(parent(folder))
}

/// A new name survives a power cut only once its folder is synced. Windows has no such call.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if !cfg!(unix) {
        return Ok(());
    }
    File::open(folder)?.sync_all().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_held_file_is_tried_again_and_not_for_ever() {
        let tries = |failures: u32, kind: ErrorKind| {
            let mut tries = 0;
            let result = retry_while_held(2, || {
                tries += 1;
                if tries > failures { Ok(()) } else { Err(kind.into()) }
            });
            (tries, result.is_ok())
        };
        assert_eq!(tries(1, ErrorKind::PermissionDenied), (2, true));
        assert_eq!(tries(9, ErrorKind::PermissionDenied), (3, false));
        assert_eq!(tries(9, ErrorKind::StorageFull), (1, false));
    }
}
