//! A map with the files that it refers to, held in memory so that a recording can carry them.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Budget, budget::cost, document::Document};
use crate::map::message::{FileFault, Message, Place, Problem};

type Stored = Result<Arc<[u8]>, FileFault>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapFiles {
    folder: String,
    name: String,
    /// By path from the folder. Of a file that the reader did not accept there is only the reason.
    files: BTreeMap<String, Stored>,
}

impl MapFiles {
    /// A map that refers to no other file.
    pub fn single(name: &str, text: &str) -> Self {
        let files = BTreeMap::from([(name.to_owned(), Ok(text.as_bytes().into()))]);
        Self { folder: String::new(), name: name.to_owned(), files }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same for as long as the map's own file is (FNV-1a).
    pub fn fingerprint(&self) -> u32 {
        let bytes = self.files.get(&self.name).and_then(|file| file.as_deref().ok());
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        bytes.unwrap_or_default().iter().fold(0x811c_9dc5, mix)
    }

    /// Of all its files together, in bytes.
    pub fn size(&self) -> usize {
        self.files.values().flatten().map(|bytes| bytes.len()).sum()
    }

    /// Of the map itself.
    pub fn path(&self) -> PathBuf {
        Path::new(&self.folder).join(&self.name)
    }

    /// Every file that the map needs, whether or not it was there.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().map(|file| Path::new(&self.folder).join(file)).collect()
    }
}

enum Origin<'a> {
    /// The path of the map.
    Disk(&'a Path),
    Memory(&'a MapFiles),
}

/// Fetches each file once, by its path from the map's folder, and keeps those that are accepted.
pub struct Files<'a> {
    origin: Origin<'a>,
    pub kept: MapFiles,
    pub budget: Budget,
}

impl<'a> Files<'a> {
    pub fn on_disk(map: &'a Path) -> Self {
        let text = |part: &std::ffi::OsStr| part.to_string_lossy().into_owned();
        let kept = MapFiles {
            folder: map.parent().map(|folder| text(folder.as_os_str())).unwrap_or_default(),
            name: map.file_name().map(text).unwrap_or_default(),
            files: BTreeMap::new(),
        };
        Self { origin: Origin::Disk(map), kept, budget: Budget::default() }
    }

    pub fn in_memory(map: &'a MapFiles) -> Self {
        let (folder, name) = (map.folder.clone(), map.name.clone());
        let kept = MapFiles { folder, name, files: BTreeMap::new() };
        Self { origin: Origin::Memory(map), kept, budget: Budget::default() }
    }

    /// The outer error refuses the whole map, and the inner one only this file.
    pub(super) fn bytes(&mut self, path: &str) -> Result<Stored, Message> {
        if let Some(known) = self.kept.files.get(path) {
            return Ok(known.clone());
        }
        let stored = self.fetch(path).map_err(|problem| self.blame(path, problem.into()))?;
        self.kept.files.insert(path.to_owned(), stored.clone());
        Ok(stored)
    }

    /// A map, tileset or template, with the errors of [`Self::bytes`].
    pub(super) fn document<D: Document>(
        &mut self,
        path: &str,
    ) -> Result<Result<D, Message>, Message> {
        let was_known = self.kept.files.contains_key(path);
        let bytes = match self.bytes(path)? {
            Ok(bytes) => bytes,
            Err(fault) => return Ok(Err(Problem::File { fault }.into())),
        };
        match D::parse(&bytes, &mut self.budget) {
            Err(cause) if self.budget.is_spent() => Err(self.blame(path, cause)),
            Err(cause) if !was_known => {
                self.reject(path, FileFault::NotFromTiled);
                Ok(Err(cause))
            }
            parsed => Ok(parsed),
        }
    }

    pub(super) fn is_known(&self, path: &str) -> bool {
        self.kept.files.contains_key(path)
    }

    /// Forgets what the file holds.
    pub(super) fn reject(&mut self, path: &str, fault: FileFault) {
        self.kept.files.insert(path.to_owned(), Err(fault));
    }

    fn blame(&self, path: &str, message: Message) -> Message {
        if path == self.kept.name { message } else { message.at(Place::File { path: path.into() }) }
    }

    fn fetch(&mut self, path: &str) -> Result<Stored, Problem> {
        self.budget.spend(cost::FILE + path.len() as u64)?;
        let file = match self.origin {
            Origin::Disk(map) if path == self.kept.name => map.to_owned(),
            Origin::Disk(map) => map.parent().unwrap_or(map).join(path),
            Origin::Memory(map) => {
                let stored = map.files.get(path).cloned().unwrap_or(Err(FileFault::Missing));
                self.budget.spend_on_file(stored.as_ref().map_or(0, |it| it.len() as u64))?;
                return Ok(stored);
            }
        };
        let length = match fs::metadata(&file) {
            Ok(about) if about.is_file() => about.len(),
            Ok(_) => return Ok(Err(FileFault::NotAFile)),
            Err(error) => return Ok(Err(fault_of(error))),
        };
        self.budget.spend_on_file(length)?;
        let mut bytes = Vec::with_capacity(length as usize);
        let read = File::open(file).and_then(|file| file.take(length).read_to_end(&mut bytes));
        Ok(read.map(|_| bytes.into()).map_err(fault_of))
    }
}

fn fault_of(error: io::Error) -> FileFault {
    match error.kind() {
        io::ErrorKind::NotFound => FileFault::Missing,
        io::ErrorKind::PermissionDenied => FileFault::Denied,
        _ => FileFault::Unreadable,
    }
}

/// A path written in the file `holder`, as seen from the map's folder. Two spellings of one path
/// come out the same, so that the file is loaded once.
pub fn beside(holder: &str, path: &str) -> String {
    let path = path.replace('\\', "/");
    let whole = match holder.rsplit_once('/') {
        Some((folder, _)) if !Path::new(&path).has_root() => format!("{folder}/{path}"),
        _ => path,
    };
    let name = whole.trim_start_matches('/');
    let mut parts = Vec::new();
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    whole[..whole.len() - name.len()].to_owned() + &parts.join("/")
}
