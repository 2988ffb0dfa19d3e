//! The upgrades that act by themselves or leave something on the floor.

use glam::Vec2;
use serde::Serialize;

use super::{Activity, Cause, Cowboy, Event, Input, Night, Who};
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
        for Cowboy { upgrades, supplies, .. } in &mut self.cowboys {
            let amount = |upgrade| upgrades.worth(upgrade, data).unwrap_or(0.0) as u32;
            supplies.barricades = amount(Upgrade::Barricade);
            supplies.bandages = amount(Upgrade::FirstAid);
        }
        self.barricades.clear();
    }

    pub(super) fn use_gear(
        &mut self,
        who: Who,
        input: Input,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        if input.build {
            self.build(who, data, events);
        }
        if self.cowboys[who].dashing.is_running() {
            let reach = data.cowboy.radius + TRAMPLE_MARGIN;
            self.trample(who, reach, data.endless.gear.dash_damage, events);
        }
        self.give_first_aid(who, data, events);
        self.shoot_slingshot(who, data, events);
        self.shoot_sentries(who, data, events);
        self.crack_lasso(who, data, events);
        let broken = self.barricades.extract_if(.., |barricade| barricade.hit_points == 0);
        events.extend(broken.map(|barricade| Event::Broken { at: barricade.at }));
    }

    pub(super) fn light_dynamite(
        &mut self,
        who: Who,
        at: Vec2,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        let Some(every) = self.cowboys[who].upgrades.worth(Upgrade::Dynamite, data) else { return };
        self.cowboys[who].supplies.kills_since_blast += 1;
        if self.cowboys[who].supplies.kills_since_blast < every as u32 {
            return;
        }
        self.cowboys[who].supplies.kills_since_blast = 0;
        self.explode(at, data, events);
    }

    pub(super) fn explode(&mut self, at: Vec2, data: &Data, events: &mut Vec<Event>) {
        let gear = &data.endless.gear;
        events.push(Event::Blast { at, radius: gear.blast_radius });
        self.blast(at, gear.blast_radius, gear.blast_damage, events);
    }

    /// Plants a barricade just ahead of him.
    fn build(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let busy = self.cowboys[who].stunned.is_running() || !self.phase.is_fighting();
        if self.cowboys[who].supplies.barricades == 0 || busy {
            return;
        }
        let gear = &data.endless.gear;
        let ahead =
            self.cowboys[who].at + self.cowboys[who].heading * (gear.barricade_radius + 0.6);
        let clear = keep_apart(ahead, self.girl, gear.barricade_radius + data.girl.radius);
        let at = self.arena(data).settle(clear, gear.barricade_radius);
        self.cowboys[who].supplies.barricades -= 1;
        self.barricades.push(Barricade { at, hit_points: gear.barricade_hit_points });
        events.push(Event::Built { at });
    }

    fn trample(&mut self, who: Who, reach: f32, damage: u32, events: &mut Vec<Event>) {
        while let Some(index) =
            self.nearest(self.cowboys[who].at, reach, |_, enemy| !enemy.trampled)
        {
            self.enemies[index].trampled = true;
            self.hurt_enemy(index, damage, Cause::Dash, events);
        }
    }

    fn give_first_aid(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let gear = &data.endless.gear;
        let can_help = self.cowboys[who].supplies.bandages > 0
            && self.life < data.girl.life
            && (self.cowboys[who].upgrades.has(Evolution::Angel)
                || self.cowboys[who].at.distance(self.girl) <= gear.first_aid_range);
        if can_help && self.cowboys[who].supplies.bandage_wait.count_down() {
            self.cowboys[who].supplies.bandages -= 1;
            self.cowboys[who].supplies.bandage_wait = gear.first_aid_every;
            self.heal_girl(1, data, events);
        }
    }

    fn shoot_slingshot(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let Some(shots) = self.cowboys[who].upgrades.worth(Upgrade::Slingshot, data) else {
            return;
        };
        if !self.cowboys[who].supplies.slingshot_wait.count_down() {
            return;
        }
        if self.throw_stone(self.girl, data.endless.gear.slingshot_range, data, events) {
            self.cowboys[who].supplies.slingshot_wait = Ticks::from_seconds(10.0 / shots);
        }
    }

    fn shoot_sentries(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        if !self.cowboys[who].upgrades.has(Evolution::Sentry)
            || !self.cowboys[who].supplies.sentry_wait.count_down()
        {
            return;
        }
        let numbers = &data.long_run.evolutions;
        self.cowboys[who].supplies.sentry_wait = numbers.sentry_every;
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

    fn crack_lasso(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        if !self.cowboys[who].upgrades.has(Evolution::Rodeo)
            || !self.cowboys[who].supplies.rodeo_wait.count_down()
        {
            return;
        }
        let (numbers, radius) = (&data.long_run.evolutions, data.endless.gear.lasso_radius);
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            let is_caught = enemy.is_exposed() && enemy.at.distance(self.cowboys[who].at) <= radius;
            if !is_caught || enemy.kind.is_boss() || enemy.kind.flies() {
                continue;
            }
            enemy.activity = Activity::Dizzy(numbers.rodeo_dizzy);
            self.hurt_enemy(index, 1, Cause::Lasso, events);
            self.cowboys[who].supplies.rodeo_wait = numbers.rodeo_every;
        }
        if self.cowboys[who].supplies.rodeo_wait.is_running() {
            events.push(Event::LassoCracked(who));
        }
    }
}
