//! `assets/looks.ron`: how the looks that the data names are coloured, dressed and voiced.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{
    paint::Rgb,
    terrain::{ReliefLayer, Textures},
};
use crate::state::Tile;

pub static LOOKS: LazyLock<Looks> = LazyLock::new(|| {
    shared::data::parse("looks.ron", include_str!("../../assets/looks.ron"))
        .expect("the looks are built in")
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    /// For the camp, and for a biome that has no look of its own.
    pub home: String,
    pub biomes: BTreeMap<String, BiomeLook>,
    /// What decoration gives off, besides its light.
    pub decor: BTreeMap<String, Emission>,
    /// The sound of each weapon's attack.
    pub weapons: BTreeMap<String, String>,
    /// The sound of a class's ability, if it has one of its own.
    pub abilities: BTreeMap<String, String>,
    /// What enemies are made of, if not of flesh.
    pub remains: BTreeMap<String, Remains>,
}

impl Looks {
    pub fn biome(&self, look: &str) -> &BiomeLook {
        self.biomes.get(look).unwrap_or_else(|| &self.biomes[&self.home])
    }

    pub fn remains(&self, look: &str) -> Remains {
        self.remains.get(look).copied().unwrap_or(Remains::Flesh)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BiomeLook {
    pub moon: Rgb,
    pub mist: Rgb,
    /// What drifts in its air. Below the highest quality there is only the first, and less of it.
    pub air: Vec<Motes>,
    /// The share of its floor that has banks of mist over it, at the highest quality.
    pub banks: f32,
    pub earth: Rgb,
    /// How much of the flagstones the earth covers, from 0 to 1.
    pub drifts: f32,
    /// Moss, damp or soot, and how much there is, from 0 to 1.
    pub moss: Rgb,
    pub mossiness: f32,
    pub mud: Rgb,
    /// 1 for lava.
    pub mud_glow: f32,
    /// How the flagstones and the mud mirror a light, from 0 to 1.
    pub gloss: f32,
    pub mud_gloss: f32,
    /// Whether disused rails cross its floor.
    #[serde(default)]
    pub tracks: bool,
    pub tiles: Vec<TileLook>,
    pub soft: WallLook,
    pub hard: WallLook,
    pub border: WallLook,
    pub relief: Reliefs,
    pub detail: Detail,
    #[serde(skip)]
    pub textures: Textures,
}

impl BiomeLook {
    /// Ore is set in soft rock.
    pub fn wall(&self, tile: Tile) -> &WallLook {
        match tile {
            Tile::Hard => &self.hard,
            Tile::Border => &self.border,
            Tile::Floor
            | Tile::Mud
            | Tile::Prop
            | Tile::Soft
            | Tile::Iron
            | Tile::Gold
            | Tile::Blood
            | Tile::Egg
            | Tile::Mineral(_)
            | Tile::Column
            | Tile::Firedamp => &self.soft,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motes {
    pub colour: Rgb,
    /// How fast they rise, in metres a second. At 0 they wander, like fireflies.
    pub drift: f32,
    /// In every 20 square metres.
    pub count: u32,
    /// Flakes are lit, where the others shine.
    #[serde(default)]
    pub flakes: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileLook {
    pub model: String,
    pub weight: f32,
    /// The ways that it may lie: 1, 2 or 4.
    pub turns: u8,
    /// It lies by itself, and not in patches.
    #[serde(default)]
    pub lone: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WallLook {
    pub side: Rgb,
    pub top: Rgb,
    #[serde(default)]
    pub masonry: bool,
    /// Each is as likely as the next.
    pub blocks: Vec<Block>,
    /// What lies on top.
    pub crowns: Chances,
}

impl WallLook {
    /// `roll` is from 0 to 1.
    pub fn block(&self, roll: f32) -> &Block {
        &self.blocks[(roll * self.blocks.len() as f32) as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    /// What clads each open side, above the lowest quality.
    pub model: String,
    /// What stands out of the side that the camera sees.
    pub faces: Chances,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reliefs {
    /// The earth and the rock, over 8 m.
    pub soil: Vec<ReliefLayer>,
    pub crag: Vec<ReliefLayer>,
    /// At the highest quality, the earth and the flagstones over 2 m, and the rock over 1 m.
    pub grit: Vec<ReliefLayer>,
    pub wear: Vec<ReliefLayer>,
    pub rock: Vec<ReliefLayer>,
}

/// What is scattered at the highest quality.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Detail {
    pub floor: Chances,
    /// At the foot of a wall.
    pub foot: Chances,
    pub hanging: Chances,
}

#[derive(Debug, Deserialize)]
pub enum Emission {
    Embers,
    /// Stained glass, which throws its colours on the floor.
    Panes([Rgb; 3]),
}

/// Models, each with its chance in a cell. What is left of 1 is the chance of none.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Chances(pub Vec<(String, f32)>);

impl Chances {
    /// `roll` is from 0 to 1.
    pub fn pick(&self, mut roll: f32) -> Option<&str> {
        let (model, _) = self.0.iter().find(|(_, chance)| {
            roll -= chance;
            roll < 0.0
        })?;
        Some(model)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Remains {
    Flesh,
    Bone,
    Feathers,
    Spirit,
}
