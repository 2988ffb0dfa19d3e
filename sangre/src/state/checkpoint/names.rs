//! Pieces, weapons and cards by name.

use serde::{Deserialize, Serialize};

use super::amount;
use crate::{
    data::{Data, Id, Named, Rarity, Table},
    state::{Card, Counter, HeldWeapon, Offer, Piece, Player, Price, Stall},
};

pub(super) fn name<T: Named>(id: Id<T>, table: &Table<T>) -> String {
    table[id].name().to_owned()
}

pub(super) fn names<T: Named>(ids: &[Id<T>], table: &Table<T>) -> Vec<String> {
    ids.iter().map(|&id| name(id, table)).collect()
}

/// The rows that are still there, each once.
pub(super) fn found<T: Named>(names: &[String], table: &Table<T>) -> Vec<Id<T>> {
    let mut ids = Vec::new();
    for id in names.iter().filter_map(|name| table.find(name)) {
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    ids
}

/// A [`Piece`] as a save keeps it. One with only its id is common.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPiece {
    pub id: String,
    pub quality: Rarity,
    pub traits: Vec<String>,
}

impl Default for SavedPiece {
    fn default() -> Self {
        Self { id: String::new(), quality: Rarity::Common, traits: Vec::new() }
    }
}

impl SavedPiece {
    /// Its level is left out, as that is the profile's.
    pub fn of(piece: Piece, data: &Data) -> Self {
        Self {
            id: name(piece.id, &data.perks),
            quality: piece.quality,
            traits: piece.traits.into_iter().flatten().map(|id| name(id, &data.traits)).collect(),
        }
    }

    /// The piece, if the game still has it, with those of its traits that the game still has.
    pub fn find(&self, data: &Data) -> Option<Piece> {
        let id = data.perks.find(&self.id).filter(|&id| data.perks[id].slot.is_some())?;
        let mut piece = Piece { quality: self.quality.min(Rarity::Epic), ..Piece::plain(id) };
        let traits = found(&self.traits, &data.traits);
        for (place, id) in (0..piece.steps().saturating_sub(1)).zip(traits) {
            piece.traits[place] = Some(id);
        }
        Some(piece)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedWeapon {
    id: String,
    level: u8,
    experience: f32,
    overcharges: Vec<String>,
    overcharges_passed: u8,
    evolved: bool,
    union: Option<String>,
    damage_dealt: f32,
}

impl SavedWeapon {
    pub fn of(held: &HeldWeapon, data: &Data) -> Self {
        Self {
            id: name(held.id, &data.weapons),
            level: held.level,
            experience: held.experience,
            overcharges: held.overcharges(data).map(|taken| taken.id.clone()).collect(),
            overcharges_passed: held.overcharges_passed,
            evolved: held.evolved,
            union: held.union.map(|id| name(id, &data.unions)),
            damage_dealt: held.damage_dealt,
        }
    }

    /// An overcharge that is gone falls due again.
    pub fn find(&self, data: &Data) -> Option<HeldWeapon> {
        let (id, levels) = (data.weapons.find(&self.id)?, &data.tuning.levels);
        let place = |name: &String| {
            (0..).zip(&data.weapons[id].overcharges).find(|row| row.1.id == *name).map(|row| row.0)
        };
        let most = levels.overcharges_at.len();
        let union = self.union.as_ref().and_then(|name| data.unions.find(name));
        Some(HeldWeapon {
            level: self.level.clamp(1, levels.weapon_most),
            experience: amount(self.experience),
            overcharges: self.overcharges.iter().filter_map(place).take(most).collect(),
            overcharges_passed: self.overcharges_passed.min(most as u8),
            evolved: self.evolved,
            union: union.filter(|&union| data.unions[union].of.0.id() == id),
            damage_dealt: amount(self.damage_dealt),
            ..HeldWeapon::new(id)
        })
    }
}

/// A card that can be discarded, or offered at the Forge.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum SavedCard {
    Upgrade(String, Rarity),
    Weapon(String),
    Training { weapon: String, levels: u8, rarity: Rarity },
    Perk(String),
    Piece(SavedPiece),
}

impl SavedCard {
    pub fn of(card: Card, player: &Player, data: &Data) -> Option<Self> {
        Some(match card {
            Card::Upgrade(id, rarity) => Self::Upgrade(name(id, &data.upgrades), rarity),
            Card::Weapon(id) => Self::Weapon(name(id, &data.weapons)),
            Card::Training { slot, levels, rarity } => {
                let weapon = name(player.build.weapons.get(usize::from(slot))?.id, &data.weapons);
                Self::Training { weapon, levels, rarity }
            }
            Card::Perk(id) => Self::Perk(name(id, &data.perks)),
            Card::Piece(piece) => Self::Piece(SavedPiece::of(piece, data)),
            Card::Overcharge { .. } | Card::Evolution { .. } | Card::Union(_) | Card::Gold(_) => {
                return None;
            }
        })
    }

    pub fn find(&self, player: &Player, data: &Data) -> Option<Card> {
        Some(match *self {
            Self::Upgrade(ref id, rarity) => Card::Upgrade(data.upgrades.find(id)?, rarity),
            Self::Weapon(ref id) => Card::Weapon(data.weapons.find(id)?),
            Self::Training { ref weapon, levels, rarity } => {
                Card::Training { slot: slot_of(weapon, player, data)?, levels, rarity }
            }
            Self::Perk(ref id) => Card::Perk(data.perks.find(id)?),
            Self::Piece(ref piece) => Card::Piece(piece.find(data)?),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedOffer {
    counter: Counter,
    card: SavedCard,
    price: Price,
    locked: bool,
    sold: bool,
}

impl SavedOffer {
    pub fn all(offers: &[Offer], player: &Player, data: &Data) -> Vec<Self> {
        let saved = |&Offer { counter, card, price, locked, sold }| {
            Some(Self { counter, card: SavedCard::of(card, player, data)?, price, locked, sold })
        };
        offers.iter().filter_map(saved).collect()
    }

    pub fn find(&self, player: &Player, data: &Data) -> Option<Offer> {
        let Self { counter, price, locked, sold, .. } = *self;
        Some(Offer { counter, card: self.card.find(player, data)?, price, locked, sold })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedStall {
    offers: Vec<SavedOffer>,
    /// The weapons that the altar has served.
    served: Vec<String>,
}

impl SavedStall {
    pub fn of(stall: &Stall, player: &Player, data: &Data) -> Self {
        let served =
            player.build.weapons.iter().zip(stall.altar_served).filter(|(_, served)| *served);
        Self {
            offers: SavedOffer::all(&stall.offers, player, data),
            served: served.map(|(held, _)| name(held.id, &data.weapons)).collect(),
        }
    }

    pub fn find(&self, player: &Player, data: &Data) -> Stall {
        let offers = self.offers.iter().filter_map(|offer| offer.find(player, data));
        let mut stall = Stall { offers: offers.collect(), ..Stall::default() };
        for slot in self.served.iter().filter_map(|weapon| slot_of(weapon, player, data)) {
            stall.altar_served[usize::from(slot)] = true;
        }
        stall
    }
}

pub(super) fn slot_of(weapon: &str, player: &Player, data: &Data) -> Option<u8> {
    let slot = player.build.weapons.iter().position(|held| data.weapons[held.id].id == weapon);
    slot.map(|slot| slot as u8)
}
