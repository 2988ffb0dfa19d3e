//! The HUD and the menus, driven through egui with no engine.

mod achievements;
mod cards;
mod challenges;
mod codex;
mod eyes;
mod hands;
mod lobby;
mod medals;
mod menus;
mod models;
mod night;
mod plan;
mod play;
mod play_lessons;
mod play_sigils;
mod play_signals;
mod play_team;
mod refuge;
mod results;
mod rig;
mod sofa;
mod title;
mod tutorial;
mod well;
