//! Effects: when something happens, do something. Classes, weapons and perks are made of them.

use std::sync::Arc;

use serde::Deserialize;

use super::*;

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
    }
}

/// `power` is a multiple of the weapon's damage, or of the player's might if there is no weapon.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// In points of life.
    Heal(f32),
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
    Summon {
        ally: Link<AllyKind>,
        most: u8,
    },
    Drop(Loot, f32),
}

listed! {
    #[derive(Default)]
    Element {
        #[default]
        Steel = "acero",
        Fire = "fuego",
        Holy = "sagrado",
        Shadow = "sombra",
        Poison = "veneno",
        Frost = "escarcha",
        Blood = "sangre",
    }
}

listed! {
    /// The amount of the first three is a share of the blow, dealt again over time. Cold's is
    /// charges that slow, and a stun's is seconds.
    Status {
        Burn = "quema",
        Poison = "veneno",
        Bleed = "sangrado",
        Cold = "frio",
        Stun = "aturdimiento",
    }
}

impl Element {
    /// The status that a pool of it, or a weapon changed to it, inflicts.
    pub fn status(self) -> Option<Status> {
        match self {
            Self::Fire => Some(Status::Burn),
            Self::Poison => Some(Status::Poison),
            Self::Blood => Some(Status::Bleed),
            Self::Frost => Some(Status::Cold),
            Self::Steel | Self::Holy | Self::Shadow => None,
        }
    }

    /// The tag that a weapon changed to it gains.
    pub fn tag(self) -> Option<Tag> {
        match self {
            Self::Fire => Some(Tag::Fire),
            Self::Holy => Some(Tag::Holy),
            Self::Shadow => Some(Tag::Shadow),
            _ => None,
        }
    }
}

listed! {
    /// What can lie on the floor.
    Loot {
        BlueSoul = "alma_azul",
        GreenSoul = "alma_verde",
        RedSoul = "alma_roja",
        Gold = "oro",
        Iron = "hierro",
        Blood = "sangre",
        Food = "comida",
        Wheat = "espiga",
        Chest = "cofre",
        Equipment = "equipo",
        Key = "llave",
        Egg = "huevo",
        Flask = "frasco",
        Rose = "rosa",
    }
}

impl Loot {
    pub fn is_soul(self) -> bool {
        matches!(self, Self::BlueSoul | Self::GreenSoul | Self::RedSoul)
    }
}
