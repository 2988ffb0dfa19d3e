//! What a biome's rules and minerals put in the rock, and pockets for things hidden behind it.

use glam::Vec2;

use super::{MapSpec, carve::Plot, dressing::is_rock};
use crate::{
    data::{Feature, Mineral},
    math::{Cell, Rng, SIDES, cell_of, cells_within, centre_of},
    state::{Map, Tile},
};

/// Lone veins of each mineral, and firedamp, on the faces that the deposits left.
pub(super) fn seed_faces(map: &mut Map, spec: &MapSpec, rng: &mut Rng) {
    let tuning = &spec.tuning.map;
    let mut faces: Vec<Cell> =
        map.cells().filter(|&cell| is_rock(map.tile(cell)) && map.is_exposed(cell)).collect();
    rng.shuffle(&mut faces);
    for mineral in Mineral::ALL {
        let count = match spec.biome.rich_in.contains(&mineral) {
            true => rng.count(tuning.rich_mineral),
            false => rng.chance(tuning.poor_mineral).into(),
        };
        for face in (0..count).map_while(|_| faces.pop()) {
            map.set(face, Tile::Mineral(mineral));
        }
    }
    faces.retain(|&face| centre_of(face).distance(map.start) > 7.0);
    for face in (0..spec.biome.count(Feature::Firedamp)).map_while(|_| faces.pop()) {
        map.set(face, Tile::Firedamp);
    }
}

/// Bone columns, out in the rooms, where none can close a passage.
pub(super) fn raise_columns(map: &mut Map, spec: &MapSpec, rooms: &[Vec2], rng: &mut Rng) {
    const TRIES: usize = 8;
    for &room in rooms.iter().cycle().take(spec.biome.count(Feature::Columns).into()) {
        let tries: [Cell; TRIES] = std::array::from_fn(|_| cell_of(room + rng.way() * 2.8));
        let clear = |&cell: &Cell| {
            cells_within(map.side, centre_of(cell), 1.5).all(|near| map.is_open(near))
                && !map.rails.contains(&cell)
                && rooms.iter().all(|room| room.distance(centre_of(cell)) > 2.0)
        };
        if let Some(cell) = tries.into_iter().find(clear) {
            map.set(cell, Tile::Column);
        }
    }
}

/// Hollows out one cell behind a single thickness of soft rock.
pub fn hollow_pocket(map: &mut Map, rng: &mut Rng) -> Option<Vec2> {
    let sealed = |cell: Cell| {
        cells_within(map.side, centre_of(cell), 1.5).all(|near| is_rock(map.tile(near)))
            && SIDES.iter().any(|&side| map.is_open(cell + side * 2))
    };
    let cell = rng.pick(&map.cells().filter(|&cell| sealed(cell)).collect::<Vec<_>>())?;
    map.set(cell, Tile::Floor);
    Some(centre_of(cell))
}

/// Builds a cell of soft rock round a place, if there is floor all round for it to stand in.
pub fn wall_up(map: &mut Map, at: Vec2) {
    let walls = Plot::around(cell_of(at), Cell::splat(2));
    if walls.shrunk(-1).cells().all(|cell| map.is_open(cell)) {
        walls.rim().for_each(|cell| map.set(cell, Tile::Soft));
        map.props.retain(|prop| !walls.holds(prop.cell));
    }
}
