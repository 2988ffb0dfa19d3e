//! The zone system: which parts of the hospital are still hidden.

use glam::Vec2;

use super::{Event, Run};
use crate::level::ZoneId;

impl Run {
    pub fn is_open(&self, zone: ZoneId) -> bool {
        self.open_zones.binary_search(&zone).is_ok()
    }

    /// The zone whose cover still hides `point`.
    pub fn cover_at(&self, point: Vec2) -> Option<ZoneId> {
        let grid = &self.level.grid;
        self.level.zones.cover_of(grid, grid.cell_at(point)).filter(|&zone| !self.is_open(zone))
    }

    fn open_zone(&mut self, zone: ZoneId, events: &mut Vec<Event>) {
        if let Err(place) = self.open_zones.binary_search(&zone) {
            self.open_zones.insert(place, zone);
            events.push(Event::ZoneOpened(zone));
        }
    }

    /// Removes a wall or a locked door, and the covers on both its sides.
    pub(super) fn open_barrier(&mut self, index: usize, events: &mut Vec<Event>) {
        self.opened[index] = true;
        for zone in self.level.barriers[index].zones.into_iter().flatten() {
            self.open_zone(zone, events);
        }
    }

    /// However Pedro got into a zone, it no longer hides him.
    pub(super) fn uncover_pedro(&mut self, events: &mut Vec<Event>) {
        if let Some(zone) = self.cover_at(self.pedro.body.centre()) {
            self.open_zone(zone, events);
        }
    }
}
