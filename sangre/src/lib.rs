//! Sangre y Ceniza: a dark horde survivor.
//!
//! Each folder uses only those that come before it: `math`, `data`, `state`, `rules`, `meta`,
//! `game`, `net`, `bot`, `text`, `hud`, `view`, `fixtures`.

pub mod bot;
pub mod data;
pub mod fixtures;
pub mod game;
#[cfg(feature = "hud")]
pub mod hud;
pub mod math;
pub mod meta;
pub mod net;
pub mod rules;
pub mod state;
pub mod text;
#[cfg(feature = "view")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 3;

pub const DATA: EmbeddedData = &[
    ("allies.ron", include_str!("../data/allies.ron")),
    ("anomalies.ron", include_str!("../data/anomalies.ron")),
    ("biomes.ron", include_str!("../data/biomes.ron")),
    ("classes.ron", include_str!("../data/classes.ron")),
    ("enemies.ron", include_str!("../data/enemies.ron")),
    ("equipment.ron", include_str!("../data/equipment.ron")),
    ("home/achievements.ron", include_str!("../data/home/achievements.ron")),
    ("home/challenges.ron", include_str!("../data/home/challenges.ron")),
    ("home/mastery.ron", include_str!("../data/home/mastery.ron")),
    ("home/night.ron", include_str!("../data/home/night.ron")),
    ("home/well.ron", include_str!("../data/home/well.ron")),
    ("objects.ron", include_str!("../data/objects.ron")),
    ("mechanics.ron", include_str!("../data/mechanics.ron")),
    ("modes.ron", include_str!("../data/modes.ron")),
    ("mutators.ron", include_str!("../data/mutators.ron")),
    ("perks.ron", include_str!("../data/perks.ron")),
    ("relics.ron", include_str!("../data/relics.ron")),
    ("shots.ron", include_str!("../data/shots.ron")),
    ("sigils.ron", include_str!("../data/sigils.ron")),
    ("traits.ron", include_str!("../data/traits.ron")),
    ("tuning.ron", include_str!("../data/tuning.ron")),
    ("unions.ron", include_str!("../data/unions.ron")),
    ("upgrades.ron", include_str!("../data/upgrades.ron")),
    ("weapons.ron", include_str!("../data/weapons.ron")),
    ("weapons_common.ron", include_str!("../data/weapons_common.ron")),
    ("weapons_guild.ron", include_str!("../data/weapons_guild.ron")),
    ("weapons_outcast.ron", include_str!("../data/weapons_outcast.ron")),
];

/// The interface's text, and the content's.
pub const LOCALES: Locales = shared::locales!(
    "locales/",
    "locales/content.",
    "locales/arsenal.",
    "locales/names.",
    "locales/home.",
    "locales/refuge.",
    "locales/play.",
    "locales/room."
);
