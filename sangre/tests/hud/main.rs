//! The HUD and the menus, driven through egui with no engine.
#![cfg(feature = "hud")]

mod achievements;
mod challenges;
mod eyes;
mod hands;
mod medals;
mod menus;
mod models;
mod night;
mod plan;
mod play;
mod results;
mod rig;
mod title;
mod tutorial;
mod well;
