//! What a profile can spend.

use std::collections::BTreeMap;

use crate::meta::Progress;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Balances {
    pub ash: u32,
    pub points: u32,
    pub minerals: BTreeMap<String, u32>,
}

impl Balances {
    pub fn of(progress: &Progress) -> Self {
        Self { ash: progress.ash, points: progress.points, minerals: progress.minerals.clone() }
    }

    pub fn has_any(&self) -> bool {
        self.ash > 0 || self.points > 0 || self.minerals.values().any(|&amount| amount > 0)
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.each(other, u32::saturating_add)
    }

    pub fn less(&self, other: &Self) -> Self {
        self.each(other, u32::saturating_sub)
    }

    /// Joins each balance with the other's. A mineral that one lacks counts as 0.
    pub fn each(&self, other: &Self, join: fn(u32, u32) -> u32) -> Self {
        let mineral = |name: &String| {
            let [one, other] = [self, other].map(|it| it.minerals.get(name).copied().unwrap_or(0));
            (name.clone(), join(one, other))
        };
        Self {
            ash: join(self.ash, other.ash),
            points: join(self.points, other.points),
            minerals: self.minerals.keys().chain(other.minerals.keys()).map(mineral).collect(),
        }
    }
}
