//! The upgrades that act by themselves or leave something on the floor.

use glam::Vec2;
use serde::Serialize;

use super::{Activity, Cause, Event, Input, Night};
use crate::data::{Data, Evolution, Ticks, Upgrade, keep_apart};

/// A dash tramples what comes this near to his body.
const TRAMPLE_MARGIN: f32 = 0.9;

/// It lures the aliens near it, until they have broken it.
#[derive(Debug, Clone, Serialize)]
pub struct Barricade {
    pub at: Vec2,
    pub hit_points: u32,
}

impl Barricade {
    pub(super) fn batter(&mut self, damage: u32) {
        self.hit_points = self.hit_points.saturating_sub(damage);
    }
}

/// What the upgrades have left for this wave.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Supplies {
    pub barricades: u32,
    /// In points of life.
    pub bandages: u32,
    bandage_wait: Ticks,
    slingshot_wait: Ticks,
    sentry_wait: Ticks,
    rodeo_wait: Ticks,
    kills_since_blast: u32,
}

impl Night {
    pub(super) fn restock(&mut self, data: &Data) {
        let amount = |upgrade| self.upgrades.worth(upgrade, data).unwrap_or(0.0) as u32;
        self.supplies.barricades = amount(Upgrade::Barricade);
        self.supplies.bandages = amount(Upgrade::FirstAid);
        self.barricades.clear();
    }

    pub(super) fn use_gear(&mut self, input: Input, data: &Data, events: &mut Vec<Event>) {
        if input.build {
            self.build(data, events);
        }
        if self.cowboy.dashing.is_running() {
            let reach = data.cowboy.radius + TRAMPLE_MARGIN;
            self.trample(reach, data.endless.gear.dash_damage, events);
        }
        self.give_first_aid(data, events);
        self.shoot_slingshot(data, events);
        self.shoot_sentries(data, events);
        self.crack_lasso(data, events);
        let broken = self.barricades.extract_if(.., |barricade| barricade.hit_points == 0);
        events.extend(broken.map(|barricade| Event::Broken { at: barricade.at }));
    }

    pub(super) fn light_dynamite(&mut self, at: Vec2, data: &Data, events: &mut Vec<Event>) {
        let Some(every) = self.upgrades.worth(Upgrade::Dynamite, data) else { return };
        self.supplies.kills_since_blast += 1;
        if self.supplies.kills_since_blast < every as u32 {
            return;
        }
        self.supplies.kills_since_blast = 0;
        self.explode(at, data, events);
    }

    pub(super) fn explode(&mut self, at: Vec2, data: &Data, events: &mut Vec<Event>) {
        let gear = &data.endless.gear;
        events.push(Event::Blast { at, radius: gear.blast_radius });
        self.blast(at, gear.blast_radius, gear.blast_damage, events);
    }

    /// Plants a barricade just ahead of him.
    fn build(&mut self, data: &Data, events: &mut Vec<Event>) {
        let busy = self.cowboy.stunned.is_running() || !self.phase.is_fighting();
        if self.supplies.barricades == 0 || busy {
            return;
        }
        let gear = &data.endless.gear;
        let ahead = self.cowboy.at + self.cowboy.heading * (gear.barricade_radius + 0.6);
        let clear = keep_apart(ahead, self.girl, gear.barricade_radius + data.girl.radius);
        let at = self.arena(data).settle(clear, gear.barricade_radius);
        self.supplies.barricades -= 1;
        self.barricades.push(Barricade { at, hit_points: gear.barricade_hit_points });
        events.push(Event::Built { at });
    }

    fn trample(&mut self, reach: f32, damage: u32, events: &mut Vec<Event>) {
        while let Some(index) = self.nearest(self.cowboy.at, reach, |_, enemy| !enemy.trampled) {
            self.enemies[index].trampled = true;
            self.hurt_enemy(index, damage, Cause::Dash, events);
        }
    }

    fn give_first_aid(&mut self, data: &Data, events: &mut Vec<Event>) {
        let gear = &data.endless.gear;
        let can_help = self.supplies.bandages > 0
            && self.life < data.girl.life
            && (self.upgrades.has(Evolution::Angel)
                || self.cowboy.at.distance(self.girl) <= gear.first_aid_range);
        if can_help && self.supplies.bandage_wait.count_down() {
            self.supplies.bandages -= 1;
            self.supplies.bandage_wait = gear.first_aid_every;
            self.heal_girl(1, data, events);
        }
    }

    fn shoot_slingshot(&mut self, data: &Data, events: &mut Vec<Event>) {
        let Some(shots) = self.upgrades.worth(Upgrade::Slingshot, data) else { return };
        if !self.supplies.slingshot_wait.count_down() {
            return;
        }
        if self.throw_stone(self.girl, data.endless.gear.slingshot_range, data, events) {
            self.supplies.slingshot_wait = Ticks::from_seconds(10.0 / shots);
        }
    }

    fn shoot_sentries(&mut self, data: &Data, events: &mut Vec<Event>) {
        if !self.upgrades.has(Evolution::Sentry) || !self.supplies.sentry_wait.count_down() {
            return;
        }
        let numbers = &data.long_run.evolutions;
        self.supplies.sentry_wait = numbers.sentry_every;
        for index in 0..self.barricades.len() {
            self.throw_stone(self.barricades[index].at, numbers.sentry_range, data, events);
        }
    }

    /// `false` if there was nobody to throw it at.
    fn throw_stone(
        &mut self,
        from: Vec2,
        range: f32,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> bool {
        let target = self.nearest(from, range, |_, enemy| self.is_open_to(from, enemy, data));
        target.inspect(|&index| self.hurt_enemy(index, 1, Cause::Stone { from }, events)).is_some()
    }

    fn crack_lasso(&mut self, data: &Data, events: &mut Vec<Event>) {
        if !self.upgrades.has(Evolution::Rodeo) || !self.supplies.rodeo_wait.count_down() {
            return;
        }
        let (numbers, radius) = (&data.long_run.evolutions, data.endless.gear.lasso_radius);
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let is_caught = enemy.is_exposed() && enemy.at.distance(self.cowboy.at) <= radius;
            if !is_caught || enemy.kind.is_boss() || enemy.kind.flies() {
                continue;
            }
            enemy.activity = Activity::Dizzy(numbers.rodeo_dizzy);
            self.hurt_enemy(index, 1, Cause::Lasso, events);
            self.supplies.rodeo_wait = numbers.rodeo_every;
        }
        if self.supplies.rodeo_wait.is_running() {
            events.push(Event::LassoCracked);
        }
    }
}
