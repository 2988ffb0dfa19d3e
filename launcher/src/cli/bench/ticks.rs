//! The simulation's speed, with no view.

use std::time::{Duration, Instant};

use anyhow::Result;
use shared::{
    host::{Outcome, Skill},
    input::Controls,
};

use crate::{
    cli::sim::ticks_in,
    runtime::{any_game::AnyGame, keys},
};

const SHORTEST_TRIAL: Duration = Duration::from_secs(2);
const LONGEST_TRIAL: Duration = Duration::from_secs(30);
/// How long a game's busiest scene stays busy.
pub const BUSY_SECONDS: f64 = 5.0;
const BUSY_SCENES: u64 = 8;

/// Game time over wall time, for whole matches of the good bot.
pub fn realtime_factor(game: &dyn AnyGame, seed: u64) -> Result<f64> {
    let info = game.info();
    let mut start = keys::launch_options(game, seed, Some(Skill::Good), &[])?;
    let (cap, began, mut ticks) = (ticks_in(info.default_seconds.into(), info), Instant::now(), 0);
    while began.elapsed() < SHORTEST_TRIAL {
        let mut session = game.start(&start, &*game.new_progress())?;
        while session.ticks() < cap && session.outcome() == Outcome::Unfinished {
            session.tick(&Controls::default())?;
            if session.ticks().is_multiple_of(1024) && began.elapsed() > LONGEST_TRIAL {
                break;
            }
        }
        ticks += session.ticks();
        start.seed = start.seed.wrapping_add(1);
    }
    Ok(ticks as f64 / f64::from(info.ticks_per_second) / began.elapsed().as_secs_f64())
}

/// The 99th percentile of the busiest scene's ticks.
pub fn slow_tick_us(game: &dyn AnyGame, seed: u64) -> Result<f64> {
    let mut times = Vec::new();
    for scene in 0..BUSY_SCENES {
        let ticks = ticks_in(BUSY_SECONDS, game.info());
        times.extend(game.time_busiest(seed.wrapping_add(scene), ticks)?);
    }
    times.sort_unstable();
    Ok(times[times.len() * 99 / 100].as_secs_f64() * 1e6)
}
