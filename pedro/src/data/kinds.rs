//! The kinds of thing that a map can name.

use glam::{Vec2, vec2};

/// A kind with a name, which maps and the atlases both use.
pub trait Named: Copy + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
    }
}

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $kind { $($variant),+ }

        impl Named for $kind {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}

pub(crate) use named;

named! { EnemyKind { Staff "staff", Guard "guard", Reptilian "reptilian", Alien "alien" } }

named! { DoorKind { Door "door", Lift "lift", Exit "exit", Corridor "corridor" } }

named! { Way { Up "up", Down "down", Left "left", Right "right" } }

named! {
    /// Sparks knock him back. The others put him back on the last safe floor.
    HazardKind { Needles "needles", Slime "slime", Pit "pit", Sparks "sparks" }
}

named! {
    BossKind {
        Matron "matron", Mast "mast", Director "director", Saucer "saucer", Penguin "penguin",
        Pigeon "pigeon",
    }
}

named! {
    /// What a hat asks of him: to get there, to get there while a bell rings, or to raise no alarm.
    Dare { Reach "reach", Race "race", Unseen "unseen" }
}

named! {
    /// What a level is drawn on.
    Paper {
        Notebook "notebook", Film "film", Scales "scales", Tags "tags", Chart "chart",
        Cardiogram "cardiogram",
    }
}

named! {
    /// What Pedro wears on his head. Every third hat earns the next.
    Outfit {
        Foil "foil", Colander "colander", Aerial "aerial", Hood "hood", Fishbowl "fishbowl",
        Tricorn "tricorn", Crown "crown",
    }
}

impl Outfit {
    /// In hats found.
    pub fn price(self) -> usize {
        3 * self as usize
    }
}

impl Way {
    pub fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
        }
    }
}

impl BossKind {
    pub fn size(self) -> Vec2 {
        match self {
            Self::Matron | Self::Director | Self::Penguin => vec2(1.8, 2.6),
            Self::Mast | Self::Pigeon => vec2(2.2, 2.4),
            Self::Saucer => vec2(3.0, 1.6),
        }
    }
}

named! {
    /// What shoots off when hit.
    LooseKind { Trolley "trolley", Wheelchair "wheelchair", Gurney "gurney", Globe "globe", Cow "cow" }
}

named! {
    /// What smashes when hit.
    Furniture {
        Bed "bed", Drip "drip", Chair "chair", Plant "plant", Cabinet "cabinet", Monitor "monitor",
        Vending "vending", Cooler "cooler", Bin "bin", Desk "desk", Skeleton "skeleton",
        Mast "mast", Vaccines "vaccines", Terrarium "terrarium", Eggs "eggs", Tank "tank",
        Toilet "toilet", Television "television", Boxes "boxes", Server "server",
        Telescope "telescope", Cow "cow",
    }
}

named! {
    /// What hangs on a wall, stands against it or is doodled on it.
    Decor {
        Window "window", Clock "clock", Lamp "lamp", Pipes "pipes", Xray "xray", Chart "chart",
        Curtain "curtain", Cross "cross", Vent "vent", Shelf "shelf", Camera "camera",
        Board "board", Drawers "drawers", Portrait "portrait", Arrow "arrow", Ufo "ufo",
        Antenna "antenna", Syringe "syringe", Lizard "lizard", FlatEarth "flat_earth",
        Pyramid "pyramid", Pigeon "pigeon", Plane "plane", Moon "moon", Stain "stain",
        Bench "bench", Lockers "lockers", Counter "counter", Sink "sink", Radiator "radiator",
        Screen "screen_fold", Laundry "laundry", Scale "scale", Bookcase "bookcase",
        Generator "generator",
    }
}

named! {
    /// The marker that a room is coloured with.
    Wash { Mint "mint", Sky "sky", Lemon "lemon", Peach "peach", Rose "rose", Lilac "lilac",
        Lime "lime", Night "night" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Material {
    Wood,
    Glass,
    Metal,
}

impl EnemyKind {
    pub fn size(self) -> Vec2 {
        match self {
            Self::Reptilian => vec2(0.8, 1.4),
            Self::Staff | Self::Guard | Self::Alien => vec2(0.6, 1.4),
        }
    }
}

impl Decor {
    pub fn stands_on_the_floor(self) -> bool {
        matches!(
            self,
            Self::Bench
                | Self::Lockers
                | Self::Counter
                | Self::Sink
                | Self::Radiator
                | Self::Screen
                | Self::Laundry
                | Self::Scale
                | Self::Bookcase
                | Self::Generator
        )
    }
}

impl LooseKind {
    pub fn size(self) -> Vec2 {
        match self {
            Self::Gurney => vec2(1.8, 0.9),
            Self::Cow => vec2(1.4, 1.2),
            Self::Trolley | Self::Wheelchair | Self::Globe => vec2(0.95, 0.95),
        }
    }
}

impl Furniture {
    pub fn size(self) -> Vec2 {
        match self {
            Self::Bed => vec2(2.2, 1.0),
            Self::Desk | Self::Terrarium | Self::Cow => vec2(1.6, 1.3),
            Self::Cabinet | Self::Vending | Self::Tank | Self::Server => vec2(1.1, 1.9),
            Self::Drip
            | Self::Skeleton
            | Self::Mast
            | Self::Cooler
            | Self::Monitor
            | Self::Telescope => vec2(0.7, 1.7),
            Self::Chair
            | Self::Plant
            | Self::Bin
            | Self::Vaccines
            | Self::Eggs
            | Self::Toilet
            | Self::Television
            | Self::Boxes => vec2(0.9, 1.0),
        }
    }

    pub fn material(self) -> Material {
        match self {
            Self::Chair
            | Self::Plant
            | Self::Desk
            | Self::Skeleton
            | Self::Eggs
            | Self::Boxes
            | Self::Cow => Material::Wood,
            Self::Cabinet
            | Self::Monitor
            | Self::Cooler
            | Self::Vaccines
            | Self::Terrarium
            | Self::Tank
            | Self::Toilet
            | Self::Television => Material::Glass,
            Self::Bed
            | Self::Drip
            | Self::Vending
            | Self::Bin
            | Self::Mast
            | Self::Server
            | Self::Telescope => Material::Metal,
        }
    }
}
