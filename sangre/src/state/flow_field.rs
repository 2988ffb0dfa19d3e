//! The flow field: one search from the players shows the whole horde its way.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Map;
use crate::math::{Cell, centre_of};

const UNREACHED: u16 = u16::MAX;
/// Nearer than this, an enemy with a clear view walks straight instead of cell by cell.
const STRAIGHT_WITHIN: u16 = 16;
const NEIGHBOURS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct FlowField {
    side: i32,
    /// What it was worked out from.
    sources: Vec<Cell>,
    revision: u32,
    /// Cells of path to the nearest source.
    distances: Vec<u16>,
    /// The cells reached, nearest first.
    reached: Vec<u32>,
    /// Worked out only for the cells where some enemy asks.
    steps: Vec<Option<FlowStep>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum FlowStep {
    /// The prey is in plain view.
    Straight,
    Step(i8, i8),
    NoPath,
}

impl FlowField {
    /// Searches again, unless neither the sources nor the map have changed.
    pub fn update(&mut self, map: &Map, sources: Vec<Cell>) {
        if (self.side, self.revision, &self.sources) == (map.side, map.revision, &sources) {
            return;
        }
        (self.side, self.revision, self.sources) = (map.side, map.revision, sources);
        self.distances.clear();
        self.distances.resize(map.tiles.len(), UNREACHED);
        self.steps.clear();
        self.steps.resize(map.tiles.len(), None);
        self.reached.clear();
        for index in self.sources.iter().filter_map(|&cell| map.index(cell)) {
            if map.tiles[index].is_open() && self.distances[index] == UNREACHED {
                self.distances[index] = 0;
                self.reached.push(index as u32);
            }
        }
        self.spread(map);
    }

    fn spread(&mut self, map: &Map) {
        let side = map.side as usize;
        let mut next = 0;
        while let Some(&index) = self.reached.get(next) {
            let index = index as usize;
            let distance = self.distances[index] + 1;
            // The border is never open, so no neighbour lies beyond the map.
            for neighbour in [index + 1, index + side, index - 1, index - side] {
                if self.distances[neighbour] == UNREACHED && map.tiles[neighbour].is_open() {
                    self.distances[neighbour] = distance;
                    self.reached.push(neighbour as u32);
                }
            }
            next += 1;
        }
    }

    /// Cells of path from a cell to the nearest source.
    pub fn distance(&self, cell: Cell) -> Option<u16> {
        let distance = *self.distances.get(usize::try_from(cell.y * self.side + cell.x).ok()?)?;
        (distance != UNREACHED).then_some(distance)
    }

    /// The cells at such a distance, or the farthest ones if none is that far.
    pub fn ring(&self, distances: RangeInclusive<u16>) -> &[u32] {
        let before = |limit: u16| {
            self.reached.partition_point(|&index| self.distances[index as usize] < limit)
        };
        let farthest = self.reached.last().map_or(0, |&index| self.distances[index as usize]);
        let end = before(distances.end().saturating_add(1));
        &self.reached[before(farthest.min(*distances.start())).min(end)..end]
    }

    /// The cell that an entry of [`Self::ring`] stands for.
    pub fn cell(&self, index: u32) -> Cell {
        Cell::new(index as i32 % self.side, index as i32 / self.side)
    }

    pub fn direction(&mut self, map: &Map, cell: Cell, prey: Vec2) -> FlowStep {
        let Some(index) = map.index(cell).filter(|&index| index < self.steps.len()) else {
            return FlowStep::NoPath;
        };
        let steps = self.steps[index].unwrap_or_else(|| self.work_out(map, cell, prey));
        self.steps[index] = Some(steps);
        steps
    }

    fn work_out(&self, map: &Map, cell: Cell, prey: Vec2) -> FlowStep {
        let Some(mut least) = self.distance(cell) else { return FlowStep::NoPath };
        if least < STRAIGHT_WITHIN && map.sees(centre_of(cell), prey) {
            return FlowStep::Straight;
        }
        let mut steps = FlowStep::Straight;
        for (x, y) in NEIGHBOURS {
            let clear = map.is_open(cell + Cell::X * x) && map.is_open(cell + Cell::Y * y);
            let distance = self.distance(cell + Cell::new(x, y)).unwrap_or(UNREACHED);
            if clear && distance < least {
                (least, steps) = (distance, FlowStep::Step(x as i8, y as i8));
            }
        }
        steps
    }
}
