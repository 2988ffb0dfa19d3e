//! The kinds of enemy and of upgrade that the data files name.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    Alien,
    Boss,
    /// Rolls at the cowboy, who must step aside, before it goes for the girl.
    Runner,
    /// Must be shot from the side or the back.
    Armoured,
    /// Attacks her from beyond the revolver's range.
    Spitter,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Alien, Self::Boss, Self::Runner, Self::Armoured, Self::Spitter];

    pub fn key(self) -> &'static str {
        match self {
            Self::Alien => "alien",
            Self::Boss => "boss",
            Self::Runner => "runner",
            Self::Armoured => "armoured",
            Self::Spitter => "spitter",
        }
    }
}

/// A card of the endless night.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Upgrade {
    Dash,
    Ricochet,
    Barricade,
    FirstAid,
    Spurs,
    LongBarrel,
    Dynamite,
    Lasso,
    Magnet,
    Slingshot,
    PointBlank,
    Boots,
}

impl Upgrade {
    pub const ALL: [Self; 12] = [
        Self::Dash,
        Self::Ricochet,
        Self::Barricade,
        Self::FirstAid,
        Self::Spurs,
        Self::LongBarrel,
        Self::Dynamite,
        Self::Lasso,
        Self::Magnet,
        Self::Slingshot,
        Self::PointBlank,
        Self::Boots,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Dash => "dash",
            Self::Ricochet => "ricochet",
            Self::Barricade => "barricade",
            Self::FirstAid => "first_aid",
            Self::Spurs => "spurs",
            Self::LongBarrel => "long_barrel",
            Self::Dynamite => "dynamite",
            Self::Lasso => "lasso",
            Self::Magnet => "magnet",
            Self::Slingshot => "slingshot",
            Self::PointBlank => "point_blank",
            Self::Boots => "boots",
        }
    }
}
