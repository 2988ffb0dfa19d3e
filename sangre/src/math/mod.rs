//! Geometry, time and seeded chance, which know nothing of the game.
//!
//! Places are in metres on the floor: `x` grows east and `y` south, and cell `(x, y)` covers
//! `x..x + 1`. Times are in seconds unless a name says ticks.

mod cell;
mod geometry;
mod rng;
mod shape;
mod time;

pub(crate) use cell::cells_within;
pub use cell::{Cell, SIDES, cell_of, centre_of};
pub(crate) use geometry::{all_round, fanned, heading, nearest_to, toward};
pub(crate) use rng::Rng;
pub use shape::Shape;
pub(crate) use time::{BEAT, count_down, fill, ticks};
pub use time::{DT, TICKS_PER_SECOND};
