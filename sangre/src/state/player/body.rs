//! Where a player is, and what is happening to them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    data::{EnemyKind, HazardLook, Id, WeaponTuning},
    math::Cell,
    state::{Blow, SiteKind, Uid},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Body {
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// Down at 0. The maximum is the player's `stats[Stat::Life]`.
    pub life: f32,
    /// Hits that will be stopped.
    pub shield: u8,
    /// Seconds for which nothing hurts.
    pub untouchable: f32,
    /// The assist that keeps every blow off. The game sets it on each tick.
    #[serde(skip)]
    pub(crate) is_spared: bool,
    /// While down, how far a teammate's revival has come, from 0 to 1.
    pub revival: f32,
    pub digging: Option<Cell>,
    /// What was clicked, while walking to it or opening it.
    pub clicked: Option<Uid>,
    /// While charging or being pulled to a wall.
    pub dash: Option<Dash>,
    pub charm: Option<Charm>,
    /// Life still to be lost to a wound.
    pub bleeding: f32,
    pub last_hurt_by: Option<Attacker>,
    /// Seconds since the last step.
    pub(crate) still: f32,
    /// Seconds before a hit can steal life again.
    pub(crate) steal_rest: f32,
}

impl Default for Body {
    fn default() -> Self {
        Self {
            at: Vec2::ZERO,
            was: Vec2::ZERO,
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            life: 0.0,
            shield: 0,
            untouchable: 0.0,
            is_spared: false,
            revival: 0.0,
            digging: None,
            clicked: None,
            dash: None,
            charm: None,
            bleeding: 0.0,
            last_hurt_by: None,
            still: 0.0,
            steal_rest: 0.0,
        }
    }
}

impl Body {
    /// Makes it untouchable for at least so long.
    pub(crate) fn protect(&mut self, seconds: f32) {
        self.untouchable = self.untouchable.max(seconds);
    }

    pub(crate) fn is_still(&self, tuning: &WeaponTuning) -> bool {
        self.still >= tuning.still_seconds
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dash {
    pub way: Vec2,
    pub metres_left: f32,
    pub(crate) blow: Blow,
    pub(crate) struck: Vec<Uid>,
}

/// What hurts a player.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Attacker {
    Enemy(Id<EnemyKind>),
    /// One that no living enemy announced.
    Hazard(HazardLook),
    Site(SiteKind),
    /// Ground that burns.
    Lava,
    /// The drain on those who stay too long in a deep stage.
    Night,
}

/// A bride's call, which draws a player towards a place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Charm {
    pub to: Vec2,
    pub seconds_left: f32,
}

/// How far the host trusts the places that a guest predicts for itself.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Prediction {
    /// The sum of what the guest's claims have moved them by.
    pub(crate) drift: Vec2,
    /// Seconds for which claims are ignored.
    pub(crate) overridden: f32,
}

impl Prediction {
    /// Claims that come this soon after the rules moved a player were made before it.
    const STALE_SECONDS: f32 = 0.6;

    /// Whether the rules have just moved the player, so that a guest must go where the host says.
    pub fn is_overridden(&self) -> bool {
        self.overridden > 0.0
    }

    pub(crate) fn override_claims(&mut self) {
        (self.overridden, self.drift) = (Self::STALE_SECONDS, Vec2::ZERO);
    }
}
