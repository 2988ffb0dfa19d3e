//! The HUD and the menus, driven through egui with no engine.
#![cfg(feature = "hud")]

mod medals;
mod menus;
mod play;
mod rig;
