//! Running, jumping, sliding and rolling.

use glam::{Vec2, vec2};

use super::{Boost, Forces, Hold, Pedro};
use crate::{
    data::Tuning,
    level::{Rect, Side, Terrain},
    rules::{DT, Event, approach},
};

/// A clipped corner is searched for a way past in this many steps.
const NUDGES: u8 = 7;

/// Far enough under a platform's top that it no longer holds him.
const DROP_STEP: f32 = 0.05;

impl Pedro {
    pub(super) fn has_room_to_stand(&self, terrain: Terrain) -> bool {
        terrain.is_free(Rect::standing(self.body.feet(), Self::UPRIGHT))
    }

    pub(super) fn stand_up(&mut self, tuning: &Tuning) {
        self.roll = None;
        self.body.size = Self::UPRIGHT;
        self.roll_rest = tuning.roll.rest.0;
    }

    pub(super) fn roll(
        &mut self,
        run: f32,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        let may_start = self.grounded && self.roll_rest == 0 && self.stun == 0 && !self.is_riding;
        match self.roll {
            None if may_start && self.wants.roll > 0 => {
                self.wants.roll = 0;
                self.roll = Some(tuning.roll.lasts.0);
                self.body.size = Self::ROLLED_UP;
                self.face(run);
                events.push(Event::Rolled);
            }
            None => {}
            Some(0 | 1) if self.has_room_to_stand(terrain) => self.stand_up(tuning),
            Some(0 | 1) => {
                self.roll = Some(0);
                self.face(run);
            }
            // Pulling back cuts a roll short, so that it never carries him into danger unasked.
            Some(_) if run == -self.facing.sign() && self.has_room_to_stand(terrain) => {
                self.stand_up(tuning);
            }
            Some(left) => self.roll = Some(left - 1),
        }
    }

    /// Whether a platform is all that he stands on.
    pub fn can_drop(&self, terrain: Terrain) -> bool {
        self.grounded && terrain.is_free(self.body.area().shifted(vec2(0.0, DROP_STEP)))
    }

    pub(in crate::rules) fn drop_through(&mut self, terrain: Terrain) {
        if self.can_drop(terrain) {
            self.body.position.y += DROP_STEP;
            (self.grounded, self.grace) = (false, 0);
        }
    }

    fn face(&mut self, run: f32) {
        if run != 0.0 {
            self.facing = Side::of(run);
        }
    }

    pub(super) fn run(&mut self, run: f32, forces: &Forces, tuning: &Tuning) {
        if self.stun > 0 || self.steer_lock > 0 {
            return;
        }
        let (ahead, toys) = (self.facing.sign(), &tuning.toys);
        let limit = match self.hold {
            Some(Hold::Ceiling) if forces.is_sticky => Some(toys.skin.ceiling),
            _ if forces.is_sticky && self.grounded => Some(toys.skin.floor),
            _ => None,
        };
        if self.is_riding {
            let speed = if run == -ahead { toys.ride.braked } else { toys.ride.speed };
            self.body.velocity.x = ahead * speed;
            return;
        }
        if self.roll.is_some() {
            self.body.velocity.x = ahead * limit.unwrap_or(tuning.roll.speed);
            return;
        }
        self.face(run);
        let speed = self.body.velocity.x;
        let rate = match self.grounded {
            _ if limit.is_some() => tuning.run.acceleration,
            _ if speed * run > tuning.run.speed => tuning.run.momentum_loss,
            true => tuning.run.acceleration,
            false => tuning.run.air_acceleration,
        };
        self.body.velocity.x = approach(speed, run * limit.unwrap_or(tuning.run.speed), rate * DT);
    }

    pub(super) fn fall(&mut self, run: f32, holding: bool, terrain: Terrain, tuning: &Tuning) {
        let jump = &tuning.jump;
        if !holding {
            self.jump_hold = 0;
        }
        let speed = self.body.velocity.y;
        let may_slide = !self.grounded && self.roll.is_none() && speed >= 0.0 && run != 0.0;
        let at_wall = may_slide && terrain.hit_x(self.body.area(), run * 0.05).is_some();
        self.sliding = at_wall.then(|| Side::of(run));
        if self.jump_hold > 0 {
            return;
        }
        let at_peak = holding && !self.grounded && speed.abs() < jump.peak_speed;
        let gravity = match self.boost {
            Some(Boost::Pad) => tuning.toys.pad.gravity,
            _ if at_peak => jump.gravity / 2.0,
            _ => jump.gravity,
        };
        let limit = if at_wall { tuning.wall.slide_speed } else { jump.fall_speed };
        self.body.velocity.y = (speed + gravity * DT).min(limit);
    }

    pub(super) fn jump(&mut self, terrain: Terrain, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.wants.jump == 0 || self.stun > 0 || !self.has_room_to_stand(terrain) {
            return;
        }
        if self.grounded || self.grace > 0 {
            events.push(Event::Jumped);
        } else if let Some(wall) = self.wall_in_reach(terrain, tuning) {
            self.facing = wall.opposite();
            self.body.velocity.x = self.facing.sign() * tuning.wall.push;
            self.steer_lock = tuning.wall.steer_lock.0;
            events.push(Event::WallJumped(wall));
        } else {
            return;
        }
        if self.roll.is_some() {
            self.stand_up(tuning);
        }
        self.body.velocity.y = -tuning.jump.speed;
        self.jump_hold = tuning.jump.hold.0;
        (self.wants.jump, self.grace, self.grounded, self.sliding) = (0, 0, false, None);
    }

    fn wall_in_reach(&self, terrain: Terrain, tuning: &Tuning) -> Option<Side> {
        let area = self.body.area();
        // Just above the floor a press is meant for the landing, not for the wall beside him.
        if self.is_riding || (self.body.velocity.y > 0.0 && terrain.hit_y(area, 0.3).is_some()) {
            return None;
        }
        let reaches = |side: &Side| terrain.hit_x(area, side.sign() * tuning.wall.reach).is_some();
        [self.facing, self.facing.opposite()].into_iter().find(reaches)
    }

    /// Shifts him the least distance along `way` that lets `travel` through, if any does.
    fn nudge(&mut self, way: Vec2, travel: Vec2, terrain: Terrain, tuning: &Tuning) -> bool {
        let area = self.body.area();
        let shifts = (1..=NUDGES).map(|n| way * tuning.jump.corner * f32::from(n) / NUDGES as f32);
        let mut open = shifts.take_while(|&shift| terrain.is_free(area.shifted(shift)));
        let found = open.find(|&shift| terrain.is_free(area.shifted(shift + travel)));
        self.body.position += found.unwrap_or_default().extend(0.0);
        found.is_some()
    }

    pub(super) fn move_across(
        &mut self,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        let travel = vec2(self.body.velocity.x * DT, 0.0);
        if !self.grounded && terrain.hit_x(self.body.area(), travel.x).is_some() {
            self.nudge(Vec2::NEG_Y, travel, terrain, tuning);
        }
        if !self.body.move_x(terrain) {
            return;
        }
        self.body.velocity.x = 0.0;
        self.dismount(tuning, events);
        if self.roll.is_some() {
            self.roll = Some(0);
            if !self.has_room_to_stand(terrain) {
                self.facing = self.facing.opposite();
            }
        }
    }

    pub(super) fn move_up_or_down(
        &mut self,
        deck: Option<f32>,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        let speed = self.body.velocity.y;
        let travel = vec2(0.0, speed * DT);
        if speed < 0.0 && terrain.hit_y(self.body.area(), travel.y).is_some() {
            let across = self.body.velocity.x;
            for way in [Vec2::X, Vec2::NEG_X] {
                if way.x * across >= 0.0 && self.nudge(way, travel, terrain, tuning) {
                    break;
                }
            }
        }
        let mut stopped = self.body.move_y(terrain);
        if let Some(top) = deck.filter(|&top| speed > 0.0 && self.body.position.y >= top)
            && terrain.is_free(Rect::standing(self.body.feet().with_y(top), self.body.size))
        {
            (self.body.position.y, self.body.velocity.y, stopped) = (top, 0.0, true);
        }
        let lands = stopped && speed > 0.0;
        if lands && !self.grounded {
            events.push(Event::Landed { speed });
        }
        if stopped {
            self.jump_hold = 0;
        }
        if lands {
            // One tick goes in this step, and one in the step that leaves the ledge.
            self.grace = tuning.jump.grace.0 + 2;
            (self.sliding, self.steer_lock, self.boost) = (None, 0, None);
        }
        self.grounded = lands;
    }
}
