//! The content tables, as `data/*.ron` holds them.

mod check_arsenal;
mod effect;
mod element;
mod feat;
mod hero;
mod home;
mod id;
mod load;
mod loot;
mod mechanics;
mod modes;
mod mutator;
mod set_piece;
mod shot;
mod stat;
mod tuning;
mod weapon;
mod world;

pub(crate) use stat::listed;

pub(crate) use check_arsenal::check_modifiers;
pub use effect::{Action, Condition, Effect, Effects, Trigger};
pub use element::{Element, Status};
pub use feat::{Feat, Milestone};
pub use hero::{AllyAttack, AllyKind, Class, Perk, PerkKind, Saint, Slot, Trait, Upgrade};
pub(crate) use home::all_differ;
pub use home::{
    HomeData,
    achievement::{Achievement, Measure, Merit},
    challenges::Pay,
    mastery::Boon,
    night::{Challenge, GOALS_PER_PLACE, Landmark, Sector, Speaker, Story},
    refuge::{BarrelTuning, BellsTuning, Pace, RefugeTuning},
    well::{WellStep, WellUpgrade},
};
pub use id::{Id, Link, Named, Table};
pub(crate) use load::{Checked, check_rows, ensure, same_rows, within};
pub use loot::{Loot, Mineral};
pub use mechanics::{
    AllyTuning, BodyTuning, BugTuning, DashTuning, EnemyTuning, Mechanics, PickupTuning,
    PlacementTuning, Repulse, ShotTuning, StreamTuning, StrikeTuning, WeaponTuning,
};
pub use modes::{Anomaly, Mode, Modes, Sigil, SigilKind, TutorialTuning};
pub use mutator::{Mutator, Twist};
pub use set_piece::{Mark, Prize, SetPiece, Setting};
pub use shot::{ShotKind, ShotLook, Spin};
pub use stat::{Modifier, Rarity, Stat, Stats, Tag};
pub(crate) use tuning::of_stage;
pub use tuning::{
    BarTuning, BellTuning, CurseTuning, CurveTuning, Danger, DiggingTuning, EliteTuning,
    ForgeTuning, GroupTuning, HordeTuning, LevelTuning, ObjectiveTuning, PlayerTuning, ReachTuning,
    SecondaryTuning, SightTuning, StatusTuning, SupplyTuning, Tuning,
};
pub use weapon::{Aim, Behaviour, Change, Number, Overcharge, Union, Weapon};
pub use world::{
    Attack, Biome, Decor, EnemyKind, EnemyMove, Feature, Gait, HazardLook, Layout, Place, Spawn,
    StageEvent,
};

#[derive(Debug)]
pub struct Data {
    pub tuning: Tuning,
    pub mechanics: Mechanics,
    pub shots: Table<ShotKind>,
    pub classes: Table<Class>,
    pub weapons: Table<Weapon>,
    pub unions: Table<Union>,
    pub traits: Table<Trait>,
    pub upgrades: Table<Upgrade>,
    pub perks: Table<Perk>,
    pub allies: Table<AllyKind>,
    pub enemies: Table<EnemyKind>,
    pub biomes: Table<Biome>,
    pub set_pieces: Table<SetPiece>,
    pub mutators: Table<Mutator>,
    pub anomalies: Table<Anomaly>,
    pub modes: Modes,
    pub home: HomeData,
    /// In the order of [`Sigil`].
    sigils: Vec<SigilKind>,
}

impl Data {
    /// What a stat card gives at a rarity.
    pub fn upgrade_modifier(&self, id: Id<Upgrade>, rarity: Rarity) -> Modifier {
        let upgrade = &self.upgrades[id];
        match upgrade.only {
            Some(_) => upgrade.modifier,
            None => upgrade.modifier.scaled(self.tuning.levels.rarity_strength[rarity as usize]),
        }
    }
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
use named_by_id;
named_by_id!(Union, Trait, Anomaly, SetPiece);
named_by_id!(Class, Weapon, Upgrade, Perk, AllyKind, EnemyKind, Biome, Mutator);

fn one() -> f32 {
    1.0
}
