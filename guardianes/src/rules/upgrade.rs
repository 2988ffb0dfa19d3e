//! The cards of the endless night.

use rand::Rng;
use serde::Serialize;

use crate::data::{Data, Upgrade};

const CARDS_ON_OFFER: usize = 3;

/// The level that the cowboy has of each upgrade.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Upgrades([u8; Upgrade::ALL.len()]);

impl Upgrades {
    pub fn level(&self, upgrade: Upgrade) -> u8 {
        self.0[upgrade as usize]
    }

    pub fn owned(&self) -> impl Iterator<Item = (Upgrade, u8)> {
        Upgrade::ALL.into_iter().zip(self.0).filter(|&(_, level)| level > 0)
    }

    /// Its number in the data at his level, if he has it.
    pub fn worth(&self, upgrade: Upgrade, data: &Data) -> Option<f32> {
        match self.level(upgrade) {
            0 => None,
            level => Some(data.endless.upgrades.get(&upgrade)?.worth(level)),
        }
    }

    /// An upgrade given in per cent, as a multiplier.
    pub(super) fn factor(&self, upgrade: Upgrade, data: &Data) -> f32 {
        1.0 + self.worth(upgrade, data).unwrap_or(0.0) / 100.0
    }

    pub(super) fn raise(&mut self, upgrade: Upgrade) {
        self.0[upgrade as usize] = self.level(upgrade).saturating_add(1);
    }

    /// Different cards, none of them at its last level.
    pub(super) fn deal(&self, data: &Data, rng: &mut impl Rng) -> Vec<Upgrade> {
        let pool = data.endless.upgrades.iter();
        let open = pool.filter(|(upgrade, numbers)| self.level(**upgrade) < numbers.levels);
        let mut cards: Vec<_> = open.map(|(upgrade, _)| *upgrade).collect();
        super::waves::shuffle(&mut cards, rng);
        cards.truncate(CARDS_ON_OFFER);
        cards
    }
}
