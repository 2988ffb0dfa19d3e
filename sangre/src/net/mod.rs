//! Playing in a group: plain messages in and out, with no socket and no clock.
//!
//! The host's game is an ordinary one, stepped with an input for every seat. A guest's is never
//! stepped: it is a mirror, built from the seed and overwritten with what the host tells it.

mod details;
mod group;
mod guest;
mod host;
mod inspect;
mod line;
mod message;
mod room;
mod snapshot;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use group::{Group, Identity};
use shared::link::Order;

use crate::{game::Game, state::Event};

/// A connection that is silent for this long has dropped.
const SILENCE: Duration = Duration::from_secs(3);
/// A guest who dropped can come back for this long.
const GRACE: Duration = Duration::from_secs(120);
const SNAPSHOTS_A_SECOND: u32 = 8;

/// What a host or a guest works on.
struct Desk<'a> {
    game: &'a mut Game,
    orders: &'a mut Vec<Order>,
    /// For the view, with the next tick.
    events: &'a mut Vec<Event>,
    now: Duration,
}
