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
    /// The amount of the first three is a share of the blow, dealt again over time. Cold and
    /// curses come in charges, and the rest in seconds.
    Status {
        Burn = "quema",
        Poison = "veneno",
        Bleed = "sangrado",
        Cold = "frio",
        Stun = "aturdimiento",
        /// It runs from the players.
        Fear = "miedo",
        /// It turns on the horde.
        Charm = "encanto",
        /// Every blow on it is critical.
        Mark = "marca",
        /// Each charge makes blows on it harder.
        Curse = "maldicion",
    }
}

impl Status {
    /// Whether it comes in charges, which potency multiplies.
    pub fn is_charged(self) -> bool {
        matches!(self, Self::Burn | Self::Poison | Self::Bleed | Self::Cold | Self::Curse)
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
            Self::Poison => Some(Tag::Poison),
            Self::Frost => Some(Tag::Frost),
            Self::Blood => Some(Tag::Blood),
            Self::Steel => None,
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
        Feather = "pluma",
        Mushroom = "hongo",
        Mercury = "mercurio",
        SilverBell = "campanita",
        Silver = "plata",
        Spark = "chispa",
        Gem = "gema",
        Frost = "escarcha",
        Stardust = "polvo",
        Emerald = "esmeralda",
    }
}

impl Loot {
    pub fn mineral(self) -> Option<Mineral> {
        Mineral::ALL.into_iter().find(|mineral| mineral.loot() == self)
    }

    pub fn is_soul(self) -> bool {
        matches!(self, Self::BlueSoul | Self::GreenSoul | Self::RedSoul)
    }
}
