//! Which connections this program may make.

use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(feature = "sangre")]
use sangre::{NetMode, TransportError};

/// Tests of the menus run outside any network namespace, so they open no socket.
static IS_OFFLINE: AtomicBool = AtomicBool::new(cfg!(test));
static ALLOWS_INTERNET: AtomicBool = AtomicBool::new(false);

/// From now on no lobby opens or is joined, in any way.
pub fn stay_offline() {
    IS_OFFLINE.store(true, Ordering::Relaxed);
}

/// Public relays are for a person at a window: every other command refuses them.
pub fn allow_internet() {
    ALLOWS_INTERNET.store(true, Ordering::Relaxed);
}

/// A command line that names another way means it, whatever is then chosen on the screen.
#[cfg(feature = "sangre")]
pub fn restrict_to(net_mode: &NetMode) {
    ALLOWS_INTERNET.fetch_and(*net_mode == NetMode::Internet, Ordering::Relaxed);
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
