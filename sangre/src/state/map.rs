//! The grid of rock and floor.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::sim::Mineral;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Floor,
    /// Floor that slows whoever walks on it.
    Mud,
    /// Floor filled by a solid [`Prop`].
    Prop,
    Soft,
    Hard,
    Iron,
    Gold,
    Blood,
    /// A stone dragon's egg in the rock.
    Egg,
    Mineral(Mineral),
    /// A column of bones, which holds up the roof.
    Column,
    /// A pocket of gas, which bursts when it is broken.
    Firedamp,
    Border,
}

impl Tile {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Mud)
    }

    pub fn is_vein(self) -> bool {
        matches!(self, Self::Iron | Self::Gold | Self::Blood | Self::Egg | Self::Mineral(_))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Map {
    /// Cells along each side.
    pub side: i32,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// How far each wall has been dug, from 0 to 1.
    pub cracks: Vec<f32>,
    /// The cells that some player or flare has been near.
    pub explored: Vec<bool>,
    /// Rises whenever a tile or a prop changes.
    pub revision: u32,
    pub start: Vec2,
    /// A solid prop goes when it is dug, and one by a wall goes with its wall.
    pub props: Vec<Prop>,
    /// The cart's track, from its start; each cell shares a side with the next.
    pub rails: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub cell: Cell,
    /// Its place in the biome's `decor`.
    pub decor: u8,
    /// The step to the wall at its back, or zero for a free-standing piece.
    pub back: Cell,
}

impl Map {
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let side = self.side as u32;
        ((cell.x as u32) < side && (cell.y as u32) < side)
            .then(|| (cell.y * self.side + cell.x) as usize)
    }

    /// Beyond the map all is border.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Border, |index| self.tiles[index])
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell).is_open()
    }

    /// Whether a wall has floor on some side.
    pub fn is_exposed(&self, cell: Cell) -> bool {
        SIDES.iter().any(|&side| self.is_open(cell + side))
    }

    pub fn is_explored(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.explored[index])
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side).flat_map(move |y| (0..side).map(move |x| Cell::new(x, y)))
    }
}
