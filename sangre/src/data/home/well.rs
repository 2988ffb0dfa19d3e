//! The Pozo's upgrades and prices.

use serde::Deserialize;

use crate::data::{Mineral, Modifier};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WellTuning {
    /// The price of each level, from the first.
    pub ash: Vec<u32>,
    pub minerals: Vec<u32>,
    /// What the merchant takes for one of another mineral.
    pub trade: u32,
    pub pieces_brought: u8,
    pub achievements_per_piece_level: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WellUpgrade {
    pub id: String,
    pub mineral: Mineral,
    pub levels: u8,
    /// What each level gives.
    pub step: WellStep,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum WellStep {
    Stat(Modifier),
    Reroll,
    Discard,
}
