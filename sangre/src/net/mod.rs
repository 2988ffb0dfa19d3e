//! Playing in a group: plain messages in and out, with no socket and no clock.

mod room;

pub use room::{Halt, Member, Presence, Rejection, Room, Roster, State, Trouble, Wish};
