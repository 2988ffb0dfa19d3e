//! The tutorial's map, which is drawn in `modes.ron`.

use glam::Vec2;

use super::{Order, dressing};
use crate::sim::*;

/// The marks that decoration keeps clear of.
const KEPT_CLEAR: &str = "SmDpB";

impl TutorialTuning {
    fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        let rows = (0..).zip(&self.map);
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (Cell::new(x, y), it)))
    }

    /// The middle of each cell with a mark.
    pub(in crate::sim) fn marks(&self, mark: char) -> impl Iterator<Item = Vec2> {
        self.cells().filter(move |cell| cell.1 == mark).map(|cell| centre_of(cell.0))
    }
}

pub(in crate::sim) fn draw(drawing: &TutorialTuning, order: &Order, dice: &mut Dice) -> Map {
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
    dressing::decorate(&mut map, order, &clear, dice);
    // Nothing but rock stands in a beginner's way.
    for cell in map.cells() {
        if map.tile(cell) == Tile::Prop {
            map.set(cell, Tile::Floor);
            map.props.retain(|prop| prop.cell != cell);
        }
    }
    map
}
