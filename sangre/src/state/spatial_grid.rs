//! Finds the enemies near a place without looking at all of them.

use glam::Vec2;

use super::Enemy;
use crate::math::{Cell, cell_of};

const NONE: u16 = u16::MAX;

/// Where each enemy stood when the tick began, by its place in [`Stage::enemies`].
#[derive(Debug, Clone, Default)]
pub(crate) struct SpatialGrid {
    side: i32,
    /// Each cell's first body; the rest follow through [`Spot::next`].
    firsts: Vec<u16>,
    spots: Vec<Spot>,
    large: Vec<u16>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Spot {
    pub at: Vec2,
    pub radius: f32,
    next: u16,
}

impl SpatialGrid {
    /// Bodies up to this radius are filed by cell. Larger ones are always looked at, so no kind that
    /// comes in numbers may be larger, even as a mini-elite.
    pub const SMALL: f32 = 0.61;

    pub fn rebuild(&mut self, side: i32, enemies: &[Enemy]) {
        if self.side != side {
            *self = Self { side, firsts: vec![NONE; (side * side) as usize], ..Self::default() };
        }
        let file = |at: Vec2| {
            let cell = cell_of(at).clamp(Cell::ZERO, Cell::splat(side - 1));
            (cell.y * side + cell.x) as usize
        };
        for spot in self.spots.drain(..) {
            self.firsts[file(spot.at)] = NONE;
        }
        self.large.clear();
        for (index, &Enemy { at, radius, .. }) in enemies.iter().enumerate() {
            let mut next = NONE;
            if radius > Self::SMALL {
                self.large.push(index as u16);
            } else {
                next = std::mem::replace(&mut self.firsts[file(at)], index as u16);
            }
            self.spots.push(Spot { at, radius, next });
        }
    }

    /// Visits every enemy with some of its body within `reach` of `at`.
    #[inline]
    pub fn near(&self, at: Vec2, reach: f32, mut visit: impl FnMut(usize, &Spot)) {
        let mut offer = |index: usize, spot: &Spot| {
            if spot.at.distance_squared(at) <= (reach + spot.radius) * (reach + spot.radius) {
                visit(index, spot);
            }
        };
        let span = reach + Self::SMALL;
        if 4.0 * span * span > self.spots.len() as f32 {
            self.spots.iter().enumerate().for_each(|(index, spot)| offer(index, spot));
            return;
        }
        let low = cell_of(at - span).max(Cell::ZERO);
        let high = cell_of(at + span).min(Cell::splat(self.side - 1));
        for y in low.y..high.y + 1 {
            for x in low.x..high.x + 1 {
                let mut index = self.firsts[(y * self.side + x) as usize];
                while let Some(spot) = self.spots.get(usize::from(index)) {
                    offer(index.into(), spot);
                    index = spot.next;
                }
            }
        }
        for &index in &self.large {
            offer(index.into(), &self.spots[usize::from(index)]);
        }
    }
}
