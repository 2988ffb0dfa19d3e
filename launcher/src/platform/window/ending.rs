//! The ways in which a system ends the program. Each leads to [`wind_up`].

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Context, Result};
use signal_hook::{consts as signals, flag};

use crate::shell::Shell;

pub const NO_DISPLAY: &str = "the display has closed";

/// Closing the terminal that started the program sends the last of these.
const SIGNALS: &[i32] = &[
    signals::SIGINT,
    signals::SIGTERM,
    #[cfg(unix)]
    signals::SIGHUP,
];

thread_local! {
    /// Here, because the system's callbacks are given nothing of ours.
    static SHELL: RefCell<Weak<RefCell<Shell>>> = const { RefCell::new(Weak::new()) };
}

/// To be called on the window's thread. The flag is set when the process is told to end.
pub fn watch(shell: &Rc<RefCell<Shell>>, is_x11: bool) -> Result<Arc<AtomicBool>> {
    SHELL.set(Rc::downgrade(shell));
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    // Ctrl+C again ends it at once, should saving hang. No other signal may: a log-off sends
    // SIGTERM and SIGHUP together.
    flag::register_conditional_shutdown(signals::SIGINT, 1, is_told_to_end.clone())?;
    for &signal in SIGNALS {
        flag::register(signal, is_told_to_end.clone())?;
    }
    if is_x11 {
        #[cfg(target_os = "linux")]
        crate::platform::system::on_losing_x11(end_without_x11);
    }
    Ok(is_told_to_end)
}

/// Saves, and tells any group, before it returns; the window's loop then ends at its next turn.
/// It is for the window's thread, inside the loop or in a callback of the system's, and may be
/// called more than once.
pub fn wind_up() -> Result<()> {
    let shell = SHELL.with_borrow(Weak::upgrade).context("no window is open on this thread");
    let wound_up = shell.and_then(|shell| {
        shell.try_borrow_mut().context("the program was ended in the middle of a frame")?.wind_up()
    });
    wound_up.inspect_err(|cause| tracing::error!("cannot wind up: {cause:#}"))
}

/// Xlib calls it from whichever of its functions finds the server gone, and it must not return.
#[cfg(target_os = "linux")]
extern "C" fn end_without_x11(_: *mut x11_dl::xlib::Display) -> std::ffi::c_int {
    use std::io::Write;

    tracing::error!("{NO_DISPLAY}");
    let cause = wind_up().map_or_else(|cause| format!("{cause:#}"), |()| NO_DISPLAY.to_owned());
    // The terminal may have gone with it.
    _ = writeln!(std::io::stderr(), "cuarto: {cause}");
    std::process::exit(1)
}
