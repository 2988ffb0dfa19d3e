//! Random maps of caves, crypts and ruins.

mod drawn;
mod dressing;
mod features;
mod rails;
mod rooms;

use glam::Vec2;

pub(super) use drawn::draw;

use super::*;

/// What a stage needs of its map.
pub(super) struct Order<'a> {
    pub side: i32,
    pub biome: &'a Biome,
    pub tuning: &'a Tuning,
    pub objective: Objective,
    pub secondary: Secondary,
    /// The shares of the floor and of the rock.
    pub mud: f32,
    pub hard: f32,
}

/// A map, and the middle of each of its rooms but the first, far-apart ones first.
pub(super) fn generate(order: &Order, dice: &mut Dice) -> (Map, Vec<Vec2>) {
    let mut map = Map::filled(order.side, Tile::Soft);
    let rooms = rooms::carve(&mut map, dice);
    if order.objective == Objective::Escort {
        rails::lay(&mut map, &order.tuning.objectives, dice);
    }
    fill_pockets(&mut map);
    dressing::harden(&mut map, order.hard, dice);
    dressing::seed_veins(&mut map, order, dice);
    features::seed_faces(&mut map, order, dice);
    rails::block(&mut map, &order.tuning.objectives);
    dressing::flood(&mut map, order.mud, dice);
    let mut spots: Vec<Vec2> = rooms.into_iter().map(|room| map.floor_near(room)).collect();
    features::raise_columns(&mut map, order, &spots, dice);
    dressing::decorate(&mut map, order, &spots, dice);
    spots.retain(|&spot| spot != map.start);
    let spots = spread_out(spots, map.start);
    (map, spots)
}

impl Map {
    /// A square of one tile inside a border.
    pub(super) fn filled(side: i32, tile: Tile) -> Self {
        let count = (side * side) as usize;
        let mut map = Self {
            side,
            tiles: Vec::new(),
            cracks: vec![0.0; count],
            explored: vec![false; count],
            revision: 0,
            start: centre_of(Cell::splat(side / 2)),
            props: Vec::new(),
            rails: Vec::new(),
        };
        let on_edge = |cell: Cell| cell.min_element() == 0 || cell.max_element() == side - 1;
        map.tiles =
            map.cells().map(|cell| if on_edge(cell) { Tile::Border } else { tile }).collect();
        map
    }

    fn random_cell(&self, dice: &mut Dice) -> Cell {
        Cell::new(dice.whole(1, self.side - 2), dice.whole(1, self.side - 2))
    }
}

/// Floor that cannot be walked to from the start turns back into rock.
fn fill_pockets(map: &mut Map) {
    let mut flow = Flow::default();
    flow.update(map, vec![cell_of(map.start)]);
    for cell in map.cells() {
        if map.is_open(cell) && flow.distance(cell).is_none() {
            map.set(cell, Tile::Soft);
        }
    }
}

/// Orders places so that each is the farthest from the start and from those before it.
fn spread_out(mut left: Vec<Vec2>, start: Vec2) -> Vec<Vec2> {
    let mut taken = vec![start];
    loop {
        let room =
            |spot: Vec2| taken.iter().map(|&other| spot.distance(other)).fold(f32::MAX, f32::min);
        let farthest = (0..left.len()).max_by(|&a, &b| room(left[a]).total_cmp(&room(left[b])));
        let Some(index) = farthest else { return taken.split_off(1) };
        taken.push(left.swap_remove(index));
    }
}
