//! The shape of each biome's rock and floor. Each is carved out of a map of solid soft rock.

mod abbey;
mod castle;
mod fields;
mod galleries;
mod mine;

use glam::Vec2;

use crate::{
    data::Layout,
    math::{Cell, Rng, cell_of, centre_of},
    state::Map,
};

/// Returns the rooms: places with floor around them. The one to start in comes first.
pub(super) fn carve(layout: Layout, map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let rooms = match layout {
        Layout::Fields => fields::carve(map, rng),
        Layout::Galleries => galleries::carve(map, rng),
        Layout::Mine => mine::carve(map, rng),
        Layout::Abbey => abbey::carve(map, rng),
        Layout::Castle => castle::carve(map, rng),
    };
    turn(map, rooms, rng)
}

/// Faces the map any of four ways, so that each layout need only be drawn in one.
fn turn(map: &mut Map, rooms: Vec<Vec2>, rng: &mut Rng) -> Vec<Vec2> {
    let (last, flips, swaps) = (map.side - 1, rng.chance(0.5), rng.chance(0.5));
    let turned = |cell: Cell| {
        let cell = if flips { last - cell } else { cell };
        if swaps { Cell::new(cell.y, cell.x) } else { cell }
    };
    // Turning twice leads back, so the same function says where each cell comes from.
    map.tiles = map.cells().map(|cell| map.tile(turned(cell))).collect();
    rooms.into_iter().map(|room| centre_of(turned(cell_of(room)))).collect()
}

/// Moves the room nearest the middle of the map to the front.
fn start_centrally(map: &Map, rooms: &mut [Vec2]) {
    let middle = Vec2::splat(map.side as f32 / 2.0);
    rooms.sort_by(|a, b| a.distance_squared(middle).total_cmp(&b.distance_squared(middle)));
}
