//! Powder kegs, which he kicks by running into them.

use glam::Vec2;
use serde::Serialize;

use super::{Cowboy, Enemy, Event, Night};
use crate::data::{DT, Data, Deed, Ticks};

const RADIUS: f32 = 0.35;
/// A rolling keg goes off this near to an enemy's body.
const FUSE_DISTANCE: f32 = 0.6;
/// Slower than this he only leans on it.
const KICK_SPEED: f32 = 1.5;

#[derive(Debug, Clone, Serialize)]
pub struct Keg {
    pub home: Vec2,
    pub state: KegState,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum KegState {
    Ready,
    Rolling {
        at: Vec2,
        way: Vec2,
    },
    /// The time is until another stands in its place.
    Spent(Ticks),
}

impl Keg {
    pub(super) fn new(home: Vec2) -> Self {
        Self { home, state: KegState::Ready }
    }
}

impl Night {
    /// The enemy that a keg would roll at if he kicked it going this way.
    pub fn keg_target(&self, keg: Vec2, heading: Vec2, data: &Data) -> Option<&Enemy> {
        let numbers = &data.invasion.keg;
        let widest = libm::cosf(numbers.aim_angle.to_radians());
        let ahead = |enemy: &Enemy| (enemy.at - keg).normalize_or_zero().dot(heading);
        let in_reach = self.enemies.iter().filter(|enemy| {
            enemy.is_solid(data)
                && ahead(enemy) >= widest
                && enemy.at.distance(keg) <= numbers.range
                && self.arena(data).is_walkable(keg, enemy.at)
        });
        in_reach.max_by(|one, other| ahead(one).total_cmp(&ahead(other)))
    }

    pub(super) fn roll_kegs(&mut self, data: &Data, events: &mut Vec<Event>) {
        for index in 0..self.kegs.len() {
            let Keg { home, state } = self.kegs[index];
            self.kegs[index].state = match state {
                KegState::Ready => self.kick(home, data, events),
                KegState::Rolling { at, way } => self.roll_keg(home, at, way, data, events),
                KegState::Spent(mut left) => match left.count_down() {
                    true => KegState::Ready,
                    false => KegState::Spent(left),
                },
            };
        }
    }

    fn kick(&self, at: Vec2, data: &Data, events: &mut Vec<Event>) -> KegState {
        let kicks = |cowboy: &&Cowboy| {
            let is_touching = cowboy.at.distance(at) <= data.invasion.keg.kick_radius;
            is_touching && cowboy.velocity.dot((at - cowboy.at).normalize_or_zero()) > KICK_SPEED
        };
        let Some(cowboy) = self.cowboys.iter().find(kicks) else { return KegState::Ready };
        events.push(Event::Kicked { at });
        let target = self.keg_target(at, cowboy.heading, data);
        let way = target.map_or(cowboy.heading, |it| (it.at - at).normalize_or(cowboy.heading));
        KegState::Rolling { at, way }
    }

    fn roll_keg(
        &mut self,
        home: Vec2,
        at: Vec2,
        way: Vec2,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> KegState {
        let numbers = &data.invasion.keg;
        let at = at + way * numbers.speed * DT;
        let touches = |enemy: &Enemy| {
            enemy.is_solid(data)
                && enemy.at.distance(at) < data.enemy(enemy.kind).radius + FUSE_DISTANCE
        };
        let is_stopped = !self.arena(data).is_free(at, RADIUS) || self.enemies.iter().any(touches);
        if !is_stopped && at.distance(home) < numbers.range {
            return KegState::Rolling { at, way };
        }
        events.push(Event::Blast { at, radius: numbers.blast_radius });
        let kills = self.blast(at, numbers.blast_radius, numbers.damage, events);
        self.tally(Deed::KegKill, kills);
        KegState::Spent(numbers.returns)
    }
}
