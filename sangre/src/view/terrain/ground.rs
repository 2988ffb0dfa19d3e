//! The view's copy of a map's cells.

use glam::Vec2;

use crate::sim::{Cell, Map, Tile};

#[derive(Debug, Clone, Default)]
pub struct Ground {
    pub side: i32,
    tiles: Vec<Tile>,
    /// In the order that the cart runs along them.
    pub rails: Vec<Cell>,
}

impl Ground {
    pub fn of(map: &Map) -> Self {
        Self { side: map.side, tiles: map.tiles.clone(), rails: map.rails.clone() }
    }

    pub fn from_fn(side: i32, tile: impl Fn(Cell) -> Tile) -> Self {
        let tiles = (0..side * side).map(|at| tile(Cell::new(at % side, at / side))).collect();
        Self { side, tiles, rails: Vec::new() }
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let inside = cell.min_element() >= 0 && cell.max_element() < self.side;
        if inside { self.tiles[(cell.y * self.side + cell.x) as usize] } else { Tile::Border }
    }

    pub fn is_rock(&self, cell: Cell) -> bool {
        let tile = self.tile(cell);
        !tile.is_open() && !matches!(tile, Tile::Prop | Tile::Column)
    }

    /// Rock with floor beside it, or at one of its corners.
    pub fn is_exposed(&self, cell: Cell) -> bool {
        let mut around = (0..9).map(|at| cell + Cell::new(at % 3 - 1, at / 3 - 1));
        self.is_rock(cell) && around.any(|other| !self.is_rock(other))
    }

    /// The cells that differ in a ground of the same size.
    pub fn changes_from(&self, old: &Self) -> Vec<Cell> {
        let pairs = self.tiles.iter().zip(&old.tiles).zip(0..);
        let changed = pairs.filter(|((new, old), _)| new != old);
        let mut cells: Vec<_> =
            changed.map(|(_, at)| Cell::new(at % self.side, at / self.side)).collect();
        if self.rails != old.rails {
            cells.extend(self.rails.iter().chain(&old.rails));
        }
        cells
    }

    /// How far a ray goes before it enters rock, up to `most`.
    pub fn clear_run(&self, from: Vec2, way: Vec2, most: f32) -> f32 {
        let mut cell = from.floor().as_ivec2();
        let (step, stride) = (way.signum().as_ivec2(), way.abs().max(Vec2::splat(1e-6)).recip());
        let edge = cell.as_vec2() + step.max(Cell::ZERO).as_vec2();
        let mut crossing = (edge - from).abs() * stride;
        loop {
            let axis = usize::from(crossing.y < crossing.x);
            let run = crossing[axis];
            cell[axis] += step[axis];
            crossing[axis] += stride[axis];
            if run >= most || self.is_rock(cell) {
                return run.min(most);
            }
        }
    }
}
