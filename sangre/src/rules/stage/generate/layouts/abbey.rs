//! A church in the shape of a cross, with cloisters along its nave. The nave is one long run, and
//! each cloister a lap round its garden.

use glam::Vec2;

use crate::{
    math::{Cell, Rng, SIDES, centre_of},
    rules::stage::generate::carve::{Plot, hollow, put, tunnel},
    state::{Map, Tile},
};

/// Half the widths of the nave and of the transept.
const NAVE: i32 = 6;
const TRANSEPT: i32 = 4;
const PILLAR_EVERY: usize = 4;
/// The rows of nave between two of its rooms.
const BAY: usize = 12;
/// The usual size of a cloister with its walls, and the width of its walk.
const CLOISTER: Cell = Cell::new(22, 18);
const WALK: i32 = 3;

pub(super) fn carve(map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let last = map.side - 1;
    let crossing = Cell::new(last / 2 + rng.whole(-2, 2), last / 3 + rng.whole(0, 3));
    let mut rooms = church(map, crossing, rng);
    let top = crossing.y + TRANSEPT + 3;
    for (way, edge) in [(-1, 2), (1, last - 2)] {
        let inner = Cell::new(crossing.x + way * (NAVE + 3), top);
        for plot in Plot::between(inner, Cell::new(edge, last - 2)).divided(CLOISTER) {
            rooms.extend(cloister(map, plot.shrunk(1), Cell::X * -way, rng));
        }
    }
    rooms
}

/// The nave, the transept, the apse and two chapels.
fn church(map: &mut Map, crossing: Cell, rng: &mut Rng) -> Vec<Vec2> {
    let (apse, door) = (Cell::new(crossing.x, 10), Cell::new(crossing.x, map.side - 4));
    Plot::between(apse - Cell::X * NAVE, door + Cell::X * NAVE).fill(map, Tile::Floor);
    hollow(map, centre_of(apse), NAVE as f32 + 1.5);
    let arm = map.side / 2 - 7;
    let transept = Plot::around(crossing, Cell::new(arm, TRANSEPT));
    transept.fill(map, Tile::Floor);
    for y in (apse.y + 2..door.y - 1).step_by(PILLAR_EVERY) {
        for x in [crossing.x - 3, crossing.x + 3] {
            if !transept.shrunk(-1).holds(Cell::new(x, y)) {
                put(map, Cell::new(x, y), Tile::Hard);
            }
        }
    }

    let bays = (crossing.y + BAY as i32..door.y - 2).step_by(BAY).map(|y| Cell::new(crossing.x, y));
    let mut rooms: Vec<Vec2> = bays.chain([crossing, apse]).map(centre_of).collect();
    for way in [-1, 1] {
        let end = crossing + Cell::X * way * (arm - 4);
        let chapel = centre_of(Cell::new(end.x, crossing.y - TRANSEPT - rng.whole(7, 9)));
        tunnel(map, centre_of(end), chapel, 1.2);
        hollow(map, chapel, 3.6);
        rooms.extend([centre_of(end), chapel]);
    }
    rooms
}

/// A walk round a walled garden, with a door towards the nave and one towards the transept.
fn cloister(map: &mut Map, plot: Plot, to_nave: Cell, rng: &mut Rng) -> [Vec2; 2] {
    plot.fill(map, Tile::Floor);
    let (garden, middle) = (plot.shrunk(WALK), plot.middle());
    garden.rim().for_each(|cell| put(map, cell, Tile::Soft));
    let half = plot.size() / 2;
    let walled = rng.pick(&SIDES);
    for way in SIDES {
        let is_door = way == to_nave || way == Cell::NEG_Y;
        if is_door || Some(way) != walled {
            let end = middle + way * if is_door { half + 4 } else { half - 2 };
            tunnel(map, centre_of(middle), centre_of(end), 1.2);
        }
    }
    let corner = rng.pick(&plot.shrunk(1).corners()).unwrap_or(middle);
    [plot.centre(), centre_of(corner)]
}
