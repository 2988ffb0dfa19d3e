//! Sending out whatever is shot, thrown, swung round or scattered.

use super::{
    weapons::{all_round, fanned},
    *,
};

/// The players' shots in flight; past it, attacks send no more.
const MOST_SHOTS: usize = 600;
pub(super) const FLYING_HEIGHT: f32 = 0.55;
pub(super) const FALL_HEIGHT: f32 = 7.0;
const FALL_SECONDS: f32 = 0.45;
/// The size of something lobbed, as drawn.
const LOB_RADIUS: f32 = 0.2;

impl Burst {
    pub(super) fn of(armed: &Armed) -> Self {
        Self { radius: armed[Number::Size], digs: armed[Number::Digs] as u8, pool: 0.0 }
    }
}

impl Shot {
    /// A straight shot that hits once.
    pub(in crate::sim) fn new(
        look: ShotLook,
        blow: Blow,
        at: Vec2,
        velocity: Vec2,
        reach: f32,
    ) -> Self {
        Self {
            look,
            element: blow.element,
            at,
            was: at,
            velocity,
            height: FLYING_HEIGHT,
            radius: 0.2,
            age: 0.0,
            owner: Some(blow.source.seat),
            blow,
            flight: Flight::Straight { pierce: 0, bounces: 0 },
            seconds: reach / velocity.length().max(1.0),
            homing: 0.0,
            ricochets: 0,
            struck: Vec::new(),
        }
    }

    /// The same, flying as a weapon's numbers say.
    pub(super) fn guided(self, armed: &Armed) -> Self {
        let (pierce, bounces) = (armed[Number::Pierce] as u16, armed[Number::Bounces] as u8);
        Self {
            flight: Flight::Straight { pierce, bounces },
            homing: armed[Number::Homing].to_radians(),
            ricochets: armed[Number::Ricochets] as u8,
            ..self
        }
    }

    pub(super) fn lobbed(
        look: ShotLook,
        blow: Blow,
        at: Vec2,
        to: Vec2,
        speed: f32,
        burst: Burst,
    ) -> Self {
        let seconds = 0.35 + at.distance(to) / speed;
        let (flight, radius) = (Flight::Lob(burst), LOB_RADIUS * burst.radius.sqrt());
        Self { flight, seconds, radius, ..Self::new(look, blow, at, (to - at) / seconds, 0.0) }
    }

    /// A trap with so many hits in it.
    pub(super) fn laid(look: ShotLook, blow: Blow, at: Vec2, hits: u16, seconds: f32) -> Self {
        let flight = Flight::Trap { hits_left: hits };
        Self { flight, seconds, height: 0.0, ..Self::new(look, blow, at, Vec2::ZERO, 0.0) }
    }

    fn dropped(look: ShotLook, blow: Blow, at: Vec2, burst: Burst) -> Self {
        let (flight, radius) = (Flight::Fall(burst), 2.0 * LOB_RADIUS * burst.radius.sqrt());
        let shot = Self::new(look, blow, at, Vec2::ZERO, 0.0);
        Self { flight, radius, seconds: FALL_SECONDS, height: FALL_HEIGHT, ..shot }
    }
}

impl Expedition {
    pub(super) fn launch(&mut self, armed: &Armed, blow: &Blow, target: Vec2) {
        let Some(look) = armed.behaviour.shot() else { return };
        let (seat, count) = (blow.source.seat, armed[Number::Count] as u8);
        let (at, burst) = (self.players[seat].at, Burst::of(armed));
        let aimed = heading(at, target);
        let shots: Vec<Shot> = match armed.behaviour {
            Behaviour::Lob(_) => {
                let speed = armed[Number::Speed].max(1.0);
                let places = self.landing_places(seat, armed, target).into_iter();
                places.map(|to| Shot::lobbed(look, *blow, at, to, speed, burst)).collect()
            }
            Behaviour::Fall(_) => {
                let places = self.landing_places(seat, armed, target).into_iter();
                places.map(|to| Shot::dropped(look, *blow, to, burst)).collect()
            }
            Behaviour::Shot(_) | Behaviour::Boomerang(_) => {
                let ways = fanned(aimed, count, armed[Number::Arc].to_radians());
                ways.map(|way| self.sent(look, armed, blow, way)).collect()
            }
            _ => all_round(aimed, count).map(|way| self.sent(look, armed, blow, way)).collect(),
        };
        shots.into_iter().for_each(|shot| self.shoot(shot));
    }

    /// One shot of those that leave the player in a direction.
    fn sent(&mut self, look: ShotLook, armed: &Armed, blow: &Blow, way: Vec2) -> Shot {
        let (at, reach) = (self.players[blow.source.seat].at, armed[Number::Reach]);
        let (speed, seconds) = (armed[Number::Speed].max(1.0), armed[Number::Seconds]);
        let (hits, angle) = ((armed[Number::Pierce] as u16).saturating_add(1), way.to_angle());
        let shot = Shot::new(look, *blow, at, way * speed, reach);
        let shot = match armed.behaviour {
            Behaviour::Boomerang(_) => {
                Shot { flight: Flight::Boomerang { returning: false }, ..shot }
            }
            Behaviour::Orbit(_) => {
                Shot { flight: Flight::Orbit { angle, distance: reach, speed }, seconds, ..shot }
            }
            Behaviour::Dive(_) => {
                let rest = self.dice.between(0.2, 0.8);
                let flight = Flight::Dive { angle, prey: None, rest, reach, speed, hits };
                Shot { flight, seconds, ..shot }
            }
            Behaviour::Trap(_) => {
                let at = self.stage.map.floor_near(at + way * reach * self.dice.between(0.4, 1.0));
                Shot::laid(look, *blow, at, hits, seconds)
            }
            _ => shot.guided(armed),
        };
        Shot { radius: armed[Number::Size], ..shot }
    }

    pub(super) fn shoot(&mut self, shot: Shot) {
        if self.stage.shots.len() < MOST_SHOTS {
            self.players[shot.blow.source.seat].tally.projectiles += 1;
            self.stage.shots.push(shot);
        }
    }
}
