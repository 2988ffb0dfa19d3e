//! One of the horde.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Source, Uid};
use crate::data::{EnemyKind, Gait, Id, Status, listed};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub uid: Uid,
    pub kind: Id<EnemyKind>,
    pub rank: Rank,
    pub at: Vec2,
    pub was: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub radius: f32,
    pub life: f32,
    pub max_life: f32,
    pub activity: Activity,
    /// From 0.
    pub phase: u8,
    /// Indexed by [`Affix`].
    pub affixes: [bool; Affix::ALL.len()],
    /// Charges, indexed by [`Status`].
    pub statuses: [f32; Status::ALL.len()],
    /// Damage that a shielded elite has yet to soak up.
    pub shield: f32,
    /// Nothing hurts it while any of its brood lives.
    pub warded: bool,
    /// The stage's tick when it was last hit, or 0.
    pub hit_tick: u32,
    /// The stage's tick when it last touched a player, or 0.
    pub bite_tick: u32,
    pub(crate) ai: EnemyAi,
}

/// What an enemy remembers between decisions; no view needs it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct EnemyAi {
    pub gait: Gait,
    /// Where it wants to face, and how it moves until it next thinks.
    pub heading: Vec2,
    pub velocity: Vec2,
    pub recoil: Vec2,
    /// Seconds before it may start a move; for a loot bug, before it sinks.
    pub rest: f32,
    pub next_move: u8,
    /// Who last put a status on it.
    pub afflicted_by: Source,
    /// It waits in its lair until a player comes near or hits it.
    pub lurking: bool,
    /// The shortest that its path to the players has been, and the seconds since.
    pub nearest: Option<u16>,
    pub stalled: f32,
    pub pathless: f32,
    pub deathless: bool,
    /// Where it will appear when its move is done.
    pub destination: Option<Vec2>,
    pub is_brood: bool,
    /// The haunted bell, or the Relicario, that it came for.
    pub sabotages: Option<Uid>,
}

impl Enemy {
    /// The share of its recoil that it keeps from one tick to the next.
    pub(crate) const RECOIL_KEPT: f32 = 0.85;

    pub fn has(&self, affix: Affix) -> bool {
        self.affixes[affix as usize]
    }

    pub fn suffers(&self, status: Status) -> bool {
        self.statuses[status as usize] > 0.0
    }

    #[inline]
    pub(crate) fn can_be_hit(&self) -> bool {
        self.life > 0.0
            && !self.ai.deathless
            && !self.warded
            && !matches!(self.activity, Activity::Sinking { .. })
    }

    /// Whether fear or a charm has taken it off the players.
    #[inline]
    pub fn is_swayed(&self) -> bool {
        self.suffers(Status::Fear) || self.suffers(Status::Charm)
    }

    /// Whether its mother is warded while it lives.
    pub fn is_brood(&self) -> bool {
        self.ai.is_brood
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    /// A loot bug, which only flees.
    Bug,
    Horde,
    /// Purple, and tougher; not an elite.
    MiniElite,
    /// An altar de sangre, which stands still.
    Altar,
    Elite,
    /// The elite of a hunt.
    Marked,
    Custodian,
    Guardian,
    Boss,
}

impl Rank {
    pub fn is_elite(self) -> bool {
        self >= Self::Elite
    }

    /// How much larger than its kind it is.
    pub fn scale(self) -> f32 {
        match self {
            Self::MiniElite => 1.2,
            Self::Marked => 1.25,
            Self::Bug
            | Self::Horde
            | Self::Altar
            | Self::Elite
            | Self::Custodian
            | Self::Guardian
            | Self::Boss => 1.0,
        }
    }
}

listed! {
    /// An elite's modifier.
    Affix {
        Fast = "rapido",
        Shielded = "escudo",
        Explosive = "explosivo",
        Regenerating = "regenerante",
        Vampiric = "vampirico",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    /// Coming out of the earth, harmless; `done` goes from 0 to 1.
    Rising {
        done: f32,
    },
    Chasing,
    /// `index` is the move's place in [`EnemyKind::moves`]; `done` goes from 0 to 1.
    WindingUp {
        index: u8,
        done: f32,
    },
    Charging {
        speed: f32,
        metres_left: f32,
    },
    /// Going into the earth, to rise near the players; `done` goes from 0 to 1.
    Sinking {
        done: f32,
    },
}
