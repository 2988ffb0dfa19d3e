//! One [`Night`] and its tick: state and input in, state and events out.
//!
//! Nothing here knows of an engine, a clock or a file. Points are `(x, z)` on the arena's floor.

mod cowboy;
mod enemy;
mod event;
mod gear;
mod horde;
mod input;
mod mode;
mod night;
mod pickup;
mod revolver;
#[cfg(test)]
mod tests;
mod upgrade;
mod waves;

pub use self::{
    cowboy::Cowboy,
    enemy::{Activity, Enemy, EnemyId},
    event::{Cause, Event},
    gear::Barricade,
    horde::Spit,
    input::{Command, Input, Walk},
    mode::Mode,
    night::{Night, Phase, Summary},
    pickup::{Pickup, Prize},
    upgrade::Upgrades,
};
