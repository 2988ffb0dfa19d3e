//! Two copies of a profile's progress as one.
//!
//! Counters take the maximum and unlocks the union. If one copy grew from the other, its balances
//! stand, so that what was spent stays spent. If not, nothing that either earned is lost.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use shared::save::{Merge, Part};

use super::{balances::Balances, receipts::Receipts};
use crate::meta::{
    Attempt, Bests, Lifetime, Night, Packed, Payout, Progress, SuspendedRun, refuge,
};

impl Merge for Progress {
    fn merged(&self, other: &Self) -> Self {
        if self == other {
            return self.clone();
        }
        let heir = match (self.grew_from(other), other.grew_from(self)) {
            (true, true) => {
                let lateness = |it: &&Self| (it.changed_at, Balances::of(it), it.refuge.purse);
                Some(std::cmp::max_by_key(self, other, lateness))
            }
            (true, false) => Some(self),
            (false, true) => Some(other),
            (false, false) => None,
        };
        let Balances { ash, points, minerals } =
            heir.map_or_else(|| self.pooled_with(other), Balances::of);
        let purse = heir.map_or(self.refuge.purse.max(other.refuge.purse), |it| it.refuge.purse);
        let latest = std::cmp::max_by_key(self, other, |it| it.recency());
        let mut suspended = self.suspended_with(other).into_iter();
        let gains = self.gains_with(other);
        Self {
            changed_at: self.changed_at.max(other.changed_at),
            ash,
            points,
            minerals,
            refuge: refuge::Records { purse, ..gains.refuge },
            last_loadout: latest.last_loadout.clone(),
            packed: latest.packed.clone(),
            ticket: latest.ticket,
            last_room: latest.last_room.clone(),
            suspended_run: suspended.next(),
            waiting: suspended.collect(),
            receipts: self.receipts.merged(&other.receipts),
            ..gains
        }
    }

    fn parts(&self) -> Vec<Part> {
        let total = |amounts: &BTreeMap<String, u32>| -> u64 {
            amounts.values().copied().map(u64::from).sum()
        };
        let counts = [
            Part::new("ash", self.ash),
            Part::new("minerals", total(&self.minerals)),
            Part::new("mastery points", self.points),
            Part::new("expeditions", self.expeditions),
            Part::new("wins", self.wins),
            Part::new("mastery", total(&self.mastery)),
            Part::new("Pozo levels", self.well.values().copied().map(u32::from).sum::<u32>()),
            Part::new("sigils", self.sigils.len()),
            Part::new("equipment", self.pieces.len()),
            Part::new("achievements", self.achievements.len()),
            Part::new("goals", self.night.goals.len()),
            Part::new("trials", self.trials.len()),
            Part::new("codex entries", self.codex.count()),
        ];
        let suspended = |it: &SuspendedRun| {
            let place = format!("stage {}, {} ash so far", it.checkpoint.stage(), it.paid.ash);
            Part::new("a suspended expedition", place)
        };
        counts.into_iter().chain(self.suspended().map(suspended)).collect()
    }
}

impl Progress {
    /// All that only ever grows. Every field is named, so that a new one cannot be forgotten.
    fn gains_with(&self, other: &Self) -> Self {
        let mut gains = Self {
            changed_at: 0,
            ash: 0,
            points: 0,
            minerals: BTreeMap::new(),
            last_loadout: None,
            packed: Packed::default(),
            suspended_run: None,
            waiting: Vec::new(),
            ticket: None,
            last_room: None,
            receipts: Receipts::default(),

            refuge: self.refuge.best(&other.refuge),
            coins: self.coins.max(other.coins),
            tutored: self.tutored || other.tutored,
            expeditions: self.expeditions.max(other.expeditions),
            wins: self.wins.max(other.wins),
            best_stage: self.best_stage.max(other.best_stage),
            most_cleared: self.most_cleared.max(other.most_cleared),
            mastery: joined(&self.mastery, &other.mastery, Ord::max),
            danger_won: joined(&self.danger_won, &other.danger_won, Ord::max),
            lifetime: self.lifetime.merged(&other.lifetime),
            feats: joined(&self.feats, &other.feats, Ord::max),
            records: self.records.merged(&other.records),
            achievements: &self.achievements | &other.achievements,
            well: joined(&self.well, &other.well, Ord::max),
            sigils: &self.sigils | &other.sigils,
            pieces: [&self.pieces[..], &other.pieces].concat(),
            night: Night {
                goals: &self.night.goals | &other.night.goals,
                scenes: &self.night.scenes | &other.night.scenes,
            },
            daily: joined(&self.daily, &other.daily, Attempt::best),
            weekly: joined(&self.weekly, &other.weekly, Attempt::best),
            trials: &self.trials | &other.trials,
            codex: self.codex.merged(&other.codex),
        };
        gains.keep_best_pieces();
        gains
    }

    /// Whether this copy holds every gain and every expedition of the other.
    fn grew_from(&self, other: &Self) -> bool {
        let is_later = self.changed_at >= other.changed_at;
        let knows = |it: &SuspendedRun| it.run_id.is_none_or(|run_id| self.receipts.has(run_id));
        self.gains_with(other) == self.gains_with(self)
            && other.receipts.earned_beyond(&self.receipts, is_later).is_none()
            && other.suspended().all(|it| knows(it) || self.suspended().any(|own| own == it))
    }

    /// Copies with no expedition in common add up. Of two that parted ways, each gains what the
    /// other has earned since and not spent.
    fn pooled_with(&self, other: &Self) -> Balances {
        if !self.receipts.shares_any_with(&other.receipts) {
            return Balances::of(self).plus(&Balances::of(other));
        }
        let gaining = |one: &Self, other: &Self| {
            let earned = other.receipts.earned_beyond(&one.receipts, true).unwrap_or_default();
            Balances::of(one).plus(&earned.each(&Balances::of(other), Ord::min))
        };
        gaining(self, other).each(&gaining(other, self), Ord::max)
    }

    /// The suspended expeditions of both, deepest first, less those that the other copy has ended.
    fn suspended_with(&self, other: &Self) -> Vec<SuspendedRun> {
        let mut all = Vec::new();
        for (one, other) in [(self, other), (other, self)] {
            let open = one.suspended().filter(|it| !other.has_ended(it));
            all.extend(open.map(|it| (it, one.changed_at)));
        }
        let depth = |it: &SuspendedRun| {
            let tick = it.state.as_ref().filter(|_| !it.checkpoint.is_at_forge()).map(|it| it.tick);
            Reverse((it.checkpoint.stage(), tick, it.paid.ash))
        };
        // Of two copies of one expedition, the further along is kept, and then the later.
        all.sort_by_cached_key(|&(it, date)| {
            (depth(it), it.run_id, Reverse(date), format!("{it:?}"))
        });
        let mut seen = BTreeSet::new();
        all.into_iter().filter(|(it, _)| seen.insert(it.run_id)).map(|(it, _)| it.clone()).collect()
    }

    /// Whether this copy has played an expedition at least as far, and no longer holds it.
    fn has_ended(&self, suspended_run: &SuspendedRun) -> bool {
        suspended_run.run_id.is_some_and(|run_id| {
            self.receipts.has(run_id)
                && self.receipts.paid(run_id).ash >= suspended_run.paid.ash
                && self.suspended().all(|own| own.run_id != suspended_run.run_id)
        })
    }

    /// Decides whose latest choices stand. A copy that has never gone down has made none.
    fn recency(&self) -> impl Ord + use<> {
        let choices =
            format!("{:?}", (&self.last_loadout, &self.packed, self.ticket, &self.last_room));
        (self.expeditions > 0, self.changed_at, choices)
    }
}

impl Payout {
    pub(crate) fn most(&self, other: &Self) -> Self {
        Self {
            counted: self.counted || other.counted,
            ash: self.ash.max(other.ash),
            mastery: self.mastery.max(other.mastery),
            coins: self.coins.max(other.coins),
            minerals: joined(&self.minerals, &other.minerals, Ord::max),
            feats: joined(&self.feats, &other.feats, Ord::max),
            offered: self.offered || other.offered,
        }
    }
}

impl Lifetime {
    fn merged(&self, other: &Self) -> Self {
        Self {
            kills: self.kills.max(other.kills),
            elites: self.elites.max(other.elites),
            walls: self.walls.max(other.walls),
            gold_spent: self.gold_spent.max(other.gold_spent),
            projectiles: self.projectiles.max(other.projectiles),
            minerals: self.minerals.max(other.minerals),
        }
    }
}

impl Bests {
    fn merged(&self, other: &Self) -> Self {
        Self {
            endless: self.endless.max(other.endless),
            danger: self.danger.max(other.danger),
            bad_mutators: self.bad_mutators.max(other.bad_mutators),
            bosses: &self.bosses | &other.bosses,
            classes: &self.classes | &other.classes,
            modes: &self.modes | &other.modes,
            anomalies: &self.anomalies | &other.anomalies,
        }
    }
}

/// The entries of both, with the better of each that they share.
fn joined<K: Ord + Clone, V: Copy>(
    one: &BTreeMap<K, V>,
    other: &BTreeMap<K, V>,
    better: fn(V, V) -> V,
) -> BTreeMap<K, V> {
    let mut all = one.clone();
    for (key, &value) in other {
        all.entry(key.clone()).and_modify(|kept| *kept = better(*kept, value)).or_insert(value);
    }
    all
}
