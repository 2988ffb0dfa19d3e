//! Effects: when something happens, do something. Classes, weapons and perks are made of them.

use std::sync::Arc;

use serde::Deserialize;

use super::{AllyKind, Element, Link, Loot, Modifier, ShotLook, Status, listed, one};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub on: Trigger,
    /// How many times the trigger must come (how much gold, how many seconds) for one firing.
    #[serde(default = "one")]
    pub every: f32,
    #[serde(default = "one")]
    pub chance: f32,
    /// Seconds before it can fire again.
    #[serde(default)]
    pub rest: f32,
    #[serde(default)]
    pub only: Option<Condition>,
    pub then: Action,
}

pub type Effects = Vec<Arc<Effect>>;

listed! {
    /// On a weapon, the first five concern that weapon alone.
    Trigger {
        Attack = "attack",
        Hit = "hit",
        Critical = "critical",
        Kill = "kill",
        /// A thrown or shot thing came down or ran out.
        Landing = "landing",
        EliteKill = "elite-kill",
        Hurt = "hurt",
        Ability = "ability",
        WallBroken = "wall",
        Gold = "gold",
        Soul = "soul",
        LevelUp = "level",
        StageStart = "stage",
        Second = "second",
        /// A shield stopped a blow, or it was dodged.
        Blocked = "blocked",
        /// A potion came down after one of another element.
        Mixture = "mixture",
        /// A blow would have felled the player, who is left with one point of life instead.
        LastBreath = "last-breath",
    }
}

/// What must hold for a trigger to count.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum Condition {
    /// Of the enemy hit or killed.
    Suffers(Status),
    /// Likewise.
    Elite,
    /// The blow, or one of the two potions, was of this element.
    With(Element),
    /// The player has less than this share of life.
    LifeBelow(f32),
    Still,
    Moving,
    Unshielded,
}

/// `power` is a multiple of the weapon's damage, or of the player's might if there is no weapon.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// In points of life.
    Heal(f32),
    /// As a share of maximum life.
    HealShare(f32),
    /// Hits that will be stopped. It tops the shield up to this, and does not pile up.
    Shield(u8),
    /// On every player within `radius`.
    Buff {
        modifiers: Vec<Modifier>,
        seconds: f32,
        #[serde(default)]
        radius: f32,
    },
    Blast {
        radius: f32,
        power: f32,
        #[serde(default)]
        element: Element,
        #[serde(default)]
        knockback: f32,
        #[serde(default)]
        inflicts: Option<(Status, f32)>,
        /// Whether it breaks soft rock and veins.
        #[serde(default)]
        digs: bool,
    },
    /// A cut all round.
    Reap {
        radius: f32,
        power: f32,
        knockback: f32,
    },
    /// Drags enemies in, and stuns them.
    Pull {
        radius: f32,
        power: f32,
        stun: f32,
    },
    /// Ground that hurts twice a second.
    Pool {
        radius: f32,
        power: f32,
        seconds: f32,
        element: Element,
    },
    Shards {
        count: u8,
        power: f32,
        look: ShotLook,
    },
    Chain {
        jumps: u8,
        power: f32,
        element: Element,
    },
    /// Kills the ordinary enemy just hit if it has less than this share of its life.
    Execute(f32),
    /// The same, to every one of them in a circle.
    Cull {
        radius: f32,
        share: f32,
    },
    Summon {
        ally: Link<AllyKind>,
        most: u8,
        #[serde(default = "once")]
        count: u8,
    },
    Drop(Loot, f32),
    /// Heals every player within `radius`.
    Mend {
        life: f32,
        radius: f32,
    },
    /// A quiet ring that spreads.
    Pulse {
        radius: f32,
        power: f32,
        element: Element,
        #[serde(default)]
        inflicts: Option<(Status, f32)>,
    },
    /// A status without a blow: on the enemy just hit, or on those within `radius`, or on the
    /// `most` strongest of those.
    Afflict {
        status: Status,
        amount: f32,
        #[serde(default)]
        radius: f32,
        #[serde(default)]
        most: Option<u8>,
    },
    /// A lane through the nearest enemy.
    Beam {
        length: f32,
        width: f32,
        power: f32,
        element: Element,
    },
    /// Pillars that fall on enemies in sight.
    Smite {
        count: u8,
        power: f32,
        element: Element,
    },
    /// Shots that turn towards enemies.
    Seekers {
        count: u8,
        power: f32,
        look: ShotLook,
        element: Element,
    },
    /// Bomblets that fall all around.
    Cluster {
        count: u8,
        radius: f32,
        power: f32,
        look: ShotLook,
    },
    /// A potion thrown at the crowd, of one of these elements.
    Toss {
        radius: f32,
        power: f32,
        elements: Vec<Element>,
    },
    /// Snares, each of which holds the first enemy that steps on it.
    Snares {
        count: u8,
        power: f32,
        stun: f32,
    },
    /// A run straight ahead, untouchable, through whatever is there.
    Charge {
        metres: f32,
        power: f32,
        knockback: f32,
    },
    /// The same, to a wall within `reach`.
    Grapple {
        reach: f32,
        power: f32,
    },
    /// Seconds for which nothing hurts.
    Vanish(f32),
    /// The share of the ability's charge that comes back.
    Recharge(f32),
    /// Every weapon is ready at once.
    Reload,
    /// Draws in the souls within this radius.
    Gather(f32),
    /// Life that is paid. It never kills.
    Sacrifice(f32),
    /// A modifier for the rest of the expedition, which piles up.
    Grow(Modifier),
}

fn once() -> u8 {
    1
}

impl Trigger {
    /// Whether a weapon's effect counts it only when that weapon caused it.
    pub(crate) fn concerns_one_weapon(self) -> bool {
        matches!(self, Self::Attack | Self::Hit | Self::Critical | Self::Kill | Self::Landing)
    }
}

impl Action {
    /// A status that it puts on enemies.
    pub(crate) fn inflicts(&self) -> Option<Status> {
        match self {
            Self::Pool { element, .. } => element.status(),
            Self::Toss { elements, .. } => elements.iter().find_map(|element| element.status()),
            Self::Blast { inflicts, .. } | Self::Pulse { inflicts, .. } => inflicts.map(|it| it.0),
            Self::Afflict { status, .. } => Some(*status),
            Self::Heal(_)
            | Self::HealShare(_)
            | Self::Shield(_)
            | Self::Buff { .. }
            | Self::Reap { .. }
            | Self::Pull { .. }
            | Self::Shards { .. }
            | Self::Chain { .. }
            | Self::Execute(_)
            | Self::Cull { .. }
            | Self::Summon { .. }
            | Self::Drop(..)
            | Self::Mend { .. }
            | Self::Beam { .. }
            | Self::Smite { .. }
            | Self::Seekers { .. }
            | Self::Cluster { .. }
            | Self::Snares { .. }
            | Self::Charge { .. }
            | Self::Grapple { .. }
            | Self::Vanish(_)
            | Self::Recharge(_)
            | Self::Reload
            | Self::Gather(_)
            | Self::Sacrifice(_)
            | Self::Grow(_) => None,
        }
    }
}
