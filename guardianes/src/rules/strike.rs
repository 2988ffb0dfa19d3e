//! What falls on a marked circle: bombs, meteors and a leaping boss.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::Rng;
use serde::Serialize;

use super::{Activity, Event, Night};
use crate::data::{Attack, Data, Deed, Sky, StrikeData, Ticks};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Missile {
    Bomb,
    Meteor,
    Boss,
}

impl Missile {
    pub fn numbers(self, data: &Data) -> StrikeData {
        match self {
            Self::Bomb => data.invasion.attacks.bomb,
            Self::Meteor => data.invasion.meteors.strike,
            Self::Boss => data.invasion.attacks.leap,
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Strike {
    pub missile: Missile,
    pub at: Vec2,
    pub lands_in: Ticks,
}

impl Night {
    /// Every circle on which something is about to land.
    pub fn marked_circles(&self) -> impl Iterator<Item = Strike> {
        let leaps = self.enemies.iter().filter_map(|enemy| {
            let Activity::Announcing { attack: Attack::Leap, left, mark } = enemy.activity else {
                return None;
            };
            Some(Strike { missile: Missile::Boss, at: mark, lands_in: left })
        });
        self.strikes.iter().copied().chain(leaps)
    }

    pub(super) fn launch(
        &mut self,
        missile: Missile,
        at: Vec2,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        self.strikes.push(Strike { missile, at, lands_in: missile.numbers(data).warning });
        events.push(Event::Falling { at });
    }

    pub(super) fn drop_meteors(&mut self, data: &Data, events: &mut Vec<Event>) {
        let is_raining = self.sky(data) == Sky::Meteors && self.phase.is_fighting();
        if !is_raining || !self.next_meteor.count_down() {
            return;
        }
        self.next_meteor = data.invasion.meteors.every;
        self.launch(Missile::Meteor, self.girl, data, events);
        for _ in 0..data.invasion.meteors.strays {
            let way = Vec2::from_angle(self.rng.random::<f32>() * TAU);
            let at = way * self.rng.random::<f32>().sqrt() * data.invasion.rim.0;
            self.launch(Missile::Meteor, at, data, events);
        }
    }

    pub(super) fn land_strikes(&mut self, data: &Data, events: &mut Vec<Event>) {
        let landed: Vec<_> = self.strikes.extract_if(.., |it| it.lands_in.count_down()).collect();
        for Strike { missile, at, .. } in landed {
            self.land(missile, at, data, events);
        }
    }

    pub(super) fn land(
        &mut self,
        missile: Missile,
        at: Vec2,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        let StrikeData { radius, damage, .. } = missile.numbers(data);
        events.push(Event::Landed { missile, at, radius });
        for &who in self.players().all() {
            if self.cowboys[who].at.distance(at) <= radius {
                self.knock_down(who, at, data.invasion.attacks.stun, data, events);
            }
        }
        if self.girl.distance(at) <= radius && !self.is_girl_aloft() {
            self.hurt_girl(damage, events);
        }
        if missile == Missile::Meteor {
            let kills = self.blast(at, radius, data.invasion.meteors.alien_damage, events);
            self.tally(Deed::MeteorKill, kills);
        }
    }
}
