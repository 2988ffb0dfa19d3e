//! The strokes that maps are drawn with.

use glam::Vec2;

use crate::{
    math::{Cell, cells_within, centre_of},
    state::{Map, Tile},
};

/// Whether a cell is inside the skin of rock that always hides the border.
pub(super) fn is_inside(map: &Map, cell: Cell) -> bool {
    cell.min_element() > 1 && cell.max_element() < map.side - 2
}

pub(super) fn put(map: &mut Map, cell: Cell, tile: Tile) {
    if is_inside(map, cell) {
        map.set(cell, tile);
    }
}

pub(super) fn disc(map: &mut Map, at: Vec2, radius: f32, tile: Tile) {
    cells_within(map.side, at, radius).for_each(|cell| put(map, cell, tile));
}

pub(super) fn hollow(map: &mut Map, at: Vec2, radius: f32) {
    disc(map, at, radius, Tile::Floor);
}

/// A straight passage, `radius` to each side.
pub(super) fn tunnel(map: &mut Map, from: Vec2, to: Vec2, radius: f32) {
    let steps = (from.distance(to) * 2.0) as u16 + 1;
    for step in 0..=steps {
        hollow(map, from.lerp(to, f32::from(step) / f32::from(steps)), radius);
    }
}

/// A rectangle of cells. Both corners are part of it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Plot {
    pub low: Cell,
    pub high: Cell,
}

impl Plot {
    pub fn between(one: Cell, other: Cell) -> Self {
        Self { low: one.min(other), high: one.max(other) }
    }

    pub fn around(middle: Cell, half: Cell) -> Self {
        Self { low: middle - half, high: middle + half }
    }

    pub fn whole(map: &Map) -> Self {
        Self { low: Cell::ZERO, high: Cell::splat(map.side - 1) }
    }

    pub fn size(self) -> Cell {
        self.high - self.low + 1
    }

    pub fn middle(self) -> Cell {
        (self.low + self.high) / 2
    }

    /// A negative margin makes it larger.
    pub fn shrunk(self, margin: i32) -> Self {
        Self { low: self.low + margin, high: self.high - margin }
    }

    pub fn holds(self, cell: Cell) -> bool {
        cell.cmpge(self.low).all() && cell.cmple(self.high).all()
    }

    pub fn meets(self, other: Self) -> bool {
        self.low.cmple(other.high).all() && other.low.cmple(self.high).all()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { low, high } = self;
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| Cell::new(x, y)))
    }

    /// The cells along its four sides.
    pub fn rim(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| !self.shrunk(1).holds(cell))
    }

    pub fn corners(self) -> [Cell; 4] {
        let Self { low, high } = self;
        [low, Cell::new(high.x, low.y), high, Cell::new(low.x, high.y)]
    }

    pub fn fill(self, map: &mut Map, tile: Tile) {
        self.cells().for_each(|cell| put(map, cell, tile));
    }

    /// Equal plots, row by row, each of about `size`.
    pub fn divided(self, size: Cell) -> impl Iterator<Item = Self> {
        let count = ((self.size() + size / 2) / size).max(Cell::ONE);
        let corner = move |place: Cell| self.low + self.size() * place / count;
        let places = Self { low: Cell::ZERO, high: count - 1 }.cells();
        places.map(move |place| Self { low: corner(place), high: corner(place + 1) - 1 })
    }

    pub fn centre(self) -> Vec2 {
        centre_of(self.middle())
    }
}
