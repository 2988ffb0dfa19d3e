//! What happened during a tick. The HUD, the effects and the sound listen to nothing else.

use glam::Vec2;

use super::{EnemyId, Mode, Prize};
use crate::data::{Kind, Upgrade};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// The night was replaced by a fresh one.
    NightBegan(Mode),
    WaveBegan(u32),
    WaveCleared(u32),
    Won,
    Lost,

    Arrived {
        kind: Kind,
        at: Vec2,
    },
    Fired {
        target: Option<Vec2>,
    },
    Hit {
        id: EnemyId,
        kind: Kind,
        at: Vec2,
        cause: Cause,
    },
    /// A shield stopped the shot.
    Blocked {
        id: EnemyId,
        at: Vec2,
    },
    Killed {
        id: EnemyId,
        kind: Kind,
        at: Vec2,
    },
    /// An enemy struck or spat.
    Attacked {
        id: EnemyId,
        kind: Kind,
        at: Vec2,
    },
    GirlHurt {
        damage: u32,
    },
    GirlHealed {
        life: u32,
    },

    Charged {
        at: Vec2,
    },
    Stunned,
    Splashed,
    Dashed,
    Blast {
        at: Vec2,
    },
    Built {
        at: Vec2,
    },
    Broken {
        at: Vec2,
    },
    Collected {
        prize: Prize,
        at: Vec2,
    },
    CardsDealt,
    Upgraded(Upgrade),

    /// The progress changed and should be saved.
    Progressed,
    Left,
}

/// What hurt an enemy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    Shot,
    Ricochet { from: Vec2 },
    Slingshot,
    Dash,
    Blast,
}
