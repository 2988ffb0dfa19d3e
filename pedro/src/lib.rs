//! Paranoid Pedro: a hand-drawn action and stealth platformer.
//!
//! Each module uses only those under it:
//!
//! - `view` draws the game and plays its sounds
//! - [`screens`] and [`scaling`] stage scenes for pictures and benchmarks
//! - [`bot`] and [`controls`] give the game its input
//! - [`game`] leads from the title through the wards, and keeps the records
//! - [`map`] reads a level from Tiled's files
//! - [`sim`] holds the rules of one run through a level

pub mod bot;
pub mod controls;
pub mod game;
pub mod map;
pub mod scaling;
pub mod screens;
pub mod sim;
#[cfg(feature = "hud")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code or a built-in level plays the same inputs differently.
pub const RULES_VERSION: u32 = 2;

pub const DATA: EmbeddedData = &[("tuning.ron", include_str!("../data/tuning.ron"))];

pub const LOCALES: Locales = shared::locales!("locales/", "locales/maps.");
