//! What a profile keeps.

mod ghost;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::save::{Merge, Part, SaveFormat};

pub use self::ghost::Ghost;
use crate::{
    data::{Act, Named, Outfit, TICKS_PER_SECOND, Ward},
    rules::Rank,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub has_seen_opening: bool,
    pub wards: BTreeMap<Ward, WardRecord>,
    pub acts: BTreeMap<Act, Record>,
    /// The player's own, by [`crate::map::shelf::OwnMap::key`].
    pub maps: BTreeMap<String, Record>,
    pub outfit: Option<Outfit>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best_ticks: Option<u32>,
    pub best_rank: Option<Rank>,
    /// The medal for a run with no alarm.
    pub unseen: bool,
    /// The path of the fastest run.
    pub ghost: Ghost,
}

/// A ward's hats, and its record from when it was one map. With such a record it still counts as
/// cleared, and its rank for trophies.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WardRecord {
    pub best_ticks: Option<u32>,
    pub best_rank: Option<Rank>,
    pub hats: [bool; 3],
    pub ghost: Ghost,
}

impl SaveFormat for Progress {
    /// Version 1 has no acts, maps or outfit, and opens as it is. An older program would drop them.
    const VERSION: u32 = 2;
}

impl WardRecord {
    fn earlier(&self) -> Record {
        let Self { best_ticks, best_rank, ghost, .. } = self.clone();
        Record { best_ticks, best_rank, unseen: false, ghost }
    }

    fn merged(&self, other: &Self) -> Self {
        let Record { best_ticks, best_rank, ghost, .. } = self.earlier().merged(&other.earlier());
        let hats = std::array::from_fn(|hat| self.hats[hat] || other.hats[hat]);
        Self { best_ticks, best_rank, hats, ghost }
    }
}

fn joined<K: Ord + Clone, V: Clone>(
    ours: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
    merge: impl Fn(&V, &V) -> V,
) -> BTreeMap<K, V> {
    let mut both = ours.clone();
    for (key, value) in theirs {
        both.insert(key.clone(), ours.get(key).map_or(value.clone(), |it| merge(it, value)));
    }
    both
}

impl Merge for Progress {
    fn merged(&self, other: &Self) -> Self {
        Self {
            has_seen_opening: self.has_seen_opening || other.has_seen_opening,
            acts: joined(&self.acts, &other.acts, Record::merged),
            wards: joined(&self.wards, &other.wards, WardRecord::merged),
            maps: joined(&self.maps, &other.maps, Record::merged),
            outfit: self.outfit.max(other.outfit),
        }
    }

    fn parts(&self) -> Vec<Part> {
        let ward = |(ward, record): (&Ward, &WardRecord)| {
            let mut words = record.earlier().summary();
            words.push(format!("hats {}", record.hats.iter().filter(|&&found| found).count()));
            (format!("ward {}", ward.number()), words)
        };
        let acts = self.acts.iter().map(|(act, record)| (format!("act {act}"), record.summary()));
        let maps = self.maps.iter().map(|(key, record)| (format!("map {key}"), record.summary()));
        let all = self.wards.iter().map(ward).chain(acts).chain(maps);
        all.map(|(name, words)| Part::new(name, words.join(", "))).collect()
    }
}

impl Record {
    /// The ghost goes with the faster time.
    fn merged(&self, other: &Self) -> Self {
        let pace = |record: &Self| (record.best_ticks.is_none(), record.best_ticks);
        let order = pace(self).cmp(&pace(other)).then_with(|| other.ghost.cmp(&self.ghost));
        let faster = if order.is_le() { self } else { other };
        Self {
            best_ticks: faster.best_ticks,
            best_rank: self.best_rank.max(other.best_rank),
            unseen: self.unseen || other.unseen,
            ghost: faster.ghost.clone(),
        }
    }

    fn summary(&self) -> Vec<String> {
        let seconds = |ticks| format!("{:.2} s", f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        let rank = self.best_rank.map(|rank| format!("rank {rank:?}"));
        let medal = self.unseen.then(|| "unseen".to_owned());
        self.best_ticks.map(seconds).into_iter().chain(rank).chain(medal).collect()
    }
}

fn is_finished(record: Option<&Record>) -> bool {
    record.is_some_and(|record| record.best_ticks.is_some())
}

fn has_an_a(record: Option<&Record>) -> bool {
    record.is_some_and(|record| record.best_rank >= Some(Rank::A))
}

impl Progress {
    pub fn is_cleared(&self, ward: Ward) -> bool {
        is_finished(self.acts.get(&ward.boss())) || self.earlier(ward).is_some()
    }

    /// The ward's record from when it was one map, if it was cleared then.
    pub fn earlier(&self, ward: Ward) -> Option<&WardRecord> {
        self.wards.get(&ward).filter(|record| record.best_ticks.is_some())
    }

    fn is_passed(&self, act: Act) -> bool {
        is_finished(self.acts.get(&act)) || self.is_cleared(act.ward())
    }

    pub fn is_open(&self, act: Act) -> bool {
        self.is_passed(act) || act.previous().is_none_or(|before| self.is_passed(before))
    }

    /// The first act not yet passed, or else the first that has no record.
    pub fn next_act(&self) -> Option<Act> {
        let unplayed = || Act::all().find(|act| !is_finished(self.acts.get(act)));
        Act::all().find(|&act| !self.is_passed(act)).or_else(unplayed)
    }

    pub fn cleared(&self) -> usize {
        Ward::all().filter(|&ward| self.is_cleared(ward)).count()
    }

    pub fn hats_of(&self, ward: Ward) -> [bool; 3] {
        self.wards.get(&ward).map_or([false; 3], |record| record.hats)
    }

    pub fn hats(&self) -> usize {
        self.wards.values().flat_map(|record| record.hats).filter(|&found| found).count()
    }

    pub fn owns(&self, outfit: Outfit) -> bool {
        self.hats() >= outfit.price()
    }

    /// What he has chosen, or else the latest that he has earned.
    pub fn worn(&self) -> Outfit {
        let latest = Outfit::ALL.iter().copied().rfind(|&outfit| self.owns(outfit));
        self.outfit.filter(|&outfit| self.owns(outfit)).or(latest).unwrap_or(Outfit::Foil)
    }

    /// An A anywhere; the escape; every hat, and an A in every act.
    pub fn trophies(&self) -> [bool; 3] {
        let had_an_a =
            |ward: Ward| self.wards.get(&ward).is_some_and(|it| it.best_rank >= Some(Rank::A));
        let any_a = Act::all().any(|act| has_an_a(self.acts.get(&act)) || had_an_a(act.ward()));
        let is_mastered = |ward: Ward| {
            let graded = ward.acts().iter().all(|act| has_an_a(self.acts.get(act)));
            (graded || had_an_a(ward)) && self.hats_of(ward) == [true; 3]
        };
        [any_a, self.is_cleared(Ward::LAST), Ward::all().all(is_mastered)]
    }
}
