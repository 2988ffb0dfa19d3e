//! The rules of an expedition: state and inputs in, state and events out.
//!
//! `tick.rs` gives their order. Each folder is a subsystem of free functions, whose arguments are
//! the parts that they read and change. A rule that can set off any other, as a hit can, takes the
//! [`World`]. Only the files at this level see the whole [`Expedition`].

pub(crate) mod cards;
pub(crate) mod combat;
mod commands;
pub(crate) mod enemies;
mod feats;
pub(crate) mod forge;
mod lifecycle;
pub(crate) mod loot;
pub(crate) mod modes;
pub(crate) mod player;
mod pressure;
mod queries;
mod resume;
pub(crate) mod stage;
#[cfg(test)]
mod tests;
pub(crate) mod tick;
mod world;

pub use player::sight::{Pointer, Sight};
pub(crate) use world::World;
