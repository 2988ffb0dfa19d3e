//! Damage on its way to an enemy: blows, shots, pools and triggered effects.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Armed, Origin, Seat, Uid};
use crate::data::{Effect, Element, EnemyKind, Id, Number, ShotKind, Status};

/// Who is to thank for some damage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub seat: Seat,
    pub slot: Option<u8>,
    /// What deals it, where no weapon does.
    pub origin: Origin,
}

impl Source {
    pub fn weapon(seat: Seat, slot: u8) -> Self {
        Self { seat, slot: Some(slot), origin: Origin::default() }
    }

    pub fn other(seat: Seat, origin: Origin) -> Self {
        Self { seat, slot: None, origin }
    }
}

/// Damage on its way to an enemy.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub source: Source,
    pub damage: f32,
    pub element: Element,
    pub critical: f32,
    pub against_elites: f32,
    pub knockback: f32,
    pub inflicts: [f32; Status::ALL.len()],
    /// Only a weapon's own blows set off effects on hitting, so that effects cannot feed themselves.
    pub direct: bool,
}

impl Blow {
    pub(crate) fn inflicting(mut self, inflicts: Option<(Status, f32)>) -> Self {
        if let Some((status, amount)) = inflicts {
            self.inflicts[status as usize] += amount;
        }
        self
    }

    pub(crate) fn of(self, element: Element) -> Self {
        Self { element, ..self }
    }

    /// As a weapon's own blow, with its knockback and its statuses.
    pub(crate) fn of_weapon(self, armed: &Armed) -> Self {
        Self { knockback: armed[Number::Knockback], inflicts: armed.inflicts, direct: true, ..self }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shot {
    pub kind: Id<ShotKind>,
    pub element: Element,
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// Above the floor: 0 for a trap, and an arc for something lobbed.
    pub height: f32,
    pub radius: f32,
    pub age: f32,
    /// `None` for an enemy's.
    pub owner: Option<Seat>,
    pub(crate) shooter: Option<Id<EnemyKind>>,
    pub(crate) blow: Blow,
    pub(crate) flight: Flight,
    pub(crate) seconds: f32,
    /// Radians a second that a straight shot turns towards enemies.
    pub(crate) homing: f32,
    /// Times that a straight shot will yet bounce off a wall.
    pub(crate) ricochets: u8,
    /// Enemies that it has hit, and will not hit again for now.
    pub(crate) struck: Vec<Uid>,
}

impl Shot {
    pub(crate) const FLYING_HEIGHT: f32 = 0.55;

    /// A straight shot that hits once.
    pub(crate) fn new(
        kind: Id<ShotKind>,
        blow: Blow,
        at: Vec2,
        velocity: Vec2,
        reach: f32,
    ) -> Self {
        Self {
            kind,
            element: blow.element,
            at,
            was: at,
            velocity,
            height: Self::FLYING_HEIGHT,
            radius: 0.2,
            age: 0.0,
            owner: Some(blow.source.seat),
            shooter: None,
            blow,
            flight: Flight::Straight { pierce: 0, bounces: 0 },
            seconds: reach / velocity.length().max(1.0),
            homing: 0.0,
            ricochets: 0,
            struck: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Flight {
    Straight {
        pierce: u16,
        bounces: u8,
    },
    Boomerang {
        returning: bool,
    },
    Lob(Burst),
    Fall(Burst),
    /// After a dive it circles for `rest` seconds. Each dive has `hits` in it.
    Dive {
        angle: f32,
        prey: Option<Vec2>,
        rest: f32,
        reach: f32,
        speed: f32,
        hits: u16,
    },
    Orbit {
        angle: f32,
        distance: f32,
        speed: f32,
    },
    Trap {
        hits_left: u16,
    },
}

/// What happens where something comes down.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Burst {
    pub radius: f32,
    /// As [`Number::Digs`].
    pub digs: u8,
    /// Seconds for which it leaves a pool.
    pub pool: f32,
}

/// Ground that hurts enemies.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Pool {
    pub at: Vec2,
    pub radius: f32,
    pub element: Element,
    pub age: f32,
    pub seconds: f32,
    pub(crate) blow: Blow,
}

/// Where, and with what, a trigger happened.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cause {
    pub slot: Option<u8>,
    pub at: Vec2,
    /// A place in [`Stage::enemies`].
    pub target: Option<usize>,
    /// That of a blow, or those of a mixture.
    pub elements: [Option<Element>; 2],
}

impl Cause {
    pub fn at(at: Vec2) -> Self {
        Self { slot: None, at, target: None, elements: [None; 2] }
    }
}

/// An effect whose action waits to be performed.
#[derive(Debug, Clone)]
pub(crate) struct Triggered {
    pub effect: Arc<Effect>,
    pub source: Source,
    pub cause: Cause,
}
