//! The tables: the tuning, the bosses, the wards and their acts, and the kinds of thing that a map can name.

mod bosses;
mod kinds;
mod tuning;
mod wards;

pub(crate) use self::kinds::named;
pub use self::{
    bosses::{Move, Pattern, Perch},
    kinds::{
        BossKind, Dare, Decor, DoorKind, EnemyKind, Furniture, HazardKind, LooseKind, Material,
        Named, Outfit, Paper, Wash, Way,
    },
    tuning::{Ticks, Tuning},
    wards::{Act, Ward},
};

pub const TICKS_PER_SECOND: u32 = 60;
