//! What is particular to one system and its C libraries. Only this and `win32` hold `unsafe`.
#![allow(unsafe_code)]

/// Once a large block has been freed, glibc keeps later ones for itself: over 100 MB of old music
/// and textures. Fixed thresholds make it hand them back.
pub fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: these set two numbers of the allocator, under its own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        // A software renderer takes and frees up to 10 MB in each frame.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 12 << 20);
    }
}

/// ALSA prints to stderr when there is no sound card. This silences it on the calling thread.
pub fn silence_alsa() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int};

        type Text = *const c_char;
        type Arguments = *mut alsa_sys::__va_list_tag;
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: Arguments) {}
        // SAFETY: this stores a pointer to a function that lives for ever and touches nothing.
        unsafe { alsa_sys::snd_lib_error_set_local(Some(ignore)) };
    }
}

/// Xlib ends the program once its server has gone. This has it call `last` instead.
#[cfg(target_os = "linux")]
pub fn on_losing_x11(last: extern "C" fn(*mut x11_dl::xlib::Display) -> std::ffi::c_int) {
    if let Ok(xlib) = x11_dl::xlib::Xlib::open() {
        // SAFETY: this stores a pointer to a function that lives for ever.
        unsafe { (xlib.XSetIOErrorHandler)(Some(last)) };
    }
}

/// `None` for any window but Wayland's. It must be dropped before the window.
#[cfg(not(target_family = "wasm"))]
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn wayland_clipboard(
    window: &fyrox::window::Window,
) -> Option<Box<dyn fyrox::gui::copypasta::ClipboardProvider>> {
    #[cfg(target_os = "linux")]
    {
        use fyrox::{
            gui::copypasta::wayland_clipboard::create_clipboards_from_external,
            raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
        };

        if let RawDisplayHandle::Wayland(it) = window.display_handle().ok()?.as_raw() {
            // SAFETY: the window keeps its display connected for as long as it lives.
            let (_, clipboard) = unsafe { create_clipboards_from_external(it.display.as_ptr()) };
            return Some(Box::new(clipboard));
        }
    }
    None
}

/// On Windows, a program that was not started from a terminal has nowhere to print.
pub fn has_stderr() -> bool {
    cfg_select! {
        windows => { super::win32::console::has_stderr() }
        _ => { true }
    }
}

/// Returns once it is dismissed. Only Windows has one.
pub fn message_box(title: &str, text: &str) {
    cfg_select! {
        windows => { super::win32::message_box(title, text) }
        _ => { _ = (title, text) }
    }
}

/// Only Linux says.
pub fn resident_mb() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

/// The character that a key types in the current layout, or 0.
#[cfg(windows)]
pub fn typed_by(scancode: u8) -> u32 {
    const SCANCODE_TO_KEY: u32 = 1;
    const KEY_TO_CHARACTER: u32 = 2;
    // SAFETY: it takes two numbers and returns one.
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, map: u32) -> u32;
    }
    // The top bit marks a dead key.
    MapVirtualKeyW(MapVirtualKeyW(scancode.into(), SCANCODE_TO_KEY), KEY_TO_CHARACTER) & 0xffff
}
