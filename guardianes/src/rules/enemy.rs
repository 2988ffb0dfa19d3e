//! One alien.

use glam::Vec2;
use serde::Serialize;

use crate::data::{Data, Kind, Ticks};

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
    /// Whether the cowboy's latest dash has already hit it.
    pub(super) trampled: bool,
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
        self.kind == Kind::Armoured
            && self.facing.dot((shooter - self.at).normalize_or_zero())
                > libm::cosf(data.endless.shield_angle.to_radians())
    }

    pub(super) fn is_exposed(&self) -> bool {
        self.hit_points > 0 && !self.is_curled()
    }
}
