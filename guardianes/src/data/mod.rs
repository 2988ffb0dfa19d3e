//! Every tunable number, as the files under `data/` give it. Their comments say what each means.

mod arena;
mod invasion;
mod kinds;
mod long_run;
mod map;
mod nights;
mod routes;
mod time;

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use glam::Vec2;
use serde::Deserialize;
use shared::data::{DataError, DataFiles};

pub(crate) use self::{arena::keep_apart, time::DT};
pub use self::{
    arena::{Arena, Cube},
    invasion::{Attack, InvasionData, StrikeData},
    kinds::{Evolution, Kind, Upgrade},
    long_run::{LongRunData, TwistData},
    map::Map,
    nights::{Deed, Feat, NightData, NightNumber, NightsData, Sky, Squad},
    time::{TICKS_PER_SECOND, Ticks},
};

const NIGHT: &str = "night.ron";
const ENDLESS: &str = "endless.ron";
const INVASION: &str = "invasion.ron";
const NIGHTS: &str = "nights.ron";
const LONG_RUN: &str = "long_run.ron";

#[derive(Debug)]
pub struct Data {
    pub arena: Arena,
    pub girl: GirlData,
    pub cowboy: CowboyData,
    pub revolver: RevolverData,
    pub waves: WaveData,
    pub endless: EndlessData,
    pub invasion: InvasionData,
    pub nights: NightsData,
    pub long_run: LongRunData,
    enemies: Enemies,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct NightFile {
    arena: ArenaData,
    girl: GirlData,
    cowboy: CowboyData,
    revolver: RevolverData,
    waves: WaveData,
    enemies: Enemies,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ArenaData {
    radius: f32,
    cubes: u8,
    cube_ring: f32,
    cube_size: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GirlData {
    pub at: Vec2,
    pub life: u32,
    pub radius: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CowboyData {
    pub start: Vec2,
    pub speed: f32,
    pub acceleration: f32,
    pub radius: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RevolverData {
    pub cooldown: Ticks,
    pub range: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaveData {
    pub count: u32,
    pub base_enemies: u32,
    pub enemies_per_wave: u32,
    pub spawn_ring: (f32, f32),
    pub beam_time: Ticks,
    pub boss_delay: Ticks,
    pub rest: Ticks,
    pub par: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Enemies {
    alien: EnemyData,
    boss: EnemyData,
    runner: EnemyData,
    armoured: EnemyData,
    spitter: EnemyData,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyData {
    pub hit_points: u32,
    pub speed: f32,
    #[serde(default)]
    pub speed_per_wave: f32,
    pub radius: f32,
    pub reach: f32,
    pub damage: u32,
    pub attack_every: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessData {
    pub boss_every: u32,
    pub boss_growth: u32,
    pub toughen_from: u32,
    pub toughen_every: u32,
    pub squad: u32,
    pub squad_grows_every: u32,
    pub squad_gap: Ticks,
    pub crowd: u32,
    pub mix: Vec<MixData>,
    pub charge: ChargeData,
    pub shield_angle: f32,
    pub spit_flight: Ticks,
    pub drops: DropData,
    pub upgrades: BTreeMap<Upgrade, UpgradeData>,
    pub gear: GearData,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MixData {
    pub kind: Kind,
    pub first_wave: u32,
    pub share: f32,
    #[serde(default)]
    pub skips: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChargeData {
    pub aim: Ticks,
    pub speed: f32,
    pub overshoot: f32,
    pub dizzy: Ticks,
    pub stun: Ticks,
    pub grace: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DropData {
    pub chance: f32,
    pub min_distance: f32,
    pub lasts: Ticks,
    pub grab_radius: f32,
    pub heart_life: u32,
    pub frenzy: Ticks,
    pub frenzy_rate: f32,
    pub freeze: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeData {
    pub levels: u8,
    first: f32,
    step: f32,
}

impl UpgradeData {
    /// What the upgrade is worth at a level from 1.
    pub fn worth(&self, level: u8) -> f32 {
        self.first + self.step * f32::from(level.min(self.levels).saturating_sub(1))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GearData {
    pub dash_time: Ticks,
    pub dash_speed: f32,
    pub dash_damage: u32,
    pub ricochet_range: f32,
    pub barricade_hit_points: u32,
    pub barricade_radius: f32,
    pub barricade_lure: f32,
    pub first_aid_range: f32,
    pub first_aid_every: Ticks,
    pub blast_radius: f32,
    pub blast_damage: u32,
    pub lasso_radius: f32,
    pub magnet_speed: f32,
    pub slingshot_range: f32,
}

impl Data {
    /// Reads the files and refuses numbers that no match could be played with.
    pub fn load(files: &DataFiles) -> Result<Arc<Self>, DataError> {
        let night: NightFile = files.parse(NIGHT)?;
        night.check().map_err(|cause| DataError::invalid(NIGHT, cause))?;
        let endless: EndlessData = files.parse(ENDLESS)?;
        endless.check().map_err(|cause| DataError::invalid(ENDLESS, cause))?;
        let invasion: InvasionData = files.parse(INVASION)?;
        invasion.check().map_err(|cause| DataError::invalid(INVASION, cause))?;
        let nights: NightsData = files.parse(NIGHTS)?;
        nights.check().map_err(|cause| DataError::invalid(NIGHTS, cause))?;
        let long_run: LongRunData = files.parse(LONG_RUN)?;
        long_run.check().map_err(|cause| DataError::invalid(LONG_RUN, cause))?;
        let NightFile { arena, girl, cowboy, revolver, waves, enemies } = night;
        let arena = Arena::ringed(arena.radius, arena.cubes, arena.cube_ring, arena.cube_size);
        Ok(Arc::new(Self {
            arena,
            girl,
            cowboy,
            revolver,
            waves,
            endless,
            invasion,
            nights,
            long_run,
            enemies,
        }))
    }

    pub fn enemy(&self, kind: Kind) -> &EnemyData {
        let invaders = &self.invasion.enemies;
        match kind {
            Kind::Alien => &self.enemies.alien,
            Kind::Boss => &self.enemies.boss,
            Kind::Runner => &self.enemies.runner,
            Kind::Armoured => &self.enemies.armoured,
            Kind::Spitter => &self.enemies.spitter,
            Kind::Saucer => &invaders.saucer,
            Kind::Sniper => &invaders.sniper,
            Kind::Mole => &invaders.mole,
            Kind::Nest => &invaders.nest,
            Kind::Bull => &invaders.bull,
            Kind::Eye => &invaders.eye,
            Kind::Mothership => &invaders.mothership,
        }
    }

    pub fn night(&self, number: NightNumber) -> &NightData {
        &self.nights.nights[usize::from(number.get() - 1)]
    }
}

impl NightFile {
    fn check(&self) -> Result<(), String> {
        let Self { arena, girl, cowboy, revolver, waves, enemies } = self;
        within("arena.radius", arena.radius, 5.0..=40.0)?;
        let inside = 0.0..=arena.radius;
        within("arena.cubes", arena.cubes, 0..=32)?;
        within("arena.cube_size", arena.cube_size, 0.1..=5.0)?;
        within("arena.cube_ring", arena.cube_ring, 0.0..=arena.radius - arena.cube_size)?;
        within("the distance of girl.at", girl.at.length(), inside.clone())?;
        within("girl.life", girl.life, 1..=100_000)?;
        within("girl.radius", girl.radius, 0.1..=2.0)?;
        within("the distance of cowboy.start", cowboy.start.length(), inside.clone())?;
        within("cowboy.speed", cowboy.speed, 0.1..=30.0)?;
        within("cowboy.acceleration", cowboy.acceleration, 1.0..=1000.0)?;
        within("cowboy.radius", cowboy.radius, 0.1..=2.0)?;
        within("revolver.range", revolver.range, 0.1..=100.0)?;
        within("waves.count", waves.count, 1..=100)?;
        within("waves.base_enemies", waves.base_enemies, 1..=100)?;
        within("waves.enemies_per_wave", waves.enemies_per_wave, 0..=20)?;
        within("the start of waves.spawn_ring", waves.spawn_ring.0, inside)?;
        let rest_of_arena = waves.spawn_ring.0..=arena.radius;
        within("the end of waves.spawn_ring", waves.spawn_ring.1, rest_of_arena)?;
        let Enemies { alien, boss, runner, armoured, spitter } = enemies;
        Kind::ALL.into_iter().zip([alien, boss, runner, armoured, spitter]).try_for_each(
            |(kind, numbers)| {
                numbers.check().map_err(|cause| format!("enemies.{}.{cause}", kind.key()))
            },
        )
    }
}

impl EnemyData {
    fn check(&self) -> Result<(), String> {
        within("hit_points", self.hit_points, 1..=10_000)?;
        within("speed", self.speed, 0.01..=30.0)?;
        within("speed_per_wave", self.speed_per_wave, 0.0..=1.0)?;
        within("radius", self.radius, 0.1..=2.0)?;
        within("reach", self.reach, 0.1..=100.0)?;
        within("damage", self.damage, 0..=100_000)
    }
}

impl EndlessData {
    fn check(&self) -> Result<(), String> {
        within("boss_every", self.boss_every, 1..=1000)?;
        within("boss_growth", self.boss_growth, 0..=1000)?;
        within("toughen_every", self.toughen_every, 1..=1000)?;
        within("squad", self.squad, 1..=100)?;
        within("squad_grows_every", self.squad_grows_every, 1..=1000)?;
        within("crowd", self.crowd, 1..=200)?;
        self.mix.iter().try_for_each(|mix| within("a share in mix", mix.share, 0.0..=1.0))?;
        self.mix.iter().try_for_each(|mix| within("skips in mix", mix.skips, 0..=1000))?;
        within("charge.speed", self.charge.speed, 1.0..=40.0)?;
        within("charge.overshoot", self.charge.overshoot, 0.0..=40.0)?;
        within("shield_angle", self.shield_angle, 0.0..=150.0)?;
        within("drops.chance", self.drops.chance, 0.0..=1.0)?;
        within("drops.min_distance", self.drops.min_distance, 0.0..=40.0)?;
        within("drops.grab_radius", self.drops.grab_radius, 0.1..=40.0)?;
        within("drops.heart_life", self.drops.heart_life, 0..=100_000)?;
        within("drops.frenzy_rate", self.drops.frenzy_rate, 1.0..=10.0)?;
        for (upgrade, data) in &self.upgrades {
            let name = format!("the worth of {upgrade:?}");
            (1..=data.levels).try_for_each(|level| within(&name, data.worth(level), 0.1..=1e4))?;
        }
        self.gear.check().map_err(|cause| format!("gear.{cause}"))
    }
}

impl GearData {
    fn check(&self) -> Result<(), String> {
        within("barricade_radius", self.barricade_radius, 0.1..=2.0)?;
        [
            ("dash_speed", self.dash_speed),
            ("ricochet_range", self.ricochet_range),
            ("barricade_lure", self.barricade_lure),
            ("first_aid_range", self.first_aid_range),
            ("blast_radius", self.blast_radius),
            ("lasso_radius", self.lasso_radius),
            ("magnet_speed", self.magnet_speed),
            ("slingshot_range", self.slingshot_range),
        ]
        .into_iter()
        .try_for_each(|(name, value)| within(name, value, 0.1..=40.0))
    }
}

fn within<T>(name: &str, value: T, range: RangeInclusive<T>) -> Result<(), String>
where
    T: PartialOrd + std::fmt::Display,
{
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{name} is {value}, but must be from {} to {}", range.start(), range.end()))
}
