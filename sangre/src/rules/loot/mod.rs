//! What falls on the floor, and what it gives.

pub mod drops;
pub mod pickups;
