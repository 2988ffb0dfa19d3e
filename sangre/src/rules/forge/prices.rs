//! What things cost at the Forge.

use super::stock;
use crate::{
    data::{Data, ForgeTuning},
    state::{Build, Card, Deal, Offer, Player, Price, RuleSet},
};

pub fn of_card(card: Card, build: &Build, data: &Data, rules: &RuleSet) -> Price {
    let tuning = &data.tuning.forge;
    let gold = |base: f32, rise| in_gold(base * rules.per_stage(rise), rules);
    match card {
        Card::Weapon(_) => {
            gold(tuning.weapon + tuning.weapon_per_stage * f32::from(rules.stage), 0.0)
        }
        Card::Upgrade(_, rarity) => gold(tuning.upgrade[rarity as usize], tuning.object_rise),
        Card::Perk(id) => gold(data.perks[id].price as f32, tuning.object_rise),
        Card::Piece(piece) => {
            let quality = data.tuning.gear.quality_price[piece.steps()];
            gold(data.perks[piece.id].price as f32 * quality, tuning.equipment_rise)
        }
        Card::Training { slot, levels, rarity } => {
            let level = build.weapons[usize::from(slot)].level;
            let full: f32 = (level..level.saturating_add(levels))
                .map(|level| at_anvil(level, tuning, rules))
                .sum();
            Price::Iron((full * tuning.training_discount[rarity as usize]).round() as u32)
        }
        Card::Overcharge { .. } | Card::Evolution { .. } | Card::Union(_) | Card::Gold(_) => {
            Price::Gold(0)
        }
    }
}

/// What a deal costs, or for a sale what it pays. `None` if it is free or names nothing.
pub fn of_deal(
    deal: Deal,
    offers: &[Offer],
    player: &Player,
    data: &Data,
    rules: &RuleSet,
) -> Option<Price> {
    let (history, tuning) = (&player.wallet.forge, &data.tuning.forge);
    let weapon = |slot: u8| player.build.weapons.get(usize::from(slot));
    let gold = |amount| in_gold(amount, rules);
    Some(match deal {
        Deal::Buy(place) => stock::unsold(offers, place)?.price,
        Deal::Renew => gold(
            (0..history.renewals)
                .fold(tuning.renewal, |price, _| (price * tuning.renewal_rise).round()),
        ),
        Deal::Anvil(slot) => {
            Price::Iron(at_anvil(weapon(slot)?.level, tuning, rules).round() as u32)
        }
        Deal::Altar(slot) => {
            let blood =
                tuning.altar + tuning.altar_per_overcharge * weapon(slot)?.overcharges.len() as f32;
            Price::Blood((blood * rules.per_stage(tuning.work_rise)).round() as u32)
        }
        Deal::Sell(id) => {
            let price =
                (data.perks.get(id)?.price as f32 * rules.per_stage(tuning.object_rise)).round();
            gold((price * tuning.sale).floor())
        }
        Deal::Heal => gold(tuning.heal * libm::powf(tuning.heal_rise, history.heals.into())),
        Deal::BuyReroll => gold(tuning.reroll * rules.per_stage(tuning.work_rise)),
        Deal::BuyDiscard => gold(tuning.discard * rules.per_stage(tuning.work_rise)),
        Deal::Lock(_) | Deal::Ready => return None,
    })
}

fn in_gold(amount: f32, rules: &RuleSet) -> Price {
    Price::Gold((amount * rules.prices).round() as u32)
}

/// The iron that raises a weapon from a level to the next.
fn at_anvil(level: u8, tuning: &ForgeTuning, rules: &RuleSet) -> f32 {
    (tuning.anvil + tuning.anvil_per_level * f32::from(level)) * rules.per_stage(tuning.work_rise)
}
