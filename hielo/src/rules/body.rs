//! A sphere that falls and rolls on the ice.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{
    ice::{Ice, VOXEL},
    pool::DT,
};

pub(crate) const GRAVITY: f32 = 9.8;
const TOP_SPEED: f32 = 11.0;
/// The share of its speed that a rolling sphere keeps each tick.
const ROLL: f32 = 0.975;
/// The same for what does not roll.
const DRAG: f32 = 0.88;
const BRACING: f32 = 0.12;
const BOUNCE: f32 = 0.3;
/// A slower knock does not bounce.
const BOUNCE_SPEED: f32 = 1.0;
/// A sphere that stays this close to one place for [`REST_TICKS`] is at rest there. Wedged in a
/// pile or a crack it trembles a little, so its speed would not tell.
const TREMBLE: f32 = 0.012;
const REST_TICKS: u8 = 15;
/// At rest, friction undoes a tick's move smaller than this.
const CREEP: f32 = 0.0011;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub position: Vec3,
    pub velocity: Vec3,
    /// The place that it has stayed close to, and for how many ticks.
    anchor: Vec3,
    still: u8,
}

impl Body {
    pub(crate) fn new(position: Vec3, velocity: Vec3) -> Self {
        Self { position, velocity, anchor: position, still: 0 }
    }

    pub fn is_resting(&self) -> bool {
        self.still >= REST_TICKS
    }

    /// Where it was `blend` of the way through the last tick.
    pub fn between_ticks(&self, blend: f32) -> Vec3 {
        if self.is_resting() {
            self.anchor
        } else {
            self.position - self.velocity * DT * (1.0 - blend)
        }
    }

    pub(crate) fn push(&mut self, change: Vec3) {
        self.velocity += change;
        self.still = 0;
    }

    pub(crate) fn feel_gravity(&mut self) {
        self.velocity = (self.velocity - Vec3::Y * GRAVITY * DT).clamp_length_max(TOP_SPEED);
    }

    /// One tick of flight or rolling, in steps too short to cross the thinnest ice.
    pub(crate) fn travel(&mut self, radius: f32, ice: &Ice) {
        let steps = 1 + (self.velocity.length() * DT / (0.8 * radius)) as u32;
        let mut touched = false;
        for _ in 0..steps {
            touched |= self.shift(self.velocity * (DT / steps as f32), radius, ice);
        }
        if touched {
            self.velocity *= ROLL;
        }
    }

    /// One whole tick of a thing that falls and slides to a stop.
    pub(crate) fn tumble(&mut self, radius: f32, ice: &Ice) {
        let start = self.position;
        self.feel_gravity();
        self.travel(radius, ice);
        if ice.distance(self.position) < radius + 0.01 {
            self.velocity *= Vec3::new(DRAG, 1.0, DRAG);
        }
        self.rest_if_still(start);
    }

    /// Leaves ice that has closed on it: by the nearest way, or else upwards.
    pub(crate) fn unbury(&mut self, radius: f32, ice: &Ice) {
        if ice.distance(self.position) < radius {
            self.shift(Vec3::ZERO, radius, ice);
        }
        while ice.distance(self.position) < 0.0 && self.position.y < ice.top() + VOXEL {
            self.position.y += VOXEL / 2.0;
        }
    }

    /// Moves by less than the radius, sliding on what is in the way. Says whether it touches ice.
    pub(crate) fn shift(&mut self, step: Vec3, radius: f32, ice: &Ice) -> bool {
        let mut next = self.position + step;
        let overlap = radius - ice.distance(next);
        if overlap > 0.0 {
            let normal = ice.normal(next);
            next += normal * overlap.min(radius);
            self.knock(normal);
        }
        let inside = ice.confine(next, radius);
        if inside != next {
            self.knock((inside - next).normalize_or_zero());
        }
        // In a crack narrower than itself, leaving one side can mean entering the other.
        let is_wedged = overlap > radius / 4.0 && {
            let clear = ice.distance(inside);
            clear < radius / 4.0 && clear < ice.distance(self.position)
        };
        if is_wedged {
            self.velocity = Vec3::ZERO;
        } else {
            self.position = inside;
        }
        overlap > 0.0
    }

    /// Ends a tick that began at `start`.
    pub(crate) fn rest_if_still(&mut self, start: Vec3) {
        if self.position.distance_squared(self.anchor) > TREMBLE * TREMBLE {
            self.still = 0;
        }
        if self.still == 0 || self.still == REST_TICKS - 1 {
            self.anchor = self.position;
        }
        if self.is_resting() && self.position.distance_squared(start) < CREEP * CREEP {
            (self.position, self.velocity) = (start, Vec3::ZERO);
        }
        self.still = (self.still + 1).min(REST_TICKS);
    }

    /// Stops on ground that another ball presses it against, with some friction.
    pub(crate) fn brace(&mut self, normal: Vec3) {
        let into = (-self.velocity.dot(normal)).max(0.0);
        self.velocity += normal * into;
        self.velocity -= self.velocity.clamp_length_max(into * BRACING);
    }

    fn knock(&mut self, normal: Vec3) {
        let into = -self.velocity.dot(normal);
        if into > 0.0 {
            self.velocity += normal * into * if into > BOUNCE_SPEED { 1.0 + BOUNCE } else { 1.0 };
        }
    }
}
