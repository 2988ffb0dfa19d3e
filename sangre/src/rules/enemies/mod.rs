//! Where enemies come from, how strong they are, and what they do.

pub mod ai;
pub mod attacks;
pub mod bugs;
pub mod encircle;
pub mod horde;
pub mod pressure;
pub mod spawn;
pub mod steering;
