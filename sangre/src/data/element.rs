//! Elements, and the statuses that they inflict.

use super::{Tag, listed};

listed! {
    #[derive(Default)]
    Element {
        #[default]
        Steel = "acero",
        Fire = "fuego",
        Holy = "sagrado",
        Shadow = "sombra",
        Poison = "veneno",
        Frost = "escarcha",
        Blood = "sangre",
    }
}

listed! {
    /// The amount of the first three is a share of the blow, dealt again over time. Cold and
    /// curses come in charges, and the rest in seconds.
    Status {
        Burn = "quema",
        Poison = "veneno",
        Bleed = "sangrado",
        Cold = "frio",
        Stun = "aturdimiento",
        /// It runs from the players.
        Fear = "miedo",
        /// It turns on the horde.
        Charm = "encanto",
        /// Every blow on it is critical.
        Mark = "marca",
        /// Each charge makes blows on it harder.
        Curse = "maldicion",
    }
}

impl Status {
    /// Whether it comes in charges, which potency multiplies.
    pub fn is_charged(self) -> bool {
        matches!(self, Self::Burn | Self::Poison | Self::Bleed | Self::Cold | Self::Curse)
    }

    /// The element that it shows as.
    pub fn element(self) -> Element {
        match self {
            Self::Burn => Element::Fire,
            Self::Poison => Element::Poison,
            Self::Bleed | Self::Mark => Element::Blood,
            Self::Cold => Element::Frost,
            Self::Stun | Self::Charm => Element::Holy,
            Self::Fear | Self::Curse => Element::Shadow,
        }
    }
}

impl Element {
    /// The status that a pool of it, or a weapon changed to it, inflicts.
    pub fn status(self) -> Option<Status> {
        match self {
            Self::Fire => Some(Status::Burn),
            Self::Poison => Some(Status::Poison),
            Self::Blood => Some(Status::Bleed),
            Self::Frost => Some(Status::Cold),
            Self::Steel | Self::Holy | Self::Shadow => None,
        }
    }

    /// The tag that a weapon changed to it gains.
    pub fn tag(self) -> Option<Tag> {
        match self {
            Self::Fire => Some(Tag::Fire),
            Self::Holy => Some(Tag::Holy),
            Self::Shadow => Some(Tag::Shadow),
            Self::Poison => Some(Tag::Poison),
            Self::Frost => Some(Tag::Frost),
            Self::Blood => Some(Tag::Blood),
            Self::Steel => None,
        }
    }
}
