//! What a card means for the build that a player holds: which weapons gain, and what evolves with what.

use shared::locale::Texts;

use super::{Entry, Line, Words, cards};
use crate::{
    data::{Id, Modifier, Stat, Weapon},
    state::{Card, Expedition, Player, Seat},
};

/// The stats that do nothing but through a weapon.
const OF_SHOTS: [Stat; 3] = [Stat::Projectiles, Stat::Bounces, Stat::Pierce];

/// A card's own words, and then the advice.
pub fn card(expedition: &Expedition, seat: Seat, card: Card, texts: &Texts) -> Entry {
    let (words, player) = (Words { data: expedition.data(), texts }, &expedition.players[seat]);
    let mut entry = cards::card(expedition, seat, card, texts);
    let held = |slot: u8| &player.build.weapons[usize::from(slot)];
    match card {
        Card::Upgrade(..) | Card::Perk(_) | Card::Piece(_) => {
            entry.lines.extend(words.gainers(player, card));
        }
        Card::Weapon(id) => {
            entry.lines.push(words.evolves_with(id, player));
            entry.lines.extend(words.joins_with(id, player));
        }
        Card::Training { slot, .. } if !held(slot).evolved => {
            entry.lines.push(words.evolves_with(held(slot).id, player));
        }
        Card::Training { .. }
        | Card::Overcharge { .. }
        | Card::Evolution { .. }
        | Card::Union(_)
        | Card::Gold(_) => {}
    }
    entry
}

impl Words<'_> {
    fn gainers(&self, player: &Player, card: Card) -> Option<Line> {
        let (weapons, after) = (&player.build.weapons, player.with(card, self.data));
        let gainers: Vec<_> = player.weapons_improved_in(&after).map(|it| &weapons[it]).collect();
        let is_for_weapons = |modifier| match modifier {
            Modifier::Tagged(..) => true,
            Modifier::Add(stat, _) | Modifier::Times(stat, _) => OF_SHOTS.contains(&stat),
        };
        match (gainers.len(), card) {
            (0, Card::Upgrade(id, rarity)) => {
                is_for_weapons(self.data.upgrade_modifier(id, rarity))
                    .then(|| Line::judged(self.texts.get("gains-none"), false))
            }
            (0, _) => None,
            (count, _) if count > 1 && count == weapons.len() => {
                Some(Line::plain(self.texts.get("gains-all")))
            }
            _ => {
                let names: Vec<_> = gainers.into_iter().map(|held| self.title(held)).collect();
                Some(Line::plain(self.say("gains", &[("weapons", names.join(", "))])))
            }
        }
    }

    fn evolves_with(&self, id: Id<Weapon>, player: &Player) -> Line {
        let object = self.data.weapons[id].evolution.with.id();
        let name = [("object", self.name("perk", &self.data.perks[object].id))];
        match player.build.perks.contains(&object) {
            true => Line::judged(self.say("evolves-with-held", &name), true),
            false => Line::plain(self.say("evolves-with", &name)),
        }
    }

    /// The unions that it would make with a weapon that is held.
    fn joins_with(&self, id: Id<Weapon>, player: &Player) -> Vec<Line> {
        let pairs = self.data.unions.rows().iter().map(|union| (union.of.0.id(), union.of.1.id()));
        let partners = pairs.flat_map(|(one, other)| [(one, other), (other, one)]);
        let held = partners.filter(|&(own, partner)| own == id && player.holds(partner, self.data));
        let line = |(_, partner): (_, Id<Weapon>)| {
            let name = self.name("weapon", &self.data.weapons[partner].id);
            Line::judged(self.say("joins-with", &[("weapon", name)]), true)
        };
        held.map(line).collect()
    }
}
