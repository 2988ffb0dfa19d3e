//! The cells of the floor.

use glam::{IVec2, Vec2};

pub type Cell = IVec2;

/// The steps to the four cells that share a side with one.
pub const SIDES: [Cell; 4] = [Cell::X, Cell::Y, Cell::NEG_X, Cell::NEG_Y];

#[inline]
pub fn cell_of(at: Vec2) -> Cell {
    // Places are never negative, so cutting the fraction off is flooring, and much cheaper.
    at.as_ivec2()
}

pub fn centre_of(cell: Cell) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// The cells of a map whose centres lie within `radius` of `at`.
pub(crate) fn cells_within(side: i32, at: Vec2, radius: f32) -> impl Iterator<Item = Cell> {
    let low = cell_of(at - radius).max(Cell::ZERO);
    let high = cell_of(at + radius).min(Cell::splat(side - 1));
    (low.y..=high.y)
        .flat_map(move |y| (low.x..=high.x).map(move |x| Cell::new(x, y)))
        .filter(move |&cell| centre_of(cell).distance_squared(at) <= radius * radius)
}
