//! Guardianes de la Noche: a cowboy protects a cowgirl from five waves of aliens.
//!
//! | Module | Holds | Needs |
//! |---|---|---|
//! | [`sim`] | the rules: state and input in, state and events out | |
//! | [`bot`] | players that press what a person would | |
//! | [`controls`], [`camera`] | from actions to the simulation's input | |
//! | `stage` | what is seen and heard, as plain data | feature `hud` |
//! | `hud` | panels and menus | feature `hud` |
//! | `view` | the stage in a Fyrox scene; the embedded assets | feature `view` |

pub mod bot;
pub mod camera;
pub mod controls;
#[cfg(feature = "hud")]
pub mod hud;
pub mod screens;
pub mod sim;
#[cfg(feature = "hud")]
pub mod stage;
#[cfg(feature = "view")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 1;

pub const DATA: EmbeddedData = &[
    ("night.ron", include_str!("../data/night.ron")),
    ("endless.ron", include_str!("../data/endless.ron")),
];

pub const LOCALES: Locales = shared::locales!();
