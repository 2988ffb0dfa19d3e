//! How the wards' toys move him.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::Pedro;
use crate::{
    data::{Tuning, Way},
    level::{Side, Terrain},
    rules::{DT, Event, Input, approach},
};

/// A toy that takes him off the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Boost {
    Pad,
    Scanner,
    Skin,
    Beam,
}

/// What he hangs from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Hold {
    Wall,
    Ceiling,
}

/// What acts on him in this tick.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::rules) struct Forces {
    /// A scanner that pulls up or down.
    pub pull: Option<Way>,
    pub beam: Option<Way>,
    /// Sideways, in tiles a second, on top of his own speed.
    pub drift: f32,
    pub is_sticky: bool,
    /// The top of the moving platform under him.
    pub deck: Option<f32>,
}

impl Pedro {
    /// Lets a toy take the place of gravity, and says whether one did.
    pub(super) fn is_carried(
        &mut self,
        input: &Input,
        forces: &Forces,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) -> bool {
        let (toys, area, speed) = (&tuning.toys, self.body.area(), self.body.velocity.y);
        if input.enter {
            self.dismount(tuning, events);
        }
        if self.hold.take() == Some(Hold::Ceiling)
            && forces.is_sticky
            && (input.enter || input.jump)
        {
            (self.let_go, self.wants.jump) = (toys.skin.let_go.0, 0);
        }
        let at_ceiling = || !self.grounded && terrain.hit_y(area, -0.08).is_some();
        let at_wall = || terrain.hit_x(area, f32::from(input.run.signum()) * 0.05).is_some();
        let sticks = forces.is_sticky && self.let_go + self.stun == 0 && self.roll.is_none();
        let (boost, hold, speed) = match (forces.beam, forces.pull) {
            (Some(way), _) => {
                let steer = f32::from(i8::from(input.enter) - i8::from(input.hold_jump));
                let wanted = way.vector().y * toys.beam.speed + steer * toys.beam.steer;
                (Boost::Beam, None, approach(speed, wanted, toys.beam.grip * DT))
            }
            // Holding on to his hat frees him.
            (_, Some(Way::Up)) if !input.enter => {
                let speed = approach(speed, -toys.scanner.speed, toys.scanner.pull * DT);
                (Boost::Scanner, at_ceiling().then_some(Hold::Ceiling), speed)
            }
            _ if sticks && at_ceiling() => (Boost::Skin, Some(Hold::Ceiling), 0.0),
            _ if sticks && at_wall() => (Boost::Skin, Some(Hold::Wall), -toys.skin.climb),
            (_, pull) => {
                if pull == Some(Way::Down) {
                    self.body.velocity.y += toys.scanner.pull * DT / 2.0;
                }
                return false;
            }
        };
        if self.boost.replace(boost) != Some(boost) {
            events.push(Event::Boosted(boost));
        }
        self.body.velocity.y = if hold == Some(Hold::Ceiling) { 0.0 } else { speed };
        (self.hold, self.sliding, self.jump_hold, self.grace) = (hold, None, 0, 0);
        true
    }

    pub(super) fn drift(&mut self, speed: f32, terrain: Terrain) {
        self.carry(vec2(speed * DT, 0.0), terrain);
    }

    /// Moves him as far along `by` as the terrain lets.
    pub(in crate::rules) fn carry(&mut self, by: Vec2, terrain: Terrain) {
        self.body.position.x += terrain.hit_x(self.body.area(), by.x).unwrap_or(by.x);
        self.body.position.y += terrain.hit_y(self.body.area(), by.y).unwrap_or(by.y);
    }

    /// Off a pad in the floor. A stomp goes higher, and is no miss.
    pub(in crate::rules) fn spring(&mut self, height: f32, tuning: &Tuning) {
        let pad = &tuning.toys.pad;
        let is_stomp = self.swing.take_if(|swing| swing.blow == super::Blow::Stomp).is_some();
        let height = if is_stomp { height + pad.stomp } else { height };
        self.leave_pad((2.0 * pad.gravity * height).sqrt());
    }

    /// Off a pad on a wall.
    pub(in crate::rules) fn rebound(&mut self, towards: Side, tuning: &Tuning) {
        let pad = &tuning.toys.pad;
        (self.facing, self.steer_lock) = (towards, pad.steer_lock.0);
        self.body.velocity.x = towards.sign() * pad.across;
        self.leave_pad(pad.up);
    }

    fn leave_pad(&mut self, speed: f32) {
        self.body.velocity.y = -speed;
        (self.boost, self.grounded, self.sliding) = (Some(Boost::Pad), false, None);
        (self.grace, self.jump_hold) = (0, 0);
    }

    pub(in crate::rules) fn mount(
        &mut self,
        facing: Side,
        terrain: Terrain,
        tuning: &Tuning,
    ) -> bool {
        let mounts =
            !self.is_riding && self.let_go + self.stun == 0 && self.has_room_to_stand(terrain);
        if mounts {
            self.stand_up(tuning);
            (self.is_riding, self.facing) = (true, facing);
        }
        mounts
    }

    pub(in crate::rules) fn dismount(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.is_riding) {
            self.let_go = tuning.toys.ride.remount.0;
            events.push(Event::Dismounted);
        }
    }
}
