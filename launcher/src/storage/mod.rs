//! Saves and preferences, while the program runs.

pub mod preferences;
pub mod saves;
mod writer;
