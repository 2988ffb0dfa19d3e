//! Walking, looking, jumping and climbing.

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{Event, Input, input::TURN_UNIT};
use crate::{
    data::Tuning,
    ice::Ice,
    pool::{BRIDGE_HALF_WIDTH, DT, SHAFT_RADIUS, level},
};

pub(crate) const RADIUS: f32 = 0.28;
/// The body is a sphere at each of these heights.
const SPHERES: [f32; 4] = [RADIUS, 0.62, 0.98, 1.32];
const EYE: f32 = 1.45;
const HIP: f32 = 0.8;
/// 88 degrees.
const STEEPEST_LOOK: i16 = 16020;
/// The least upward part of a normal that can be stood on.
const WALKABLE: f32 = 0.55;
const TOP_FALL: f32 = 9.0;
/// The share of the way to the wished speed that is gained each tick.
const GRIP: f32 = 0.22;
const AIR_GRIP: f32 = 0.1;
const WATER_GRIP: f32 = 0.05;
/// The highest that the feet go under the bridge.
const UNDER_BRIDGE: f32 = -1.85;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Deck,
    /// On the lift, while it travels.
    Riding,
    Pool,
    /// Being pulled back to the lift, with this many ticks to go.
    Reeling(u32),
    /// In the full pool.
    Swimming,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub place: Place,
    pub is_grounded: bool,
    yaw: u16,
    pitch: i16,
    held_jump: bool,
    /// Whether it pressed against steep ice in the last tick.
    at_wall: bool,
}

impl Player {
    pub(crate) fn new(feet: Vec3, place: Place, looking_at: Vec3) -> Self {
        let mut player = Self {
            feet,
            velocity: Vec3::ZERO,
            place,
            is_grounded: true,
            yaw: 0,
            pitch: 0,
            held_jump: false,
            at_wall: false,
        };
        player.turn(Input::default().turning(player.angles_to(looking_at)).turn);
        player
    }

    /// In radians, anticlockwise from +z as seen from above.
    pub fn yaw(&self) -> f32 {
        f32::from(self.yaw) * TURN_UNIT
    }

    /// In radians, up from level.
    pub fn pitch(&self) -> f32 {
        f32::from(self.pitch) * TURN_UNIT
    }

    pub fn eye(&self) -> Vec3 {
        self.feet + Vec3::Y * EYE
    }

    pub fn hip(&self) -> Vec3 {
        self.feet + Vec3::Y * HIP
    }

    pub fn aim(&self) -> Vec3 {
        let (up, along) = libm::sincosf(self.pitch());
        self.heading() * along + Vec3::Y * up
    }

    /// The turn, right and up, that would aim at a point.
    pub fn angles_to(&self, point: Vec3) -> [f32; 2] {
        let way = point - self.eye();
        let [right, forward] = self.to_stick(way);
        [libm::atan2f(right, forward), libm::atan2f(way.y, way.xz().length()) - self.pitch()]
    }

    /// A direction in the world as right and forward.
    pub(crate) fn to_stick(&self, way: Vec3) -> [f32; 2] {
        let heading = self.heading();
        [way.dot(heading.cross(Vec3::Y)), way.dot(heading)]
    }

    /// How far the body is sunk in ice; negative when clear of it.
    pub fn overlap(&self, ice: &Ice) -> f32 {
        let overlaps = SPHERES.map(|height| RADIUS - ice.distance(self.feet + Vec3::Y * height));
        overlaps.into_iter().fold(f32::MIN, f32::max)
    }

    fn heading(&self) -> Vec3 {
        let (x, z) = libm::sincosf(self.yaw());
        Vec3::new(x, 0.0, z)
    }

    pub(crate) fn turn(&mut self, [right, up]: [i16; 2]) {
        self.yaw = self.yaw.wrapping_sub(right as u16);
        self.pitch = self.pitch.saturating_add(up).clamp(-STEEPEST_LOOK, STEEPEST_LOOK);
    }

    /// Changes the velocity as the input asks, and gives the step that it leads to.
    pub(crate) fn stride(
        &mut self,
        input: &Input,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) -> Vec3 {
        let tuning = &tuning.player;
        let stick = (Vec2::from(input.walk.map(f32::from)) / 127.0).clamp_length_max(1.0);
        let heading = self.heading();
        let wish = (heading.cross(Vec3::Y) * stick.x + heading * stick.y) * tuning.walk_speed;
        let grip = if self.is_grounded { GRIP } else { AIR_GRIP };
        self.velocity += level(wish - self.velocity) * grip;
        if level(self.velocity).length_squared() < 1e-6 {
            self.velocity = Vec3::Y * self.velocity.y;
        }
        self.velocity.y = (self.velocity.y - tuning.gravity * DT).max(-TOP_FALL);
        let is_pressed = input.jump && !self.held_jump;
        self.held_jump = input.jump;
        if is_pressed && self.is_grounded && self.place != Place::Riding {
            self.velocity.y = tuning.jump_speed;
            events.push(Event::Jumped);
        } else if input.jump && self.at_wall && wish != Vec3::ZERO {
            self.velocity.y = self.velocity.y.max(tuning.climb_speed);
        }
        self.velocity * DT
    }

    /// Takes a step in the pool. The lift's grating, at `lift`, holds only from above.
    pub(crate) fn move_on_ice(
        &mut self,
        step: Vec3,
        ice: &Ice,
        lift: f32,
        events: &mut Vec<Event>,
    ) {
        let before = self.clone();
        let mut grounded = self.slide(step, ice, lift);
        // A gap too low or narrow for the body stops it, rather than squeezing it through.
        let is_squeezed = |player: &Self| {
            let overlap = player.overlap(ice);
            overlap > 0.05 && overlap > before.overlap(ice)
        };
        if is_squeezed(self) {
            self.feet = before.feet;
            self.velocity = Vec3::Y * before.velocity.y;
            grounded = self.slide(Vec3::Y * step.y, ice, lift);
            if is_squeezed(self) {
                (self.feet, self.velocity, grounded) = (before.feet, Vec3::ZERO, true);
            }
        }
        self.land(grounded, -before.velocity.y, events);
    }

    /// A stroke goes the way of the eyes, and jumping rises.
    pub(crate) fn swim(&mut self, input: &Input, ice: &Ice, tuning: &Tuning) {
        let stick = (Vec2::from(input.walk.map(f32::from)) / 127.0).clamp_length_max(1.0);
        let stroke = self.heading().cross(Vec3::Y) * stick.x + self.aim() * stick.y;
        let wish = (stroke + Vec3::Y * f32::from(input.jump)).clamp_length_max(1.0);
        self.velocity += (wish * tuning.player.walk_speed - self.velocity) * WATER_GRIP;
        self.is_grounded = false;
        self.slide(self.velocity * DT, ice, f32::MIN);
        self.feet.y = self.feet.y.min(UNDER_BRIDGE);
    }

    /// Whether a swimmer's head is out of the water.
    pub fn is_at_surface(&self) -> bool {
        self.feet.y > UNDER_BRIDGE - 0.3
    }

    /// Takes a step on level ground at height 0, keeping to where `is_free`.
    pub(crate) fn move_on_deck(
        &mut self,
        step: Vec3,
        is_free: fn(Vec2) -> bool,
        events: &mut Vec<Event>,
    ) {
        // Trying the step turned a little either way slides round the curved rail of the lift.
        let [ahead, aside] = [step.xz(), step.xz().perp()];
        let ways =
            [ahead, ahead * Vec2::X, ahead * Vec2::Y, (ahead + aside) / 2.0, (ahead - aside) / 2.0];
        let is_open =
            |way: &Vec2| way.dot(ahead) > 0.1 * ahead.dot(ahead) && is_free(self.feet.xz() + *way);
        let way = ways.into_iter().find(is_open).unwrap_or_default();
        self.feet += Vec3::new(way.x, step.y, way.y);
        self.feet.y = self.feet.y.max(0.0);
        self.land(self.feet.y == 0.0, -self.velocity.y, events);
    }

    /// Takes a step on the travelling lift, whose rail draws the player in.
    pub(crate) fn ride(&mut self, step: Vec3, lift: f32) {
        let room = (self.feet.xz().length() - 0.04).max(SHAFT_RADIUS - RADIUS - 0.1);
        self.feet = level(self.feet + step).clamp_length_max(room).with_y(lift);
        (self.velocity.y, self.is_grounded) = (0.0, true);
    }

    /// Moves and leaves the ice again. Says whether the feet are on something.
    fn slide(&mut self, step: Vec3, ice: &Ice, lift: f32) -> bool {
        let was_above_lift = self.feet.y > lift - 0.35;
        self.feet += step;
        self.at_wall = false;
        if self.feet.x.abs() < BRIDGE_HALF_WIDTH + RADIUS && self.feet.z > SHAFT_RADIUS {
            self.feet.y = self.feet.y.min(UNDER_BRIDGE.max(self.feet.y - step.y));
        }
        let mut grounded = false;
        if was_above_lift && self.feet.y <= lift + 0.02 && self.feet.xz().length() < SHAFT_RADIUS {
            (self.feet.y, grounded) = (lift, true);
        } else if self.is_grounded && self.velocity.y <= 0.0 {
            grounded = self.follow_slope(ice);
        }
        for height in SPHERES.into_iter().rev().chain(SPHERES) {
            grounded |= self.leave_ice(height, ice);
        }
        let hip = self.hip();
        self.feet += ice.confine(hip, RADIUS) - hip;
        grounded
    }

    /// Keeps the feet on ground that drops away gently.
    fn follow_slope(&mut self, ice: &Ice) -> bool {
        let foot = self.feet + Vec3::Y * RADIUS;
        let gap = ice.distance(foot) - RADIUS;
        let is_near = (0.0..0.08).contains(&gap) && ice.normal(foot).y > WALKABLE;
        if is_near {
            self.feet.y -= gap;
        }
        is_near
    }

    /// Pushes one sphere out of the ice. Says whether it is a foot that found ground.
    fn leave_ice(&mut self, height: f32, ice: &Ice) -> bool {
        let centre = self.feet + Vec3::Y * height;
        let overlap = RADIUS - ice.distance(centre);
        if overlap <= 0.0 {
            return false;
        }
        let normal = ice.normal(centre);
        if height == RADIUS && normal.y > WALKABLE {
            // Straight up, so that standing on a slope does not slide.
            self.feet.y += overlap / normal.y;
            return true;
        }
        self.feet += normal * overlap;
        self.at_wall |= normal.y > -0.6;
        let rising = self.velocity.y.max(0.0);
        self.velocity -= normal * self.velocity.dot(normal).min(0.0);
        self.velocity.y = self.velocity.y.min(rising);
        false
    }

    fn land(&mut self, grounded: bool, speed: f32, events: &mut Vec<Event>) {
        if grounded && !self.is_grounded && speed > 2.0 {
            events.push(Event::Landed { speed });
        }
        self.is_grounded = grounded;
        if grounded {
            self.velocity.y = self.velocity.y.max(0.0);
        }
    }
}
