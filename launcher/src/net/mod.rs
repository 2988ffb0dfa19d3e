//! Carries a group's messages, and knows nothing of what they say.

mod meeting;
#[cfg(target_family = "wasm")]
mod offline;
#[cfg(not(target_family = "wasm"))]
mod quic;

use std::sync::atomic::{AtomicBool, Ordering};

pub use meeting::{Meeting, keys};
#[cfg(target_family = "wasm")]
pub use offline::Link;
#[cfg(not(target_family = "wasm"))]
pub use quic::Link;
use shared::link::{Failure, Way};

/// Tests of the menus run outside any network namespace, so they open no socket.
static IS_OFFLINE: AtomicBool = AtomicBool::new(cfg!(test));
static ALLOWS_INTERNET: AtomicBool = AtomicBool::new(false);

/// From now on no room opens or is joined, in any way.
pub fn stay_offline() {
    IS_OFFLINE.store(true, Ordering::Relaxed);
}

/// Public relays are for a person at a window: every other command refuses them.
pub fn allow_internet() {
    ALLOWS_INTERNET.store(true, Ordering::Relaxed);
}

/// A command line that names another way means it, whatever is then chosen on the screen.
pub fn keep_to(way: &Way) {
    ALLOWS_INTERNET.fetch_and(*way == Way::Internet, Ordering::Relaxed);
}

fn permit(way: &Way) -> Result<(), Failure> {
    match way {
        Way::Internet if !ALLOWS_INTERNET.load(Ordering::Relaxed) => Err(Failure::NoInternet),
        _ if IS_OFFLINE.load(Ordering::Relaxed) => Err(Failure::Offline),
        _ => Ok(()),
    }
}
