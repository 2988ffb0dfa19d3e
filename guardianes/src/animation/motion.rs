//! Small tools for animation.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::{
    camera::{lift, shortest_turn},
    data::DT,
};

/// The time of something that has not happened lately.
pub const LONG_AGO: f32 = -1000.0;

/// A figure's place and turn at the last two ticks.
#[derive(Debug, Clone, Copy)]
pub struct Track {
    before: (Vec2, f32),
    now: (Vec2, f32),
}

impl Track {
    pub fn new(at: Vec2, yaw: f32) -> Self {
        Self { before: (at, yaw), now: (at, yaw) }
    }

    /// Moves to `at`, and turns towards `yaw` at a rate a second.
    pub fn follow(&mut self, at: Vec2, yaw: f32, rate: f32) {
        self.before = self.now;
        self.now = (at, self.now.1 + shortest_turn(self.now.1, yaw) * (rate * DT).min(1.0));
    }

    /// Moves to `at`, and is turned to `yaw` with no frame in between.
    pub fn face(&mut self, at: Vec2, yaw: f32) {
        (self.before, self.now) = ((self.now.0, yaw), (at, yaw));
    }

    pub fn at(&self, blend: f32) -> Vec2 {
        self.before.0.lerp(self.now.0, blend)
    }

    pub fn yaw(&self, blend: f32) -> f32 {
        self.before.1 + (self.now.1 - self.before.1) * blend
    }

    pub fn velocity(&self) -> Vec2 {
        (self.now.0 - self.before.0) / DT
    }

    pub fn place(&self, blend: f32) -> Affine3A {
        stand(lift(self.at(blend), 0.0), self.yaw(blend), Vec3::ONE)
    }
}

pub fn stand(at: Vec3, yaw: f32, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_y(yaw), at)
}

/// A scale that makes a figure taller by a share, or flatter, and keeps its volume.
pub fn stretch(share: f32) -> Vec3 {
    let height = (1.0 + share).max(0.05);
    Vec3::new(height.sqrt().recip(), height, height.sqrt().recip())
}

/// From 1 at age 0 down to 0 at `length`.
pub fn fade(age: f32, length: f32) -> f32 {
    (1.0 - age / length).clamp(0.0, 1.0)
}

/// From 0 up to 1 and back, over `length`.
pub fn arch(age: f32, length: f32) -> f32 {
    ((age / length).clamp(0.0, 1.0) * PI).sin().max(0.0)
}

/// From 0 to 1: quick at first, then slow.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// From 0 to 1, overshooting a little.
pub fn spring(share: f32) -> f32 {
    let left = share.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// From 0 to 1, always the same for the same two numbers.
pub fn noise(seed: u32, index: u32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9) ^ index.wrapping_mul(0x85eb_ca6b) ^ 0x5bd1_e995;
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
