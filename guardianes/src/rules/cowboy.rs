//! The player's body.

use glam::Vec2;
use serde::Serialize;

use super::{Event, Input, Night};
use crate::data::{DT, Data, Ticks, Upgrade, keep_apart};

#[derive(Debug, Clone, Serialize)]
pub struct Cowboy {
    pub at: Vec2,
    pub velocity: Vec2,
    /// The way he last walked.
    pub heading: Vec2,
    pub reloading: Ticks,
    pub dashing: Ticks,
    pub dash_wait: Ticks,
    pub stunned: Ticks,
    /// While this runs he cannot be stunned again.
    pub wary: Ticks,
    pub frenzy: Ticks,
}

impl Cowboy {
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            at,
            velocity: Vec2::ZERO,
            heading: Vec2::Y,
            reloading: Ticks::ZERO,
            dashing: Ticks::ZERO,
            dash_wait: Ticks::ZERO,
            stunned: Ticks::ZERO,
            wary: Ticks::ZERO,
            frenzy: Ticks::ZERO,
        }
    }

    fn pass_time(&mut self) {
        let Self { reloading, dashing, dash_wait, stunned, wary, frenzy, .. } = self;
        for timer in [reloading, dashing, dash_wait, stunned, wary, frenzy] {
            timer.count_down();
        }
    }
}

impl Night {
    pub(super) fn move_cowboy(&mut self, input: Input, data: &Data, events: &mut Vec<Event>) {
        self.cowboy.pass_time();
        if self.cowboy.dashing.is_running() {
            self.cowboy.velocity = self.cowboy.heading * data.endless.gear.dash_speed;
        } else if self.cowboy.stunned.is_running() {
            self.run(Vec2::ZERO, data);
        } else {
            self.run(input.walk.vector(), data);
            if input.dash {
                self.start_dash(data, events);
            }
        }
        let radius = data.cowboy.radius;
        let wanted = self.cowboy.at + self.cowboy.velocity * DT + self.jostle(data);
        let beside_girl = keep_apart(wanted, data.girl.at, radius + data.girl.radius);
        self.cowboy.at = data.arena.confine(beside_girl, radius);
    }

    /// How far the enemies that he overlaps push him: less than he walks, so no crowd can pin him.
    fn jostle(&self, data: &Data) -> Vec2 {
        if self.cowboy.dashing.is_running() {
            return Vec2::ZERO;
        }
        let at = self.cowboy.at;
        let solid = self.enemies.iter().filter(|enemy| !enemy.is_curled());
        let overlaps = solid.map(|enemy| {
            keep_apart(at, enemy.at, data.cowboy.radius + data.enemy(enemy.kind).radius) - at
        });
        overlaps.sum::<Vec2>().clamp_length_max(data.cowboy.speed / 2.0 * DT)
    }

    fn run(&mut self, push: Vec2, data: &Data) {
        let speed = data.cowboy.speed * self.upgrades.factor(Upgrade::Boots, data);
        let cowboy = &mut self.cowboy;
        let velocity = cowboy.velocity.clamp_length_max(speed);
        cowboy.velocity = velocity.move_towards(push * speed, data.cowboy.acceleration * DT);
        cowboy.heading = push.normalize_or(cowboy.heading);
    }

    fn start_dash(&mut self, data: &Data, events: &mut Vec<Event>) {
        let Some(wait) = self.upgrades.worth(Upgrade::Dash, data) else { return };
        if self.cowboy.dash_wait.is_running() {
            return;
        }
        self.cowboy.dashing = data.endless.gear.dash_time;
        self.cowboy.dash_wait = Ticks::from_seconds(wait);
        self.enemies.iter_mut().for_each(|enemy| enemy.trampled = false);
        events.push(Event::Dashed);
    }
}
