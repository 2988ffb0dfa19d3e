//! All that the games have in common: saves and settings, input mapping and localization.
//!
//! Beside those it holds the plain data that reaches a game from the launcher ([`host`]) and from the
//! baker ([`model`], [`assets`]), and the reader of RON files that a person may have edited ([`data`]).
//!
//! Nothing here knows of the engine or of any game.

pub mod assets;
pub mod data;
pub mod host;
pub mod input;
pub mod locale;
pub mod model;
pub mod save;
pub mod settings;
