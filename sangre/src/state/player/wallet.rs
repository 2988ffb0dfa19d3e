//! What a player can spend, and take home.

use serde::{Deserialize, Serialize};

use super::gear::Piece;
use crate::{data::Mineral, state::Offer};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Wallet {
    pub purse: Purse,
    pub keys: u8,
    /// Found in this stage, indexed by [`Mineral`]. The bell moves them to the tally.
    pub minerals: [u16; Mineral::ALL.len()],
    /// The piece that went to the Pozo.
    pub offered: Option<Piece>,
    /// What is left to whoever misses the bell.
    pub(crate) purse_at_start: Purse,
    pub(crate) forge: ForgeHistory,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    /// Shares of loot leave fractions; the HUD shows whole units, rounded down.
    pub gold: f32,
    pub iron: f32,
    pub blood: f32,
}

/// What the Forge remembers of a player between visits.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ForgeHistory {
    pub renewals: u16,
    pub heals: u16,
    pub locked: Vec<Offer>,
}
