//! The cards before a player: drawing them, and taking, passing, rerolling or discarding.

use super::{
    chests,
    decks::{self, Deck, Odds},
    pieces, unions,
};
use crate::{
    data::{Data, Feat, PlayerTuning, Rarity, Saint},
    math::{Rng, count_down},
    state::{Card, CardState, Choice, Player, Reason, Refusal, RuleSet, require},
};

const HAND: usize = 3;

/// Runs the clock of a choice, or lays out the next one that is owed. Says whether time is up.
///
/// `limit` is the seconds for a choice, if choices are timed now.
pub fn tick(
    player: &mut Player,
    limit: Option<f32>,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
) -> bool {
    match &mut player.cards.choice {
        Some(Choice { seconds_left: Some(seconds), .. }) if limit.is_some() => {
            count_down(seconds);
            return *seconds <= 0.0;
        }
        Some(choice) => choice.seconds_left = limit,
        None => {
            let due = player.build.weapons.iter().position(|held| held.is_due(&data.tuning.levels));
            let due =
                due.filter(|_| !rules.old_ways).map(|slot| Reason::Overcharge { slot: slot as u8 });
            let spare = player.cards.seconds_spare.take();
            let seconds_left = limit.map(|whole| spare.unwrap_or(whole));
            if let Some(reason) = due.or_else(|| player.cards.owed.pop_front()) {
                if reason == Reason::Chest {
                    player.cards.haul = chests::roll_haul(player, data, rules, rng);
                }
                let cards = draw_hand(player, reason, data, rules, rng);
                player.cards.choice = Some(Choice { reason, cards, seconds_left });
            }
        }
    }
    false
}

pub fn draw_hand(
    player: &Player,
    reason: Reason,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
) -> Vec<Card> {
    let (mut cards, discarded) = (Vec::new(), &player.cards.discarded);
    let deck = match reason {
        Reason::LevelUp => {
            draw_weapons(player, &mut cards, HAND, data, rng);
            decks::level_up(player, Odds::PLAIN, data, rules, rng)
        }
        Reason::Chest => {
            cards.extend(
                decks::evolutions(&player.build, data)
                    .chain(unions::ready(player, data))
                    .take(HAND),
            );
            if rng.chance(data.tuning.gear.chest_chance) {
                let count = (cards.len() + 1).min(HAND);
                draw(
                    &pieces::deck(player, Rarity::Common, data, rng),
                    &mut cards,
                    count,
                    discarded,
                    rng,
                );
            }
            let odds = Odds { luck: data.mechanics.cards.chest_luck, least: Rarity::Rare };
            decks::level_up(player, odds, data, rules, rng)
        }
        Reason::Overcharge { slot } => decks::overcharges(&player.build, slot, data),
        Reason::Equipment => pieces::deck(player, Rarity::Common, data, rng),
        Reason::Trophy => pieces::trophies(player, data, rng),
        Reason::Relic => decks::relics(&player.build, data),
        Reason::Blessing => {
            // Each saint offers one, and none of them a second.
            for saint in Saint::ALL {
                let count = cards.len() + 1;
                draw(
                    &decks::blessings(&player.build, saint, data),
                    &mut cards,
                    count,
                    discarded,
                    rng,
                );
            }
            Deck::new()
        }
    };
    draw(&deck, &mut cards, HAND, discarded, rng);
    if cards.is_empty() {
        cards.push(Card::Gold(data.tuning.loot.spare_gold.into()));
    }
    cards
}

/// While a slot that the player's level has opened is empty, fills a hand with weapons for it:
/// first the class's own, and then one from outside it.
fn draw_weapons(player: &Player, cards: &mut Vec<Card>, count: usize, data: &Data, rng: &mut Rng) {
    if player.build.weapons.len() > player.cards.slots_earned.into() {
        return;
    }
    let (class, discarded) = (&data.classes[player.hero.class], &player.cards.discarded);
    let is_own = |card: &(Card, f32)| matches!(card.0, Card::Weapon(id) if class.owns(id));
    let (own, others): (Deck, Deck) = decks::weapons(player, data).into_iter().partition(is_own);
    draw(&own, cards, count.min(data.mechanics.cards.class_weapons.into()), discarded, rng);
    draw(&others, cards, count, discarded, rng);
}

/// Draws until there are `count` cards, no two alike and none discarded, or the deck is spent.
pub fn draw(deck: &Deck, cards: &mut Vec<Card>, count: usize, discarded: &[Card], rng: &mut Rng) {
    while cards.len() < count {
        let barred = cards.iter().chain(discarded);
        let fresh =
            deck.iter().filter(|(card, _)| !barred.clone().any(|other| card.is_like(*other)));
        let Some(card) = rng.weighted(fresh.copied()) else { return };
        cards.push(card);
    }
}

/// Ends the choice, and returns the card at a place in it.
pub fn pick(player: &mut Player, place: u8, tuning: &PlayerTuning) -> Result<Card, Refusal> {
    let choice = player.cards.choice.as_ref().ok_or(Refusal::NotNow)?;
    let card = *choice.cards.get(usize::from(place)).ok_or(Refusal::NotNow)?;
    put_away(player, tuning);
    Ok(card)
}

pub fn pass(player: &mut Player, tuning: &PlayerTuning) -> Result<(), Refusal> {
    if let Reason::Overcharge { slot } = player.cards.choice.as_ref().ok_or(Refusal::NotNow)?.reason
    {
        player.build.weapons[usize::from(slot)].overcharges_passed += 1;
    }
    put_away(player, tuning);
    Ok(())
}

/// A moment's grace lets the player find the stick again.
fn put_away(player: &mut Player, tuning: &PlayerTuning) {
    player.cards.seconds_spare = player.cards.choice.take().and_then(|it| it.seconds_left);
    player.body.protect(tuning.grace);
}

pub fn reroll(
    player: &mut Player,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
) -> Result<(), Refusal> {
    level_up_cards(&mut player.cards)?;
    player.cards.rerolls = player.cards.rerolls.checked_sub(1).ok_or(Refusal::NoRerolls)?;
    player.tally.note(Feat::Rerolls, 1);
    *level_up_cards(&mut player.cards)? = draw_hand(player, Reason::LevelUp, data, rules, rng);
    Ok(())
}

pub fn discard(
    player: &mut Player,
    place: u8,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
) -> Result<(), Refusal> {
    let (mut hand, place) = (level_up_cards(&mut player.cards)?.clone(), usize::from(place));
    let count = hand.len();
    require(place < count, Refusal::NotNow)?;
    player.cards.discards = player.cards.discards.checked_sub(1).ok_or(Refusal::NoDiscards)?;
    player.cards.discarded.push(hand.remove(place));
    draw_weapons(player, &mut hand, count, data, rng);
    draw(
        &decks::level_up(player, Odds::PLAIN, data, rules, rng),
        &mut hand,
        count,
        &player.cards.discarded,
        rng,
    );
    hand.resize(count, Card::Gold(data.tuning.loot.spare_gold.into()));
    hand[place..].rotate_right(1);
    *level_up_cards(&mut player.cards)? = hand;
    Ok(())
}

fn level_up_cards(state: &mut CardState) -> Result<&mut Vec<Card>, Refusal> {
    let choice = state.choice.as_mut().filter(|choice| choice.reason == Reason::LevelUp);
    choice.map(|choice| &mut choice.cards).ok_or(Refusal::NotNow)
}
