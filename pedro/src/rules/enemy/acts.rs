//! The leaves of the behaviour trees: what an enemy can do in a tick.

use glam::{Vec3, vec2};

use super::{Enemy, Heading, Mood, Surroundings};
use crate::{
    data::EnemyKind,
    level::{Route, Side},
    rules::{DT, Event, Pulse, approach, count_down},
};

impl Enemy {
    pub(super) fn raise_alarm(&mut self, around: &mut Surroundings) {
        match self.mood {
            Mood::Calm | Mood::Lured => {
                let tuning = around.tuning;
                if self.kind == EnemyKind::Guard && self.body.is_in_front() {
                    // It has a pulse half ready, so that it fires before he can reach it.
                    self.feel(Mood::Alarmed, tuning.guard.memory.0);
                    self.charge =
                        tuning.pulse.charge.0.saturating_sub(tuning.toys.timing.first_pulse.0);
                    around.events.push(Event::Charging { at: self.eye() });
                } else {
                    self.feel(Mood::Startled, tuning.watch.startle.0);
                }
                around.events.push(Event::Alerted { kind: self.kind, at: self.body.feet() });
            }
            Mood::Startled => {}
            Mood::Alarmed | Mood::Searching => {
                self.feel(Mood::Alarmed, around.tuning.breed(self.kind).memory.0);
            }
        }
    }

    fn z_speed(&self, around: &Surroundings) -> f32 {
        around.post.z_speed.unwrap_or(around.tuning.breed(self.kind).z_speed)
    }

    fn side_of_pedro(&self, around: &Surroundings) -> Side {
        Side::of(around.pedro.body.position.x - self.body.position.x)
    }

    /// Hurries to the corridor's mouth and turns his way. It chases him only if it sees him then.
    pub(super) fn come_out(&mut self, around: &mut Surroundings) {
        self.feel(Mood::Alarmed, 2);
        self.walk_in_z(0.0, self.z_speed(around) * around.tuning.watch.hurry);
        if self.body.position.z == 0.0 {
            self.heading = Heading::Along(self.side_of_pedro(around));
            self.search(around.tuning);
        }
    }

    pub(super) fn chase(&mut self, around: &mut Surroundings) {
        let breed = around.tuning.breed(self.kind);
        let side = self.side_of_pedro(around);
        if self.heading == Heading::Along(side) {
            self.pause = breed.turn.0 + 1;
            self.walk(side, breed.chase, around);
        } else if count_down(&mut self.pause) || self.pause == 0 {
            // He got past it. It turns only now, after a pause in which its back was open.
            if self.has_clear_view(around) {
                self.heading = Heading::Along(side);
            }
        }
    }

    pub(super) fn shoot(&mut self, around: &mut Surroundings) {
        let pulse = &around.tuning.pulse;
        let Heading::Along(side) = self.heading else { return };
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        if !self.sees_pedro(around) {
            return;
        }
        let height = if self.aims_high { pulse.high } else { pulse.low };
        let at = self.body.feet() + vec2(side.sign() * 0.6, -height);
        if self.charge == 0 {
            around.events.push(Event::Charging { at });
        }
        self.charge += 1;
        if self.charge >= pulse.charge.0 {
            around.pulses.push(Pulse::new(at, side, self.aims_high, around.tuning));
            around.events.push(Event::Fired { at });
            (self.charge, self.pause, self.aims_high) = (0, pulse.reload.0, !self.aims_high);
        }
    }

    /// It stops to listen, and then walks to the noise, out of its corridor if need be.
    pub(super) fn investigate(&mut self, around: &mut Surroundings) {
        let offset = self.search_from - self.body.position.x;
        let speed = around.tuning.breed(self.kind).walk;
        if self.pause > 0 {
            self.pause -= 1;
        } else if self.body.position.z > 0.0 {
            self.walk_in_z(0.0, self.z_speed(around));
        } else if !self.walk(Side::of(offset), speed, around) || offset.abs() < 0.3 {
            self.search(around.tuning);
        }
    }

    pub(super) fn pace(&mut self, around: &mut Surroundings) {
        let Heading::Along(side) = self.heading else { return };
        let gone = (self.body.position.x - self.search_from) * side.sign();
        let speed = around.tuning.breed(self.kind).walk;
        if gone > around.tuning.watch.pace || !self.walk(side, speed, around) {
            self.pause += 1;
            if self.pause > around.tuning.watch.rest.0 {
                (self.heading, self.pause) = (Heading::Along(side.opposite()), 0);
            }
        }
    }

    pub(super) fn patrol(&mut self, around: &mut Surroundings) {
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        let route = &around.level.routes[around.post.route];
        if self.has_reached(self.walker.target(route).position) {
            self.walker.advance(route);
        }
        let target = self.walker.target(route).position;
        if self.has_reached(target) {
            if route.points.len() == 1 && self.body.is_in_front() {
                self.heading = Heading::Along(around.post.facing);
            }
            return;
        }
        let heading = self.heading;
        if !self.walk_towards(target, around) {
            self.walker.turn_back(route);
            self.pause = around.tuning.watch.rest.0;
        } else if self.has_reached(target) {
            self.pause = self.rest_before_turning(route, around);
        }
        if self.heading == Heading::In && heading != Heading::In {
            around.events.push(Event::LookedAway { at: self.body.feet() });
        }
    }

    fn has_reached(&self, target: Vec3) -> bool {
        let offset = target - self.body.position;
        offset.x == 0.0 && offset.z == 0.0 && (target.z == 0.0 || offset.y == 0.0)
    }

    /// It stops before an about-turn in view, which is the player's cue.
    fn rest_before_turning(&self, route: &Route, around: &Surroundings) -> u16 {
        let mut walker = self.walker;
        walker.advance(route);
        let onward = walker.target(route).position - self.body.position;
        match self.heading {
            Heading::Out if onward.z > 0.0 && onward.x == 0.0 => around.tuning.watch.stare.0,
            Heading::Along(side) if onward.x * side.sign() < 0.0 => around.tuning.watch.rest.0,
            _ => 0,
        }
    }

    /// Walks one axis at a time, crossing at the shallower end. Returns `false` if it is blocked.
    fn walk_towards(&mut self, target: Vec3, around: &Surroundings) -> bool {
        let speed = around.tuning.breed(self.kind).walk;
        let position = self.body.position;
        let offset = target - position;
        let behind_the_walls = position.z > 0.0 && offset.z >= 0.0;
        if behind_the_walls && (offset.x != 0.0 || offset.y != 0.0) {
            self.heading = Heading::Along(Side::of(offset.x));
            self.body.position.x = approach(position.x, target.x, speed * DT);
            self.body.position.y = approach(position.y, target.y, speed * DT);
            self.body.velocity = (self.body.position - position) / DT;
        } else if offset.z < 0.0 || offset.x == 0.0 {
            self.walk_in_z(target.z, self.z_speed(around));
        } else if offset.x.abs() <= speed * DT {
            self.body.position.x = target.x;
        } else {
            return self.walk(Side::of(offset.x), speed, around);
        }
        true
    }

    fn walk_in_z(&mut self, depth: f32, speed: f32) {
        let z = self.body.position.z;
        self.heading = if depth > z { Heading::In } else { Heading::Out };
        self.body.position.z = approach(z, depth, speed * DT);
        self.body.velocity = Vec3::Z * (self.body.position.z - z) / DT;
    }

    /// Takes a step along the floor, unless a wall or a drop is in the way.
    fn walk(&mut self, side: Side, speed: f32, around: &Surroundings) -> bool {
        self.heading = Heading::Along(side);
        let toe = self.body.feet() + vec2(side.sign() * self.body.size.x / 2.0, 0.0);
        self.body.velocity.x = side.sign() * speed;
        let goes = around.terrain.has_floor_at(toe) && !self.body.move_x(around.terrain);
        if !goes {
            self.body.velocity.x = 0.0;
        }
        goes
    }

    /// The floor under it may have been a wall that is now broken.
    pub(super) fn fall(&mut self, around: &Surroundings) {
        let is_held = self.body.velocity.y == 0.0 && around.terrain.has_floor_at(self.body.feet());
        if self.body.position.z == 0.0 && !is_held {
            let jump = &around.tuning.jump;
            self.body.velocity.y = (self.body.velocity.y + jump.gravity * DT).min(jump.fall_speed);
            self.body.move_y(around.terrain);
        }
    }
}
