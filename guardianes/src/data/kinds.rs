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
    /// Carries her off.
    Saucer,
    /// Knocks him down from any distance, unless a cube hides him.
    Sniper,
    /// Tunnels under cover, and must be stamped on.
    Mole,
    /// Hatches aliens where it stands.
    Nest,
    /// A boss that only a crash opens to shots.
    Bull,
    /// A boss that is open to shots only after its glare.
    Eye,
    Mothership,
}

impl Kind {
    pub const ALL: [Self; 12] = [
        Self::Alien,
        Self::Boss,
        Self::Runner,
        Self::Armoured,
        Self::Spitter,
        Self::Saucer,
        Self::Sniper,
        Self::Mole,
        Self::Nest,
        Self::Bull,
        Self::Eye,
        Self::Mothership,
    ];

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss | Self::Bull | Self::Eye | Self::Mothership)
    }

    /// Cover neither stops nor hides what flies.
    pub fn flies(self) -> bool {
        matches!(self, Self::Saucer | Self::Mothership)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Alien => "alien",
            Self::Boss => "boss",
            Self::Runner => "runner",
            Self::Armoured => "armoured",
            Self::Spitter => "spitter",
            Self::Saucer => "saucer",
            Self::Sniper => "sniper",
            Self::Mole => "mole",
            Self::Nest => "nest",
            Self::Bull => "bull",
            Self::Eye => "eye",
            Self::Mothership => "mothership",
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

    /// The upgrade that it evolves with.
    pub fn partner(self) -> Self {
        let pairs = Evolution::ALL.into_iter().map(Evolution::pair);
        let mut both = pairs.filter(|pair| pair.contains(&self)).flatten();
        both.find(|&other| other != self).unwrap_or(self)
    }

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

/// What a pair of upgrades can become. Both go on working.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Evolution {
    /// A dash ends in a blast.
    Comet,
    /// Ricochets go farther, through shields and cubes.
    SilverBullet,
    /// On the run, each shot strikes a second enemy.
    Whirlwind,
    /// Barricades throw stones.
    Sentry,
    /// First aid works from anywhere, and every pickup heals her.
    Angel,
    /// The lasso cracks, and hurts and dazes all inside it.
    Rodeo,
}

impl Evolution {
    pub const ALL: [Self; 6] =
        [Self::Comet, Self::SilverBullet, Self::Whirlwind, Self::Sentry, Self::Angel, Self::Rodeo];

    pub fn pair(self) -> [Upgrade; 2] {
        match self {
            Self::Comet => [Upgrade::Dash, Upgrade::Dynamite],
            Self::SilverBullet => [Upgrade::Ricochet, Upgrade::LongBarrel],
            Self::Whirlwind => [Upgrade::Spurs, Upgrade::Boots],
            Self::Sentry => [Upgrade::Barricade, Upgrade::Slingshot],
            Self::Angel => [Upgrade::FirstAid, Upgrade::Magnet],
            Self::Rodeo => [Upgrade::Lasso, Upgrade::PointBlank],
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Comet => "comet",
            Self::SilverBullet => "silver_bullet",
            Self::Whirlwind => "whirlwind",
            Self::Sentry => "sentry",
            Self::Angel => "angel",
            Self::Rodeo => "rodeo",
        }
    }
}
