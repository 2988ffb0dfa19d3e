//! What Windows needs and winit leaves out.
#![allow(unsafe_code)]

pub mod console;
mod session;
mod sticky_keys;
mod watchdog;

use std::{
    io, panic, ptr,
    sync::{Arc, atomic::AtomicBool},
};

use fyrox::window::Window;
use windows_sys::Win32::{
    System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState},
    UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW, PostMessageW, WM_NULL},
};

use self::{sticky_keys::ShortcutOff, watchdog::Watchdog};

// A laptop with two graphics chips gives the faster one to a program that exports these.
// The `.drectve` section passes flags to the linker, be it GNU's or Microsoft's.
#[cfg(target_arch = "x86_64")]
std::arch::global_asm!(
    ".section .rdata, \"dr\"",
    ".balign 4",
    ".globl NvOptimusEnablement, AmdPowerXpressRequestHighPerformance",
    "NvOptimusEnablement: .long 1",
    "AmdPowerXpressRequestHighPerformance: .long 1",
    ".section .drectve, \"yn\"",
    ".ascii \" -export:NvOptimusEnablement,data\"",
    ".ascii \" -export:AmdPowerXpressRequestHighPerformance,data\"",
    ".text",
);

/// Kept for as long as the window's loop runs.
pub struct Hooks {
    watchdog: Watchdog,
    sticky_keys: Option<ShortcutOff>,
}

impl Hooks {
    /// A log-off, a shutdown or the terminal's closing then sets the flag, and waits for the program.
    pub fn install(is_told_to_end: &Arc<AtomicBool>) -> io::Result<Self> {
        session::watch(is_told_to_end.clone())?;
        Ok(Self { watchdog: Watchdog::start()?, sticky_keys: None })
    }

    /// Called on every turn of the loop.
    pub fn follow(&mut self, window: &Window, is_in_game: bool) {
        self.watchdog.feed(window);
        if is_in_game && window.has_focus() {
            self.sticky_keys.get_or_insert_with(ShortcutOff::new);
        } else {
            self.sticky_keys = None;
        }
    }
}

/// winit catches a panic in its loop, and lets it go on only after the next message. So one is posted.
pub fn wake_loop_after_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        // SAFETY: with no window, this posts an empty message to the calling thread.
        unsafe { PostMessageW(ptr::null_mut(), WM_NULL, 0, 0) };
    }));
}

/// Starts the display's idle time again, as a key or the mouse would.
pub fn keep_display_on() {
    // SAFETY: it takes a number and returns one.
    unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
}

/// Returns once it is dismissed. While the session is ending nobody would read it, so there is none.
pub fn message_box(title: &str, text: &str) {
    if session::is_ending() {
        return;
    }
    let [title, text] = [title, text].map(|it| it.encode_utf16().chain([0]).collect::<Vec<_>>());
    // SAFETY: both strings end with a zero, and outlive the call.
    unsafe {
        MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND)
    };
}
