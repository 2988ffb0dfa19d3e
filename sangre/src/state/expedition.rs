//! An expedition, the Forge within it, and how it ends.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sim::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// No expedition: the title, and the choice of class and danger.
    Title,
    Stage,
    Forge,
    Results,
}

#[derive(Debug, Clone, Serialize)]
pub struct Expedition {
    pub plan: Plan,
    pub players: Vec<Player>,
    /// At the Forge and in the results, the stage just left.
    pub stage: Stage,
    /// Each player's stall, while at the Forge.
    pub forge: Option<Vec<Stall>>,
    pub results: Option<Results>,
    /// Experience is shared, so the level is the group's.
    pub level: u16,
    pub experience: f32,
    /// How long each stage that is over took.
    pub stage_seconds: Vec<f32>,
    pub stages_cleared: u8,
    pub enemies_max: usize,

    pub(crate) lesson: Option<Lesson>,
    /// The mutators that an anomaly drew for this stage.
    pub(crate) madness: Vec<Id<Mutator>>,
    #[serde(skip)]
    pub(crate) checkpoint: Option<Box<Checkpoint>>,
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
    pub(crate) seed: u64,
    pub(crate) rigging: Rigging,
    pub(crate) dice: Dice,
    pub(crate) last_uid: Uid,
    /// Both are empty between ticks.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
    #[serde(skip)]
    pub(crate) firings: Vec<Firing>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Stall {
    pub offers: Vec<Offer>,
    /// The slots that the altar has served on this visit.
    pub altar_served: [bool; WEAPON_SLOTS],
    pub ready: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub counter: Counter,
    pub card: Card,
    pub price: Price,
    pub locked: bool,
    pub sold: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counter {
    Armourer,
    /// Objects and tag upgrades.
    Objects,
    /// Stat upgrades and equipment.
    Character,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Price {
    Gold(u32),
    Iron(u32),
    Blood(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Fell,
    MissedBell,
    Abandoned,
}

/// Each player's summary is their [`Tally`], and a profile's pay is [`Game::reward`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub ending: Ending,
}
