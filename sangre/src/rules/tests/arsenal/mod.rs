//! Classes, weapons, perks and equipment.

mod builds;
mod cards;
mod catalogue;
mod classes;
mod evidence;
mod feats;
mod gear;
mod weapons;

use super::Arena;
use crate::{
    data::{Id, Modifier, Perk, Rarity, Stat},
    state::{Armed, Card, Event, Reason, Seat, SeatInput},
};

/// A bare floor, with a player of a class whose blows are never critical by chance.
fn as_class(class: &str) -> Arena {
    let mut arena = Arena::bare(&format!("class={class}"));
    arena.boost(Modifier::Add(Stat::Critical, -1.0));
    arena
}

/// The same, with a class that adds nothing to a fight, and weapons with spaces between.
fn armed_with(weapons: &str) -> Arena {
    let mut arena = as_class("campesino");
    weapons.split_whitespace().for_each(|weapon| arena.arm(weapon));
    arena
}

impl Arena {
    fn perk(&self, id: &str) -> Id<Perk> {
        self.data.perks.find(id).unwrap()
    }

    fn gain(&mut self, perk: &str) {
        self.give(Card::Perk(self.perk(perk)));
    }

    fn press_ability(&mut self) {
        self.send(SeatInput { ability: true, ..SeatInput::default() });
    }

    fn armed(&self, slot: usize) -> Armed {
        self.players[0].build.weapons[slot].armed.clone()
    }

    fn set_level(&mut self, slot: usize, level: u8) {
        self.player().build.weapons[slot].level = level;
        self.give(Card::Gold(0));
    }

    fn allies_called(&self, kind: &str) -> usize {
        self.stage.allies.iter().filter(|ally| self.data.allies[ally.kind].id == kind).count()
    }

    fn is_wounded(&self, index: usize) -> bool {
        self.wounds()[index] > 0.0
    }

    /// The damage of each hit since the last count.
    fn hits(&mut self) -> Vec<f32> {
        let damage = |event| match event {
            Event::EnemyHit { damage, .. } => Some(damage),
            _ => None,
        };
        self.heard.drain(..).filter_map(damage).collect()
    }

    /// The cards of so many hands.
    fn hands(&mut self, reason: Reason, count: usize) -> Vec<Card> {
        (0..count).flat_map(|_| self.hand(Seat::FIRST, reason)).collect()
    }

    /// How often a stat card is in 400 hands of a level-up.
    fn offers_of(&mut self, upgrade: &str) -> usize {
        let wanted = Card::Upgrade(self.data.upgrades.find(upgrade).unwrap(), Rarity::Common);
        self.hands(Reason::LevelUp, 400).iter().filter(|card| card.is_like(wanted)).count()
    }
}
