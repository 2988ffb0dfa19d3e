//! El mapa de la Noche: its sectors, places and scenes.

use serde::Deserialize;

use crate::data::{Biome, Class, Link, Mutator, Weapon, listed};

pub const GOALS_PER_PLACE: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sector {
    pub id: String,
    /// In sRGB.
    pub colour: [u8; 3],
    /// For each goal.
    pub ash: u32,
    /// They open for ordinary expeditions with the sector.
    pub biomes: Vec<Link<Biome>>,
}

/// A place on the map: an expedition of fixed biome and danger.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    pub id: String,
    pub sector: Link<Sector>,
    pub biome: Link<Biome>,
    pub danger: u8,
    /// Whether it is its sector's Puerta.
    #[serde(default)]
    pub gate: bool,
    #[serde(default)]
    pub mutators: Vec<Link<Mutator>>,
    pub challenges: [Challenge; GOALS_PER_PLACE - 1],
    /// A common weapon that is locked until the place is finished.
    #[serde(default)]
    pub prize: Option<Link<Weapon>>,
}

#[derive(Debug, Deserialize)]
pub enum Challenge {
    // These need no win: so many in one expedition.
    Minerals(u32),
    Kills(u32),
    Elites(u32),
    Walls(u32),
    Level(u32),
    Chests(u32),
    Blessings(u32),
    Relics(u32),
    Evolutions(u32),
    Unions(u32),
    // These are ways to win.
    Class(Link<Class>),
    NoDowns,
    /// In less time in the stages.
    Minutes(u32),
    /// Spending no more gold.
    Thrift(u32),
    /// Holding no more weapons at the end.
    Weapons(u32),
    /// Never below this percentage of life.
    LifeAbove(u32),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub id: String,
    /// Whose colour its backdrop has.
    pub sector: Link<Sector>,
    /// The Puerta that it follows. The prologue has none.
    #[serde(default)]
    pub gate: Option<Link<Landmark>>,
    /// Who says each line.
    pub speakers: Vec<Speaker>,
}

listed! {
    Speaker {
        /// The player's own hero.
        Survivor = "sobreviviente",
        /// Another survivor.
        Companion = "acompanante",
        Lara = "lara",
        Count = "conde",
        NathGora = "nathgora",
        VaelThor = "vaelthor",
    }
}
