//! The rules. Nothing here knows of an engine, a clock or a file.
//!
//! A [`Game`] is a whole visit: the title, the profile's [`Progress`] and the current [`Night`].
//! Points are `(x, z)` on the arena's floor.

mod arena;
mod cowboy;
mod data;
mod enemy;
mod event;
mod game;
mod gear;
mod horde;
mod input;
mod night;
mod pickup;
mod progress;
mod revolver;
#[cfg(test)]
mod tests;
mod time;
mod upgrade;
mod waves;

pub use arena::Arena;
#[cfg(feature = "hud")]
pub(crate) use arena::keep_apart;
pub use cowboy::Cowboy;
pub use data::Data;
pub use enemy::{Activity, Enemy, EnemyId, Kind};
pub use event::{Cause, Event};
pub use game::{Game, Mode, Setup, SetupError};
pub use gear::Barricade;
pub use horde::Spit;
pub use input::{Command, Input, Walk};
pub use night::{Night, Phase, Summary};
pub use pickup::{Pickup, Prize};
pub use progress::{Progress, Records};
pub use time::{TICKS_PER_SECOND, Ticks};
pub use upgrade::{Upgrade, Upgrades};
