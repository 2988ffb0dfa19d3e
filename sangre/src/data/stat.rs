//! A player's stats, as a stack of modifiers.

use std::ops::Index;

use serde::{Deserialize, Serialize};

/// Declares a field-less enum together with the list of its values and their text keys.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $value:ident = $key:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$about])* $value,)*
        }

        impl $name {
            pub const ALL: [Self; [$($key),*].len()] = [$(Self::$value),*];

            /// Its id in text keys and on the command line.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$value => $key,)*
                }
            }
        }
    };
}
pub(crate) use listed;

listed! {
    /// Most are factors that start at 1.
    Stat {
        Life = "vida",
        Armour = "armadura",
        /// Life per second.
        Regen = "regeneracion",
        /// The chance that a hit gives life.
        LifeSteal = "robo_de_vida",
        Damage = "dano",
        EliteDamage = "dano_a_elites",
        AttackSpeed = "velocidad_de_ataque",
        /// A chance.
        Critical = "critico",
        CriticalDamage = "dano_critico",
        /// How fast the ability recharges.
        Cooldown = "recarga",
        Area = "area",
        /// Extra projectiles.
        Projectiles = "proyectiles",
        Speed = "velocidad",
        Pickup = "recoger",
        Experience = "experiencia",
        Luck = "suerte",
        Gold = "oro",
        Veins = "vetas",
        Digging = "excavar",
        /// The share of digging that also hits the walls on both sides.
        SideDigging = "excavar_lados",
        Potency = "potencia",
        StatusDamage = "dano_de_estados",
        /// The damage gained with no life left; less life lost gives its share.
        Fury = "furia",
        AllyDamage = "dano_de_aliados",
        Healing = "curacion",
        /// The chance that a blow misses.
        Dodge = "esquiva",
        /// Added to those of every shot.
        Bounces = "rebotes",
        Pierce = "atraviesa",
        /// The share by which traps, clouds, pools and allies last longer.
        Duration = "duracion",
        /// The chance that a weapon attacks again at once.
        Echo = "eco",
        /// Added to the chance of a golden rat.
        GoldenRat = "rata_dorada",
    }
}

listed! {
    Tag {
        Melee = "cuerpo_a_cuerpo",
        Ranged = "distancia",
        Thrown = "lanzada",
        Fire = "fuego",
        Holy = "sagrado",
        Shadow = "sombra",
        Blade = "filo",
        Heavy = "pesada",
        Powder = "polvora",
        Construction = "construccion",
        Summoning = "invocacion",
        Poison = "veneno",
        Frost = "escarcha",
        Blood = "sangre",
        Potion = "pocion",
        Trap = "trampa",
        Song = "cancion",
        TwoHanded = "a_dos_manos",
        Sidearm = "de_cinto",
        Favourite = "la_consentida",
        BigShot = "bala_gorda",
    }
}

listed! {
    #[derive(PartialOrd, Ord)]
    Rarity {
        Common = "comun",
        Uncommon = "poco_comun",
        Rare = "rara",
        Epic = "epica",
        Legendary = "legendaria",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Modifier {
    /// Added to the stat. All sums come before any product.
    Add(Stat, f32),
    Times(Stat, f32),
    /// Added to the damage factor of weapons with the tag.
    Tagged(Tag, f32),
}

impl Modifier {
    /// The largest amount that one from a save or another machine may have.
    pub(crate) const LARGEST: f32 = 1000.0;

    /// Whether it is a gain, and not a drawback.
    pub fn is_good(self) -> bool {
        match self {
            Self::Add(_, amount) | Self::Tagged(_, amount) => amount > 0.0,
            Self::Times(_, factor) => factor > 1.0,
        }
    }

    /// The same change, `strength` times as far from doing nothing.
    pub fn scaled(self, strength: f32) -> Self {
        match self {
            Self::Add(stat, amount) => Self::Add(stat, amount * strength),
            Self::Times(stat, factor) => Self::Times(stat, 1.0 + (factor - 1.0) * strength),
            Self::Tagged(tag, amount) => Self::Tagged(tag, amount * strength),
        }
    }

    pub(crate) fn is_valid(self) -> bool {
        let (Self::Add(_, amount) | Self::Times(_, amount) | Self::Tagged(_, amount)) = self;
        amount.abs() <= Self::LARGEST
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    values: [f32; Stat::ALL.len()],
    tagged: [f32; Tag::ALL.len()],
}

impl Stats {
    pub fn stack(modifiers: impl IntoIterator<Item = Modifier>) -> Self {
        let mut stats = Self::default();
        let mut factors = [1.0; Stat::ALL.len()];
        for modifier in modifiers {
            match modifier {
                Modifier::Add(stat, amount) => stats.values[stat as usize] += amount,
                Modifier::Times(stat, factor) => factors[stat as usize] *= factor,
                Modifier::Tagged(tag, amount) => stats.tagged[tag as usize] += amount,
            }
        }
        for (stat, factor) in Stat::ALL.into_iter().zip(factors) {
            let value = &mut stats.values[stat as usize];
            *value = (*value * factor).max(stat.floor());
        }
        stats
    }

    /// What a tag adds to the damage factor.
    pub fn tagged(&self, tag: Tag) -> f32 {
        self.tagged[tag as usize]
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.values[stat as usize]
    }
}

impl Stat {
    /// No pile of drawbacks takes a stat below this.
    fn floor(self) -> f32 {
        match self {
            Self::Life => 1.0,
            Self::Armour => -10.0,
            Self::Damage | Self::AttackSpeed | Self::Cooldown | Self::Area | Self::Speed => 0.2,
            Self::Regen
            | Self::LifeSteal
            | Self::EliteDamage
            | Self::Critical
            | Self::CriticalDamage
            | Self::Projectiles
            | Self::Pickup
            | Self::Experience
            | Self::Luck
            | Self::Gold
            | Self::Veins
            | Self::Digging
            | Self::SideDigging
            | Self::Potency
            | Self::StatusDamage
            | Self::Fury
            | Self::AllyDamage
            | Self::Healing
            | Self::Dodge
            | Self::Bounces
            | Self::Pierce
            | Self::Duration
            | Self::Echo
            | Self::GoldenRat => 0.0,
        }
    }

    /// Whether it reads as a percentage.
    pub fn is_share(self) -> bool {
        use Stat::{Armour, Bounces, Life, Pierce, Projectiles, Regen};
        !matches!(self, Life | Armour | Regen | Projectiles | Bounces | Pierce)
    }
}
