//! Lines of sight, and moving among walls.

use glam::Vec2;

use super::Map;
use crate::math::{Cell, cell_of, cells_within, centre_of, toward};

/// No step is longer, so that nothing passes through a wall.
const LONGEST_STEP: f32 = 0.6;

/// Large enemies squeeze through any gap.
const WIDEST_BODY: f32 = 0.35;

impl Map {
    /// Whether no wall stands on the line between two places.
    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        let steps = ((to - from).abs().max_element() * 2.5) as i32 + 1;
        let step = (to - from) / steps as f32;
        (1..steps).all(|count| self.is_open(cell_of(from + step * count as f32)))
    }

    /// Moves a body by `step`, dropping the part of it that meets a wall.
    #[inline]
    pub(crate) fn slide(&self, mut at: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let step = step.clamp(Vec2::splat(-LONGEST_STEP), Vec2::splat(LONGEST_STEP));
        let radius = radius.min(WIDEST_BODY);
        if self.is_open(cell_of(Vec2::new(at.x + step.x + radius.copysign(step.x), at.y))) {
            at.x += step.x;
        }
        if self.is_open(cell_of(Vec2::new(at.x, at.y + step.y + radius.copysign(step.y)))) {
            at.y += step.y;
        }
        at
    }

    /// The walls within `radius` of a place: each with the way to it and its distance.
    pub(crate) fn walls_near(
        &self,
        at: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = (Cell, Vec2, f32)> {
        let (low, here, high) = (cell_of(at - radius), cell_of(at), cell_of(at + radius));
        // A corner that is flush with the wall beside it is no corner.
        let shows = move |cell: Cell| {
            let between = [Cell::new(cell.x, here.y), Cell::new(here.x, cell.y)];
            between.into_iter().all(|other| other == cell || self.is_open(other))
        };
        (low.y..=high.y)
            .flat_map(move |y| (low.x..=high.x).map(move |x| Cell::new(x, y)))
            .filter(move |&cell| !self.is_open(cell) && shows(cell))
            .map(move |cell| {
                let (way, distance) = toward(at, at.clamp(cell.as_vec2(), cell.as_vec2() + 1.0));
                (cell, way, distance)
            })
            .filter(move |wall| wall.2 < radius)
    }

    /// Like [`Self::slide`], but the body is round, so it glides past corners.
    pub(crate) fn glide(&self, at: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let mut at = self.slide(at, step, 0.01);
        for _ in 0..2 {
            let nearest = self.walls_near(at, radius).min_by(|a, b| a.2.total_cmp(&b.2));
            let Some((_, way, distance)) = nearest else { break };
            at = self.slide(at, way * (distance - radius), 0.01);
        }
        at
    }

    /// The place itself if it is floor, or else the middle of the nearest floor.
    pub(crate) fn floor_near(&self, at: Vec2) -> Vec2 {
        if self.is_open(cell_of(at)) {
            return at;
        }
        let nearest_within = |radius| {
            cells_within(self.side, at, radius)
                .filter(|&cell| self.is_open(cell))
                .map(centre_of)
                .min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)))
        };
        [2.0, 6.0, 20.0].into_iter().find_map(nearest_within).unwrap_or(self.start)
    }

    /// The place, moved inside the border.
    #[inline]
    pub(crate) fn inside(&self, at: Vec2) -> Vec2 {
        at.max(Vec2::ONE).min(Vec2::splat(self.side as f32 - 1.01))
    }
}
