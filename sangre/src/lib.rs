//! Sangre y Ceniza: a dark horde survivor.

pub mod bot;
#[cfg(feature = "hud")]
pub mod hud;
pub mod sim;
pub mod text;
#[cfg(feature = "view")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 1;

pub const DATA: EmbeddedData = &[
    ("allies.ron", include_str!("../data/allies.ron")),
    ("biomes.ron", include_str!("../data/biomes.ron")),
    ("classes.ron", include_str!("../data/classes.ron")),
    ("enemies.ron", include_str!("../data/enemies.ron")),
    ("perks.ron", include_str!("../data/perks.ron")),
    ("tuning.ron", include_str!("../data/tuning.ron")),
    ("upgrades.ron", include_str!("../data/upgrades.ron")),
    ("weapons.ron", include_str!("../data/weapons.ron")),
];

/// The interface's text, and the content's.
pub const LOCALES: Locales = Locales {
    es: concat!(include_str!("../locales/es.ftl"), "\n", include_str!("../locales/content.es.ftl")),
    en: concat!(include_str!("../locales/en.ftl"), "\n", include_str!("../locales/content.en.ftl")),
};
