//! The tables: the tuning file, the six wards, and the kinds of thing that a map can name.

mod kinds;
mod tuning;
mod wards;

pub(crate) use self::kinds::named;
pub use self::{
    kinds::{Decor, DoorKind, EnemyKind, Furniture, LooseKind, Material, Named, Wash},
    tuning::{Ticks, Tuning},
    wards::Ward,
};

pub const TICKS_PER_SECOND: u32 = 60;
