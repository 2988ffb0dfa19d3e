//! The view's copy of a map's cells.

use std::collections::BTreeMap;

use glam::Vec2;

use super::rails::{self, Rail};
use crate::{
    math::Cell,
    state::{Map, Tile},
};

/// The share of a disused track's straight pieces that are broken.
const BROKEN: f32 = 0.2;

#[derive(Debug, Clone, Default)]
pub struct Ground {
    pub side: i32,
    /// Makes one map's floor differ from the next.
    pub seed: u32,
    tiles: Vec<Tile>,
    /// The cells with decoration.
    furnished: Vec<bool>,
    rails: BTreeMap<[i32; 2], Rail>,
}

impl Ground {
    pub fn of(map: &Map, seed: u32) -> Self {
        let rails = rails::pieces(&map.rails, 0.0).map(|(cell, rail)| (cell.to_array(), rail));
        let (tiles, furnished) = (map.tiles.clone(), furnished(map));
        Self { side: map.side, seed, tiles, furnished, rails: rails.collect() }
    }

    pub fn from_fn(side: i32, seed: u32, tile: impl Fn(Cell) -> Tile) -> Self {
        let empty = Self { side, seed, ..Self::default() };
        Self { tiles: empty.cells().map(tile).collect(), ..empty }
    }

    /// Takes in what has been dug since, and returns the cells that changed.
    pub fn follow(&mut self, map: &Map) -> Vec<Cell> {
        let furnished = furnished(map);
        let (new, old) = (map.tiles.iter().zip(&furnished), self.tiles.iter().zip(&self.furnished));
        let changed = self.cells().zip(new.zip(old)).filter(|(_, (new, old))| new != old);
        let cells = changed.map(|(cell, _)| cell).collect();
        self.tiles.clone_from(&map.tiles);
        self.furnished = furnished;
        cells
    }

    /// Not beside the relic cart's track, which must be the only one to follow.
    pub fn lay_disused_tracks(&mut self) {
        if self.rails.is_empty() {
            let tracks = rails::disused(self);
            let pieces = tracks.iter().flat_map(|track| rails::pieces(track, BROKEN));
            self.rails = pieces.map(|(cell, rail)| (cell.to_array(), rail)).collect();
        }
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side).flat_map(move |y| (0..side).map(move |x| Cell::new(x, y)))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let inside = cell.min_element() >= 0 && cell.max_element() < self.side;
        inside.then(|| (cell.y * self.side + cell.x) as usize)
    }

    pub fn rail(&self, cell: Cell) -> Option<Rail> {
        self.rails.get(&cell.to_array()).copied()
    }

    pub fn is_furnished(&self, cell: Cell) -> bool {
        self.index(cell).and_then(|index| self.furnished.get(index)) == Some(&true)
    }

    /// Dry floor with nothing on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Floor && !self.is_furnished(cell) && self.rail(cell).is_none()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Border, |index| self.tiles[index])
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

fn furnished(map: &Map) -> Vec<bool> {
    let mut furnished = vec![false; map.tiles.len()];
    for index in map.props.iter().filter_map(|prop| map.index(prop.cell)) {
        furnished[index] = true;
    }
    furnished
}
