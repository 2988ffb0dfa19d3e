//! `assets/looks.ron`: how the looks that the data names are coloured, dressed and voiced.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::paint::Rgb;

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
    /// The sound of each weapon's attack.
    pub weapons: BTreeMap<String, String>,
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
    /// What drifts in its air.
    pub motes: Rgb,
    /// How fast they rise, in metres a second. At 0 they wander, like fireflies.
    pub drift: f32,
    /// About the share of the floor that has flagstones.
    pub paved: f32,
    /// 1 for lava.
    pub mud_glow: f32,
    pub earth: Rgb,
    pub paving: Rgb,
    pub moss: Rgb,
    pub mud: Rgb,
    pub soft: WallLook,
    pub hard: WallLook,
    pub border: WallLook,
    /// Small things on the floor, above the lowest quality.
    pub litter: Chances,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WallLook {
    pub side: Rgb,
    pub top: Rgb,
    #[serde(default)]
    pub masonry: bool,
    /// What stands out of the side that the camera sees.
    pub faces: Chances,
    /// What lies on top.
    pub crowns: Chances,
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
}
