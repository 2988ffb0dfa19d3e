//! A map with the files that it refers to, held in memory so that a recording can carry them.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Faults, MOST_BYTES, MapError, flatten};

/// Gives a file's bytes by its path from the map's folder, or says why not.
pub(super) type Fetch<'a> = dyn FnMut(&str) -> Result<Arc<[u8]>, String> + 'a;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapFiles {
    folder: String,
    name: String,
    /// By path from the folder. A file that could not be read has the reason.
    files: BTreeMap<String, Result<Arc<[u8]>, String>>,
}

impl MapFiles {
    /// A map that refers to no other file.
    pub fn single(name: &str, text: &str) -> Self {
        let files = BTreeMap::from([(name.to_owned(), Ok(text.as_bytes().into()))]);
        Self { folder: String::new(), name: name.to_owned(), files }
    }

    /// Reads a map, its tilesets, its templates and its pictures.
    pub fn read(path: &Path) -> Result<Self, MapError> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = BTreeMap::new();
        let mut bytes_left = MOST_BYTES;
        let fetch = &mut |file: &str| {
            let full = if file == name { path.to_owned() } else { folder.join(file) };
            files.entry(file.to_owned()).or_insert_with(|| load(&full, &mut bytes_left)).clone()
        };
        let outcome = flatten::read(&name, fetch, &mut Faults::default());
        let all = Self { folder: folder.to_string_lossy().into_owned(), name, files };
        match outcome {
            Ok(_) => Ok(all),
            Err(why) => Err(all.error(&why)),
        }
    }

    /// Every file that the map needs, whether or not it was there.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().map(|file| Path::new(&self.folder).join(file)).collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn get(&self, path: &str) -> Result<Arc<[u8]>, String> {
        self.files.get(path).cloned().unwrap_or_else(|| Err("no such file".to_owned()))
    }

    pub(super) fn error(&self, why: &str) -> MapError {
        MapError(format!("{}: {why}", Path::new(&self.folder).join(&self.name).display()))
    }
}

fn load(path: &Path, bytes_left: &mut u64) -> Result<Arc<[u8]>, String> {
    let reason = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::NotFound => "no such file".to_owned(),
        kind => kind.to_string(),
    };
    let about = fs::metadata(path).map_err(reason)?;
    if !about.is_file() {
        return Err("it is not a file".to_owned());
    }
    *bytes_left = bytes_left.checked_sub(about.len()).ok_or_else(|| {
        let most = MOST_BYTES >> 20;
        format!("a map with its files may not pass {most} MB; compress its layers or split it")
    })?;
    Ok(fs::read(path).map_err(reason)?.into())
}
