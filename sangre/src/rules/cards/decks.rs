//! Which cards a player can be offered, and how likely each is.

use super::{cards::Deck, *};

/// How many held weapons must share a tag for its upgrade to be offered.
const TAG_SHARERS: usize = 2;
/// The weight of an object that would evolve a held weapon, for each of the weapon's levels.
const PAIR_WEIGHT: f32 = 1.6;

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
        let odds = self.data.tuning.levels.rarity_odds;
        self.roll_among(seat, &odds, luck, Rarity::Common)
    }

    /// `odds` go from common upwards, and luck favours each step once more than the last.
    pub(super) fn roll_among(
        &mut self,
        seat: Seat,
        odds: &[f32],
        luck: f32,
        least: Rarity,
    ) -> Rarity {
        let step = 1.0 + luck + self.players[seat].stats[Stat::Luck];
        let weights = Rarity::ALL.into_iter().zip(odds).scan(1.0, |favour, (rarity, odds)| {
            let weight = odds * *favour;
            *favour *= step;
            Some((rarity, weight))
        });
        self.dice.weighted(weights.skip(least as usize)).unwrap_or(least)
    }

    pub(super) fn upgrade_deck(&mut self, seat: Seat, luck: f32) -> Deck {
        let data = self.data.clone();
        let cards = data.upgrades.iter().map(|(id, upgrade)| {
            let rarity = upgrade.only.unwrap_or_else(|| self.roll_rarity(seat, luck));
            let held = self.players[seat].upgrades.iter().filter(|held| held.0 == id).count();
            let weight = if held < data.tuning.levels.copies.into() { upgrade.weight } else { 0.0 };
            (Card::Upgrade(id, rarity), weight * self.use_for(seat, upgrade.modifier))
        });
        cards.collect()
    }

    /// 0 for a modifier that would do nothing for the player, and more for a well shared tag.
    fn use_for(&self, seat: Seat, modifier: Modifier) -> f32 {
        let (player, data) = (&self.players[seat], &self.data);
        let deeds = || {
            let hooked = player.hooks.iter().map(|hook| &hook.effect.then);
            hooked.chain(&data.classes[player.hero.class].ability.actions)
        };
        let armed = || player.weapons.iter().map(|held| &held.armed);
        let familiar = player.worn(Slot::Familiar, data);
        let familiar = familiar.and_then(|piece| data.perks[piece.id].familiar.as_ref());
        let familiar = familiar.map(|link| &data.allies[link.id()]);
        let useful = match modifier {
            Modifier::Tagged(tag, _) => {
                return (player.sharing(tag, data) + 1).saturating_sub(TAG_SHARERS) as f32;
            }
            Modifier::Add(stat, _) | Modifier::Times(stat, _) => match stat {
                Stat::Potency | Stat::StatusDamage => {
                    let mut charged = Status::ALL.into_iter().filter(|status| status.is_charged());
                    charged.any(|status| {
                        armed().any(|armed| armed.inflicts[status as usize] > 0.0)
                            || deeds().any(|action| action.inflicts() == Some(status))
                            || familiar.and_then(|it| it.inflicts).is_some_and(|it| it.0 == status)
                    })
                }
                Stat::Regen | Stat::LifeSteal | Stat::Healing => !self.plan.twists.no_healing,
                Stat::Cooldown => self.has_new_ways(),
                Stat::Projectiles => armed().any(|armed| armed.behaviour.shot().is_some()),
                Stat::Duration => armed().any(|armed| armed[Number::Seconds] > 0.0),
                Stat::AllyDamage => {
                    deeds().any(|action| matches!(action, Action::Summon { .. }))
                        || armed().any(|armed| armed.behaviour == Behaviour::Summon)
                        || familiar.is_some_and(|it| it.power > 0.0)
                }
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

    /// The class's weapons and the common ones, if earned, and those that the specialisation opens.
    pub(super) fn weapon_deck(&self, seat: Seat) -> Deck {
        let player = &self.players[seat];
        let class = &self.data.classes[player.hero.class];
        let opened = class.specs[usize::from(player.hero.spec)].opens;
        let offered = self.data.weapons.iter().filter(|&(id, weapon)| {
            let own = class.arsenal.iter().any(|link| link.id() == id);
            let earned = (own || weapon.common) && !player.kit.locked_weapons.contains(&id);
            (earned || weapon.tags.contains(&opened))
                && player.on_trial.is_none()
                && player.weapons.len() < WEAPON_SLOTS
                && !player.holds(id, &self.data)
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
            .filter(|(id, perk)| perk.kind == kind && !player.perks.contains(id))
            .filter(|(id, _)| !player.kit.unearned.contains(id));
        let weight = |id| {
            let paired = player.weapons.iter().filter(|held| {
                !held.evolved && self.data.weapons[held.id].evolution.with.id() == id
            });
            1.0 + PAIR_WEIGHT * paired.map(|held| f32::from(held.level)).sum::<f32>()
        };
        perks.map(|(id, _)| (Card::Perk(id), weight(id))).collect()
    }

    /// Empty once a player holds all the relics that one can.
    pub(super) fn relic_deck(&self, seat: Seat) -> Deck {
        let held = self.players[seat].perks.iter();
        let relics = held.filter(|&&id| self.data.perks[id].kind == PerkKind::Relic).count();
        match relics < self.data.tuning.gear.relics_most.into() {
            true => self.perk_deck(seat, PerkKind::Relic),
            false => Deck::new(),
        }
    }

    /// The blessings of one saint that the player has come far enough along the branch for.
    pub(super) fn blessing_deck(&self, seat: Seat, saint: Saint) -> Deck {
        let of_saint = |id: Id<Perk>| self.data.perks[id].saint == Some(saint);
        let held = self.players[seat].perks.iter().filter(|&&id| of_saint(id)).count();
        let mut deck = self.perk_deck(seat, PerkKind::Blessing);
        deck.retain(|&(card, _)| {
            matches!(card, Card::Perk(id) if of_saint(id) && usize::from(self.data.perks[id].after) <= held)
        });
        deck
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
    /// A status that it puts on enemies.
    fn inflicts(&self) -> Option<Status> {
        match self {
            Self::Pool { element, .. } => element.status(),
            Self::Toss { elements, .. } => elements.iter().find_map(|element| element.status()),
            Self::Blast { inflicts, .. } | Self::Pulse { inflicts, .. } => inflicts.map(|it| it.0),
            Self::Afflict { status, .. } => Some(*status),
            _ => None,
        }
    }
}
