//! Running a game: the traits that it implements, its session and its recording.

pub mod any_game;
pub mod catalog;
pub mod clock;
pub mod crash;
pub mod game;
mod game_session;
pub mod keys;
pub mod launch;
pub mod menu_theme;
pub mod notice;
pub mod other_profiles;
pub mod play_log;
mod practice;
pub mod progress;
pub mod recording;
pub mod session;
#[cfg(any(test, target_family = "wasm"))]
pub mod showcase;
pub mod standing;
pub mod watch;
