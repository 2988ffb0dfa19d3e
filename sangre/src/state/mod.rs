//! The state of an expedition. Views and bots read it; only the rules change it.
//!
//! Whatever moves has `at`, and `was` for a tick ago, so that a view can blend the two.

mod blank;
mod enemy;
mod expedition;
mod map;
mod player;
mod stage;
mod tally;
mod thing;

pub use enemy::*;
pub use expedition::*;
pub use map::*;
pub use player::*;
pub use stage::*;
pub use tally::*;
pub use thing::*;

/// A player's place in [`Expedition::players`].
pub type Seat = usize;

/// Names an enemy, ally, pickup or site for as long as it lasts.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Uid(pub u32);
