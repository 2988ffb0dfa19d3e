//! How the aliens move and attack.

use glam::Vec2;
use serde::Serialize;

use super::{Activity, Enemy, Event, Night};
use crate::data::{DT, Data, Kind, Ticks, Upgrade};

/// The most that a crowd shoves one of its members, as a speed.
const SHOVE: f32 = 2.5;
/// An attacker keeps attacking until its prey is this much out of reach.
const SLACK: f32 = 0.1;

/// A glob on its way to the girl.
#[derive(Debug, Clone, Serialize)]
pub struct Spit {
    pub from: Vec2,
    pub lands_in: Ticks,
}

#[derive(Clone, Copy)]
enum Prey {
    Girl,
    Barricade(usize),
}

impl Night {
    pub(super) fn advance_enemies(&mut self, data: &Data, events: &mut Vec<Event>) {
        if self.frozen.is_running() {
            self.frozen.count_down();
            return;
        }
        for index in 0..self.enemies.len() {
            self.enemies[index].activity = self.act(index, data, events);
        }
        self.spread_crowd(data);
    }

    pub(super) fn land_spits(&mut self, data: &Data, events: &mut Vec<Event>) {
        let before = self.spits.len();
        self.spits.retain_mut(|spit| !spit.lands_in.count_down());
        for _ in self.spits.len()..before {
            events.push(Event::Splashed);
            self.hurt_girl(data.enemy(Kind::Spitter).damage, events);
        }
    }

    /// Plays one enemy's tick, and returns what it does next.
    fn act(&mut self, index: usize, data: &Data, events: &mut Vec<Event>) -> Activity {
        let enemy = &mut self.enemies[index];
        let mut activity = enemy.activity;
        match &mut activity {
            Activity::Walking => return self.walk(index, data),
            Activity::Attacking(wait) => return self.attack(index, *wait, data, events),
            Activity::Rolling { distance } => return self.roll(index, *distance, data, events),
            Activity::Arriving(left) | Activity::Dizzy(left) | Activity::Aiming { left, .. } => {
                if !left.count_down() {
                    return activity;
                }
            }
        }
        match activity {
            Activity::Arriving(_) if enemy.kind == Kind::Runner => aim(enemy, self.cowboy.at, data),
            Activity::Aiming { distance, .. } => {
                events.push(Event::Charged { at: enemy.at });
                Activity::Rolling { distance }
            }
            _ => Activity::Walking,
        }
    }

    fn walk(&mut self, index: usize, data: &Data) -> Activity {
        let (_, goal) = self.prey_of(&self.enemies[index], data);
        let pace = self.pace_at(self.enemies[index].at, data);
        let enemy = &mut self.enemies[index];
        let kind = data.enemy(enemy.kind);
        let (heading, distance) = (goal - enemy.at).normalize_and_length();
        let (stride, to_go) = (enemy.speed * pace * DT, distance - kind.reach);
        let way = data.arena.steer(enemy.at, kind.radius, heading);
        enemy.facing = heading;
        enemy.at = data.arena.confine(enemy.at + way * to_go.clamp(0.0, stride), kind.radius);
        if to_go <= stride { Activity::Attacking(kind.attack_every) } else { Activity::Walking }
    }

    fn attack(
        &mut self,
        index: usize,
        mut wait: Ticks,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Activity {
        let (prey, goal) = self.prey_of(&self.enemies[index], data);
        let enemy = &mut self.enemies[index];
        let Enemy { id, kind, at, .. } = *enemy;
        let numbers = data.enemy(kind);
        let (heading, distance) = (goal - at).normalize_and_length();
        enemy.facing = heading;
        if distance > numbers.reach + SLACK {
            return Activity::Walking;
        }
        if !wait.count_down() {
            return Activity::Attacking(wait);
        }
        events.push(Event::Attacked { id, kind, at });
        match prey {
            Prey::Barricade(index) => self.barricades[index].batter(numbers.damage),
            Prey::Girl if kind == Kind::Spitter => {
                self.spits.push(Spit { from: at, lands_in: data.endless.spit_flight });
            }
            Prey::Girl => self.hurt_girl(numbers.damage, events),
        }
        Activity::Attacking(numbers.attack_every)
    }

    fn roll(&mut self, index: usize, left: f32, data: &Data, events: &mut Vec<Event>) -> Activity {
        let (enemy, cowboy) = (&mut self.enemies[index], &mut self.cowboy);
        let (charge, radius) = (&data.endless.charge, data.enemy(enemy.kind).radius);
        let stride = charge.speed * DT;
        let next = enemy.at + enemy.facing * stride;
        let hits_girl = next.distance(data.girl.at) < radius + data.girl.radius;
        if left <= 0.0 || hits_girl || !data.arena.is_free(next, radius - 0.05) {
            return Activity::Dizzy(charge.dizzy);
        }
        enemy.at = next;
        let safe = cowboy.dashing.is_running() || cowboy.wary.is_running();
        if safe || next.distance(cowboy.at) > radius + data.cowboy.radius {
            return Activity::Rolling { distance: left - stride };
        }
        cowboy.stunned = charge.stun;
        cowboy.wary = Ticks(charge.stun.0 + charge.grace.0);
        cowboy.velocity = enemy.facing * data.cowboy.speed;
        events.push(Event::Stunned);
        Activity::Walking
    }

    /// The girl, unless a barricade is near enough to lure it.
    fn prey_of(&self, enemy: &Enemy, data: &Data) -> (Prey, Vec2) {
        let lure = data.endless.gear.barricade_lure;
        let lured = self.barricades.iter().position(|barricade| {
            enemy.kind != Kind::Spitter && barricade.at.distance(enemy.at) <= lure
        });
        match lured {
            Some(index) => (Prey::Barricade(index), self.barricades[index].at),
            None => (Prey::Girl, data.girl.at),
        }
    }

    /// The share of its speed that an enemy keeps at this place.
    fn pace_at(&self, at: Vec2, data: &Data) -> f32 {
        match self.upgrades.worth(Upgrade::Lasso, data) {
            Some(slowing) if at.distance(self.cowboy.at) <= data.endless.gear.lasso_radius => {
                (1.0 - slowing / 100.0).max(0.1)
            }
            _ => 1.0,
        }
    }

    /// Walkers that overlap another enemy give way; the rest hold their ground.
    fn spread_crowd(&mut self, data: &Data) {
        for index in 0..self.enemies.len() {
            let walker = &self.enemies[index];
            if walker.activity != Activity::Walking {
                continue;
            }
            let shove: Vec2 = self.enemies.iter().map(|other| shove(walker, other, data)).sum();
            if shove != Vec2::ZERO {
                let shoved = walker.at + shove.clamp_length_max(SHOVE * DT);
                self.enemies[index].at = data.arena.confine(shoved, data.enemy(walker.kind).radius);
            }
        }
    }
}

/// How far `walker` must move to be clear of `other`.
fn shove(walker: &Enemy, other: &Enemy, data: &Data) -> Vec2 {
    let gap = data.enemy(walker.kind).radius + data.enemy(other.kind).radius;
    let away = walker.at - other.at;
    if away.length_squared() >= gap * gap || other.id == walker.id {
        return Vec2::ZERO;
    }
    let apart = away.normalize_or(Vec2::X) * (gap - away.length());
    if !matches!(other.activity, Activity::Attacking(_)) {
        return apart;
    }
    // It goes round those already attacking, always the same way, or it would wedge between two.
    let hand = if walker.id.0.is_multiple_of(2) { 1.0 } else { -1.0 };
    apart + walker.facing.perp() * hand * walker.speed * DT
}

fn aim(runner: &mut Enemy, cowboy: Vec2, data: &Data) -> Activity {
    let charge = &data.endless.charge;
    let (heading, distance) = (cowboy - runner.at).normalize_and_length();
    runner.facing = heading;
    Activity::Aiming { left: charge.aim, distance: distance + charge.overshoot }
}
