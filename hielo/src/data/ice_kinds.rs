//! The kinds of ice, and the numbers of `ice.ron`, which explains them.

use serde::{Deserialize, Serialize};

use super::check::{ensure, positive};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum IceKind {
    /// Seams of snow that a wide jet sweeps away.
    Powder,
    /// Bubbles that a thin jet bursts.
    Pockets,
    /// Pillars that only a thin jet cuts.
    Black,
    /// It refreezes until its heaters are uncovered.
    Rime,
    /// It is hard but in the light of the lanterns that it holds.
    Dark,
    /// Its crystals split a thin jet.
    Crystal,
}

impl IceKind {
    pub const ALL: [Self; 6] =
        [Self::Powder, Self::Pockets, Self::Black, Self::Rime, Self::Dark, Self::Crystal];

    /// Its name in texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::Powder => "powder",
            Self::Pockets => "pockets",
            Self::Black => "black",
            Self::Rime => "rime",
            Self::Dark => "dark",
            Self::Crystal => "crystal",
        }
    }
}

/// Something in the ice that is not a find.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum InclusionKind {
    Pocket,
    Heater,
    Lantern,
    Crystal,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IceTuning {
    pub saw: SawTuning,
    pub powder: PowderTuning,
    pub pockets: PocketTuning,
    pub black: BlackTuning,
    pub rime: RimeTuning,
    pub dark: DarkTuning,
    pub crystal: CrystalTuning,
    pub caves: CaveTuning,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SawTuning {
    pub widest: u8,
    pub least_slab: u32,
    pub litres_a_ball: u32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowderTuning {
    pub thin: f32,
    pub wide: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PocketTuning {
    pub crater: f32,
    pub chain: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlackTuning {
    pub thin: f32,
    pub wide: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RimeTuning {
    pub cold: f32,
    pub growth: f32,
    pub warmth: f32,
    pub crater: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DarkTuning {
    pub unlit: f32,
    pub lit: f32,
    pub light: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrystalTuning {
    pub rays: u8,
    pub radius: f32,
    pub strength: f32,
    pub seconds: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaveTuning {
    pub breach: f32,
    pub sight_range: f32,
    pub sight_bonus: u32,
}

impl IceTuning {
    pub(super) fn check(&self) -> Result<(), String> {
        let Self { saw, powder, pockets, black, rime, dark, crystal, caves } = self;
        let limits = [
            ("least_slab", saw.least_slab as f32, 1e6),
            ("litres_a_ball", saw.litres_a_ball as f32, 1e4),
            ("thin", powder.thin, 10.0),
            ("wide", powder.wide, 10.0),
            ("crater", pockets.crater, 3.0),
            ("chain", pockets.chain, 5.0),
            ("thin", black.thin, 10.0),
            ("wide", black.wide, 10.0),
            ("cold", rime.cold, 10.0),
            ("growth", rime.growth, 0.5),
            ("warmth", rime.warmth, 20.0),
            ("crater", rime.crater, 3.0),
            ("unlit", dark.unlit, 10.0),
            ("lit", dark.lit, 10.0),
            ("light", dark.light, 20.0),
            ("rays", crystal.rays.into(), 8.0),
            ("radius", crystal.radius, 2.0),
            ("strength", crystal.strength, 10.0),
            ("seconds", crystal.seconds, 600.0),
            ("breach", caves.breach, 3.0),
            ("sight_range", caves.sight_range, 20.0),
        ];
        limits.into_iter().try_for_each(|(name, value, most)| positive(name, value, most))?;
        ensure(caves.sight_bonus <= 1_000_000, || "sight_bonus is too large".into())
    }
}
