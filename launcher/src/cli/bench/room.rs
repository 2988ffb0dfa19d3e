//! Going into each game in turn, and back.

use std::path::Path;

use anyhow::Result;
use shared::host::Skill;

use super::{FRAME, LOW, Rig, announce, frames, resident_mb};
use crate::{
    games::GAMES,
    platform::window::Size,
    runtime::{clock::LONGEST_FRAME, keys},
    shell::Launch,
};

const ROUND_TRIPS: u32 = 50;
const FRAMES_IN_EACH_PLACE: u32 = 5;

pub fn measure(rig: &mut Rig, out: Option<&Path>) -> Result<()> {
    announce("round trips");
    rig.resize(Size(320, 180));
    let mut after_five = f64::NAN;
    for (trip, &game) in (1..=ROUND_TRIPS).zip(GAMES.iter().cycle()) {
        let start = keys::launch_options(game, rig.seed, Some(Skill::Good), &[])?;
        rig.shell.launch(Launch::new(game, Some(start)))?;
        stay(rig)?;
        rig.shell.leave();
        stay(rig)?;
        if trip == 5 {
            after_five = resident_mb();
        }
    }
    rig.note("rss_mb_trip_5", after_five);
    rig.note("rss_mb_trip_50", resident_mb());
    rig.note("rss_growth_percent", (resident_mb() / after_five - 1.0) * 100.0);
    rig.draw(FRAME, LOW)?;
    out.map_or(Ok(()), |file| frames::save(rig, file))
}

fn stay(rig: &mut Rig) -> Result<()> {
    (0..FRAMES_IN_EACH_PLACE).try_for_each(|_| rig.draw(LONGEST_FRAME, LOW).map(drop))
}
