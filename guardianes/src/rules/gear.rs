//! The upgrades that act by themselves or leave something on the floor.

use glam::Vec2;
use serde::Serialize;

use super::{Cause, Event, Input, Night};
use crate::data::{Data, Ticks, Upgrade, keep_apart};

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
        events.push(Event::Blast { at });
        let gear = &data.endless.gear;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_exposed() && enemy.at.distance(at) <= gear.blast_radius {
                self.hurt_enemy(index, gear.blast_damage, Cause::Blast, events);
            }
        }
    }

    /// Plants a barricade just ahead of him.
    fn build(&mut self, data: &Data, events: &mut Vec<Event>) {
        let busy = self.cowboy.stunned.is_running() || !self.phase.is_fighting();
        if self.supplies.barricades == 0 || busy {
            return;
        }
        let gear = &data.endless.gear;
        let ahead = self.cowboy.at + self.cowboy.heading * (gear.barricade_radius + 0.6);
        let clear = keep_apart(ahead, data.girl.at, gear.barricade_radius + data.girl.radius);
        let at = data.arena.confine(clear, gear.barricade_radius);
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
            && self.cowboy.at.distance(data.girl.at) <= gear.first_aid_range;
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
        let (girl, range) = (data.girl.at, data.endless.gear.slingshot_range);
        if let Some(index) = self.nearest(girl, range, |_, it| !it.is_shielded_from(girl, data)) {
            self.supplies.slingshot_wait = Ticks::from_seconds(10.0 / shots);
            self.hurt_enemy(index, 1, Cause::Slingshot, events);
        }
    }
}
