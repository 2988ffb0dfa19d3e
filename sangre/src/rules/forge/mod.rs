//! The Forge between stages: what may be done there, and doing it.

pub mod offering;
pub mod prices;
pub mod stock;

use crate::{
    data::{Data, PerkKind, Rarity, Stat},
    math::Rng,
    state::{Card, Deal, Player, Price, Purse, Reason, Refusal, RuleSet, Stall, Tally, require},
};

/// Why a deal would be refused now.
pub fn check(
    stall: &Stall,
    player: &Player,
    deal: Deal,
    data: &Data,
    rules: &RuleSet,
) -> Result<(), Refusal> {
    let Player { build, cards, wallet, .. } = player;
    require(cards.choice.is_none(), Refusal::NotNow)?;
    let weapon = |slot: u8| build.weapons.get(usize::from(slot)).ok_or(Refusal::NotNow);
    let offer = |place| stock::unsold(&stall.offers, place).ok_or(Refusal::NotNow);
    let (levels, most_held) = (&data.tuning.levels, data.mechanics.cards.rerolls_most);
    match deal {
        Deal::Buy(place) => stock::can_take(player, offer(place)?.card, data)?,
        Deal::Lock(place) => _ = offer(place)?,
        Deal::Anvil(slot) => require(weapon(slot)?.level < levels.weapon_most, Refusal::AtMaximum)?,
        Deal::Altar(slot) => {
            require(!rules.old_ways, Refusal::NotNow)?;
            require(
                weapon(slot)?.overcharges.len() < levels.overcharges_at.len(),
                Refusal::AtMaximum,
            )?;
            require(!stall.altar_served[usize::from(slot)], Refusal::AltarUsed)?;
        }
        Deal::Sell(id) => {
            let owned = build.perks.contains(&id) && data.perks[id].kind == PerkKind::Object;
            return require(owned, Refusal::NotNow);
        }
        Deal::Heal if rules.no_healing => return Err(Refusal::NoHealing),
        Deal::Heal => require(player.life_share() < 1.0, Refusal::Unhurt)?,
        Deal::BuyReroll => require(cards.rerolls < most_held, Refusal::AtMaximum)?,
        Deal::BuyDiscard => require(cards.discards < most_held, Refusal::AtMaximum)?,
        Deal::Renew | Deal::Ready => {}
    }
    match prices::of_deal(deal, &stall.offers, player, data, rules) {
        Some(Price::Gold(price)) => require(wallet.purse.gold >= price as f32, Refusal::NoGold),
        Some(Price::Iron(price)) => require(wallet.purse.iron >= price as f32, Refusal::NoIron),
        Some(Price::Blood(price)) => require(wallet.purse.blood >= price as f32, Refusal::NoBlood),
        None => Ok(()),
    }
}

pub fn deal(
    stall: &mut Stall,
    player: &mut Player,
    deal: Deal,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
) -> Result<(), Refusal> {
    check(stall, player, deal, data, rules)?;
    match prices::of_deal(deal, &stall.offers, player, data, rules) {
        Some(Price::Gold(gold)) if matches!(deal, Deal::Sell(_)) => {
            player.wallet.purse.gold += gold as f32
        }
        Some(price) => pay(&mut player.wallet.purse, &mut player.tally, price),
        None => {}
    }
    let history = &mut player.wallet.forge;
    match deal {
        Deal::Buy(place) => {
            let offer = &mut stall.offers[usize::from(place)];
            (offer.sold, offer.locked) = (true, false);
            player.take(offer.card, data);
        }
        Deal::Lock(place) => stall.offers[usize::from(place)].locked ^= true,
        Deal::Renew => {
            history.renewals = history.renewals.saturating_add(1);
            stall.offers.retain(|offer| offer.locked);
            stall.offers = stock::fill_counters(&stall.offers, player, data, rules, rng);
        }
        Deal::Anvil(slot) => {
            player.take(Card::Training { slot, levels: 1, rarity: Rarity::Common }, data)
        }
        Deal::Altar(slot) => {
            stall.altar_served[usize::from(slot)] = true;
            player.cards.owed.push_front(Reason::Overcharge { slot });
        }
        Deal::Sell(id) => {
            player.build.perks.retain(|&held| held != id);
            player.refresh(data);
        }
        Deal::Heal => {
            history.heals = history.heals.saturating_add(1);
            player.restore(player.stats[Stat::Life] * data.tuning.forge.heal_share);
        }
        Deal::BuyReroll => player.cards.rerolls += 1,
        Deal::BuyDiscard => player.cards.discards += 1,
        Deal::Ready => stall.ready ^= true,
    }
    Ok(())
}

fn pay(purse: &mut Purse, tally: &mut Tally, price: Price) {
    match price {
        Price::Gold(gold) => {
            purse.gold -= gold as f32;
            tally.gold_spent = tally.gold_spent.saturating_add(gold);
        }
        Price::Iron(iron) => purse.iron -= iron as f32,
        Price::Blood(blood) => purse.blood -= blood as f32,
    }
}

/// The share of maximum life that going down restores.
pub fn rest_share(data: &Data, rules: &RuleSet) -> f32 {
    if rules.no_healing { 0.0 } else { data.tuning.player.rest }
}

/// Keeps the locked offers for the next visit, and rests a player who came by the bell.
pub fn leave(stall: Stall, player: &mut Player, data: &Data, rules: &RuleSet) {
    player.wallet.forge.locked = stall.offers.into_iter().filter(|offer| offer.locked).collect();
    if player.extracted {
        player.restore(player.stats[Stat::Life] * rest_share(data, rules));
    }
}
