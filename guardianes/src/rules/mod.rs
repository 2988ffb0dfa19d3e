//! One [`Night`] and its tick: state and input in, state and events out.
//!
//! Nothing here knows of an engine, a clock or a file. Points are `(x, z)` on the arena's floor.

mod boss;
mod cowboy;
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

pub use self::{
    cowboy::Cowboy,
    enemy::{Activity, Enemy, EnemyId},
    event::{Cause, Event},
    gear::Barricade,
    horde::Spit,
    input::{Command, Input, Walk},
    keg::{Keg, KegState},
    lantern::Lantern,
    mode::{Day, Mode},
    night::{Night, Phase, Summary},
    pickup::{Pickup, Prize},
    score::Score,
    strike::{Missile, Strike},
    upgrade::{Card, Slot, Upgrades},
};
