//! How players, their allies and their effects harm enemies.

pub mod actions;
pub mod allies;
pub mod damage;
pub mod effects;
pub mod launch;
pub mod pools;
pub mod shots;
pub mod statuses;
pub mod strike;
pub mod targeting;
pub mod weapons;
