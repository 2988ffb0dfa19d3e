//! The rules: state and inputs in, state and events out.
//!
//! Places are in metres on the floor: `x` grows east and `y` south, and cell `(x, y)` covers
//! `x..x + 1`. Times are in seconds unless a name says ticks.

mod checkpoint;
mod data;
mod dice;
mod event;
mod feats;
mod flow;
mod game;
mod gear;
mod generate;
mod geometry;
mod grid;
mod home;
mod input;
mod loadout;
mod mode;
mod play;
mod progress;
pub mod refuge;
mod scene;
mod setup;
mod state;

pub use checkpoint::{Checkpoint, SavedPiece};
pub use data::*;
pub(crate) use dice::Dice;
pub use event::*;
pub use feats::{CLOSE_CALL_LIFE, Feat, Milestone};
use flow::Flow;
pub use game::{Figures, Game};
pub(crate) use geometry::{cells_within, heading, toward};
use grid::Grid;
pub use home::*;
pub use input::*;
pub use mode::*;
use play::Firing;
pub use play::{Claim, Pointer, Pressure, Shortcut, Sight, Trial};
pub(crate) use progress::Outing;
pub use progress::{Bests, Descent, Habit, Lifetime, Night, Packed, Progress, Receipts};
pub use scene::Scene;
pub use setup::{Handicap, Rigging, SetValues, Setup, SetupError, content, set_keys};
pub use state::*;

pub const TICKS_PER_SECOND: u32 = 30;
/// The length of a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const MAX_PLAYERS: usize = 4;
pub const WEAPON_SLOTS: usize = 4;
