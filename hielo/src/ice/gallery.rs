//! The part of a cave that lies beyond the pool's far wall: a passage that ends in a hall.
//!
//! Nothing melts there, so its walls are a formula and not samples.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Ice;
use crate::pool::{HALF, distance_to_wall, within_walls};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Gallery {
    /// The middle of its threshold, on the wall and on the module's floor.
    pub mouth: Vec3,
    /// From the wall to the middle of the hall.
    pub length: f32,
    /// The hall's radius.
    pub hall: f32,
}

impl Gallery {
    /// The passage's radius, and the height of its axis.
    pub const RADIUS: f32 = 1.3;
    pub const AXIS: f32 = 0.8;
    /// How far the passage runs into the pool's ice.
    pub(crate) const PORCH: f32 = 0.5;

    /// The middle of the hall's floor.
    pub fn end(&self) -> Vec3 {
        self.mouth + Vec3::X * self.length
    }

    /// The distance to its walls and roof, negative inside.
    pub fn outside(&self, point: Vec3) -> f32 {
        let from_axis = point - self.mouth - Vec3::Y * Self::AXIS;
        let along = from_axis.x.clamp(-Self::PORCH, self.length);
        let passage = from_axis.distance(Vec3::X * along) - Self::RADIUS;
        passage.min(from_axis.distance(Vec3::X * self.length) - self.hall)
    }

    /// The distance to its walls, roof or floor, positive inside.
    fn clearance(&self, point: Vec3) -> f32 {
        (-self.outside(point)).min(point.y - self.mouth.y)
    }
}

impl Ice {
    /// The open ones, of this module and of those above.
    pub fn galleries(&self) -> &[Gallery] {
        &self.galleries
    }

    pub(crate) fn open_gallery(&mut self, gallery: Gallery) {
        if !self.galleries.contains(&gallery) {
            self.galleries.push(gallery);
        }
    }

    /// [`Self::distance`] for a point beyond the far wall.
    pub(super) fn distance_beyond(&self, point: Vec3) -> f32 {
        let clearances = self.galleries.iter().map(|gallery| gallery.clearance(point));
        clearances.fold(-0.25, f32::max).min(0.4)
    }

    pub(super) fn is_beyond(&self, point: Vec3) -> bool {
        point.x > HALF.x && !self.galleries.is_empty()
    }

    pub(super) fn normal_beyond(&self, point: Vec3) -> Vec3 {
        let slope = |axis: Vec3| {
            self.distance_beyond(point + axis * 0.02) - self.distance_beyond(point - axis * 0.02)
        };
        Vec3::new(slope(Vec3::X), slope(Vec3::Y), slope(Vec3::Z)).normalize_or(Vec3::Y)
    }

    /// The nearest place to `point` that is `margin` clear of the tiles. A gallery lets it through.
    pub(crate) fn confine(&self, point: Vec3, margin: f32) -> Vec3 {
        let is_through = point.x > HALF.x - margin && {
            let room = self.distance_beyond(point);
            room > if point.x > HALF.x { -0.2 } else { margin / 2.0 }
        };
        if is_through { point } else { within_walls(point, margin) }
    }

    /// How far a ray runs before it meets tiles.
    pub(crate) fn distance_to_tiles(&self, from: Vec3, direction: Vec3) -> f32 {
        if self.is_beyond(from) {
            return f32::INFINITY;
        }
        let run = distance_to_wall(from, direction);
        let end = from + direction * run.min(100.0);
        let is_mouth = end.x > HALF.x - 0.01 && self.distance_beyond(end) > 0.0;
        if is_mouth { f32::INFINITY } else { run }
    }
}
