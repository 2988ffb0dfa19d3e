//! Open ground, with knolls and broken walls to run round. The horde comes from every side.

use glam::Vec2;

use super::start_centrally;
use crate::{
    math::{Cell, Rng, SIDES, cell_of, centre_of},
    rules::stage::generate::carve::{Plot, disc, put},
    state::{Map, Tile},
};

/// About how far apart rooms are, and the floor that is kept clear round each.
const SPACING: i32 = 14;
const CLEARING: f32 = 3.0;
/// The least floor between two obstacles, so that no two of them close a way.
const GAP: f32 = 3.0;
/// One obstacle is tried for every so many cells.
const CELLS_A_TRY: i32 = 12;

pub(super) fn carve(map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let field = Plot::whole(map).shrunk(2);
    field.fill(map, Tile::Floor);
    for cell in field.shrunk(-1).rim() {
        if rng.chance(0.22) {
            disc(map, centre_of(cell), rng.between(1.5, 4.2), Tile::Soft);
        }
    }
    let plots = field.shrunk(4).divided(Cell::splat(SPACING));
    let mut rooms: Vec<Vec2> = plots.map(|plot| plot.centre() + rng.scatter(3.0)).collect();

    let mut obstacles: Vec<(Vec2, f32)> = Vec::new();
    for _ in 0..map.side * map.side / CELLS_A_TRY {
        let mut along = || rng.between(8.0, map.side as f32 - 8.0);
        let (at, radius) = (Vec2::new(along(), along()), rng.between(2.2, 3.8));
        let is_free = rooms.iter().all(|room| room.distance(at) > radius + CLEARING)
            && obstacles.iter().all(|&(other, size)| other.distance(at) > radius + size + GAP);
        if is_free {
            obstacles.push((at, radius));
            if rng.chance(0.7) { knoll(map, at, radius, rng) } else { wall(map, at, radius, rng) }
        }
    }
    start_centrally(map, &mut rooms);
    rooms
}

fn knoll(map: &mut Map, at: Vec2, radius: f32, rng: &mut Rng) {
    disc(map, at, radius * 0.75, Tile::Soft);
    for _ in 0..3 {
        disc(map, at + rng.way() * radius * 0.45, radius * 0.55, Tile::Soft);
    }
}

/// What is left of the corner of a plot's wall.
fn wall(map: &mut Map, at: Vec2, radius: f32, rng: &mut Rng) {
    let (way, half) = (rng.pick(&SIDES).unwrap_or(Cell::X), (radius * 0.7) as i32);
    let corner = cell_of(at) - (way + way.perp()) * half;
    for step in 0..=half * 2 {
        put(map, corner + way * step, Tile::Soft);
        put(map, corner + way.perp() * step, Tile::Soft);
    }
}
