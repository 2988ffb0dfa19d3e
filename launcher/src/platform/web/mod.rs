//! The program in a browser: one game, or the front page, with no command line and no files.

pub mod front;
pub mod opening;
#[cfg(target_family = "wasm")]
mod page;
// Whatever a game's page exports would bring the engine into the front page's program.
#[cfg(all(target_family = "wasm", not(feature = "front-page")))]
mod program;
#[cfg(all(target_family = "wasm", feature = "solo"))]
mod sim;

#[cfg(all(target_family = "wasm", feature = "front-page"))]
pub use self::front::entry::run;
#[cfg(all(target_family = "wasm", not(feature = "front-page")))]
pub use self::program::run;
