//! What the Forge's counters offer.

use super::prices;
use crate::{
    data::{Data, Modifier, PerkKind, Rarity},
    math::Rng,
    rules::cards::{
        decks::{self, Deck, Odds},
        hands, pieces,
    },
    state::{Card, Counter, Offer, Player, Refusal, RuleSet, Stall, WEAPON_SLOTS, require},
};

/// A player's stall for this visit, with the offers that they locked on the last.
pub fn open(player: &mut Player, data: &Data, rules: &RuleSet, rng: &mut Rng) -> Stall {
    let mut kept = std::mem::take(&mut player.wallet.forge.locked);
    kept.retain(|offer| can_take(player, offer.card, data).is_ok());
    Stall { offers: fill_counters(&kept, player, data, rules, rng), ..Stall::default() }
}

/// Fills the three counters around the offers that are kept.
pub fn fill_counters(
    kept: &[Offer],
    player: &Player,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
) -> Vec<Offer> {
    let is_tagged = |id| matches!(data.upgrades[id].modifier, Modifier::Tagged(..));
    let upgrades = decks::upgrades(player, Odds::PLAIN, data, rules, rng).into_iter();
    let (tags, stats): (Deck, Deck) =
        upgrades.partition(|(card, _)| matches!(*card, Card::Upgrade(id, _) if is_tagged(id)));
    let tag_count = usize::from(tags.iter().any(|card| card.1 > 0.0));
    let shelves = [
        (Counter::Armourer, decks::training(player, Odds::PLAIN, &data.tuning.levels, rng), 2),
        (Counter::Armourer, decks::weapons(player, data), 1),
        (Counter::Objects, decks::perks(&player.build, PerkKind::Object, data), 3 - tag_count),
        (Counter::Objects, tags, tag_count),
        (Counter::Character, stats, 2),
        (Counter::Character, pieces::deck(player, Rarity::Common, data, rng), 1),
    ];
    let mut offers = Vec::new();
    for (counter, deck, count) in shelves {
        let here = kept.iter().filter(|offer| deck.iter().any(|card| card.0.is_like(offer.card)));
        let mut cards: Vec<Card> = here.clone().map(|offer| offer.card).collect();
        let old = cards.len();
        hands::draw(&deck, &mut cards, count, &player.cards.discarded, rng);
        offers.extend(here);
        offers.extend(cards[old..].iter().map(|&card| {
            let price = prices::of_card(card, &player.build, data, rules);
            Offer { counter, card, price, locked: false, sold: false }
        }));
    }
    offers
}

pub fn unsold(offers: &[Offer], place: u8) -> Option<&Offer> {
    offers.get(usize::from(place)).filter(|offer| !offer.sold)
}

pub fn can_take(player: &Player, card: Card, data: &Data) -> Result<(), Refusal> {
    let build = &player.build;
    match card {
        Card::Weapon(id) => {
            require(!player.holds(id, data), Refusal::NotNow)?;
            require(build.weapons.len() < WEAPON_SLOTS, Refusal::NoFreeSlot)
        }
        Card::Training { slot, .. } => require(
            build.weapons[usize::from(slot)].level < data.tuning.levels.weapon_most,
            Refusal::AtMaximum,
        ),
        Card::Perk(id) => require(!build.perks.contains(&id), Refusal::NotNow),
        Card::Upgrade(..)
        | Card::Overcharge { .. }
        | Card::Evolution { .. }
        | Card::Union(_)
        | Card::Piece(_)
        | Card::Gold(_) => Ok(()),
    }
}
