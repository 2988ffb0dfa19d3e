//! The program in a browser: one game, with no command line and no files.

pub mod opening;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(target_family = "wasm")]
mod program;

#[cfg(target_family = "wasm")]
pub use self::program::run;
