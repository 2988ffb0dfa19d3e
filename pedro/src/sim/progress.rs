//! What a profile keeps.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::save::SaveFormat;

use super::{Ghost, Rank, Ward};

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
    /// Of the fastest run.
    pub ghost: Ghost,
}

impl SaveFormat for Progress {
    const VERSION: u32 = 1;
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
