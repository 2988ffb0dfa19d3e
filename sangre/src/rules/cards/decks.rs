//! Which cards a player can be offered, and how likely each is.

use crate::{
    data::{
        Action, Behaviour, Data, Id, LevelTuning, Link, Modifier, Number, Perk, PerkKind, Rarity,
        Saint, Slot, Stat, Stats, Status,
    },
    math::Rng,
    state::{Build, Card, Player, RuleSet, WEAPON_SLOTS},
};

/// Cards with their weights.
pub type Deck = Vec<(Card, f32)>;

/// How the rarities of a deck are rolled.
#[derive(Clone, Copy)]
pub struct Odds {
    /// Added to the player's own.
    pub luck: f32,
    pub least: Rarity,
}

impl Odds {
    pub const PLAIN: Self = Self { luck: 0.0, least: Rarity::Common };

    fn roll(self, stats: &Stats, tuning: &LevelTuning, rng: &mut Rng) -> Rarity {
        roll_rarity(stats, &tuning.rarity_odds, self.luck, self.least, rng)
    }
}

/// Upgrades, training and gifts.
pub fn level_up(player: &Player, odds: Odds, data: &Data, rules: &RuleSet, rng: &mut Rng) -> Deck {
    let mut deck = upgrades(player, odds, data, rules, rng);
    deck.extend(training(player, odds, &data.tuning.levels, rng));
    let gifts = data.classes[player.hero.class].gifts.iter().map(Link::id);
    let gifts = gifts.filter(|id| !player.build.perks.contains(id));
    deck.extend(gifts.map(|id| (Card::Perk(id), data.tuning.levels.gift_weight)));
    deck
}

/// `odds` go from common upwards, and luck favours each step once more than the last.
pub fn roll_rarity(stats: &Stats, odds: &[f32], luck: f32, least: Rarity, rng: &mut Rng) -> Rarity {
    let step = 1.0 + luck + stats[Stat::Luck];
    let weights = Rarity::ALL.into_iter().zip(odds).scan(1.0, |favour, (rarity, odds)| {
        let weight = odds * *favour;
        *favour *= step;
        Some((rarity, weight))
    });
    rng.weighted(weights.skip(least as usize)).unwrap_or(least)
}

pub fn upgrades(player: &Player, odds: Odds, data: &Data, rules: &RuleSet, rng: &mut Rng) -> Deck {
    let levels = &data.tuning.levels;
    let cards = data.upgrades.iter().map(|(id, upgrade)| {
        let rarity = upgrade.only.unwrap_or_else(|| odds.roll(&player.stats, levels, rng));
        let held = player.build.upgrades.iter().filter(|held| held.0 == id).count();
        // A second legendary would add no effect to that of the first.
        let repeats = rarity == Rarity::Legendary && player.build.upgrades.contains(&(id, rarity));
        let weight = if held < levels.copies.into() && !repeats { upgrade.weight } else { 0.0 };
        (Card::Upgrade(id, rarity), weight * usefulness(player, upgrade.modifier, data, rules))
    });
    cards.collect()
}

/// 0 for a modifier that would do nothing for the player, and more for a well shared tag.
fn usefulness(player: &Player, modifier: Modifier, data: &Data, rules: &RuleSet) -> f32 {
    match modifier {
        Modifier::Tagged(tag, _) => {
            let needed = data.mechanics.cards.tag_sharers.into();
            (player.sharing(tag, data) + 1).saturating_sub(needed) as f32
        }
        Modifier::Add(stat, _) | Modifier::Times(stat, _) => {
            is_useful(player, stat, data, rules).into()
        }
    }
}

fn is_useful(player: &Player, stat: Stat, data: &Data, rules: &RuleSet) -> bool {
    let actions = || {
        let hooked = player.build.hooks.iter().map(|hook| &hook.effect.then);
        hooked.chain(&data.classes[player.hero.class].ability.actions)
    };
    let armed = || player.build.weapons.iter().map(|held| &held.armed);
    let familiar =
        player.worn(Slot::Familiar, data).and_then(|piece| data.perks[piece.id].familiar.as_ref());
    let familiar = familiar.map(|link| &data.allies[link.id()]);
    match stat {
        Stat::Potency | Stat::StatusDamage => {
            Status::ALL.into_iter().filter(|status| status.is_charged()).any(|status| {
                armed().any(|armed| armed.inflicts[status as usize] > 0.0)
                    || actions().any(|action| action.inflicts() == Some(status))
                    || familiar.and_then(|it| it.inflicts).is_some_and(|it| it.0 == status)
            })
        }
        Stat::Regen | Stat::LifeSteal | Stat::Healing => !rules.no_healing,
        Stat::Cooldown => !rules.old_ways,
        Stat::Projectiles => armed().any(|armed| armed.behaviour.shot().is_some()),
        Stat::Duration => armed().any(|armed| armed[Number::Seconds] > 0.0),
        Stat::AllyDamage => {
            actions().any(|action| matches!(action, Action::Summon { .. }))
                || armed().any(|armed| armed.behaviour == Behaviour::Summon)
                || familiar.is_some_and(|it| it.power > 0.0)
        }
        Stat::Life
        | Stat::Armour
        | Stat::Damage
        | Stat::EliteDamage
        | Stat::AttackSpeed
        | Stat::Critical
        | Stat::CriticalDamage
        | Stat::Area
        | Stat::Speed
        | Stat::Pickup
        | Stat::Experience
        | Stat::Luck
        | Stat::Gold
        | Stat::Veins
        | Stat::Digging
        | Stat::SideDigging
        | Stat::Fury
        | Stat::Dodge
        | Stat::Bounces
        | Stat::Pierce
        | Stat::Echo
        | Stat::GoldenRat => true,
    }
}

pub fn training(player: &Player, odds: Odds, tuning: &LevelTuning, rng: &mut Rng) -> Deck {
    let cards = (0..).zip(&player.build.weapons).filter_map(|(slot, held)| {
        let rarity = odds.roll(&player.stats, tuning, rng);
        let levels =
            tuning.training[rarity as usize].min(tuning.weapon_most.saturating_sub(held.level));
        (levels > 0).then_some((Card::Training { slot, levels, rarity }, tuning.training_weight))
    });
    cards.collect()
}

/// The class's weapons and the common ones, if earned, and those that the specialisation opens.
pub fn weapons(player: &Player, data: &Data) -> Deck {
    if player.mode.trial_weapon.is_some() || player.build.weapons.len() >= WEAPON_SLOTS {
        return Deck::new();
    }
    let class = &data.classes[player.hero.class];
    let opened = class.specs[usize::from(player.hero.spec)].opens;
    let offered = data.weapons.iter().filter(|&(id, weapon)| {
        let earned =
            (class.owns(id) || weapon.common) && !player.build.kit.locked_weapons.contains(&id);
        (earned || weapon.tags.contains(&opened)) && !player.holds(id, data)
    });
    let weight = |id| if class.owns(id) { data.tuning.levels.new_weapon_weight } else { 1.0 };
    offered.map(|(id, _)| (Card::Weapon(id), weight(id))).collect()
}

/// The last overcharge that a weapon can carry is cursed, and the ones before it tempered.
pub fn overcharges(build: &Build, slot: u8, data: &Data) -> Deck {
    let held = &build.weapons[usize::from(slot)];
    let cursed = held.overcharges.len() + 1 >= data.tuning.levels.overcharges_at.len();
    (0..)
        .zip(&data.weapons[held.id].overcharges)
        .filter(|(index, overcharge)| {
            overcharge.curse.is_some() == cursed && !held.overcharges.contains(index)
        })
        .map(|(index, _)| (Card::Overcharge { slot, index }, 1.0))
        .collect()
}

/// An object that would evolve a held weapon is likelier, the higher that weapon's level.
pub fn perks(build: &Build, kind: PerkKind, data: &Data) -> Deck {
    let offered = data.perks.iter().filter(|(id, perk)| {
        perk.kind == kind && !build.perks.contains(id) && !build.kit.unearned.contains(id)
    });
    let weight = |id| {
        let paired = build
            .weapons
            .iter()
            .filter(|held| !held.evolved && data.weapons[held.id].evolution.with.id() == id);
        1.0 + data.mechanics.cards.evolution_weight
            * paired.map(|held| f32::from(held.level)).sum::<f32>()
    };
    offered.map(|(id, _)| (Card::Perk(id), weight(id))).collect()
}

/// Empty once a player holds all the relics that one can.
pub fn relics(build: &Build, data: &Data) -> Deck {
    let held = build.perks.iter().filter(|&&id| data.perks[id].kind == PerkKind::Relic).count();
    if held < data.tuning.gear.relics_most.into() {
        perks(build, PerkKind::Relic, data)
    } else {
        Deck::new()
    }
}

/// The blessings of one saint for which the player holds enough earlier ones.
pub fn blessings(build: &Build, saint: Saint, data: &Data) -> Deck {
    let of_saint = |id: Id<Perk>| data.perks[id].saint == Some(saint);
    let held = build.perks.iter().filter(|&&id| of_saint(id)).count();
    let is_open = |id| of_saint(id) && usize::from(data.perks[id].after) <= held;
    let mut deck = perks(build, PerkKind::Blessing, data);
    deck.retain(|&(card, _)| matches!(card, Card::Perk(id) if is_open(id)));
    deck
}

pub fn evolutions(build: &Build, data: &Data) -> impl Iterator<Item = Card> {
    let ready = (0..).zip(&build.weapons).filter(|(_, held)| {
        let object = data.weapons[held.id].evolution.with.id();
        !held.evolved
            && held.level >= data.tuning.levels.evolution_at
            && build.perks.contains(&object)
    });
    ready.map(|(slot, _)| Card::Evolution { slot })
}
