//! The content tables, as `data/*.ron` holds them.

pub(super) mod check_arsenal;
mod effect;
mod hero;
mod id;
pub(super) mod load;
mod modes;
mod mutator;
mod stat;
mod tuning;
mod weapon;
mod world;

pub use effect::*;
pub use hero::*;
pub use id::*;
pub use modes::*;
pub use mutator::*;
pub(crate) use stat::listed;
pub use stat::*;
pub use tuning::*;
pub use weapon::*;
pub use world::*;

#[derive(Debug)]
pub struct Data {
    pub tuning: Tuning,
    pub classes: Table<Class>,
    pub weapons: Table<Weapon>,
    pub unions: Table<Union>,
    pub traits: Table<Trait>,
    pub upgrades: Table<Upgrade>,
    pub perks: Table<Perk>,
    pub allies: Table<AllyKind>,
    pub enemies: Table<EnemyKind>,
    pub biomes: Table<Biome>,
    pub mutators: Table<Mutator>,
    pub anomalies: Table<Anomaly>,
    pub modes: Modes,
    pub home: super::HomeData,
    /// In the order of [`Sigil`].
    sigils: Vec<SigilKind>,
}

macro_rules! named_by_id {
    ($($row:ty),*) => {$(
        impl Named for $row {
            fn name(&self) -> &str {
                &self.id
            }
        }
    )*};
}
pub(super) use named_by_id;
named_by_id!(Union, Trait, Anomaly);
named_by_id!(Class, Weapon, Upgrade, Perk, AllyKind, EnemyKind, Biome, Mutator);

fn one() -> f32 {
    1.0
}
