//! Random maps: a biome's layout, its set pieces, and then veins, mud and decoration.

mod carve;
mod drawn;
mod dressing;
mod features;
mod layouts;
mod rails;
mod set_pieces;

pub use drawn::draw;
pub use features::{hollow_pocket, wall_up};
use glam::Vec2;
pub use set_pieces::Find;

use crate::{
    data::{Biome, SetPiece, Tuning},
    math::{Cell, Rng, cell_of},
    state::{FlowField, Map, Objective, Secondary, Tile},
};

/// What a stage needs of its map.
pub struct MapSpec<'a> {
    pub side: i32,
    pub biome: &'a Biome,
    pub set_pieces: Vec<&'a SetPiece>,
    pub tuning: &'a Tuning,
    pub objective: Objective,
    pub secondary: Secondary,
    /// The shares of the floor and of the rock.
    pub mud: f32,
    pub hard: f32,
}

/// A new map, and where things go on it.
pub struct Generated {
    pub map: Map,
    /// The middle of each room but the first, far-apart ones first. A mine has sealed ones.
    pub rooms: Vec<Vec2>,
    pub finds: Vec<(Vec2, Find)>,
}

pub fn generate(spec: &MapSpec, rng: &mut Rng) -> Generated {
    let mut map = Map::filled(spec.side, Tile::Soft);
    let mut rooms = layouts::carve(spec.biome.layout, &mut map, rng);
    map.start = rooms[0];
    if spec.objective == Objective::Escort {
        rails::lay(&mut map, &spec.tuning.objectives, rng);
    }
    fill_pockets(&mut map, &rooms);
    dressing::harden(&mut map, spec.hard, rng);
    features::raise_columns(&mut map, spec, &rooms, rng);
    let finds = set_pieces::stamp_all(&mut map, spec, &mut rooms, rng);
    dressing::seed_veins(&mut map, spec, rng);
    features::seed_faces(&mut map, spec, rng);
    rails::block(&mut map, &spec.tuning.objectives);
    dressing::flood(&mut map, spec.mud, rng);
    let mut rooms: Vec<Vec2> = rooms.into_iter().map(|room| map.floor_near(room)).collect();
    let kept_clear: Vec<Vec2> = rooms.iter().copied().chain(finds.iter().map(|it| it.0)).collect();
    dressing::decorate(&mut map, spec, &kept_clear, rng);
    rooms.retain(|&room| room != map.start);
    Generated { rooms: spread_out(rooms, map.start), map, finds }
}

/// Floor that cannot be walked to from any room turns back into rock.
fn fill_pockets(map: &mut Map, rooms: &[Vec2]) {
    let mut flow = FlowField::default();
    flow.update(map, rooms.iter().map(|&room| cell_of(room)).collect());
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
