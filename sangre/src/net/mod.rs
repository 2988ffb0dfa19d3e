//! Playing in a group: plain messages in and out, with no socket and no clock.
//!
//! The host's game is an ordinary one, stepped with an input for every seat. A guest's is never
//! stepped: it is a mirror, built from the seed and overwritten with what the host tells it.

mod details;
mod guest;
mod host;
mod session;

mod channel;
mod lobby;
mod message;
mod snapshot;
mod status;
#[cfg(test)]
mod tests;
mod transport;
mod validate;

use std::time::Duration;

pub use session::{Identity, Session};
pub use status::status;
pub use transport::{LONGEST_MESSAGE, Peer, Search, TransportCommand, TransportEvent};

use crate::{game::Game, state::Event};

/// A connection that is silent for this long has dropped.
const SILENCE: Duration = Duration::from_secs(3);
/// A guest who dropped can come back for this long.
pub(crate) const GRACE: Duration = Duration::from_secs(120);
const SNAPSHOTS_A_SECOND: u32 = 8;

/// What a host or a guest reads and changes while it handles a tick or a packet.
struct NetContext<'a> {
    game: &'a mut Game,
    outbox: &'a mut Vec<TransportCommand>,
    /// For the view, with the next tick.
    events: &'a mut Vec<Event>,
    now: Duration,
}
