//! One [`Night`] and its tick: state and input in, state and events out.
//!
//! Nothing here knows of an engine, a clock or a file. Points are `(x, z)` on the arena's floor.

mod boss;
mod cowboy;
mod digest;
mod enemy;
mod event;
mod gear;
mod girl;
mod ground;
mod horde;
mod input;
mod invaders;
mod keg;
mod lantern;
mod mode;
mod night;
mod pair;
mod pickup;
mod revolver;
mod saucer;
mod score;
mod strike;
#[cfg(test)]
mod tests;
mod upgrade;
mod wave_plan;
mod waves;

pub(crate) use self::input::default_if_absent;
pub use self::{
    cowboy::Cowboy,
    enemy::{Activity, Enemy, EnemyId},
    event::{Cause, Event},
    gear::Barricade,
    horde::Spit,
    input::{Command, Input, Inputs, Walk},
    keg::{Keg, KegState},
    lantern::Lantern,
    mode::{Day, Mode},
    night::{Night, Phase, Summary},
    pair::{LYING_TIME, Players, RESCUE_RADIUS, RESCUE_TIME, Who},
    pickup::{Pickup, Prize},
    score::Score,
    strike::{Missile, Strike},
    upgrade::{Card, Hands, Slot, Upgrades},
};
