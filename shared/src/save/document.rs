//! A whole data folder as one text, for a browser, which has no files.
//!
//! Every change replaces the text in one step, so even moving a folder is atomic.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Lock, Storage, Store, memory::Memory};

const VERSION: u32 = 1;
const ROOT: &str = "cuarto";

/// Somewhere that keeps one text.
pub trait Document: Send + Sync {
    /// `None` until something has been written.
    fn read(&self) -> io::Result<Option<String>>;
    /// Keeps all of `text`, or changes nothing.
    fn write(&self, text: &str) -> io::Result<()>;
}

/// Why a document cannot serve as a data folder. It is left as it is.
#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("{0}")]
    Blocked(io::Error),
    #[error("{0}")]
    Damaged(String),
    #[error("the saves are of a newer format, {0}")]
    Newer(u32),
}

impl Store {
    /// Its locks hold within this store alone: the caller keeps other writers away.
    pub fn in_document(document: impl Document + 'static) -> Result<Self, DocumentError> {
        read_files(&document)?;
        Ok(Self::new(InDocument { document, locks: Memory::default() }, ROOT.into()))
    }
}

/// A copy of a document's files. What is done to it reaches the document whole, or not at all.
#[derive(Default)]
pub struct Draft(Memory);

impl Draft {
    pub fn of(document: &impl Document) -> Result<Self, DocumentError> {
        let files = read_files(document)?.into_iter().map(|(file, text)| (file, text.into()));
        Ok(Self(Memory::holding(files.collect())))
    }

    pub fn store(&self) -> Store {
        let mut store = Store::new(self.0.clone(), ROOT.into());
        store.is_cramped = true;
        store
    }

    /// Replaces all that the document holds. The caller keeps other writers away.
    pub fn commit(self, document: &impl Document) -> io::Result<()> {
        let as_text = |(file, bytes)| Ok((file, String::from_utf8(bytes).map_err(invalid)?));
        let files = self.0.into_files().into_iter().map(as_text).collect::<io::Result<_>>()?;
        document.write(&ron::to_string(&Contents { version: VERSION, files }).map_err(invalid)?)
    }
}

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    files: BTreeMap<PathBuf, String>,
}

/// What every version has, whatever else it holds.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

fn read_files(document: &impl Document) -> Result<BTreeMap<PathBuf, String>, DocumentError> {
    let Some(text) = document.read().map_err(DocumentError::Blocked)? else {
        return Ok(BTreeMap::new());
    };
    let contents = ron::from_str::<Contents>(&text);
    let version = match &contents {
        Ok(contents) => Some(contents.version),
        Err(_) => ron::from_str(&text).ok().map(|header: Header| header.version),
    };
    match version.filter(|&version| version > VERSION) {
        Some(newer) => Err(DocumentError::Newer(newer)),
        None => contents.map(|it| it.files).map_err(|it| DocumentError::Damaged(it.to_string())),
    }
}

struct InDocument<D> {
    document: D,
    locks: Memory,
}

impl<D: Document> InDocument<D> {
    /// A text that cannot be understood is an error, so it is never written over.
    fn open(&self) -> io::Result<Memory> {
        Draft::of(&self.document).map(|draft| draft.0).map_err(invalid)
    }

    fn change(&self, change: impl FnOnce(&Memory) -> io::Result<()>) -> io::Result<()> {
        let memory = self.open()?;
        change(&memory)?;
        Draft(memory).commit(&self.document)
    }
}

impl<D: Document> Storage for InDocument<D> {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        self.open()?.read(file)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        self.open()?.list(folder)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(|memory| memory.write(file, bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.change(|memory| memory.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(|memory| memory.remove(path))
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        self.locks.try_lock(file)
    }
}

fn invalid(cause: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.to_string())
}
