//! Hielo: melt a frozen swimming pool with hot water, vacuum up the melt, and sell it.

pub mod bot;
pub mod controls;
#[cfg(feature = "hud")]
pub mod hud;
pub mod mesh;
pub mod sim;
#[cfg(feature = "view")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 1;

pub const DATA: EmbeddedData = &[
    ("finds.ron", include_str!("../data/finds.ron")),
    ("hardness.ron", include_str!("../data/hardness.ron")),
    ("modules.ron", include_str!("../data/modules.ron")),
    ("tuning.ron", include_str!("../data/tuning.ron")),
    ("upgrades.ron", include_str!("../data/upgrades.ron")),
];

pub const LOCALES: Locales = shared::locales!();
