//! Finding enemies. Each is given by its place in [`Stage::enemies`].

use glam::Vec2;

use crate::{
    data::WeaponTuning,
    math::{Rng, Shape, cells_within, centre_of, nearest_to},
    state::{Enemy, Map, Rank, Stage},
};

/// How many enemies are tried as the middle of a crowd.
const CROWD_SAMPLES: usize = 8;

/// Those that an area can hurt.
pub fn enemies_in(stage: &Stage, at: Vec2, shape: Shape) -> Vec<usize> {
    let mut found = Vec::new();
    stage.grid.near(at, shape.extent(), |index, spot| {
        if stage.enemies[index].can_be_hit() && shape.touches(spot.at - at, spot.radius) {
            found.push(index);
        }
    });
    found
}

pub fn enemies_within(stage: &Stage, at: Vec2, radius: f32) -> Vec<usize> {
    enemies_in(stage, at, Shape::Circle { radius })
}

pub fn nearest(
    stage: &Stage,
    at: Vec2,
    reach: f32,
    suits: impl Fn(&Enemy) -> bool,
) -> Option<usize> {
    let (mut found, mut least) = (None, f32::MAX);
    stage.grid.near(at, reach, |index, spot| {
        let gap = spot.at.distance_squared(at).sqrt() - spot.radius;
        let enemy = &stage.enemies[index];
        if gap < least && enemy.can_be_hit() && suits(enemy) {
            (found, least) = (Some(index), gap);
        }
    });
    found
}

/// Where the [`nearest`] one stands.
pub fn nearest_place(
    stage: &Stage,
    at: Vec2,
    reach: f32,
    suits: impl Fn(&Enemy) -> bool,
) -> Option<Vec2> {
    nearest(stage, at, reach, suits).map(|index| stage.enemies[index].at)
}

pub fn random_place(stage: &Stage, rng: &mut Rng, at: Vec2, reach: f32) -> Option<Vec2> {
    rng.pick(&enemies_within(stage, at, reach)).map(|index| stage.enemies[index].at)
}

/// Where enemies are thickest. An altar or an elite counts as four.
pub fn crowd(stage: &Stage, at: Vec2, reach: f32, tuning: &WeaponTuning) -> Option<Vec2> {
    let near = enemies_within(stage, at, reach);
    let samples = near.iter().step_by(near.len() / CROWD_SAMPLES + 1);
    samples.map(|&index| stage.enemies[index].at).max_by_key(|&middle| {
        let mut count = 0;
        stage.grid.near(middle, tuning.crowd_radius, |index, _| {
            count += if stage.enemies[index].rank >= Rank::Altar { 4 } else { 1 };
        });
        count
    })
}

/// The nearest vein with an open side.
pub fn open_vein(map: &Map, at: Vec2, reach: f32) -> Option<Vec2> {
    let veins = cells_within(map.side, at, reach)
        .filter(|&cell| map.tile(cell).is_vein() && map.is_exposed(cell));
    nearest_to(at, veins.map(centre_of))
}
