//! The rules: state and inputs in, state and events out.
//!
//! Places are in metres on the floor: `x` grows east and `y` south, and cell `(x, y)` covers
//! `x..x + 1`. Times are in seconds unless a name says ticks.

mod data;
mod event;
mod input;
mod state;

pub use data::*;
pub use event::*;
pub use input::*;
pub use state::*;

pub const TICKS_PER_SECOND: u32 = 30;
/// The length of a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const MAX_PLAYERS: usize = 4;
pub const WEAPON_SLOTS: usize = 4;
