//! The Flat3D system: kinematic bodies with a depth, in a world that is drawn flat.

use glam::{Vec2, Vec3};
use serde::Serialize;

use super::DT;
use crate::level::{Rect, Terrain};

/// Bodies nearer than this in Z are at the same depth.
const SAME_DEPTH: f32 = 0.04;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Body {
    /// Of its feet. Z runs from 0, the plane of play, to 1, the far end of a corridor.
    pub position: Vec3,
    pub velocity: Vec3,
    pub size: Vec2,
}

impl Body {
    pub fn at(position: Vec3, size: Vec2) -> Self {
        Self { position, velocity: Vec3::ZERO, size }
    }

    pub fn feet(&self) -> Vec2 {
        self.position.truncate()
    }

    pub fn area(&self) -> Rect {
        Rect::standing(self.feet(), self.size)
    }

    pub fn centre(&self) -> Vec2 {
        self.area().centre()
    }

    pub fn is_in_front(&self) -> bool {
        self.position.z < SAME_DEPTH
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.position.z - other.position.z).abs() < SAME_DEPTH
    }

    pub fn touches(&self, other: &Self) -> bool {
        self.is_level_with(other) && self.area().overlaps(other.area())
    }

    /// Moves sideways for a tick, and says whether something stopped it.
    pub(super) fn move_x(&mut self, terrain: Terrain) -> bool {
        let distance = self.velocity.x * DT;
        let hit = terrain.hit_x(self.area(), distance);
        self.position.x += hit.unwrap_or(distance);
        hit.is_some()
    }

    /// Moves up or down for a tick, and says whether something stopped it.
    pub(super) fn move_y(&mut self, terrain: Terrain) -> bool {
        let distance = self.velocity.y * DT;
        let hit = terrain.hit_y(self.area(), distance);
        self.position.y += hit.unwrap_or(distance);
        if hit.is_some() {
            self.velocity.y = 0.0;
        }
        hit.is_some()
    }
}

/// How large something is drawn at depth `z`, given the depth scaling factor.
pub fn scale_at(z: f32, depth_scaling: f32) -> f32 {
    1.0 / (1.0 + z * depth_scaling)
}
