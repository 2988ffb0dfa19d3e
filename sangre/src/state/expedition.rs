//! An expedition, the Forge within it, and how it ends.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Card, Checkpoint, Event, Experience, Lesson, Overrides, Plan, Players, RuleSet, Seat, Stage,
    Triggered, WEAPON_SLOTS,
};
use crate::{
    data::{Biome, Data, Feat, Id, Mutator},
    math::Rng,
};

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
    pub players: Players,
    /// At the Forge and in the results, the stage just left.
    pub stage: Stage,
    /// Each player's stall, while at the Forge.
    pub forge: Option<Vec<Stall>>,
    pub results: Option<Results>,
    pub xp: Experience,
    /// How long each stage that is over took.
    pub stage_seconds: Vec<f32>,
    pub stages_cleared: u8,
    pub enemies_max: usize,

    pub(crate) lesson: Option<Lesson>,
    #[serde(skip)]
    pub(crate) rules: RuleSet,
    #[serde(skip)]
    pub(crate) checkpoint: Option<Box<Checkpoint>>,
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
    pub(crate) seed: u64,
    pub(crate) overrides: Overrides,
    pub(crate) rng: Rng,

    /// Both are empty between ticks.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
    #[serde(skip)]
    pub(crate) triggered: Vec<Triggered>,
}

impl Expedition {
    pub fn data(&self) -> &Data {
        &self.data
    }

    pub fn phase(&self) -> Phase {
        match (&self.results, &self.forge) {
            (Some(_), _) => Phase::Results,
            (None, Some(_)) => Phase::Forge,
            (None, None) => Phase::Stage,
        }
    }

    /// Whether the world stands still for a lone player's cards.
    pub fn is_waiting(&self) -> bool {
        matches!(&self.players[..], [alone] if alone.cards.choice.is_some())
    }

    /// The stage whose bell wins; the endless mode has none.
    pub fn last_stage(&self) -> Option<u8> {
        self.plan.variant.last_stage(self.plan.mode, &self.data)
    }

    pub(crate) fn is_last_stage(&self) -> bool {
        self.stage.number >= self.last_stage().unwrap_or(u8::MAX)
    }

    /// That of the stage under way.
    pub fn biome(&self) -> &Biome {
        &self.data.biomes[self.stage.biome]
    }

    pub fn is_won(&self) -> bool {
        self.results.as_ref().is_some_and(|results| results.ending == Ending::Won)
    }

    /// How much of a feat a player has done in this expedition.
    pub(crate) fn feat(&self, seat: Seat, feat: Feat) -> u32 {
        let tally = &self.players[seat].tally;
        match feat {
            Feat::Extractions => self.stages_cleared.into(),
            Feat::Wins => self.is_won().into(),
            Feat::Level => self.xp.level.into(),
            Feat::Kills | Feat::KillsInOne => tally.kills,
            Feat::Elites => tally.elites,
            Feat::Walls => tally.walls,
            Feat::GoldSpent => tally.gold_spent,
            Feat::Projectiles => tally.projectiles,
            Feat::Flasks
            | Feat::Altars
            | Feat::Prisoners
            | Feat::Blessings
            | Feat::Rerolls
            | Feat::Evolutions
            | Feat::Unions
            | Feat::Blocks
            | Feat::Abilities
            | Feat::Chests
            | Feat::CloseCalls
            | Feat::AttackSpeed
            | Feat::Blow => tally.feats[feat as usize],
        }
    }

    /// The plan's, and those that an anomaly drew for this stage.
    pub fn mutators(&self) -> impl Iterator<Item = Id<Mutator>> {
        self.rules.mutators.iter().copied()
    }

    /// Whether players have their class's ability, and weapons their overcharges.
    pub fn has_abilities(&self) -> bool {
        !self.rules.old_ways
    }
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
