//! Two copies of a profile's progress as one.
//!
//! Counters take the maximum and unlocks the union. What can be spent or undone comes whole from
//! the more recent copy. Every field is named here, so that a new one cannot be forgotten.

use super::*;

impl Progress {
    pub fn merged(&self, other: &Self) -> Self {
        let self_is_latest = self.recency() >= other.recency();
        let latest = if self_is_latest { self } else { other };
        let mut merged = Self {
            changed_at: latest.changed_at,
            ash: latest.ash,
            points: latest.points,
            minerals: latest.minerals.clone(),
            habit: latest.habit.clone(),
            packed: latest.packed.clone(),
            descent: latest.descent.clone(),
            ticket: latest.ticket,
            refuge: self.refuge.merged(&other.refuge, self_is_latest),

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
            receipts: self.receipts.merged(&other.receipts),
        };
        merged.keep_best_pieces();
        merged
    }

    /// A copy that has never gone down is the older whatever its date, or the tutorial on a new
    /// machine would cost a veteran their ash. Of two with one date the richer is the later. The
    /// rest of what the later one decides breaks any tie left, so that their order never matters.
    fn recency(&self) -> impl Ord {
        let rest = (&self.minerals, &self.habit, &self.packed, &self.descent, self.ticket);
        let rest = format!("{rest:?}");
        (self.expeditions > 0, self.changed_at, self.ash, self.points, self.refuge.purse, rest)
    }
}

impl Takings {
    pub(in crate::sim) fn most(&self, other: &Self) -> Self {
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
