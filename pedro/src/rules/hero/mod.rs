//! Pedro himself.

mod blows;
mod forces;
mod movement;

pub(super) use self::forces::Forces;
pub use self::{
    blows::{Blow, Swing},
    forces::{Boost, Hold},
};
use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Event, Input, count_down, flat3d::Body};
use crate::{
    data::Tuning,
    level::{Side, Terrain},
};

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Pedro {
    pub body: Body,
    pub facing: Side,
    pub grounded: bool,
    /// The side of the wall that he is sliding down.
    pub sliding: Option<Side>,
    /// Ticks left of a roll. It stays at 0 until there is room to stand.
    pub roll: Option<u16>,
    pub swing: Option<Swing>,
    pub lives: u8,
    /// Ticks for which a hit costs nothing.
    pub safety: u16,
    /// Ticks for which he is knocked back and does not obey.
    pub stun: u16,
    /// Ticks for which he is open after a blow that met nothing.
    pub recovery: u16,
    /// The toy that last took him off the floor, until he lands.
    pub boost: Option<Boost>,
    pub hold: Option<Hold>,
    pub is_riding: bool,
    /// An alien's stare has stopped him where he was.
    pub is_gripped: bool,
    /// Ticks for which skin or a gurney does not take him again.
    let_go: u16,
    wants: Wants,
    grace: u16,
    jump_hold: u16,
    steer_lock: u16,
    roll_rest: u16,
    swing_rest: u16,
}

/// Presses that could not be obeyed yet, as the ticks for which each still counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
struct Wants {
    jump: u16,
    attack: u16,
    roll: u16,
}

impl Pedro {
    pub const UPRIGHT: Vec2 = crate::level::STANDING_ROOM;
    pub const ROLLED_UP: Vec2 = vec2(0.7, 0.8);

    pub(super) fn new(feet: Vec2, lives: u8) -> Self {
        Self {
            body: Body::at(feet.extend(0.0), Self::UPRIGHT),
            facing: Side::Right,
            grounded: true,
            sliding: None,
            roll: None,
            swing: None,
            lives,
            safety: 0,
            stun: 0,
            recovery: 0,
            boost: None,
            hold: None,
            is_riding: false,
            is_gripped: false,
            let_go: 0,
            wants: Wants::default(),
            grace: 0,
            jump_hold: 0,
            steer_lock: 0,
            roll_rest: 0,
            swing_rest: 0,
        }
    }

    /// Remembers presses, so that none is lost in a freeze or just before it can be obeyed.
    pub(super) fn listen(&mut self, input: &Input, tuning: &Tuning) {
        let Wants { jump, attack, roll } = &mut self.wants;
        for (pressed, want) in [(input.jump, jump), (input.attack, attack), (input.roll, roll)] {
            if pressed {
                *want = tuning.jump.buffer.0 + 1;
            }
        }
    }

    pub(super) fn step(
        &mut self,
        input: &Input,
        forces: &Forces,
        terrain: Terrain,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        if self.is_gripped {
            (self.body.velocity, self.swing) = (glam::Vec3::ZERO, None);
            return;
        }
        let run = if self.stun > 0 { 0.0 } else { f32::from(input.run.signum()) };
        self.roll(run, terrain, tuning, events);
        self.run(run, forces, tuning);
        if !self.is_carried(input, forces, terrain, tuning, events) {
            self.fall(run, input.hold_jump, terrain, tuning);
        }
        self.jump(terrain, tuning, events);
        self.attack(run, tuning, events);
        self.drift(forces.drift, terrain);
        self.move_across(terrain, tuning, events);
        self.move_up_or_down(forces.deck, terrain, tuning, events);
        self.age_timers();
    }

    fn age_timers(&mut self) {
        let Self { wants, grace, jump_hold, steer_lock, roll_rest, swing_rest, .. } = self;
        let presses = [&mut wants.jump, &mut wants.attack, &mut wants.roll];
        let moves = [
            grace,
            jump_hold,
            steer_lock,
            roll_rest,
            swing_rest,
            &mut self.recovery,
            &mut self.let_go,
        ];
        for timer in presses.into_iter().chain(moves).chain([&mut self.safety, &mut self.stun]) {
            count_down(timer);
        }
    }

    pub(super) fn knock_back(&mut self, towards: Side, tuning: &Tuning) {
        let (across, up) = tuning.life.knock_back;
        self.body.velocity.x = across * towards.sign();
        self.body.velocity.y = up;
        self.facing = towards.opposite();
        self.roll = self.roll.map(|_| 0);
        (self.swing, self.is_riding) = (None, false);
        (self.jump_hold, self.grace) = (0, 0);
        (self.safety, self.stun) = (tuning.life.safety.0, tuning.life.stun.0);
    }

    /// Off a head that he landed a blow on.
    pub(super) fn bounce(&mut self, tuning: &Tuning) {
        self.body.velocity.y = -tuning.jump.bounce;
        self.jump_hold = 0;
    }
}
