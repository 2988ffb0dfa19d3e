//! Weapons: a behaviour, a page of numbers and six overcharges.

use serde::{Deserialize, Serialize};

use super::{AllyKind, Effects, Element, Link, Perk, ShotLook, Status, Tag, listed};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: String,
    /// The model in the hand, and the icon.
    pub look: String,
    /// Whether every class is offered it.
    #[serde(default)]
    pub common: bool,
    pub tags: Vec<Tag>,
    #[serde(default)]
    pub element: Element,
    pub behaviour: Behaviour,
    /// Whom [`Behaviour::Summon`] calls.
    #[serde(default)]
    pub ally: Option<Link<AllyKind>>,
    #[serde(default)]
    pub aim: Aim,
    pub numbers: Vec<(Number, f32)>,
    #[serde(default)]
    pub inflicts: Vec<(Status, f32)>,
    #[serde(default)]
    pub effects: Effects,
    /// How it changes at each of the levels in [`BuildTuning::growth_at`].
    #[serde(default)]
    pub growth: Vec<Vec<Change>>,
    pub overcharges: Vec<Overcharge>,
    pub evolution: Evolution,
}

/// What a weapon becomes when a chest finds it trained and its object owned.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub id: String,
    pub with: Link<Perk>,
    #[serde(default)]
    pub changes: Vec<Change>,
    #[serde(default)]
    pub effects: Effects,
}

/// What a chest makes of two trained weapons: the first, with the ways of the second.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Union {
    pub id: String,
    pub of: (Link<Weapon>, Link<Weapon>),
    #[serde(default)]
    pub changes: Vec<Change>,
    #[serde(default)]
    pub effects: Effects,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Behaviour {
    /// A cut over an arc.
    #[default]
    Sweep,
    /// A stab along a lane.
    Thrust,
    /// A cone that passes over everything in it.
    Spray,
    /// A beat all round the player.
    Aura,
    /// Jumps from enemy to enemy.
    Chain,
    Shot(ShotLook),
    /// Flies out and comes back, through everything.
    Boomerang(ShotLook),
    /// Flies over walls and bursts where it lands.
    Lob(ShotLook),
    Orbit(ShotLook),
    /// Scattered on the floor, where it lies still.
    Trap(ShotLook),
    /// A blow on the floor, which bursts where it lands.
    Slam,
    /// A pillar from above, which strikes at once.
    Smite,
    /// Drops from above, and bursts a moment later.
    Fall(ShotLook),
    /// Ground that hurts twice a second.
    Cloud,
    /// Circles the player, and dives at enemies.
    Dive(ShotLook),
    /// Calls [`Weapon::ally`], who fights with the weapon's numbers.
    Summon,
}

impl Behaviour {
    /// What it sends out, if it has projectiles.
    pub fn shot(self) -> Option<ShotLook> {
        match self {
            Self::Shot(look)
            | Self::Boomerang(look)
            | Self::Lob(look)
            | Self::Orbit(look)
            | Self::Trap(look)
            | Self::Fall(look)
            | Self::Dive(look) => Some(look),
            Self::Sweep
            | Self::Thrust
            | Self::Spray
            | Self::Aura
            | Self::Chain
            | Self::Slam
            | Self::Smite
            | Self::Cloud
            | Self::Summon => None,
        }
    }

    /// Whether its reach is the size of its blow, and so grows with area.
    pub fn fills_its_reach(self) -> bool {
        matches!(self, Self::Sweep | Self::Thrust | Self::Spray | Self::Aura | Self::Chain)
    }

    /// Whether a number means anything to it.
    pub fn uses(self, number: Number) -> bool {
        use Behaviour::{
            Aura, Boomerang, Chain, Cloud, Dive, Fall, Lob, Orbit, Shot, Slam, Smite, Spray,
            Summon, Sweep, Thrust, Trap,
        };
        match number {
            Number::Size => !matches!(self, Sweep | Spray | Aura | Chain | Summon),
            Number::Arc => matches!(self, Sweep | Thrust | Spray | Shot(_) | Boomerang(_)),
            Number::Count => self != Aura,
            Number::Pierce => matches!(self, Chain | Shot(_) | Trap(_) | Dive(_) | Summon),
            Number::Bounces | Number::Ricochets | Number::Homing => {
                matches!(self, Shot(_) | Summon)
            }
            Number::Speed => matches!(self, Shot(_) | Boomerang(_) | Lob(_) | Orbit(_) | Dive(_)),
            Number::Seconds => matches!(self, Orbit(_) | Trap(_) | Cloud | Dive(_) | Summon),
            Number::Digs => matches!(self, Lob(_) | Fall(_) | Slam | Smite),
            Number::Damage
            | Number::Period
            | Number::Reach
            | Number::Knockback
            | Number::Critical
            | Number::EliteDamage => true,
        }
    }

    /// Whether what it sends out stays about, and so needs no aim.
    pub fn waits_for_enemies(self) -> bool {
        matches!(self, Self::Orbit(_) | Self::Trap(_) | Self::Dive(_) | Self::Summon)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    Nearest,
    Facing,
    /// Where enemies are thickest.
    Crowd,
    /// The nearest vein with an open side, or else the crowd.
    Vein,
    /// The enemy with most life.
    Strongest,
    /// Any enemy in reach.
    Random,
    /// The nearest of the enemies behind the player.
    Behind,
    /// Round and round, like a lighthouse.
    Turning,
    /// Where the player stands.
    Feet,
    /// The same, once the player has stood still for a moment.
    Standing,
}

listed! {
    /// A weapon's numbers. Those that a weapon leaves out are 0, but `Count` is at least 1.
    Number {
        Damage = "dano",
        /// Seconds between attacks.
        Period = "periodo",
        /// How far it reaches or flies.
        Reach = "alcance",
        /// The radius of a shot or burst, or half the width of a lane.
        Size = "tamano",
        /// Degrees covered by a cut, a cone or a fan of shots.
        Arc = "arco",
        Count = "cantidad",
        /// Further enemies that a shot passes through, or a chain jumps to.
        Pierce = "atraviesa",
        /// Times that a spent shot turns to another enemy.
        Bounces = "rebotes",
        /// Times that a shot bounces off a wall.
        Ricochets = "rebotes_en_paredes",
        /// Degrees a second that a shot turns towards enemies.
        Homing = "persigue",
        Speed = "velocidad",
        Seconds = "duracion",
        Knockback = "empuje",
        Critical = "critico",
        EliteDamage = "dano_a_elites",
        /// Above 0, a burst breaks soft rock and veins; from 2, hard rock too.
        Digs = "excava",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overcharge {
    pub id: String,
    /// The special tag of a cursed overcharge. A tempered one has none.
    #[serde(default)]
    pub curse: Option<Tag>,
    #[serde(default)]
    pub changes: Vec<Change>,
    #[serde(default)]
    pub effects: Effects,
}

/// What an overcharge does to its weapon.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum Change {
    Add(Number, f32),
    Times(Number, f32),
    /// With it comes the element's tag and status, if it has them.
    Element(Element),
    Inflict(Status, f32),
    Aim(Aim),
    /// It attacks in another way, or with other shots.
    Becomes(Behaviour),
}
