//! Turning and walking no faster than a person would.

use glam::Vec3;
use shared::host::Skill;

use crate::{
    pool::{DT, level},
    rules::{Input, Player},
};

pub(super) struct Hands {
    /// In radians a second.
    turn_speed: f32,
    /// How many places it weighs when choosing where to melt.
    pub glances: usize,
    last_feet: Vec3,
    /// Ticks left of jumping and climbing over what stopped it.
    scramble: u32,
    blocked: u32,
}

impl Hands {
    pub fn new(skill: Skill) -> Self {
        let (turn_speed, glances) = if skill == Skill::Good { (4.0, 14) } else { (1.8, 3) };
        Self { turn_speed, glances, last_feet: Vec3::ZERO, scramble: 0, blocked: 0 }
    }

    /// Eases the view towards a point. Also gives the angle that was left to turn.
    pub fn look(&self, player: &Player, point: Vec3) -> (Input, f32) {
        let [right, up] = player.angles_to(point);
        let angle = libm::hypotf(right * libm::cosf(player.pitch()), up);
        let share = (self.turn_speed * DT / libm::hypotf(right, up).max(1e-6)).min(0.2);
        (Input::default().turning([right * share, up * share]), angle)
    }

    /// Adds to `input` a walk towards a point, jumping and climbing when that gets nowhere.
    pub fn walk(&mut self, input: Input, player: &Player, point: Vec3) -> Input {
        let moved = level(player.feet - self.last_feet).length();
        self.last_feet = player.feet;
        self.blocked = if moved < 0.012 { self.blocked + 1 } else { 0 };
        self.scramble = if self.blocked > 8 { 14 } else { self.scramble.saturating_sub(1) };
        let way = level(point - player.feet);
        let stick = player.to_stick((way * 3.0).clamp_length_max(1.0));
        // Letting go now and then allows another jump.
        let jump = self.scramble > 0 && self.blocked % 50 != 49;
        Input { jump, ..input.walking(stick) }
    }
}
