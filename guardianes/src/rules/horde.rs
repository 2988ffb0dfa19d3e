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
    /// A saucer has her, so they wait at her place.
    Absent,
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
        match self.enemies[index].activity {
            Activity::Arriving(mut left) => match left.count_down() {
                true if self.enemies[index].kind == Kind::Runner => {
                    self.start_charge(index, data).unwrap_or(Activity::Walking)
                }
                true => Activity::Walking,
                false => Activity::Arriving(left),
            },
            Activity::Dizzy(mut left) => match left.count_down() {
                true => Activity::Walking,
                false => Activity::Dizzy(left),
            },
            Activity::Aiming { mut left, distance } => {
                if !left.count_down() {
                    return Activity::Aiming { left, distance };
                }
                events.push(Event::Charged { at: self.enemies[index].at });
                Activity::Rolling { distance }
            }
            Activity::Walking => self.go(index, data, events),
            Activity::Attacking(wait) => self
                .start_attack(index, data, events)
                .unwrap_or_else(|| self.attack(index, wait, data, events)),
            Activity::Rolling { distance } => self.roll(index, distance, data, events),
            Activity::Sighting(left) => self.sight(index, left, data, events),
            Activity::Lifting(left) => self.lift(index, left, data),
            Activity::Carrying { to } => self.carry(index, to, data, events),
            Activity::Announcing { attack, left, mark } => {
                self.announce(index, (attack, left, mark), data, events)
            }
        }
    }

    /// What each kind does when it is free to choose.
    fn go(&mut self, index: usize, data: &Data, events: &mut Vec<Event>) -> Activity {
        let instead = match self.enemies[index].kind {
            Kind::Alien | Kind::Armoured | Kind::Spitter | Kind::Mole => None,
            Kind::Runner => self.start_charge(index, data),
            Kind::Sniper => self.start_sighting(index, data, events),
            Kind::Saucer => Some(self.fly_to_girl(index, data, events)),
            Kind::Nest => Some(self.brood(index, data)),
            Kind::Boss | Kind::Bull | Kind::Eye => self.start_attack(index, data, events),
            Kind::Mothership => {
                self.start_attack(index, data, events).or_else(|| Some(self.circle(index, data)))
            }
        };
        instead.unwrap_or_else(|| self.walk(index, data))
    }

    fn walk(&mut self, index: usize, data: &Data) -> Activity {
        let (_, goal) = self.prey_of(&self.enemies[index], data);
        let (pace, arena) = (self.pace_at(self.enemies[index].at, data), self.arena(data));
        let is_on_map = self.map(data).is_some();
        let enemy = &mut self.enemies[index];
        let kind = data.enemy(enemy.kind);
        let (heading, distance) = (goal - enemy.at).normalize_and_length();
        let (stride, to_go) = (enemy.speed * pace * DT, distance - kind.reach);
        if enemy.is_buried {
            // It does not stop under cover, where he could not stamp on it.
            let has_come = to_go <= stride && arena.is_free(enemy.at, 0.01);
            enemy.facing = heading.normalize_or(enemy.facing);
            enemy.at = enemy.at.move_towards(goal, stride);
            return if has_come {
                Activity::Attacking(kind.attack_every)
            } else {
                Activity::Walking
            };
        }
        let way = arena.way(enemy.at, goal, kind.radius);
        enemy.facing = if is_on_map { way } else { heading };
        enemy.at = arena.confine(enemy.at + way * to_go.clamp(0.0, stride), kind.radius);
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
        if matches!(prey, Prey::Absent) || !wait.count_down() {
            return Activity::Attacking(wait);
        }
        enemy.moves += u32::from(enemy.is_buried);
        events.push(Event::Attacked { id, kind, at });
        let damage = if self.is_king(kind) { data.invasion.king_damage } else { numbers.damage };
        match prey {
            Prey::Barricade(index) => self.barricades[index].batter(damage),
            Prey::Girl if kind == Kind::Spitter => {
                self.spits.push(Spit { from: at, lands_in: data.endless.spit_flight });
            }
            Prey::Girl => self.hurt_girl(damage, events),
            Prey::Absent => {}
        }
        Activity::Attacking(numbers.attack_every)
    }

    /// The girl, unless a barricade is near enough to lure it.
    fn prey_of(&self, enemy: &Enemy, data: &Data) -> (Prey, Vec2) {
        let lure = data.endless.gear.barricade_lure;
        let lured = self.barricades.iter().position(|barricade| {
            enemy.kind != Kind::Spitter
                && !enemy.is_buried
                && barricade.at.distance(enemy.at) <= lure
        });
        match lured {
            Some(index) => (Prey::Barricade(index), self.barricades[index].at),
            None if self.is_girl_aloft() => (Prey::Absent, self.girl_s_place(data)),
            None => (Prey::Girl, self.girl),
        }
    }

    /// The share of its speed that an enemy keeps at this place.
    fn pace_at(&self, at: Vec2, data: &Data) -> f32 {
        let near =
            self.cowboys.iter().filter(|it| at.distance(it.at) <= data.endless.gear.lasso_radius);
        let slowings = near.filter_map(|cowboy| cowboy.upgrades.worth(Upgrade::Lasso, data));
        slowings.map(|slowing| (1.0 - slowing / 100.0).max(0.1)).reduce(f32::min).unwrap_or(1.0)
    }

    /// Walkers that overlap another enemy give way; the rest hold their ground.
    fn spread_crowd(&mut self, data: &Data) {
        for index in 0..self.enemies.len() {
            let walker = &self.enemies[index];
            if walker.activity != Activity::Walking
                || walker.kind == Kind::Nest
                || !walker.is_solid(data)
            {
                continue;
            }
            let shove: Vec2 = self.enemies.iter().map(|other| shove(walker, other, data)).sum();
            if shove != Vec2::ZERO {
                let shoved = walker.at + shove.clamp_length_max(SHOVE * DT);
                self.enemies[index].at =
                    self.arena(data).confine(shoved, data.enemy(walker.kind).radius);
            }
        }
    }
}

/// How far `walker` must move to be clear of `other`.
fn shove(walker: &Enemy, other: &Enemy, data: &Data) -> Vec2 {
    let gap = data.enemy(walker.kind).radius + data.enemy(other.kind).radius;
    let away = walker.at - other.at;
    if away.length_squared() >= gap * gap || other.id == walker.id || !other.is_solid(data) {
        return Vec2::ZERO;
    }
    let apart = away.normalize_or(Vec2::X) * (gap - away.length());
    if !matches!(other.activity, Activity::Attacking(_)) && other.kind != Kind::Nest {
        return apart;
    }
    // It goes round those that stand still, always the same way, or it would wedge between two.
    let hand = if walker.id.0.is_multiple_of(2) { 1.0 } else { -1.0 };
    apart + walker.facing.perp() * hand * walker.speed * DT
}
