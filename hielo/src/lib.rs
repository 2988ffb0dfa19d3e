//! Hielo: melt a frozen swimming pool with hot water, vacuum up the melt, and sell it.
//!
//! Each module uses only those under it:
//!
//! - [`fixtures`] has the screens of `--set screen=` and the benchmark scene
//! - `view` draws a Fyrox scene and plays the sounds (feature `view`)
//! - `hud` paints the HUD and the menus (feature `hud`)
//! - [`mesh`] turns the ice into triangles
//! - [`controls`] and [`bot`] give the game its input
//! - [`game`] leads from the title to the ending
//! - [`meta`] is what a profile keeps
//! - [`rules`] is the world and its tick
//! - [`data`] has the tables and the tuning
//! - [`ice`] is the grid of densities that melts
//! - [`pool`] has the pool's fixed measures

pub mod bot;
pub mod controls;
pub mod data;
pub mod fixtures;
pub mod game;
#[cfg(feature = "hud")]
pub mod hud;
pub mod ice;
pub mod mesh;
pub mod meta;
pub mod pool;
pub mod rules;
#[cfg(feature = "view")]
pub mod view;

use shared::{data::EmbeddedData, locale::Locales};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 2;

pub const DATA: EmbeddedData = &[
    ("finds.ron", include_str!("../data/finds.ron")),
    ("free.ron", include_str!("../data/free.ron")),
    ("ice.ron", include_str!("../data/ice.ron")),
    ("tools.ron", include_str!("../data/tools.ron")),
    ("hardness.ron", include_str!("../data/hardness.ron")),
    ("modules.ron", include_str!("../data/modules.ron")),
    ("tuning.ron", include_str!("../data/tuning.ron")),
    ("upgrades.ron", include_str!("../data/upgrades.ron")),
];

pub const LOCALES: Locales = shared::locales!();
