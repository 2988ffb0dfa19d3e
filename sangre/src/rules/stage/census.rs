//! How thick the horde is round the first player, for `stats.crowd`.

use crate::state::{Players, Seat, Stage};

/// These two define the figure, so they are not tuning.
const RADIUS: f32 = 10.0;
const FROM_SECOND: f32 = 60.0;

/// Takes a sample each second, and keeps the stage's median in the first player's tally.
pub fn tick(stage: &mut Stage, players: &mut Players) {
    if !stage.every(1.0) || stage.seconds() < FROM_SECOND {
        return;
    }
    let first = &mut players[Seat::FIRST];
    let near = stage.enemies.iter().filter(|enemy| enemy.at.distance(first.body.at) <= RADIUS);
    let (count, samples) = (near.count() as u16, &mut stage.director.crowd_samples);
    samples.insert(samples.partition_point(|&sample| sample < count), count);
    if let Some(median) = first.tally.crowd.last_mut() {
        *median = samples[(samples.len() - 1) / 2];
    }
}
