//! Trolleys, pulses, keys and hats.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{DT, Event, Run, approach, flat3d::Body};
use crate::{
    data::{Dare, LooseKind, Tuning},
    level::{PickupKind, Placed, Rect, Side, Terrain},
};

/// The share of its speed that a loose object keeps when it bounces off something.
const REBOUND: f32 = 0.15;
const PICKUP_REACH: Vec2 = vec2(0.5, 0.5);

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Loose {
    pub kind: LooseKind,
    pub body: Body,
    /// Only its first launch adds to a combo.
    was_hit: bool,
}

impl Loose {
    pub(super) fn new(placed: &Placed<LooseKind>) -> Self {
        let body = Body::at(placed.at.extend(0.0), placed.kind.size());
        Self { kind: placed.kind, body, was_hit: false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Pulse {
    pub body: Body,
    pub is_high: bool,
    range_left: f32,
}

impl Pulse {
    pub(super) fn new(centre: Vec2, towards: Side, is_high: bool, tuning: &Tuning) -> Self {
        let pulse = &tuning.pulse;
        let feet = centre + vec2(0.0, pulse.radius);
        let mut body = Body::at(feet.extend(0.0), Vec2::splat(2.0 * pulse.radius));
        body.velocity.x = towards.sign() * pulse.speed;
        Self { body, is_high, range_left: pulse.range }
    }
}

impl Run {
    pub(super) fn launch_loose(&mut self, reach: Rect, events: &mut Vec<Event>) {
        let (ahead, speed) = (self.pedro.facing.sign(), self.tuning.loose.speed);
        let terrain = Terrain { grid: &self.level.grid, opened: &self.opened };
        let mut is_first_hit = false;
        for &index in &self.nearby.loose {
            let loose = &mut self.loose[index];
            let is_leaving = loose.body.velocity.x * ahead > speed / 2.0;
            let is_stuck = || terrain.hit_x(loose.body.area(), ahead * 0.5).is_some();
            if is_leaving || !reach.overlaps(loose.body.area()) || (loose.was_hit && is_stuck()) {
                continue;
            }
            loose.body.velocity.x = ahead * speed;
            events.push(Event::Launched { at: loose.body.centre() });
            is_first_hit |= !std::mem::replace(&mut loose.was_hit, true);
            self.pedro.swing.iter_mut().for_each(|swing| swing.has_hit = true);
        }
        if is_first_hit {
            self.count_hit(self.pedro.swing.map(|swing| swing.blow), events);
        }
    }

    pub(super) fn move_loose(&mut self, events: &mut Vec<Event>) {
        for near in 0..self.nearby.loose.len() {
            let index = self.nearby.loose[near];
            let mut body = self.loose[index].body;
            let (lean, beam) = (self.lean_at(body.centre()), self.beam_at(body.centre()));
            let is_pushed = lean != 0.0 || beam.is_some();
            if !is_pushed
                && body.velocity == glam::Vec3::ZERO
                && self.terrain().has_floor_at(body.feet())
            {
                continue;
            }
            let is_fast = body.velocity.x.abs() > self.tuning.loose.harmless_below;
            let is_stopped = is_fast && self.run_over(&body, events);
            if is_stopped || body.move_x(self.terrain()) {
                body.velocity.x *= -REBOUND;
            }
            let (jump, friction) = (&self.tuning.jump, self.tuning.loose.friction);
            let toys = &self.tuning.toys;
            if let Some(way) = beam {
                let wanted = way.vector() * toys.beam.speed;
                body.velocity.x = approach(body.velocity.x, wanted.x, 2.0 * toys.beam.grip * DT);
                body.velocity.y = wanted.y;
            } else {
                let pushed = body.velocity.x + lean * toys.tilt.roll * DT;
                body.velocity.x = approach(pushed, 0.0, friction * DT);
                body.velocity.y = (body.velocity.y + jump.gravity * DT).min(jump.fall_speed);
            }
            body.move_y(self.terrain());
            self.loose[index].body = body;
        }
    }

    /// Flattens what is in a speeding object's way, and says whether something stood firm.
    fn run_over(&mut self, body: &Body, events: &mut Vec<Event>) -> bool {
        let towards = Side::of(body.velocity.x);
        let ahead = body.area().shifted(vec2(body.velocity.x * DT, 0.0));
        self.break_wall(ahead, towards, None, events);
        self.smash_furniture(ahead, body.centre(), towards, None, events);
        for near in 0..self.nearby.enemies.len() {
            let index = self.nearby.enemies[near];
            let enemy = &self.enemies[index];
            if enemy.is_down || !enemy.body.touches(body) {
                continue;
            }
            if !enemy.is_open_to(body.feet()) {
                events.push(Event::Clanged { at: enemy.body.centre() });
                return true;
            }
            self.fell(index, towards, None, events);
        }
        false
    }

    pub(super) fn move_pulses(&mut self) {
        let terrain = Terrain { grid: &self.level.grid, opened: &self.opened };
        self.pulses.retain_mut(|pulse| {
            pulse.range_left -= pulse.body.velocity.x.abs() * DT;
            let flies = !pulse.body.move_x(terrain) && terrain.is_free(pulse.body.area());
            flies && pulse.range_left > 0.0
        });
    }

    /// Whether it is there to be taken. A hat's dare may keep it away.
    pub fn offers(&self, kind: PickupKind) -> bool {
        match kind {
            PickupKind::Key | PickupKind::Hat(_, Dare::Reach) => true,
            PickupKind::Hat(_, Dare::Race) => self.bell > 0,
            PickupKind::Hat(_, Dare::Unseen) => self.score.alarms == 0,
        }
    }

    pub(super) fn pick_up(&mut self, events: &mut Vec<Event>) {
        let area = self.pedro.body.area();
        for &index in &self.nearby.pickups {
            let Placed { kind, at } = self.level.pickups[index];
            if self.taken[index]
                || !area.overlaps(Rect::around(at, PICKUP_REACH))
                || !self.offers(kind)
            {
                continue;
            }
            self.taken[index] = true;
            match kind {
                PickupKind::Key => {
                    self.keys += 1;
                    events.push(Event::KeyTaken { at });
                }
                PickupKind::Hat(number, dare) => {
                    if dare == Dare::Race {
                        self.bell = 0;
                    }
                    self.score.hats += 1;
                    events.push(Event::HatFound { number, at });
                }
            }
        }
    }
}
