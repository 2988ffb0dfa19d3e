//! Sangre y Ceniza: a dark horde survivor.
//!
//! Each module uses only those under it:
//!
//! - `balance` has the bot play many expeditions, and reports on them (feature `balance`)
//! - [`fixtures`] has the screens of `--set screen=` and the benchmark scenes
//! - `view` draws a Fyrox scene and holds the assets (feature `view`)
//! - `hud` paints the panels and menus (feature `hud`)
//! - `text` names and describes the content
//! - `bot` sends the same input as a player
//! - [`net`] is the protocol of a group, with no socket
//! - `game` leads from the title to the results
//! - `meta` is what a profile keeps, and what is done between expeditions
//! - `rules` is an expedition's tick, by subsystem
//! - `state` is what the rules change
//! - `data` has the tables and the tuning
//! - `math` has cells, shapes and random numbers

// Only a build with the view reads all of the state, so only it can tell what is dead.
#![cfg_attr(not(feature = "view"), allow(dead_code, unused_imports))]

#[cfg(feature = "balance")]
pub mod balance;
mod bot;
mod data;
pub mod fixtures;
mod game;
#[cfg(feature = "hud")]
pub mod hud;
mod math;
mod meta;
pub mod net;
mod rules;
mod state;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "view")]
pub mod view;

pub use bot::{Bot, lobby_command};
pub use data::{Data, Mode};
pub use game::{
    Game, LobbyError, LobbyState, Network, ProfileNeed, SetValues, Setup, content, set_keys,
};
pub use math::{DT, TICKS_PER_SECOND, centre_of};
pub use meta::Progress;
use shared::{data::EmbeddedData, locale::Locales};
pub use state::{
    Command, Event, Expedition, HostKey, Input, Invitation, KnownHost, LobbyCode, LobbyCommand,
    Map, NetMode, Phase, Seat, Stick, TransportError,
};

/// Rises whenever the code plays the same inputs differently.
pub const RULES_VERSION: u32 = 4;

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
    ("home/refuge.ron", include_str!("../data/home/refuge.ron")),
    ("home/well.ron", include_str!("../data/home/well.ron")),
    ("objects.ron", include_str!("../data/objects.ron")),
    ("mechanics.ron", include_str!("../data/mechanics.ron")),
    ("modes.ron", include_str!("../data/modes.ron")),
    ("mutators.ron", include_str!("../data/mutators.ron")),
    ("perks.ron", include_str!("../data/perks.ron")),
    ("relics.ron", include_str!("../data/relics.ron")),
    ("set_pieces.ron", include_str!("../data/set_pieces.ron")),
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
    "locales/help.",
    "locales/home.",
    "locales/refuge.",
    "locales/play.",
    "locales/room.",
    "locales/sofa."
);
