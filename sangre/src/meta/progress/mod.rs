//! What a profile keeps.

mod balances;
pub(super) mod codex;
mod feats;
pub(super) mod loose;
mod merge;
mod normalise;
pub(super) mod receipts;
pub(super) mod save_state;

use std::collections::{BTreeMap, BTreeSet};

use codex::Codex;
use receipts::{Receipts, RunId};
use save_state::SaveState;
use serde::{Deserialize, Serialize};
use shared::{
    data::DataError,
    save::{OldSave, SaveFormat},
};

use super::{Attempt, Payout, refuge};
use crate::{
    data::{Class, Milestone, Mineral},
    state::{BodyType, Checkpoint, KnownHost, LobbyCode, SavedPiece, Term},
};

/// The stages of one expedition that earn the first trophy, and the danger that earns the last.
const TROPHY_STAGES: u8 = 1;
const TROPHY_DANGER: u8 = 3;
/// Waiting expeditions beyond these keep only their checkpoint, so that a save stays small.
const EXACT_WAITING: usize = 8;

/// Content is named by id, so that a save outlives changes to the tables. Unknown ids are kept.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// When it last changed, in Unix seconds. It tells which of two copies is the more recent.
    #[serde(deserialize_with = "loose::number")]
    pub changed_at: i64,

    #[serde(deserialize_with = "loose::number")]
    pub ash: u32,
    /// Mastery points.
    #[serde(deserialize_with = "loose::number")]
    pub points: u32,
    /// By mineral.
    #[serde(deserialize_with = "loose::numbers")]
    pub minerals: BTreeMap<String, u32>,
    /// House coins, which nothing spends.
    #[serde(deserialize_with = "loose::number")]
    pub coins: u32,

    /// Whether the tutorial has been finished or turned down.
    pub tutored: bool,
    #[serde(deserialize_with = "loose::number")]
    pub expeditions: u32,
    #[serde(deserialize_with = "loose::number")]
    pub wins: u32,
    /// The deepest stage reached.
    #[serde(deserialize_with = "loose::number")]
    pub best_stage: u8,
    /// The most stages cleared in one expedition.
    #[serde(deserialize_with = "loose::number")]
    pub most_cleared: u8,
    /// By class.
    #[serde(deserialize_with = "loose::numbers")]
    pub mastery: BTreeMap<String, u32>,
    /// The highest danger won in an ordinary expedition, by biome.
    #[serde(deserialize_with = "loose::numbers")]
    pub danger_won: BTreeMap<String, u8>,
    pub lifetime: Lifetime,
    /// By [`Feat`], for those that have no count of their own.
    #[serde(deserialize_with = "loose::numbers")]
    pub feats: BTreeMap<String, u32>,
    pub records: Bests,
    pub achievements: BTreeSet<String>,

    /// The level of each of the Pozo's upgrades.
    #[serde(deserialize_with = "loose::numbers")]
    pub well: BTreeMap<String, u8>,
    /// The sigils that have been bought.
    pub sigils: BTreeSet<String>,
    /// The best offered of each piece, in the order of their ids.
    pub pieces: Vec<SavedPiece>,

    pub night: Night,
    /// By [`Contract::number`].
    pub daily: BTreeMap<i32, Attempt>,
    pub weekly: BTreeMap<i32, Attempt>,
    /// The trials that have been won, by [`Quest::name`].
    pub trials: BTreeSet<String>,
    pub refuge: refuge::Records,

    /// The hero, biome and danger of the latest expedition.
    #[serde(rename = "habit")]
    pub last_loadout: Option<LastLoadout>,
    pub packed: Packed,
    /// The solo expedition that can be resumed.
    #[serde(rename = "descent")]
    pub suspended_run: Option<SuspendedRun>,
    /// Other suspended expeditions. Each takes that place when the one before it ends.
    pub waiting: Vec<SuspendedRun>,
    pub receipts: Receipts,
    /// What the host of `last_room` knows this profile by, so that its seat outlasts a restart.
    pub ticket: Option<u64>,
    pub last_room: Option<LastRoom>,
    pub codex: Codex,
}

/// The latest lobby that this profile has tried to join.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LastRoom {
    pub code: LobbyCode,
    pub host: Option<KnownHost>,
    /// Whether the player left it, or was told to.
    pub has_left: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lifetime {
    #[serde(deserialize_with = "loose::number")]
    pub kills: u32,
    #[serde(deserialize_with = "loose::number")]
    pub elites: u32,
    #[serde(deserialize_with = "loose::number")]
    pub walls: u32,
    #[serde(deserialize_with = "loose::number")]
    pub gold_spent: u32,
    #[serde(deserialize_with = "loose::number")]
    pub projectiles: u32,
    /// Brought home.
    #[serde(deserialize_with = "loose::number")]
    pub minerals: u32,
}

/// The best of any one expedition, and what has ever been won.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// The deepest stage of an endless expedition.
    #[serde(deserialize_with = "loose::number")]
    pub endless: u8,
    /// The highest won over a biome's boss.
    #[serde(deserialize_with = "loose::number")]
    pub danger: u8,
    /// The most in one win.
    #[serde(deserialize_with = "loose::number")]
    pub bad_mutators: u8,
    /// The biomes whose boss was beaten.
    pub bosses: BTreeSet<String>,
    pub classes: BTreeSet<String>,
    pub modes: BTreeSet<String>,
    pub anomalies: BTreeSet<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Night {
    /// As `place:goal`.
    pub goals: BTreeSet<String>,
    /// The story scenes that have been watched.
    pub scenes: BTreeSet<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastLoadout {
    pub class: String,
    pub spec: String,
    pub body: BodyType,
    pub biome: String,
    #[serde(deserialize_with = "loose::number")]
    pub danger: u8,
}

/// The sigils and pieces for the next expedition, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Packed {
    /// Until the first choice, the ones that are given.
    pub sigils: Option<Vec<String>>,
    pub pieces: Vec<String>,
}

/// An expedition that was left, with its quest and what it has paid so far.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SuspendedRun {
    /// By [`Quest::name`].
    pub(crate) quest: String,
    #[serde(rename = "outing")]
    pub(crate) run_id: Option<RunId>,
    pub(crate) paid: Payout,
    /// What is resumed when there is no save state, or it does not open.
    pub(crate) checkpoint: Checkpoint,
    pub(crate) state: Option<SaveState>,
}

impl SaveFormat for Progress {
    const VERSION: u32 = 2;

    /// Version 1 has a part of the same fields, and only ordinary expeditions behind them.
    fn migrate(old: &OldSave) -> Result<Self, DataError> {
        let mut progress: Self = old.read()?;
        progress.tutored = progress.expeditions > 0;
        let won = || progress.danger_won.iter().filter(|(_, danger)| **danger > 0);
        progress.records.bosses = won().map(|(biome, _)| biome.clone()).collect();
        progress.records.danger = won().map(|(_, danger)| *danger).max().unwrap_or(0);
        progress.lifetime.minerals =
            progress.minerals.values().copied().fold(0, u32::saturating_add);
        Ok(progress)
    }
}

impl Progress {
    /// A stage cleared, a win, and a win at danger 3 or more.
    pub fn trophies(&self) -> [bool; 3] {
        [self.most_cleared >= TROPHY_STAGES, self.wins > 0, self.records.danger >= TROPHY_DANGER]
    }

    /// In the order in which they would be resumed.
    pub fn suspended(&self) -> impl Iterator<Item = &SuspendedRun> {
        self.suspended_run.iter().chain(&self.waiting)
    }

    /// Makes way for another expedition.
    pub(crate) fn queue_suspended_run(&mut self) {
        self.waiting.splice(..0, self.suspended_run.take());
        self.waiting.iter_mut().skip(EXACT_WAITING).for_each(|run| run.state = None);
    }

    pub(crate) fn drop_suspended_run(&mut self) {
        self.suspended_run = (!self.waiting.is_empty()).then(|| self.waiting.remove(0));
    }

    pub fn has_class(&self, class: &Class) -> bool {
        class.earned_by.is_none_or(|Milestone(feat, amount)| self.feat(feat) >= amount)
    }

    pub(crate) fn stock(&mut self, mineral: Mineral) -> &mut u32 {
        self.minerals.entry(mineral.key().to_owned()).or_default()
    }

    pub(crate) fn attempts(&self, term: Term) -> &BTreeMap<i32, Attempt> {
        match term {
            Term::Daily => &self.daily,
            Term::Weekly => &self.weekly,
        }
    }

    pub(crate) fn attempts_mut(&mut self, term: Term) -> &mut BTreeMap<i32, Attempt> {
        match term {
            Term::Daily => &mut self.daily,
            Term::Weekly => &mut self.weekly,
        }
    }

    pub(crate) fn keep_piece(&mut self, piece: SavedPiece) {
        self.pieces.push(piece);
        self.keep_best_pieces();
    }

    /// Traits break a tie, so that the order in which pieces came does not matter.
    fn keep_best_pieces(&mut self) {
        self.pieces.sort_by(|one, other| {
            (&one.id, other.quality as u8, &one.traits).cmp(&(
                &other.id,
                one.quality as u8,
                &other.traits,
            ))
        });
        self.pieces.dedup_by(|later, earlier| later.id == earlier.id);
    }
}
