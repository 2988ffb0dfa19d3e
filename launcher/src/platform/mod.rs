//! The machine: the window and its devices, sound, the browser's page and the log.

mod audio;
pub mod logging;
pub mod system;
#[cfg(any(test, target_family = "wasm"))]
pub mod web;
#[cfg(windows)]
pub mod win32;
pub mod window;
