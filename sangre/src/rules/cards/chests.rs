//! A chest's haul: the prizes that come on top of its choice of cards.

use super::{decks, hands};
use crate::{
    data::{Data, Rarity, Stat},
    math::Rng,
    state::{Card, Player, RuleSet},
};

/// One prize, or with luck three or five. They are levels for the least trained weapons, and from
/// the second on every other one is an upgrade.
pub fn roll_haul(player: &Player, data: &Data, rules: &RuleSet, rng: &mut Rng) -> Vec<Card> {
    let (tuning, luck) = (&data.mechanics.cards, 1.0 + player.stats[Stat::Luck]);
    let odds = tuning.haul_sizes.into_iter().zip(tuning.haul_odds).zip([1.0, luck, luck * luck]);
    let size = rng.weighted(odds.map(|((size, odds), favour)| (size, odds * favour))).unwrap_or(1);
    let mut levels: Vec<u8> = player.build.weapons.iter().map(|held| held.level).collect();
    let mut haul = Vec::new();
    for count in 1..=usize::from(size) {
        let least = (0..).zip(&mut levels).min_by_key(|(_, level)| **level);
        let trainee = least.filter(|(_, level)| **level < data.tuning.levels.weapon_most);
        if let Some((slot, level)) = trainee.filter(|_| count % 2 == 1) {
            *level += 1;
            haul.push(Card::Training { slot, levels: 1, rarity: Rarity::Common });
        } else if count > 1 {
            let deck = decks::upgrades(player, decks::Odds::PLAIN, data, rules, rng);
            hands::draw(&deck, &mut haul, count, &player.cards.discarded, rng);
        }
        haul.resize(count, Card::Gold(data.tuning.loot.spare_gold.into()));
    }
    haul
}

/// Hands the haul over. It waits until the choice is made, so that its cards show as gains.
pub fn collect_haul(player: &mut Player, data: &Data) {
    for card in std::mem::take(&mut player.cards.haul) {
        player.take(card, data);
    }
}
