//! One [`Run`] through a level, and its tick: state and input in, state and events out.
//!
//! `zones` hides the rooms not yet opened, [`flat3d`] moves bodies that have a depth, and
//! [`path3d`] leads enemies along their routes.

mod alarm;
mod boss;
mod combat;
mod doors;
mod enemy;
mod event;
pub mod flat3d;
mod hero;
mod input;
mod nearby;
pub mod path3d;
mod run;
mod score;
mod things;
mod toys;
mod zones;

pub use self::{
    boss::{Boss, Shot, Stance},
    enemy::{Enemy, Heading, Mood, SIGHT_SPREAD},
    event::Event,
    hero::{Blow, Boost, Hold, Pedro, Swing},
    input::{Command, Input},
    run::{Run, Status},
    score::{Rank, Score},
    things::{Loose, Pulse},
    toys::Tide,
};
use crate::data::TICKS_PER_SECOND;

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
