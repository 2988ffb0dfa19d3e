//! Where enemies come from, and what they do.

pub mod ai;
pub mod attacks;
pub mod bugs;
pub mod encircle;
pub mod horde;
pub mod spawn;
pub mod steering;
