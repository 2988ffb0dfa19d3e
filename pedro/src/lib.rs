//! Paranoid Pedro: a hand-drawn action and stealth platformer.
//!
//! [`map`] reads a level, [`sim`] plays it, [`bot`] plays it well, and `view` draws it.

pub mod bot;
pub mod controls;
pub mod map;
pub mod scaling;
pub mod screens;
pub mod sim;
#[cfg(feature = "hud")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code or a built-in level plays the same inputs differently.
pub const RULES_VERSION: u32 = 1;

pub const DATA: EmbeddedData = &[("tuning.ron", include_str!("../data/tuning.ron"))];

pub const LOCALES: Locales =
    Locales { es: include_str!("../locales/es.ftl"), en: include_str!("../locales/en.ftl") };
