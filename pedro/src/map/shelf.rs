//! A player's own maps, as the title lists them.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};
use shared::locale::{Lang, Texts};

use super::{Map, MapFiles, message::Words};

/// In the data folder.
pub const FOLDER: &str = "pedro-maps";
const ENDINGS: [&str; 3] = ["tmx", "tmj", "json"];
/// A recording carries the whole shelf, so it holds no more than these.
const MOST_MAPS: usize = 60;
const MOST_BYTES: usize = 32 << 20;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf {
    /// By name.
    pub maps: Vec<OwnMap>,
    /// How many more there were no room for.
    pub left_out: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnMap {
    pub name: String,
    /// Or why it cannot be played, in each of [`Lang::ALL`].
    pub files: Result<MapFiles, Vec<String>>,
}

impl Shelf {
    /// A folder that is missing or cannot be read holds no maps.
    pub fn read(data_folder: &Path) -> Self {
        let entries = fs::read_dir(data_folder.join(FOLDER)).into_iter().flatten().flatten();
        let is_map = |path: &Path| {
            path.extension()
                .is_some_and(|it| ENDINGS.iter().any(|end| it.eq_ignore_ascii_case(end)))
        };
        let mut paths: Vec<_> = entries.map(|it| it.path()).filter(|it| is_map(it)).collect();
        paths.sort();
        let (mut maps, mut bytes) = (Vec::new(), 0);
        for path in paths.iter().take(MOST_MAPS) {
            let map = OwnMap::open(path);
            bytes += map.files.as_ref().map_or(0, MapFiles::size);
            if bytes > MOST_BYTES {
                break;
            }
            maps.push(map);
        }
        Self { left_out: paths.len() - maps.len(), maps }
    }
}

impl OwnMap {
    fn open(path: &Path) -> Self {
        let files = Map::open(path).and_then(|map| map.report.error().map_or(Ok(map.files), Err));
        let files = files.map_err(|error| {
            Lang::ALL.map(|lang| error.first.words(&Texts::new(&crate::LOCALES, lang))).into()
        });
        Self { name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(), files }
    }

    pub fn fault(&self, lang: Lang) -> Option<&str> {
        let mut wordings = Lang::ALL.into_iter().zip(self.files.as_ref().err()?);
        wordings.find(|(of, _)| *of == lang).map(|(_, words)| words.as_str())
    }

    /// What its record is kept under. An edited map is another map.
    pub fn key(&self) -> Option<String> {
        Some(format!("{} {:08x}", self.name, self.files.as_ref().ok()?.fingerprint()))
    }
}
