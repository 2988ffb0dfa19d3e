//! From a file saved by Tiled to a [`Level`]. Each module uses only those under it:
//!
//! - [`shelf`] lists a player's own maps
//! - `convention` builds a level by what the layers and classes mean to the game
//! - `tiled` reads Tiled's formats
//! - [`message`] says what is wrong

mod convention;
pub mod message;
pub mod shelf;
mod tiled;
mod wards;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use shared::locale::{Lang, Texts};

pub use self::tiled::{MapFiles, png_decoder};
use self::{
    message::{Findings, Message, Messages, Words},
    tiled::Files,
};
use crate::level::{BarrierKind, Level};

/// A map that could be read, though it may not be playable.
#[derive(Debug)]
pub struct Map {
    /// What the reader accepted, from which the same level can be made again.
    pub files: MapFiles,
    pub report: Report,
    level: Level,
}

/// What a map holds, and what is wrong with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub file: PathBuf,
    pub tiles: usize,
    pub objects: usize,
    pub zones: usize,
    pub walls: usize,
    pub enemies: usize,
    pub errors: Messages,
    pub warnings: Messages,
}

/// Why a map cannot be read or played. It names the file, the place and the fix.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MapError {
    pub file: PathBuf,
    pub first: Box<Message>,
    /// How many more errors there are.
    pub others: usize,
}

impl Map {
    /// Reads a map, its tilesets, its templates and its images.
    pub fn open(path: &Path) -> Result<Self, MapError> {
        Self::read(Files::on_disk(path))
    }

    pub fn of(files: &MapFiles) -> Result<Self, MapError> {
        Self::read(Files::in_memory(files))
    }

    fn read(mut files: Files) -> Result<Self, MapError> {
        let (file, mut findings) = (files.kept.path(), Findings::default());
        let plan = tiled::read(&mut files, &mut findings, convention::is_start)
            .map_err(|why| MapError { file: file.clone(), first: why.into(), others: 0 })?;
        let level = convention::build(&plan, &mut files.budget, &mut findings);
        let report = Report {
            file,
            tiles: plan.tile_layers().map(|(_, cells)| cells.len()).sum(),
            objects: plan.objects().count(),
            zones: level.zones.ids.len(),
            walls: level.barriers.iter().filter(|it| it.kind == BarrierKind::Wall).count(),
            enemies: level.enemies.len(),
            errors: findings.errors,
            warnings: findings.warnings,
        };
        Ok(Self { files: files.kept, report, level })
    }

    pub fn into_level(self) -> Result<Level, MapError> {
        self.report.error().map_or(Ok(self.level), Err)
    }
}

impl MapFiles {
    pub fn level(&self) -> Result<Level, MapError> {
        Map::of(self)?.into_level()
    }
}

impl Report {
    /// Why the map cannot be played, if it cannot.
    pub fn error(&self) -> Option<MapError> {
        let first = self.errors.listed().first()?.clone().into();
        Some(MapError { file: self.file.clone(), first, others: self.errors.len() - 1 })
    }

    /// What `cuarto map` prints.
    pub fn to_json(&self, texts: &Texts) -> Value {
        let lines = |messages: &Messages| -> Vec<_> {
            let named = |line| format!("{}: {line}", self.file.display());
            messages.lines(usize::MAX, texts).into_iter().map(named).collect()
        };
        json!({
            "tiles": self.tiles,
            "objects": self.objects,
            "zones": self.zones,
            "walls": self.walls,
            "enemies": self.enemies,
            "errors": lines(&self.errors),
            "warnings": lines(&self.warnings),
        })
    }
}

impl Words for MapError {
    fn words(&self, texts: &Texts) -> String {
        let first = format!("{}: {}", self.file.display(), self.first.words(texts));
        match self.others {
            0 => first,
            count => {
                texts.with("map-see-report", &[("first", first.into()), ("count", count.into())])
            }
        }
    }
}

/// In English, for the log. A player is given [`Words::words`].
impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(&Texts::new(&crate::LOCALES, Lang::En)))
    }
}

impl std::error::Error for MapError {}
