//! The zones of a level, which stay hidden until they are opened.

use std::collections::BTreeSet;

use glam::IVec2;
use serde::Serialize;

use super::Grid;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ZoneId(pub u16);

/// A level's zones, and the cells that their covers hide.
#[derive(Debug, Clone, PartialEq)]
pub struct Zones {
    pub ids: BTreeSet<ZoneId>,
    covers: Vec<Option<ZoneId>>,
}

impl Zones {
    pub(crate) fn new(grid: &Grid) -> Self {
        Self { ids: BTreeSet::new(), covers: vec![None; grid.size().element_product() as usize] }
    }

    pub(crate) fn cover(&mut self, grid: &Grid, cell: IVec2, zone: ZoneId) {
        if let Some(index) = grid.index(cell) {
            self.covers[index] = Some(zone);
        }
    }

    pub fn cover_of(&self, grid: &Grid, cell: IVec2) -> Option<ZoneId> {
        self.covers[grid.index(cell)?]
    }
}
