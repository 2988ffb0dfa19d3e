//! What the latest expeditions have paid a profile.
//!
//! An expedition can be met again: by a guest whose program restarts, or in a merged save whose
//! other copy played on. Its receipt is what keeps it from paying twice.

use super::*;

const KEPT: usize = 8;

/// Tells one expedition from another, even on one seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Outing(u64);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Receipts(BTreeMap<Outing, Receipt>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Receipt {
    /// The profile's count of expeditions when it was written, by which the oldest are dropped.
    #[serde(deserialize_with = "loose::number")]
    number: u32,
    paid: Takings,
}

impl Outing {
    pub fn of(circumstances: &[u64]) -> Self {
        Self(circumstances.iter().fold(0, |mixed, &more| Dice::new(mixed, more).seed()))
    }
}

impl Receipts {
    pub(in crate::sim) fn paid(&self, outing: Outing) -> Takings {
        self.0.get(&outing).map(|receipt| receipt.paid.clone()).unwrap_or_default()
    }

    pub(in crate::sim) fn write(&mut self, outing: Outing, number: u32, paid: &Takings) {
        let receipt = self.0.entry(outing).or_default();
        *receipt = Receipt { number: number.max(receipt.number), paid: receipt.paid.most(paid) };
        if self.0.len() > KEPT {
            let oldest = self.0.iter().min_by_key(|(_, receipt)| receipt.number);
            oldest.map(|(outing, _)| *outing).and_then(|outing| self.0.remove(&outing));
        }
    }

    pub(super) fn merged(&self, other: &Self) -> Self {
        let mut all = self.clone();
        other.0.iter().for_each(|(&outing, it)| all.write(outing, it.number, &it.paid));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_receipts_are_kept() {
        let (mut receipts, paid) = (Receipts::default(), Takings { ash: 5, ..Takings::default() });
        (0..20).for_each(|number| receipts.write(Outing::of(&[number.into()]), number, &paid));
        let kept = (0..20).filter(|&number| receipts.paid(Outing::of(&[number])) == paid);
        assert!(kept.eq(12..20));
    }
}
