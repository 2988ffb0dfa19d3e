//! Random maps of caves, crypts and ruins.

mod drawn;
mod dressing;
mod features;
mod rails;
mod rooms;

pub use drawn::draw;
pub use features::hollow_pocket;
use glam::Vec2;

use crate::{
    data::{Biome, Tuning},
    math::{Cell, Rng, cell_of},
    state::{FlowField, Map, Objective, Secondary, Tile},
};

/// What a stage needs of its map.
pub struct MapSpec<'a> {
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
pub fn generate(spec: &MapSpec, rng: &mut Rng) -> (Map, Vec<Vec2>) {
    let mut map = Map::filled(spec.side, Tile::Soft);
    let rooms = rooms::carve(&mut map, rng);
    if spec.objective == Objective::Escort {
        rails::lay(&mut map, &spec.tuning.objectives, rng);
    }
    fill_pockets(&mut map);
    dressing::harden(&mut map, spec.hard, rng);
    dressing::seed_veins(&mut map, spec, rng);
    features::seed_faces(&mut map, spec, rng);
    rails::block(&mut map, &spec.tuning.objectives);
    dressing::flood(&mut map, spec.mud, rng);
    let mut spots: Vec<Vec2> = rooms.into_iter().map(|room| map.floor_near(room)).collect();
    features::raise_columns(&mut map, spec, &spots, rng);
    dressing::decorate(&mut map, spec, &spots, rng);
    spots.retain(|&spot| spot != map.start);
    let spots = spread_out(spots, map.start);
    (map, spots)
}

/// Floor that cannot be walked to from the start turns back into rock.
fn fill_pockets(map: &mut Map) {
    let mut flow = FlowField::default();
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

fn random_cell(map: &Map, rng: &mut Rng) -> Cell {
    Cell::new(rng.whole(1, map.side - 2), rng.whole(1, map.side - 2))
}
