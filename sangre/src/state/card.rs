//! Cards, and the choices that offer them.

use serde::{Deserialize, Serialize};

use super::Piece;
use crate::data::{Id, Perk, Rarity, Union, Upgrade, Weapon};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub reason: Reason,
    pub cards: Vec<Card>,
    /// In a group, the first card is taken when this runs out.
    pub seconds_left: Option<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The only kind that can be rerolled or discarded from.
    LevelUp,
    Overcharge {
        slot: u8,
    },
    Chest,
    Equipment,
    /// The rare or epic piece that a boss leaves.
    Trophy,
    Relic,
    Blessing,
}

/// Something that a player can take or buy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    Upgrade(Id<Upgrade>, Rarity),
    Weapon(Id<Weapon>),
    Training {
        slot: u8,
        levels: u8,
        rarity: Rarity,
    },
    /// `index` is its place in [`Weapon::overcharges`].
    Overcharge {
        slot: u8,
        index: u8,
    },
    Evolution {
        slot: u8,
    },
    Union(Id<Union>),
    Perk(Id<Perk>),
    Piece(Piece),
    /// When nothing else is left to give.
    Gold(u32),
}

impl Card {
    /// Whether the two differ at most in rarity.
    pub(crate) fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Upgrade(one, _), Self::Upgrade(other, _)) => one == other,
            (Self::Training { slot: one, .. }, Self::Training { slot: other, .. }) => one == other,
            (Self::Piece(one), Self::Piece(other)) => one.id == other.id,
            _ => self == other,
        }
    }
}
