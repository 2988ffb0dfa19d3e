//! All that a player carries from one stage to the next.

use super::names::name;
use serde::{Deserialize, Serialize};

use super::{
    amount,
    names::{SavedCard, SavedOffer, SavedPiece, SavedWeapon, found, names, slot_of},
};
use crate::{
    data::{Data, Id, Modifier, Named, Rarity, Sigil, Stat, Table},
    state::{
        BodyType, CardState, ForgeHistory, Hero, Kit, Piece, Player, Purse, Reason, Tally,
        WEAPON_SLOTS,
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Survivor {
    class: String,
    spec: String,
    body: BodyType,
    kit: SavedKit,

    life: f32,
    shield: u8,
    extracted: bool,
    purse: Purse,
    rerolls: u8,
    discards: u8,
    weapons: Vec<SavedWeapon>,
    joined: Vec<(String, f32)>,
    upgrades: Vec<(String, Rarity)>,
    perks: Vec<String>,
    /// Each with its level.
    gear: Vec<(SavedPiece, u8)>,
    offered: Option<SavedPiece>,
    growth: Vec<Modifier>,
    /// The count and the rest of each effect held.
    hooks: Vec<(f32, f32)>,
    owed: Vec<Reason>,
    /// The weapon whose overcharge the altar has been paid for, and is still to be chosen.
    paid_for: Option<String>,
    discarded: Vec<SavedCard>,
    renewals: u16,
    heals: u16,
    locked: Vec<SavedOffer>,
    tally: Tally,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedKit {
    modifiers: Vec<Modifier>,
    sigils: Vec<String>,
    gear: Vec<(SavedPiece, u8)>,
    locked_weapons: Vec<String>,
    honed: Vec<String>,
    unearned: Vec<String>,
}

impl Survivor {
    pub fn of(player: &Player, data: &Data) -> Self {
        let (hero, kit, history) = (player.hero, &player.build.kit, &player.wallet.forge);
        let class = &data.classes[hero.class];
        let card = |card| SavedCard::of(card, player, data);
        let owed = player
            .cards
            .choice
            .iter()
            .map(|choice| &choice.reason)
            .chain(&player.cards.owed)
            .copied();
        // One that the weapon's level has earned falls due again by itself.
        let paid_for = owed.clone().find_map(|reason| match reason {
            Reason::Overcharge { slot } => player.build.weapons.get(usize::from(slot)),
            _ => None,
        });
        let paid_for = paid_for.filter(|held| !held.is_due(&data.tuning.levels));
        Self {
            class: class.id.clone(),
            spec: class.specs[usize::from(hero.spec)].id.clone(),
            body: hero.body,
            kit: SavedKit {
                modifiers: kit.modifiers.clone(),
                sigils: kit.sigils.iter().map(|sigil| sigil.key().to_owned()).collect(),
                gear: saved_gear(&kit.gear, data),
                locked_weapons: names(&kit.locked_weapons, &data.weapons),
                honed: names(&kit.honed, &data.weapons),
                unearned: names(&kit.unearned, &data.perks),
            },
            life: player.body.life,
            shield: player.body.shield,
            extracted: player.extracted,
            purse: player.wallet.purse,
            rerolls: player.cards.rerolls,
            discards: player.cards.discards,
            weapons: player.build.weapons.iter().map(|held| SavedWeapon::of(held, data)).collect(),
            joined: saved_pairs(&player.build.joined, &data.weapons),
            upgrades: saved_pairs(&player.build.upgrades, &data.upgrades),
            perks: names(&player.build.perks, &data.perks),
            gear: saved_gear(&player.build.gear, data),
            offered: player.wallet.offered.map(|piece| SavedPiece::of(piece, data)),
            growth: player.build.growth.clone(),
            hooks: player.build.hooks.iter().map(|hook| (hook.count, hook.rest)).collect(),
            owed: owed.filter(names_no_slot).collect(),
            paid_for: paid_for.map(|held| name(held.id, &data.weapons)),
            discarded: player.cards.discarded.iter().copied().filter_map(card).collect(),
            renewals: history.renewals,
            heals: history.heals,
            locked: SavedOffer::all(&history.locked, player, data),
            tally: player.tally.clone(),
        }
    }

    pub fn hero(&self, data: &Data) -> Option<Hero> {
        let class = data.classes.find(&self.class)?;
        let spec = data.classes[class].specs.iter().position(|spec| spec.id == self.spec);
        Some(Hero { class, spec: spec.unwrap_or(0) as u8, body: self.body })
    }

    pub fn kit(&self, data: &Data) -> Kit {
        let sigil = |key: &String| Sigil::ALL.into_iter().find(|sigil| sigil.key() == key);
        Kit {
            modifiers: sound(&self.kit.modifiers),
            sigils: self.kit.sigils.iter().filter_map(sigil).collect(),
            gear: found_gear(&self.kit.gear, data).collect(),
            locked_weapons: found(&self.kit.locked_weapons, &data.weapons),
            honed: found(&self.kit.honed, &data.weapons),
            unearned: found(&self.kit.unearned, &data.perks),
            ..Kit::default()
        }
    }

    /// Hands it all to a player who has only just been equipped.
    pub fn restore(&self, mut player: Player, data: &Data) -> Player {
        self.restore_belongings(&mut player, data);
        player.refresh(data);
        if self.hooks.len() == player.build.hooks.len() {
            for (hook, &(count, rest)) in player.build.hooks.iter_mut().zip(&self.hooks) {
                hook.count = amount(count).min(hook.effect.every);
                hook.rest = amount(rest).min(hook.effect.rest);
            }
        }
        let locked = self.locked.iter().filter_map(|offer| offer.find(&player, data));
        let paid_for = self.paid_for.iter().filter_map(|weapon| slot_of(weapon, &player, data));
        let owed = self.owed.iter().copied().filter(names_no_slot);
        let Purse { gold, iron, blood } = self.purse;
        let Tally { damage_dealt, damage_taken, gold_found, .. } = self.tally;
        let [damage_dealt, damage_taken, gold_found] =
            [damage_dealt, damage_taken, gold_found].map(amount);
        let (locked, owed) = (
            locked.collect(),
            paid_for.map(|slot| Reason::Overcharge { slot }).chain(owed).collect(),
        );
        let discarded = self.discarded.iter().filter_map(|card| card.find(&player, data)).collect();
        player.body.life = amount(self.life).clamp(f32::MIN_POSITIVE, player.stats[Stat::Life]);
        (player.body.shield, player.extracted) = (self.shield, self.extracted);
        player.wallet.purse =
            Purse { gold: amount(gold), iron: amount(iron), blood: amount(blood) };
        player.wallet.offered = self.offered.as_ref().and_then(|piece| piece.find(data));
        player.wallet.forge = ForgeHistory { renewals: self.renewals, heals: self.heals, locked };
        player.cards = CardState {
            rerolls: self.rerolls,
            discards: self.discards,
            owed,
            discarded,
            ..CardState::default()
        };
        let other_damage = self.tally.other_damage.map(amount);
        player.tally =
            Tally { damage_dealt, other_damage, damage_taken, gold_found, ..self.tally.clone() };
        player
    }

    fn restore_belongings(&self, player: &mut Player, data: &Data) {
        let weapons = self.weapons.iter().filter_map(|saved| saved.find(data));
        let weapons: Vec<_> = weapons.take(WEAPON_SLOTS).collect();
        // Whoever has none of theirs left starts again with the class's.
        if !weapons.is_empty() {
            player.build.weapons = weapons;
        }
        player.build.joined = found_pairs(&self.joined, &data.weapons);
        player.build.joined.iter_mut().for_each(|(_, damage)| *damage = amount(*damage));
        player.build.upgrades = found_pairs(&self.upgrades, &data.upgrades);
        player.build.perks = found(&self.perks, &data.perks);
        player.build.perks.retain(|&id| data.perks[id].slot.is_none());
        player.build.growth = sound(&self.growth);
        player.build.gear.clear();
        found_gear(&self.gear, data).for_each(|piece| player.wear(piece, data));
    }
}

fn names_no_slot(reason: &Reason) -> bool {
    !matches!(reason, Reason::Overcharge { .. })
}

fn sound(modifiers: &[Modifier]) -> Vec<Modifier> {
    modifiers.iter().copied().filter(|modifier| modifier.is_valid()).collect()
}

fn saved_gear(gear: &[Piece], data: &Data) -> Vec<(SavedPiece, u8)> {
    gear.iter().map(|&piece| (SavedPiece::of(piece, data), piece.level)).collect()
}

fn found_gear(saved: &[(SavedPiece, u8)], data: &Data) -> impl Iterator<Item = Piece> {
    saved.iter().filter_map(|(piece, level)| {
        Some(Piece { level: data.modes.kit.piece_levels.min(*level), ..piece.find(data)? })
    })
}

fn saved_pairs<T: Named, V: Copy>(pairs: &[(Id<T>, V)], table: &Table<T>) -> Vec<(String, V)> {
    pairs.iter().map(|&(id, value)| (name(id, table), value)).collect()
}

fn found_pairs<T: Named, V: Copy>(saved: &[(String, V)], table: &Table<T>) -> Vec<(Id<T>, V)> {
    saved.iter().filter_map(|(name, value)| Some((table.find(name)?, *value))).collect()
}
