//! The bot's cards and purchases.

use super::{Footwork, PlayStyle};
use crate::{
    data::{Data, Number, Stat, Stats, Status},
    math::Rng,
    state::{
        Armed, Card, Choice, Command, Deal, Expedition, Piece, Player, Price, Reason, Seat, Stall,
    },
};

/// The least gain for each coin that is worth paying.
const BARGAIN: f32 = 0.0003;

pub(super) fn choose(
    expedition: &Expedition,
    seat: Seat,
    style: PlayStyle,
    rng: &mut Rng,
) -> Option<Command> {
    let player = &expedition.players[seat];
    if let Some(choice) = &player.cards.choice {
        return Some(pick_card(expedition, player, choice, style, rng));
    }
    let stall = expedition.forge.as_ref()?.get(seat.index()).filter(|stall| !stall.ready)?;
    let deal = match (style.footwork == Footwork::Roams, style.shrewd) {
        (true, true) => bargain(expedition, seat, stall),
        (true, false) => dabble(expedition, seat, stall),
        (false, _) => None,
    };
    Some(Command::Forge(deal.unwrap_or(Deal::Ready)))
}

fn pick_card(
    expedition: &Expedition,
    player: &Player,
    choice: &Choice,
    style: PlayStyle,
    rng: &mut Rng,
) -> Command {
    if !style.takes_cards {
        return Command::Pass;
    }
    if style.footwork != Footwork::Roams {
        return Command::Take(0);
    }
    let gains = (0..).zip(&choice.cards).map(|(place, &card)| {
        let whim = if style.shrewd { 1.0 } else { rng.between(0.8, 1.0) };
        (place, gain(expedition.data(), player, card) * whim)
    });
    let (place, best) = gains.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let poor = best < 0.012 && choice.reason == Reason::LevelUp;
    if style.shrewd && poor && player.cards.rerolls > 0 {
        Command::Reroll
    } else {
        Command::Take(place)
    }
}

/// The share by which a card would make the player stronger.
fn gain(data: &Data, player: &Player, card: Card) -> f32 {
    let mut after = player.clone();
    after.take(card, data);
    let pairs = |id| {
        player
            .build
            .weapons
            .iter()
            .any(|held| !held.evolved && data.weapons[held.id].evolution.with.id() == id)
    };
    let promise = match card {
        Card::Weapon(_) => 0.5,
        Card::Perk(id) if pairs(id) => 0.15,
        Card::Union(_) => 0.4,
        Card::Piece(piece) => familiar_worth(data, player, piece),
        _ => 0.0,
    };
    strength(&after) / strength(player) - 1.0 + promise
}

/// What a piece adds by its familiar, beside the one that it would send away.
fn familiar_worth(data: &Data, player: &Player, piece: Piece) -> f32 {
    let worth = |piece: Piece| {
        let ally = data.perks[piece.id].familiar.as_ref().map(|link| &data.allies[link.id()]);
        0.05 * piece.familiar_strength(data) * f32::from(ally.is_some_and(|ally| ally.power > 0.0))
    };
    let worn = data.perks[piece.id].slot.and_then(|slot| player.worn(slot, data));
    worth(piece) - worn.map_or(0.0, worth)
}

/// A rough measure, in which a tenth more damage is worth about as much as an eighth more life.
fn strength(player: &Player) -> f32 {
    let stats = &player.stats;
    let offence: f32 =
        player.build.weapons.iter().map(|held| offence(&held.armed, held.level, stats)).sum();
    let mending = stats[Stat::Regen] * 90.0 + stats[Stat::LifeSteal].min(0.12) * 500.0;
    let defence =
        (stats[Stat::Life] + mending * stats[Stat::Healing]) * (1.0 + stats[Stat::Armour] * 0.045);
    let comforts = [
        (Stat::Speed, 0.6),
        (Stat::Area, 0.7),
        (Stat::Experience, 0.4),
        (Stat::Pickup, 0.1),
        (Stat::Cooldown, 0.08),
        (Stat::Luck, 0.15),
        (Stat::Fury, 0.12),
        (Stat::AllyDamage, 0.06),
        (Stat::Gold, 0.05),
        (Stat::Veins, 0.03),
        (Stat::Digging, 0.03),
    ];
    let comfort: f32 = comforts.into_iter().map(|(stat, weight)| stats[stat] * weight).sum();
    offence
        * libm::powf(defence, 0.8)
        * libm::expf(comfort * 0.7 + 0.04 * player.build.hooks.len() as f32)
}

/// Its level and changes count, but not its base numbers, which say little across behaviours.
fn offence(armed: &Armed, level: u8, stats: &Stats) -> f32 {
    let lingering: f32 = armed.inflicts[..Status::Cold as usize].iter().sum();
    let rate =
        armed[Number::Damage] / armed[Number::Period] * libm::powf(armed[Number::Count], 0.7);
    f32::from(level)
        + rate
            * (1.0 + armed[Number::Critical].min(1.0) * (stats[Stat::CriticalDamage] - 1.0))
            * (1.0 + lingering * stats[Stat::Potency] * stats[Stat::StatusDamage] * 0.7)
            * (0.7 + 0.3 * armed[Number::EliteDamage])
            * (1.0
                + 0.1 * (armed[Number::Pierce] + armed[Number::Bounces])
                + armed[Number::Arc] / 500.0)
}

fn bargain(expedition: &Expedition, seat: Seat, stall: &Stall) -> Option<Deal> {
    let player = &expedition.players[seat];
    let possible = |deal: &Deal| expedition.check(seat, *deal).is_ok();
    let slots = || 0..player.build.weapons.len() as u8;
    let healing = (player.life_share() < 0.4).then_some(Deal::Heal);
    let offers = (0..).zip(&stall.offers).filter(|(place, _)| possible(&Deal::Buy(*place))).map(
        |(place, offer)| {
            let (Price::Gold(price) | Price::Iron(price) | Price::Blood(price)) = offer.price;
            (Deal::Buy(place), gain(expedition.data(), player, offer.card) / price.max(1) as f32)
        },
    );
    let best = offers.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 > BARGAIN);
    let least_trained = slots().min_by_key(|&slot| player.build.weapons[usize::from(slot)].level);
    let spare = |price| matches!(price, Price::Gold(gold) if player.wallet.purse.gold > gold as f32 * 2.0 + 50.0);
    let renewal = expedition.price(seat, Deal::Renew).is_some_and(spare).then_some(Deal::Renew);
    let deals = healing.into_iter().chain(best.map(|best| best.0)).chain(slots().map(Deal::Altar));
    deals.chain(least_trained.map(Deal::Anvil)).chain(renewal).find(possible)
}

/// A novice heals when it must, buys the one thing that looks best, and leaves.
fn dabble(expedition: &Expedition, seat: Seat, stall: &Stall) -> Option<Deal> {
    let healing = (expedition.players[seat].life_share() < 0.3).then_some(Deal::Heal);
    let fresh = stall.offers.iter().all(|offer| !offer.sold);
    let possible = |deal: &Deal| expedition.check(seat, *deal).is_ok();
    let gains = (0..).zip(&stall.offers).map(|(place, offer)| {
        (Deal::Buy(place), gain(expedition.data(), &expedition.players[seat], offer.card))
    });
    let best = gains.filter(|it| fresh && possible(&it.0)).max_by(|a, b| a.1.total_cmp(&b.1));
    healing.filter(possible).or(best.map(|best| best.0))
}
