//! What each expedition has paid a profile.
//!
//! An expedition can be met again: by a guest whose program restarts, or in a merged save whose
//! other copy played on. Its receipt is what keeps it from paying twice. Receipts also tell a merge
//! what two copies have in common, and what each has earned since.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{balances::Balances, loose};
use crate::{data::Pay, math::Rng, meta::Payout};

const KEPT: usize = 1000;
/// Only an expedition that may yet be resumed needs its feats, which are most of a receipt's size.
const KEPT_WHOLE: usize = 8;

/// Tells one expedition from another, even on one seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct RunId(u64);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Receipts(BTreeMap<RunId, Receipt>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Receipt {
    /// The profile's count of expeditions when it was written, by which the oldest are dropped.
    #[serde(deserialize_with = "loose::number")]
    number: u32,
    paid: Payout,
    /// For the goals, contracts, trials and achievements that it won.
    prizes: Pay,
}

impl RunId {
    pub fn of(circumstances: &[u64]) -> Self {
        Self(circumstances.iter().fold(0, |mixed, &more| Rng::new(mixed, more).seed()))
    }
}

impl Receipt {
    fn earned(&self) -> Balances {
        Balances {
            ash: self.paid.ash.saturating_add(self.prizes.ash),
            points: self.prizes.points,
            minerals: self.paid.minerals.clone(),
        }
    }
}

impl Receipts {
    pub(crate) fn paid(&self, run_id: RunId) -> Payout {
        self.0.get(&run_id).map(|receipt| receipt.paid.clone()).unwrap_or_default()
    }

    /// `paid` is a running total, and `prizes` are new.
    pub(crate) fn write(&mut self, run_id: RunId, number: u32, paid: &Payout, prizes: Pay) {
        let receipt = self.0.entry(run_id).or_default();
        receipt.number = number.max(receipt.number);
        receipt.paid = receipt.paid.most(paid);
        receipt.prizes.ash = receipt.prizes.ash.saturating_add(prizes.ash);
        receipt.prizes.points = receipt.prizes.points.saturating_add(prizes.points);
        self.prune();
    }

    pub(super) fn merged(&self, other: &Self) -> Self {
        let mut all = self.clone();
        for (&run_id, theirs) in &other.0 {
            let ours = all.0.entry(run_id).or_default();
            ours.number = ours.number.max(theirs.number);
            ours.paid = ours.paid.most(&theirs.paid);
            ours.prizes.ash = ours.prizes.ash.max(theirs.prizes.ash);
            ours.prizes.points = ours.prizes.points.max(theirs.prizes.points);
        }
        all.prune();
        all
    }

    pub(super) fn has(&self, run_id: RunId) -> bool {
        self.0.contains_key(&run_id)
    }

    pub(super) fn shares_any_with(&self, other: &Self) -> bool {
        self.0.keys().any(|&run_id| other.has(run_id))
    }

    /// What these expeditions paid that `other` was not paid. With `trusts_age`, one that is older
    /// than all of `other`'s is taken to have been dropped from it.
    pub(super) fn earned_beyond(&self, other: &Self, trusts_age: bool) -> Option<Balances> {
        let oldest = other.0.values().map(|receipt| receipt.number).min().filter(|_| trusts_age);
        let beyond = |(run_id, ours): (&RunId, &Receipt)| match other.0.get(run_id) {
            Some(theirs) => Some(ours.earned().less(&theirs.earned())).filter(Balances::has_any),
            None if oldest.is_some_and(|oldest| ours.number < oldest) => None,
            None => Some(ours.earned()),
        };
        self.0.iter().filter_map(beyond).reduce(|sum, more| sum.plus(&more))
    }

    fn prune(&mut self) {
        let mut newest_first: Vec<_> = self.0.iter().map(|(&id, it)| (it.number, id)).collect();
        newest_first.sort_unstable_by(|one, other| other.cmp(one));
        for (age, (_, run_id)) in newest_first.into_iter().enumerate().skip(KEPT_WHOLE) {
            if age >= KEPT {
                self.0.remove(&run_id);
            } else if let Some(receipt) = self.0.get_mut(&run_id) {
                receipt.paid.feats.clear();
            }
        }
    }
}

#[cfg(test)]
mod tests {

    use super::{Receipts, RunId};
    use crate::{data::Pay, meta::Payout};

    #[test]
    fn old_receipts_lose_their_feats_and_the_oldest_are_dropped() {
        let feats = [("muertos".to_owned(), 9)].into();
        let (mut receipts, paid) =
            (Receipts::default(), Payout { ash: 5, feats, ..Payout::default() });
        let run_id = |number: u32| RunId::of(&[number.into()]);
        (0..1020).for_each(|number| receipts.write(run_id(number), number, &paid, Pay::default()));
        assert!((0..1020).filter(|&number| receipts.has(run_id(number))).eq(20..1020));
        assert!((0..1020).filter(|&number| receipts.paid(run_id(number)) == paid).eq(1012..1020));
    }
}
