//! The rules: state and input in, state and events out. Lengths are in tiles, and Y points down.
//!
//! The design's three systems are [`zones`], [`flat3d`] and [`path3d`].

pub mod artwork;
mod combat;
mod doors;
mod enemy;
mod event;
pub mod flat3d;
mod geometry;
mod ghost;
mod grid;
mod hero;
mod input;
mod kinds;
mod level;
mod nearby;
pub mod path3d;
mod progress;
mod run;
mod score;
mod things;
mod tuning;
mod wards;
pub mod zones;

pub use enemy::{Enemy, Heading, Mood, SIGHT_SPREAD};
pub use event::Event;
pub use geometry::{Rect, Side};
pub use ghost::Ghost;
pub use grid::{Cell, Grid, Terrain};
pub use hero::{Blow, Pedro, Swing};
pub use input::{Command, Input};
pub(crate) use kinds::named;
pub use kinds::{Decor, DoorKind, EnemyKind, Furniture, LooseKind, Material, Named, Wash};
pub use level::{
    Barrier, BarrierKind, CORRIDOR, Door, Level, Par, Pickup, PickupKind, Placed, Post, Scenery,
    Scrawl,
};
pub use progress::{Progress, Record};
pub use run::{Run, Stage};
pub use score::{Rank, Score};
pub use things::{Loose, Pulse};
pub use tuning::{Ticks, Tuning};
pub use wards::Ward;

pub const TICKS_PER_SECOND: u32 = 60;
const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Takes a tick off a timer, and says whether that ended it.
fn count_down(timer: &mut u16) -> bool {
    let ends = *timer == 1;
    *timer = timer.saturating_sub(1);
    ends
}

fn approach(value: f32, target: f32, step: f32) -> f32 {
    if (target - value).abs() <= step { target } else { value + step.copysign(target - value) }
}
