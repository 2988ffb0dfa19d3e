//! Paranoid Pedro: a hand-drawn action and stealth platformer.
//!
//! Each module uses only those under it:
//!
//! - [`fixtures`] has the screens of `--set screen=` and the benchmark scenes
//! - `view` draws the level and plays its sounds (feature `hud`, like the next two)
//! - `hud` paints the HUD and the menus
//! - `paint` has the sprite sheets and the pen that both draw with
//! - [`controls`] and [`bot`] give the game its input
//! - [`game`] leads from the title through the wards to the ending
//! - [`meta`] is what a profile keeps
//! - [`rules`] is one run through a level, and its tick
//! - [`map`] reads a level from Tiled's files
//! - [`level`] is what a map describes
//! - [`data`] has the tables and the tuning

pub mod bot;
pub mod controls;
pub mod data;
pub mod fixtures;
pub mod game;
#[cfg(feature = "hud")]
pub mod hud;
pub mod level;
pub mod map;
pub mod meta;
#[cfg(feature = "hud")]
mod paint;
pub mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "hud")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code or a built-in level plays the same inputs differently.
pub const RULES_VERSION: u32 = 4;

pub const DATA: EmbeddedData = &[
    ("tuning.ron", include_str!("../data/tuning.ron")),
    ("toys.ron", include_str!("../data/toys.ron")),
    ("bosses.ron", include_str!("../data/bosses.ron")),
];

pub const LOCALES: Locales = shared::locales!("locales/", "locales/maps.");
