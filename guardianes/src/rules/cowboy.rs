//! A player's cowboy.

use glam::Vec2;
use serde::Serialize;

use super::{Event, Input, LYING_TIME, Night, Upgrades, Who, gear::Supplies};
use crate::data::{DT, Data, Deed, Evolution, Ticks, Upgrade, keep_apart};

/// `digest.rs` hashes the fields that are skipped here.
#[derive(Debug, Clone, Serialize)]
pub struct Cowboy {
    #[serde(skip)]
    pub who: Who,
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
    /// While he lies waiting for his partner: how long he has been helped.
    #[serde(skip)]
    pub rescue: Option<Ticks>,
    #[serde(skip)]
    pub upgrades: Upgrades,
    #[serde(skip)]
    pub supplies: Supplies,
}

impl Cowboy {
    pub(super) fn new(who: Who, at: Vec2, upgrades: Upgrades) -> Self {
        Self {
            who,
            at,
            velocity: Vec2::ZERO,
            heading: Vec2::Y,
            reloading: Ticks::ZERO,
            dashing: Ticks::ZERO,
            dash_wait: Ticks::ZERO,
            stunned: Ticks::ZERO,
            wary: Ticks::ZERO,
            frenzy: Ticks::ZERO,
            rescue: None,
            upgrades,
            supplies: Supplies::default(),
        }
    }

    pub fn is_fallen(&self) -> bool {
        self.rescue.is_some()
    }

    pub fn range(&self, data: &Data) -> f32 {
        data.revolver.range + self.upgrades.worth(Upgrade::LongBarrel, data).unwrap_or(0.0)
    }

    fn pass_time(&mut self) {
        let Self { reloading, dashing, dash_wait, stunned, wary, frenzy, .. } = self;
        for timer in [reloading, dashing, dash_wait, stunned, wary, frenzy] {
            timer.count_down();
        }
    }
}

impl Night {
    pub(super) fn move_cowboy(
        &mut self,
        who: Who,
        input: Input,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        if self.cowboys[who].dashing == Ticks(1) && self.cowboys[who].upgrades.has(Evolution::Comet)
        {
            self.explode(self.cowboys[who].at, data, events);
        }
        self.cowboys[who].pass_time();
        if self.cowboys[who].dashing.is_running() {
            self.cowboys[who].velocity = self.cowboys[who].heading * data.endless.gear.dash_speed;
        } else if self.cowboys[who].stunned.is_running() {
            self.run(who, Vec2::ZERO, data);
        } else {
            self.run(who, input.walk.vector(), data);
            if input.dash {
                self.start_dash(who, data, events);
            }
        }
        let radius = data.cowboy.radius;
        let wanted =
            self.cowboys[who].at + self.cowboys[who].velocity * DT + self.jostle(who, data);
        let beside_girl = keep_apart(wanted, self.girl, radius + data.girl.radius);
        self.cowboys[who].at = self.arena(data).confine(beside_girl, radius);
    }

    /// All harm to him passes through here. He has no life to lose, only time. `false` if a dash,
    /// or a recent fall, spared him. While his partner is up, he stays down until he is helped.
    pub(super) fn knock_down(
        &mut self,
        who: Who,
        from: Vec2,
        time: Ticks,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> bool {
        let has_help = self.partner_of(who).is_some_and(|partner| !partner.is_fallen());
        let time = if has_help { LYING_TIME.max(time) } else { time };
        let cowboy = &mut self.cowboys[who];
        if self.no_damage || cowboy.dashing.is_running() || cowboy.wary.is_running() {
            return false;
        }
        cowboy.stunned = time;
        cowboy.rescue = has_help.then_some(Ticks::ZERO);
        cowboy.wary = Ticks(time.0 + data.endless.charge.grace.0);
        cowboy.velocity = (cowboy.at - from).normalize_or_zero() * data.cowboy.speed;
        self.tally(Deed::Knockdown, 1);
        events.push(Event::Stunned(who));
        true
    }

    /// How far those that he overlaps push him: less than he walks, so no crowd can pin him.
    fn jostle(&self, who: Who, data: &Data) -> Vec2 {
        if self.cowboys[who].dashing.is_running() || self.cowboys[who].is_fallen() {
            return Vec2::ZERO;
        }
        let at = self.cowboys[who].at;
        let solid = self.enemies.iter().filter(|enemy| !enemy.is_curled() && enemy.is_solid(data));
        let overlaps = solid.map(|enemy| {
            keep_apart(at, enemy.at, data.cowboy.radius + data.enemy(enemy.kind).radius) - at
        });
        let partner =
            self.partner_of(who).map(|it| keep_apart(at, it.at, 2.0 * data.cowboy.radius) - at);
        overlaps.chain(partner).sum::<Vec2>().clamp_length_max(data.cowboy.speed / 2.0 * DT)
    }

    fn run(&mut self, who: Who, push: Vec2, data: &Data) {
        let speed = data.cowboy.speed * self.cowboys[who].upgrades.factor(Upgrade::Boots, data);
        let cowboy = &mut self.cowboys[who];
        let velocity = cowboy.velocity.clamp_length_max(speed);
        cowboy.velocity = velocity.move_towards(push * speed, data.cowboy.acceleration * DT);
        cowboy.heading = push.normalize_or(cowboy.heading);
    }

    fn start_dash(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let Some(wait) = self.cowboys[who].upgrades.worth(Upgrade::Dash, data) else { return };
        if self.cowboys[who].dash_wait.is_running() {
            return;
        }
        self.cowboys[who].dashing = data.endless.gear.dash_time;
        self.cowboys[who].dash_wait = Ticks::from_seconds(wait);
        self.enemies.iter_mut().for_each(|enemy| enemy.trampled = false);
        events.push(Event::Dashed(who));
    }
}
