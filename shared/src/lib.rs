//! Saves, input mapping and localization: all that the games have in common.
//!
//! Nothing here knows of the engine or of any game.

pub mod data;
pub mod host;
pub mod input;
pub mod link;
pub mod locale;
pub mod save;
pub mod settings;
