//! Paranoid Pedro: a hand-drawn action and stealth platformer.

pub mod bot;
pub mod map;
pub mod sim;

use shared::data::EmbeddedData;

/// Rises whenever the code or a built-in level plays the same inputs differently.
pub const RULES_VERSION: u32 = 1;

pub const DATA: EmbeddedData = &[("tuning.ron", include_str!("../data/tuning.ron"))];
