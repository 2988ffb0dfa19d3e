//! A stage's map, its goals, and what happens on it besides the fight.

pub mod bell;
pub mod cart;
pub mod census;
pub mod defence;
pub mod generate;
pub mod hazards;
pub mod objectives;
pub mod placement;
pub mod quests;
pub mod setup;
pub mod sites;
pub mod supplies;
pub mod timed_events;
pub mod traps;
