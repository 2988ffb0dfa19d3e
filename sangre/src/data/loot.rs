//! Loot and minerals.

use super::listed;

listed! {
    /// What can lie on the floor.
    Loot {
        BlueSoul = "alma_azul",
        GreenSoul = "alma_verde",
        RedSoul = "alma_roja",
        Gold = "oro",
        Iron = "hierro",
        Blood = "sangre",
        Food = "comida",
        Wheat = "espiga",
        Chest = "cofre",
        Equipment = "equipo",
        Key = "llave",
        Egg = "huevo",
        Flask = "frasco",
        Rose = "rosa",
        Feather = "pluma",
        Mushroom = "hongo",
        Mercury = "mercurio",
        SilverBell = "campanita",
        Silver = "plata",
        Spark = "chispa",
        Gem = "gema",
        Frost = "escarcha",
        Stardust = "polvo",
        Emerald = "esmeralda",
    }
}

impl Loot {
    pub fn mineral(self) -> Option<Mineral> {
        Mineral::ALL.into_iter().find(|mineral| mineral.loot() == self)
    }

    pub fn is_soul(self) -> bool {
        matches!(self, Self::BlueSoul | Self::GreenSoul | Self::RedSoul)
    }

    /// Whether a secondary objective asks for it.
    pub(crate) fn is_sought(self) -> bool {
        use Loot::{Egg, Feather, Flask, Key, Mercury, Mushroom, Rose, SilverBell};
        matches!(self, Key | Egg | Flask | Rose | Feather | Mushroom | Mercury | SilverBell)
    }
}

listed! {
    /// Taken home by way of the bell, for the Pozo.
    Mineral {
        Silver = "plata",
        Spark = "chispa",
        Gem = "gema",
        Frost = "escarcha",
        Stardust = "polvo",
        Emerald = "esmeralda",
    }
}

impl Mineral {
    pub fn loot(self) -> Loot {
        match self {
            Self::Silver => Loot::Silver,
            Self::Spark => Loot::Spark,
            Self::Gem => Loot::Gem,
            Self::Frost => Loot::Frost,
            Self::Stardust => Loot::Stardust,
            Self::Emerald => Loot::Emerald,
        }
    }
}
