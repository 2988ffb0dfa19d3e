//! Guardianes de la Noche: a cowboy protects a cowgirl from aliens, for five waves, for ten
//! nights or without end.
//!
//! Each module uses only those under it:
//!
//! - [`fixtures`] has the screens of `--set screen=` and the benchmark scene
//! - `view` draws a Fyrox scene and holds the assets (feature `view`)
//! - `hud` paints the panels and menus (feature `hud`)
//! - `animation` says what is seen and heard, as plain data (feature `hud`)
//! - [`camera`] and [`controls`] turn a player's actions into the game's input
//! - [`bot`] sends the same input as a player
//! - [`game`] leads from the title to the results
//! - [`meta`] is what a profile keeps
//! - [`rules`] is one night and its tick
//! - [`data`] has the tables and the tuning

#[cfg(feature = "hud")]
pub mod animation;
pub mod bot;
pub mod camera;
pub mod controls;
pub mod data;
pub mod fixtures;
pub mod game;
#[cfg(feature = "hud")]
pub mod hud;
pub mod meta;
pub mod rules;
#[cfg(feature = "view")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 2;

pub const DATA: EmbeddedData = &[
    ("night.ron", include_str!("../data/night.ron")),
    ("endless.ron", include_str!("../data/endless.ron")),
    ("invasion.ron", include_str!("../data/invasion.ron")),
    ("nights.ron", include_str!("../data/nights.ron")),
    ("long_run.ron", include_str!("../data/long_run.ron")),
];

pub const LOCALES: Locales = shared::locales!();
