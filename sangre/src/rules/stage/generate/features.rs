//! What a biome's rules and minerals put in the rock, and pockets for things hidden behind it.

use glam::Vec2;

use super::{Order, dressing::is_rock};
use crate::sim::*;

/// Lone veins of each mineral, and firedamp, on the faces that the deposits left.
pub(super) fn seed_faces(map: &mut Map, order: &Order, dice: &mut Dice) {
    let tuning = &order.tuning.map;
    let mut faces: Vec<Cell> =
        map.cells().filter(|&cell| is_rock(map.tile(cell)) && map.is_exposed(cell)).collect();
    dice.shuffle(&mut faces);
    for mineral in Mineral::ALL {
        let count = match order.biome.rich_in.contains(&mineral) {
            true => dice.count(tuning.rich_mineral),
            false => dice.chance(tuning.poor_mineral).into(),
        };
        for face in (0..count).map_while(|_| faces.pop()) {
            map.set(face, Tile::Mineral(mineral));
        }
    }
    faces.retain(|&face| centre_of(face).distance(map.start) > 7.0);
    for face in (0..order.biome.count(Feature::Firedamp)).map_while(|_| faces.pop()) {
        map.set(face, Tile::Firedamp);
    }
}

/// Bone columns, out in the rooms, where none can close a passage.
pub(super) fn raise_columns(map: &mut Map, order: &Order, rooms: &[Vec2], dice: &mut Dice) {
    const TRIES: usize = 8;
    for &room in rooms.iter().cycle().take(order.biome.count(Feature::Columns).into()) {
        let tries: [Cell; TRIES] = std::array::from_fn(|_| cell_of(room + dice.way() * 2.8));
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

impl Map {
    /// Hollows out one cell behind a single thickness of soft rock.
    pub(in crate::sim) fn hollow_pocket(&mut self, dice: &mut Dice) -> Option<Vec2> {
        let sealed = |cell: Cell| {
            cells_within(self.side, centre_of(cell), 1.5).all(|near| is_rock(self.tile(near)))
                && SIDES.iter().any(|&side| self.is_open(cell + side * 2))
        };
        let cell = dice.pick(&self.cells().filter(|&cell| sealed(cell)).collect::<Vec<_>>())?;
        self.set(cell, Tile::Floor);
        Some(centre_of(cell))
    }

    /// Floor with walls on two sides that meet.
    pub(in crate::sim) fn is_corner(&self, cell: Cell) -> bool {
        let closed = |side: Cell| !self.is_open(cell + side);
        self.is_open(cell) && SIDES.iter().any(|&side| closed(side) && closed(side.perp()))
    }

    /// Floor with walls near on opposite sides.
    pub(in crate::sim) fn is_corridor(&self, cell: Cell) -> bool {
        let walled = |side: Cell| (1..=3).any(|step| !self.is_open(cell + side * step));
        self.is_open(cell) && [Cell::X, Cell::Y].iter().any(|&side| walled(side) && walled(-side))
    }
}
