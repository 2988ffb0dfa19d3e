//! What a profile keeps.

mod ghost;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::save::{Merge, Part, SaveFormat};

pub use self::ghost::Ghost;
use crate::{
    data::{TICKS_PER_SECOND, Ward},
    rules::Rank,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub has_seen_opening: bool,
    pub wards: BTreeMap<Ward, Record>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best_ticks: Option<u32>,
    pub best_rank: Option<Rank>,
    pub hats: [bool; 3],
    /// The path of the fastest run.
    pub ghost: Ghost,
}

impl SaveFormat for Progress {
    const VERSION: u32 = 1;
}

impl Merge for Progress {
    fn merged(&self, other: &Self) -> Self {
        let mut wards = self.wards.clone();
        for (&ward, theirs) in &other.wards {
            let merged = wards.get(&ward).map_or(theirs.clone(), |ours| ours.merged(theirs));
            wards.insert(ward, merged);
        }
        Self { has_seen_opening: self.has_seen_opening || other.has_seen_opening, wards }
    }

    fn parts(&self) -> Vec<Part> {
        let part = |(ward, record): (&Ward, &Record)| {
            Part::new(format!("ward {}", ward.number()), record.summary())
        };
        self.wards.iter().map(part).collect()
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
            hats: std::array::from_fn(|hat| self.hats[hat] || other.hats[hat]),
            ghost: faster.ghost.clone(),
        }
    }

    fn summary(&self) -> String {
        let seconds = |ticks| format!("{:.2} s", f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        let rank = self.best_rank.map(|rank| format!("rank {rank:?}"));
        let hats = format!("hats {}", self.hats.iter().filter(|&&found| found).count());
        let words = self.best_ticks.map(seconds).into_iter().chain(rank).chain([hats]);
        words.collect::<Vec<_>>().join(", ")
    }
}

impl Progress {
    pub fn is_cleared(&self, ward: Ward) -> bool {
        self.wards.get(&ward).is_some_and(|record| record.best_ticks.is_some())
    }

    pub fn is_open(&self, ward: Ward) -> bool {
        self.is_cleared(ward) || ward.previous().is_none_or(|before| self.is_cleared(before))
    }

    pub fn first_uncleared(&self) -> Option<Ward> {
        Ward::all().find(|&ward| !self.is_cleared(ward))
    }

    pub fn cleared(&self) -> usize {
        Ward::all().filter(|&ward| self.is_cleared(ward)).count()
    }

    pub fn hats(&self) -> usize {
        self.wards.values().flat_map(|record| record.hats).filter(|&found| found).count()
    }

    /// An A in any ward; the escape; every hat, and an A in every ward.
    pub fn trophies(&self) -> [bool; 3] {
        let graded_a = self.wards.values().filter(|record| record.best_rank >= Some(Rank::A));
        let (graded_a, wards) = (graded_a.count(), Ward::all().count());
        [graded_a > 0, self.is_cleared(Ward::LAST), graded_a == wards && self.hats() == 3 * wards]
    }
}
