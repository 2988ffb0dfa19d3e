//! One alien.

use glam::Vec2;
use serde::Serialize;

use super::Who;
use crate::data::{Attack, Data, Kind, Ticks};

/// Unique within a night.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct EnemyId(pub u32);

#[derive(Debug, Clone, Serialize)]
pub struct Enemy {
    pub id: EnemyId,
    pub kind: Kind,
    pub at: Vec2,
    pub facing: Vec2,
    pub hit_points: u32,
    pub full_hit_points: u32,
    pub speed: f32,
    pub activity: Activity,
    /// A mole is, until he stamps on it.
    pub is_buried: bool,
    /// Until a boss's next attack, a sniper's next shot or a nest's next brood.
    pub next_move: Ticks,
    /// The attacks that a boss has announced, the charges of a runner or the bites of a mole.
    pub(super) moves: u32,
    /// Where it beamed in.
    pub(super) home: Vec2,
    /// A nest or a boss brought it, so it gives no score and no prize.
    pub(super) is_offspring: bool,
    /// Whether the cowboy's latest dash has already hit it.
    pub(super) trampled: bool,
    /// The cowboy that it last aimed at.
    #[serde(skip_serializing_if = "Who::is_first")]
    pub quarry: Who,
}

/// What an enemy is doing, and for how much longer.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum Activity {
    Arriving(Ticks),
    Walking,
    /// The time is until its next blow.
    Attacking(Ticks),
    Aiming {
        left: Ticks,
        distance: f32,
    },
    Rolling {
        distance: f32,
    },
    Dizzy(Ticks),
    /// A sniper's beam follows him until its shot.
    Sighting(Ticks),
    /// A saucer's beam is on her.
    Lifting(Ticks),
    /// A saucer takes her to this place on the rim.
    Carrying {
        to: Vec2,
    },
    /// `mark` is where he stood when the boss began.
    Announcing {
        attack: Attack,
        left: Ticks,
        mark: Vec2,
    },
}

impl Enemy {
    /// A runner is a ball, which nothing hurts, until its charge is over.
    pub fn is_curled(&self) -> bool {
        self.kind == Kind::Runner
            && matches!(
                self.activity,
                Activity::Arriving(_) | Activity::Aiming { .. } | Activity::Rolling { .. }
            )
    }

    pub fn is_shielded_from(&self, shooter: Vec2, data: &Data) -> bool {
        self.is_shut()
            || self.kind == Kind::Armoured
                && self.facing.dot((shooter - self.at).normalize_or_zero())
                    > libm::cosf(data.endless.shield_angle.to_radians())
    }

    /// Whether it is a boss that stops every shot until it is dizzy.
    pub fn is_shut(&self) -> bool {
        matches!(self.kind, Kind::Bull | Kind::Eye) && !matches!(self.activity, Activity::Dizzy(_))
    }

    /// Whether it is a saucer with its beam on her.
    pub fn has_girl(&self) -> bool {
        matches!(self.activity, Activity::Lifting(_) | Activity::Carrying { .. })
    }

    /// The share of its flight that a leaping boss has left.
    pub fn leap_left(&self, data: &Data) -> Option<f32> {
        let flight = data.invasion.attacks.leap_flight;
        let Activity::Announcing { attack: Attack::Leap, left, .. } = self.activity else {
            return None;
        };
        (left < flight).then(|| left.share_of(flight))
    }

    /// Whether it takes room on the floor.
    pub fn is_solid(&self, data: &Data) -> bool {
        !self.is_buried && !self.kind.flies() && self.leap_left(data).is_none()
    }

    /// Whether anything can hurt it.
    pub fn is_exposed(&self) -> bool {
        let is_too_high = self.kind == Kind::Saucer && !self.has_girl();
        self.hit_points > 0 && !self.is_curled() && !self.is_buried && !is_too_high
    }
}
