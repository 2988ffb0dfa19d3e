//! The cards of the endless night.

use rand::Rng;
use serde::Serialize;

use super::{Prize, Who, wave_plan::shuffle};
use crate::data::{Data, Evolution, Upgrade};

const CARDS_ON_OFFER: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Card {
    Upgrade(Upgrade),
    Evolution(Evolution),
    /// It fills the offer when too few upgrades are left.
    Prize(Prize),
}

/// The cards on offer to each cowboy. His are gone once he has picked one.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Hands {
    first: Vec<Card>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    second: Vec<Card>,
}

impl Hands {
    pub fn of(&self, who: Who) -> &[Card] {
        match who {
            Who::First => &self.first,
            Who::Second => &self.second,
        }
    }

    pub(super) fn set(&mut self, who: Who, cards: Vec<Card>) {
        match who {
            Who::First => self.first = cards,
            Who::Second => self.second = cards,
        }
    }
}

/// What takes one of his slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Single(Upgrade),
    Evolved(Evolution),
}

impl From<Slot> for Card {
    fn from(slot: Slot) -> Self {
        match slot {
            Slot::Single(upgrade) => Self::Upgrade(upgrade),
            Slot::Evolved(evolution) => Self::Evolution(evolution),
        }
    }
}

/// The level that the cowboy has of each upgrade, and the pairs that have evolved.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Upgrades {
    levels: [u8; Upgrade::ALL.len()],
    evolved: [bool; Evolution::ALL.len()],
}

impl Upgrades {
    pub fn level(&self, upgrade: Upgrade) -> u8 {
        self.levels[upgrade as usize]
    }

    pub fn has(&self, evolution: Evolution) -> bool {
        self.evolved[evolution as usize]
    }

    pub fn slots(&self) -> Vec<Slot> {
        let evolved = || Evolution::ALL.into_iter().filter(|&it| self.has(it));
        let singles = self.owned().map(|(upgrade, _)| upgrade);
        let singles = singles.filter(|upgrade| !evolved().any(|it| it.pair().contains(upgrade)));
        evolved().map(Slot::Evolved).chain(singles.map(Slot::Single)).collect()
    }

    pub fn owned(&self) -> impl Iterator<Item = (Upgrade, u8)> {
        Upgrade::ALL.into_iter().zip(self.levels).filter(|&(_, level)| level > 0)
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

    /// A prize leaves nothing to keep.
    pub(super) fn take(&mut self, card: Card) {
        match card {
            Card::Upgrade(it) => self.levels[it as usize] = self.level(it).saturating_add(1),
            Card::Evolution(it) => self.evolved[it as usize] = true,
            Card::Prize(_) => {}
        }
    }

    /// Different cards. A pair that is ready to evolve is always among them, and a new upgrade only
    /// while a slot is free.
    pub(super) fn deal(&self, data: &Data, rng: &mut impl Rng) -> Vec<Card> {
        let is_ready = |it: &Evolution| {
            !self.has(*it)
                && it.pair().iter().all(|&half| self.level(half) >= data.long_run.evolves_at)
        };
        let has_room = self.slots().len() < data.long_run.slots.into();
        // All are shuffled first, so that on a given day everyone draws from the same order.
        let mut pool: Vec<_> = data.endless.upgrades.iter().collect();
        shuffle(&mut pool, rng);
        let open = pool.into_iter().filter(|&(&upgrade, numbers)| {
            self.level(upgrade) < numbers.levels && (has_room || self.level(upgrade) > 0)
        });
        let evolution = Evolution::ALL.into_iter().find(is_ready).map(Card::Evolution);
        let upgrades = open.map(|(&upgrade, _)| Card::Upgrade(upgrade));
        let cards = evolution.into_iter().chain(upgrades).chain(Prize::ALL.map(Card::Prize));
        cards.take(CARDS_ON_OFFER).collect()
    }
}
