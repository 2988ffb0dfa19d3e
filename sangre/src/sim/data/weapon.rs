//! Weapons: a behaviour, a page of numbers and six overcharges.

use serde::{Deserialize, Serialize};

use super::*;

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
    #[serde(default)]
    pub aim: Aim,
    pub numbers: Vec<(Number, f32)>,
    #[serde(default)]
    pub inflicts: Vec<(Status, f32)>,
    #[serde(default)]
    pub effects: Effects,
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

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Behaviour {
    /// A cut over an arc.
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
}

impl Behaviour {
    /// What it sends out, if its blows are not instant.
    pub fn shot(self) -> Option<ShotLook> {
        match self {
            Self::Shot(look)
            | Self::Boomerang(look)
            | Self::Lob(look)
            | Self::Orbit(look)
            | Self::Trap(look) => Some(look),
            Self::Sweep | Self::Thrust | Self::Spray | Self::Aura | Self::Chain => None,
        }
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
}

listed! {
    ShotLook {
        Arrow = "arrow",
        Dagger = "dagger",
        Coin = "coin",
        Pellet = "pellet",
        Sickle = "sickle",
        Rock = "rock",
        Bomb = "bomb",
        Jar = "jar",
        IronBall = "iron_ball",
        Caltrop = "caltrop",
        Bone = "bone",
        Ember = "ember",
    }
}
