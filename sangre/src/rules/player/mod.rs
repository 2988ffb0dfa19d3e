//! What a player does by their own input, what happens to their body, and their levels.

pub mod compass;
pub mod dash;
pub mod dig;
pub mod experience;
pub mod health;
pub mod movement;
pub mod presence;
pub mod sight;
pub mod sigils;
pub mod signals;
pub mod tether;
