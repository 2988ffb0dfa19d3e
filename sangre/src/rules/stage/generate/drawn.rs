//! The tutorial's map, which is drawn in `modes.ron`.

use glam::Vec2;

use super::{MapSpec, dressing};
use crate::{
    data::TutorialTuning,
    math::{Rng, cell_of},
    state::{Map, Tile},
};

/// The marks that decoration keeps clear of.
const KEPT_CLEAR: &str = "SmDpB";

pub fn draw(drawing: &TutorialTuning, spec: &MapSpec, rng: &mut Rng) -> Map {
    let mut map = Map::filled(drawing.map.len() as i32, Tile::Floor);
    for (cell, letter) in drawing.cells() {
        let tile = match letter {
            '#' => Tile::Hard,
            '%' => Tile::Soft,
            'i' => Tile::Iron,
            'g' => Tile::Gold,
            'b' => Tile::Blood,
            _ => continue,
        };
        map.set(cell, tile);
    }
    map.start = drawing.marks('S').find(|&at| map.is_open(cell_of(at))).unwrap_or(map.start);
    let clear: Vec<Vec2> = KEPT_CLEAR.chars().flat_map(|mark| drawing.marks(mark)).collect();
    dressing::decorate(&mut map, spec, &clear, rng);
    // Nothing but rock stands in a beginner's way.
    for cell in map.cells() {
        if map.tile(cell) == Tile::Prop {
            map.set(cell, Tile::Floor);
            map.props.retain(|prop| prop.cell != cell);
        }
    }
    map
}
