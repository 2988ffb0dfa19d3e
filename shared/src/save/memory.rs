//! Storage that lasts as long as the process, for runs that must touch no save.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use super::{Lock, Storage};

/// Its clones share the files.
#[derive(Clone, Default)]
pub(super) struct Memory(Arc<Mutex<Tree>>);

#[derive(Default)]
struct Tree {
    files: BTreeMap<PathBuf, Vec<u8>>,
    locks: BTreeMap<PathBuf, Weak<()>>,
}

impl Memory {
    pub fn holding(files: BTreeMap<PathBuf, Vec<u8>>) -> Self {
        Self(Arc::new(Mutex::new(Tree { files, ..Tree::default() })))
    }

    pub fn into_files(self) -> BTreeMap<PathBuf, Vec<u8>> {
        std::mem::take(&mut self.tree().files)
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.tree().files.get(file).cloned())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let tree = self.tree();
        let inside = tree.files.keys().filter_map(|file| file.strip_prefix(folder).ok());
        let names: BTreeSet<_> = inside.filter_map(|rest| rest.iter().next()).collect();
        Ok(names.into_iter().map(|name| name.to_string_lossy().into_owned()).collect())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.tree().files.insert(file.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = &mut self.tree().files;
        if files.keys().any(|file| file.starts_with(to) && file != to) {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        let moved: Vec<_> = files.extract_if(.., |file, _| file.starts_with(from)).collect();
        if moved.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        for (file, bytes) in moved {
            let rest = file.iter().skip(from.iter().count());
            files.insert(to.iter().chain(rest).collect(), bytes);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.tree().files.retain(|file, _| !file.starts_with(path));
        Ok(())
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        let locks = &mut self.tree().locks;
        if locks.get(file).is_some_and(|holder| holder.strong_count() > 0) {
            return Ok(None);
        }
        let holder = Arc::new(());
        locks.insert(file.to_owned(), Arc::downgrade(&holder));
        Ok(Some(Box::new(holder)))
    }
}
