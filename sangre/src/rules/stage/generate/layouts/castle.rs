//! Square halls behind thick walls, inside a rampart with four towers. Every way out of a hall is
//! a narrow corridor, which is where the traps are.

use glam::Vec2;

use super::start_centrally;
use crate::{
    math::{Cell, Rng, SIDES, centre_of},
    rules::stage::generate::carve::{Plot, hollow, is_inside, put},
    state::{Map, Tile},
};

/// The least side of a hall with its walls.
const WARD: i32 = 15;
const WALL: i32 = 3;
const TOWER_RADIUS: f32 = 4.3;
/// The chance of a corridor besides the two that join each hall to the rest.
const EXTRA_DOOR: f32 = 0.55;

pub(super) fn carve(map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let rampart = Plot::whole(map).shrunk(4);
    rampart.fill(map, Tile::Floor);
    rampart.shrunk(3).fill(map, Tile::Soft);

    let mut wards = Vec::new();
    divide(rampart.shrunk(3), &mut wards, rng);
    // The ward farthest from the middle stays solid, for the treasury.
    wards.sort_by_key(|ward| ward.middle().distance_squared(rampart.middle()));
    wards.pop();
    let halls: Vec<Plot> = wards.iter().map(|ward| ward.shrunk(WALL)).collect();
    halls.iter().for_each(|hall| hall.fill(map, Tile::Floor));
    for &hall in &halls {
        for way in SIDES {
            // Going west and north always leads to the rampart in the end.
            if way.element_sum() < 0 || rng.chance(EXTRA_DOOR) {
                corridor(map, hall, way, rng);
            }
        }
    }

    let parts = halls.iter().flat_map(|hall| hall.divided(Cell::splat(WARD - 4)));
    let mut rooms: Vec<Vec2> = parts.map(Plot::centre).collect();
    start_centrally(map, &mut rooms);
    for tower in rampart.shrunk(2).corners().map(centre_of) {
        hollow(map, tower, TOWER_RADIUS);
        rooms.push(tower);
    }
    rooms
}

/// Cuts a plot across its longer side, again and again, while both parts can hold a hall.
fn divide(plot: Plot, wards: &mut Vec<Plot>, rng: &mut Rng) {
    let size = plot.size();
    let (way, length) = if size.x > size.y { (Cell::X, size.x) } else { (Cell::Y, size.y) };
    if length < 2 * WARD {
        return wards.push(plot);
    }
    let cut = rng.whole(WARD, length - WARD);
    divide(Plot { high: plot.high - way * (length - cut), ..plot }, wards, rng);
    divide(Plot { low: plot.low + way * cut, ..plot }, wards, rng);
}

/// Two cells wide, and straight on from a hall until it meets other floor.
fn corridor(map: &mut Map, hall: Plot, way: Cell, rng: &mut Rng) {
    let aside = way.perp().abs();
    let play = hall.size().dot(aside) / 2 - 3;
    let mut cell = hall.middle() + aside * rng.whole(-play, play);
    while hall.holds(cell) {
        cell += way;
    }
    while is_inside(map, cell) && !(map.is_open(cell) || map.is_open(cell + aside)) {
        put(map, cell, Tile::Floor);
        put(map, cell + aside, Tile::Floor);
        cell += way;
    }
}
