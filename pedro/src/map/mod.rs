//! From a file saved by Tiled to a [`Level`].
//!
//! `xml` and `serde_json` both yield a `document`; `flatten` resolves its groups, templates and
//! encodings into one `Plan`; and `design` or `original` reads that by its own convention.

mod art;
mod builder;
mod cells;
mod design;
mod document;
mod files;
mod flatten;
mod original;
mod plan;
mod routes;
mod wards;
mod xml;

pub use files::MapFiles;
use serde::Serialize;

use crate::sim::{BarrierKind, Level};

const MOST_TILES: u64 = 4_000_000;
const MOST_BYTES: u64 = 32 << 20;

/// Why a map cannot be read or played. It names the file, the place and the mend.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MapError(String);

/// What a readable map holds, and what is wrong with it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub tiles: usize,
    pub objects: usize,
    pub zones: usize,
    pub walls: usize,
    pub enemies: usize,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Report {
    pub fn is_playable(&self) -> bool {
        self.errors.is_empty()
    }
}

/// The faults found so far, without the file's name.
#[derive(Debug, Default)]
struct Faults {
    errors: Vec<String>,
    warnings: Vec<String>,
}

impl MapFiles {
    /// Fails only if the map cannot be read at all.
    pub fn check(&self) -> Result<Report, MapError> {
        Ok(self.build()?.1)
    }

    pub fn level(&self) -> Result<Level, MapError> {
        let (level, report) = self.build()?;
        match report.errors.as_slice() {
            [] => Ok(level),
            [only] => Err(MapError(only.clone())),
            [first, rest @ ..] => {
                Err(MapError(format!("{first} (and {} more: see `cuarto map`)", rest.len())))
            }
        }
    }

    fn build(&self) -> Result<(Level, Report), MapError> {
        let mut faults = Faults::default();
        let fetch = &mut |path: &str| self.get(path);
        let plan =
            flatten::read(self.name(), fetch, &mut faults).map_err(|why| self.error(&why))?;
        let level = if original::follows(&plan) {
            original::build(&plan, &mut faults)
        } else {
            design::build(&plan, &mut faults)
        };
        let named = |all: Vec<String>| all.iter().map(|fault| self.error(fault).0).collect();
        let report = Report {
            tiles: plan.layers.iter().map(|layer| layer.tiles.len()).sum(),
            objects: plan.objects.len(),
            zones: level.zones.ids.len(),
            walls: level.barriers.iter().filter(|it| it.kind == BarrierKind::Wall).count(),
            enemies: level.enemies.len(),
            errors: named(faults.errors),
            warnings: named(faults.warnings),
        };
        Ok((level, report))
    }
}
