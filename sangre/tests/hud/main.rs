//! The HUD and the menus, driven through egui with no engine.
#![cfg(feature = "hud")]

mod menus;
mod play;
mod rig;
