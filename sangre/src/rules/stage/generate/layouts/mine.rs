//! Mostly rock: one shaft, drifts that lead nowhere, and caverns that only the pick reaches.

use glam::Vec2;

use crate::{
    math::{Cell, Rng, cells_within, centre_of},
    rules::stage::generate::carve::{Plot, hollow},
    state::{Map, Tile},
};

/// The cells of shaft from one drift to the next, which leaves by the other side.
const DRIFT_EVERY: usize = 11;
const PIT_RADIUS: f32 = 6.0;
/// The most that a cavern reaches from its middle.
const CAVERN_RADIUS: f32 = 4.2;
/// The least rock round a sealed cavern.
const SEAL: f32 = 1.8;
/// There is at most one sealed cavern for every so many cells.
const CELLS_A_CAVERN: i32 = 500;

pub(super) fn carve(map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let (side, x) = (map.side, map.side / 2 + rng.whole(-4, 4));
    Plot::between(Cell::new(x - 1, 6), Cell::new(x + 1, side - 7)).fill(map, Tile::Floor);
    let pit = centre_of(Cell::new(x, side / 2 + rng.whole(-3, 3)));
    hollow(map, pit, PIT_RADIUS);
    let mut rooms = vec![pit];

    for (y, way) in (7..side - 7).step_by(DRIFT_EVERY).zip([1, -1].into_iter().cycle()) {
        let (y, length) = (y + rng.whole(0, 2), rng.whole(side / 4, side / 2 - 8));
        let end = Cell::new((x + way * length).clamp(7, side - 8), y);
        Plot::between(Cell::new(x, y - 1), end + Cell::Y).fill(map, Tile::Floor);
        rooms.push(cavern(map, centre_of(end), rng));
    }

    let mut places: Vec<Vec2> = Plot::whole(map).shrunk(6).cells().map(centre_of).collect();
    rng.shuffle(&mut places);
    for _ in 0..side * side / CELLS_A_CAVERN {
        let is_solid = |at: &Vec2| {
            cells_within(side, *at, CAVERN_RADIUS + SEAL).all(|cell| !map.is_open(cell))
        };
        let Some(at) = std::iter::from_fn(|| places.pop()).find(is_solid) else { break };
        rooms.push(cavern(map, at, rng));
    }
    rooms
}

/// Returns its middle.
fn cavern(map: &mut Map, at: Vec2, rng: &mut Rng) -> Vec2 {
    hollow(map, at, CAVERN_RADIUS * 0.7);
    for _ in 0..3 {
        hollow(map, at + rng.way() * CAVERN_RADIUS * 0.5, CAVERN_RADIUS * 0.5);
    }
    at
}
