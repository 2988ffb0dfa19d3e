//! Which connections this program may make.

use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(feature = "sangre")]
use sangre::{NetMode, TransportError};

/// Tests of the menus run outside any network namespace, so they open no socket.
static IS_OFFLINE: AtomicBool = AtomicBool::new(cfg!(test));
static ALLOWS_INTERNET: AtomicBool = AtomicBool::new(false);

/// From now on no lobby opens or is joined, in any way.
#[cfg(not(target_family = "wasm"))]
pub fn stay_offline() {
    IS_OFFLINE.store(true, Ordering::Relaxed);
}

/// Public relays are for a person at a window: every other command refuses them.
pub fn allow_internet() {
    ALLOWS_INTERNET.store(true, Ordering::Relaxed);
}

/// A command line that names another way means it, whatever is then chosen on the screen. Returns
/// whether public relays may still be used.
#[cfg(feature = "sangre")]
pub fn restrict_to(named: Option<&NetMode>) -> bool {
    let keeps = named.is_none_or(|net_mode| *net_mode == NetMode::Internet);
    ALLOWS_INTERNET.fetch_and(keeps, Ordering::Relaxed) && keeps
}

#[cfg(feature = "sangre")]
pub fn permit(net_mode: &NetMode) -> Result<(), TransportError> {
    match net_mode {
        NetMode::Internet if !ALLOWS_INTERNET.load(Ordering::Relaxed) => {
            Err(TransportError::NoInternet)
        }
        _ if IS_OFFLINE.load(Ordering::Relaxed) => Err(TransportError::Offline),
        _ => Ok(()),
    }
}
