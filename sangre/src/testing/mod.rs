//! Quick ways for a test to arrange a game. They skip the rules, so the program has none of them.

mod cheats;
mod progress;
mod scenes;
mod shortcuts;

pub use scenes::Scene;
pub use shortcuts::Shortcut;
