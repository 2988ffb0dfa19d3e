//! What happened during a tick. The HUD, the effects and the sound listen to nothing else.

use glam::Vec2;

use super::{Card, EnemyId, Missile, Mode, Prize, Who};
use crate::data::{Attack, Kind, NightNumber};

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
        who: Who,
        target: Option<(Kind, Vec2)>,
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
    Stunned(Who),
    /// His partner helped him up.
    Rescued(Who),
    Splashed,
    Dashed(Who),
    Blast {
        at: Vec2,
        radius: f32,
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
    Picked(Who, Card),
    /// The endless night took the ground of one of the ten.
    Twisted(NightNumber),

    Announced {
        attack: Attack,
        at: Vec2,
    },
    /// A runner or the bull ran into cover.
    Crashed {
        at: Vec2,
    },
    Glared {
        at: Vec2,
    },
    Falling {
        at: Vec2,
    },
    Landed {
        missile: Missile,
        at: Vec2,
        radius: f32,
    },
    Sighted {
        at: Vec2,
    },
    /// A sniper's shot, which ended at him or at a cube.
    Sniped {
        from: Vec2,
        to: Vec2,
    },
    Stomped {
        at: Vec2,
    },
    /// A saucer's beam came on.
    Seized,
    /// The saucer fell, and she with it.
    Freed,
    Kicked {
        at: Vec2,
    },
    Lit {
        at: Vec2,
    },
    LassoCracked(Who),

    /// The progress changed and should be saved.
    Progressed,
    Left,
}

/// What hurt an enemy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    Shot,
    Ricochet {
        from: Vec2,
    },
    /// From her slingshot, or from a barricade.
    Stone {
        from: Vec2,
    },
    Dash,
    Blast,
    Lasso,
    Crash,
}
