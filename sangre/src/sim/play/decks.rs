//! Which cards a player can be offered, and how likely each is.

use super::{cards::Deck, *};

/// How many held weapons must share a tag for its upgrade to be offered.
const TAG_SHARERS: usize = 2;
/// The weight of an object that would evolve a held weapon, for each of the weapon's levels.
const PAIR_WEIGHT: f32 = 0.6;

impl Expedition {
    pub(super) fn level_deck(&mut self, seat: Seat, luck: f32) -> Deck {
        let mut deck = self.upgrade_deck(seat, luck);
        deck.extend(self.training_deck(seat, luck));
        deck.extend(self.weapon_deck(seat));
        let player = &self.players[seat];
        let gifts = self.data.classes[player.hero.class].gifts.iter().map(Link::id);
        let weight = self.data.tuning.levels.gift_weight;
        deck.extend(
            gifts.filter(|id| !player.perks.contains(id)).map(|id| (Card::Perk(id), weight)),
        );
        deck
    }

    fn roll_rarity(&mut self, seat: Seat, luck: f32) -> Rarity {
        let step = 1.0 + luck + self.players[seat].stats[Stat::Luck];
        let odds = self.data.tuning.levels.rarity_odds;
        let weights = Rarity::ALL.into_iter().zip(odds).scan(1.0, |favour, (rarity, odds)| {
            let weight = odds * *favour;
            *favour *= step;
            Some((rarity, weight))
        });
        self.dice.weighted(weights).unwrap_or(Rarity::Common)
    }

    pub(super) fn upgrade_deck(&mut self, seat: Seat, luck: f32) -> Deck {
        let data = self.data.clone();
        let cards = data.upgrades.iter().map(|(id, upgrade)| {
            let rarity = upgrade.only.unwrap_or_else(|| self.roll_rarity(seat, luck));
            (Card::Upgrade(id, rarity), upgrade.weight * self.use_for(seat, upgrade.modifier))
        });
        cards.collect()
    }

    /// 0 for a modifier that would do nothing for the player, and more for a well shared tag.
    fn use_for(&self, seat: Seat, modifier: Modifier) -> f32 {
        let (player, data) = (&self.players[seat], &self.data);
        let does =
            |wanted: fn(&Action) -> bool| player.hooks.iter().any(|hook| wanted(&hook.effect.then));
        let useful = match modifier {
            Modifier::Tagged(tag, _) => {
                return (player.weapons_tagged(tag) + 1).saturating_sub(TAG_SHARERS) as f32;
            }
            Modifier::Add(stat, _) | Modifier::Times(stat, _) => match stat {
                Stat::Potency | Stat::StatusDamage => {
                    let afflicts = |held: &HeldWeapon| {
                        held.armed.inflicts[..Status::Stun as usize]
                            .iter()
                            .any(|&amount| amount > 0.0)
                    };
                    player.weapons.iter().any(afflicts) || does(Action::afflicts)
                }
                Stat::Projectiles => player
                    .weapons
                    .iter()
                    .any(|held| data.weapons[held.id].behaviour.shot().is_some()),
                Stat::AllyDamage => does(|action| matches!(action, Action::Summon { .. })),
                _ => true,
            },
        };
        f32::from(useful)
    }

    pub(super) fn training_deck(&mut self, seat: Seat, luck: f32) -> Deck {
        let data = self.data.clone();
        let tuning = &data.tuning.levels;
        let cards = (0..self.players[seat].weapons.len()).filter_map(|slot| {
            let rarity = self.roll_rarity(seat, luck);
            let room = tuning.weapon_most.saturating_sub(self.players[seat].weapons[slot].level);
            let levels = tuning.training[rarity as usize].min(room);
            (levels > 0).then_some((
                Card::Training { slot: slot as u8, levels, rarity },
                tuning.training_weight,
            ))
        });
        cards.collect()
    }

    /// The class's weapons, the common ones, and those that the specialisation opens.
    pub(super) fn weapon_deck(&self, seat: Seat) -> Deck {
        let player = &self.players[seat];
        let class = &self.data.classes[player.hero.class];
        let opened = class.specs[usize::from(player.hero.spec)].opens;
        let offered = self.data.weapons.iter().filter(|&(id, weapon)| {
            let own = class.arsenal.iter().any(|link| link.id() == id);
            (own || weapon.common || weapon.tags.contains(&opened))
                && player.weapons.len() < WEAPON_SLOTS
                && player.weapons.iter().all(|held| held.id != id)
        });
        let weight =
            self.data.tuning.levels.new_weapon_weight / offered.clone().count().max(1) as f32;
        offered.map(|(id, _)| (Card::Weapon(id), weight)).collect()
    }

    /// The last overcharge that a weapon can carry is cursed, and the ones before it tempered.
    pub(super) fn overcharge_deck(&self, seat: Seat, slot: u8) -> Deck {
        let held = &self.players[seat].weapons[usize::from(slot)];
        let cursed = held.overcharges.len() + 1 >= self.data.tuning.levels.overcharges_at.len();
        let overcharges = (0..).zip(&self.data.weapons[held.id].overcharges);
        overcharges
            .filter(|(index, overcharge)| {
                overcharge.curse.is_some() == cursed && !held.overcharges.contains(index)
            })
            .map(|(index, _)| (Card::Overcharge { slot, index }, 1.0))
            .collect()
    }

    pub(super) fn perk_deck(&self, seat: Seat, kind: PerkKind) -> Deck {
        let player = &self.players[seat];
        let perks = self
            .data
            .perks
            .iter()
            .filter(|(id, perk)| perk.kind == kind && !player.perks.contains(id));
        let weight = |id| {
            let paired = player
                .weapons
                .iter()
                .filter(|held| self.data.weapons[held.id].evolution.with.id() == id);
            1.0 + PAIR_WEIGHT * paired.map(|held| f32::from(held.level)).sum::<f32>()
        };
        perks.map(|(id, _)| (Card::Perk(id), weight(id))).collect()
    }

    pub(super) fn evolutions(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let player = &self.players[seat];
        let ripe = (0..).zip(&player.weapons).filter(|(_, held)| {
            let object = self.data.weapons[held.id].evolution.with.id();
            !held.evolved
                && held.level >= self.data.tuning.levels.evolution_at
                && player.perks.contains(&object)
        });
        ripe.map(|(slot, _)| Card::Evolution { slot })
    }
}

impl Action {
    fn afflicts(&self) -> bool {
        match self {
            Self::Pool { element, .. } => element.status().is_some(),
            Self::Blast { inflicts, .. } => {
                inflicts.is_some_and(|(status, _)| status != Status::Stun)
            }
            _ => false,
        }
    }
}
