//! The player's body.

use glam::Vec2;
use serde::Serialize;

use super::{Event, Input, Night};
use crate::data::{DT, Data, Deed, Evolution, Ticks, Upgrade, keep_apart};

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
        if self.cowboy.dashing == Ticks(1) && self.upgrades.has(Evolution::Comet) {
            self.explode(self.cowboy.at, data, events);
        }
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
        let beside_girl = keep_apart(wanted, self.girl, radius + data.girl.radius);
        self.cowboy.at = self.arena(data).confine(beside_girl, radius);
    }

    /// All harm to him passes through here. He has no life to lose, only time. `false` if a dash,
    /// or a recent fall, spared him.
    pub(super) fn knock_down(
        &mut self,
        from: Vec2,
        time: Ticks,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> bool {
        let cowboy = &mut self.cowboy;
        if self.no_damage || cowboy.dashing.is_running() || cowboy.wary.is_running() {
            return false;
        }
        cowboy.stunned = time;
        cowboy.wary = Ticks(time.0 + data.endless.charge.grace.0);
        cowboy.velocity = (cowboy.at - from).normalize_or_zero() * data.cowboy.speed;
        self.tally(Deed::Knockdown, 1);
        events.push(Event::Stunned);
        true
    }

    /// How far the enemies that he overlaps push him: less than he walks, so no crowd can pin him.
    fn jostle(&self, data: &Data) -> Vec2 {
        if self.cowboy.dashing.is_running() {
            return Vec2::ZERO;
        }
        let at = self.cowboy.at;
        let solid = self.enemies.iter().filter(|enemy| !enemy.is_curled() && enemy.is_solid(data));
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
