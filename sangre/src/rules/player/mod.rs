//! What a player does by their own input, and what happens to their body.

pub mod compass;
pub mod dash;
pub mod dig;
pub mod health;
pub mod movement;
pub mod presence;
pub mod sight;
pub mod sigils;
