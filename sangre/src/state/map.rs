//! The grid of rock and floor.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    data::{DiggingTuning, Mineral},
    math::{Cell, SIDES, cells_within, centre_of},
};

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

    /// How long it takes at a digging stat of 1, if it can be dug.
    pub fn digging_seconds(self, tuning: &DiggingTuning) -> Option<f32> {
        match self {
            Self::Floor | Self::Mud | Self::Border => None,
            Self::Prop | Self::Column => Some(tuning.prop),
            Self::Soft | Self::Firedamp => Some(tuning.soft),
            Self::Mineral(_) => Some(tuning.hard),
            Self::Hard => Some(tuning.hard),
            Self::Iron | Self::Gold | Self::Blood | Self::Egg => Some(tuning.vein),
        }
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

    pub(crate) fn explore(&mut self, at: Vec2, radius: f32) {
        for cell in cells_within(self.side, at, radius) {
            self.explored[(cell.y * self.side + cell.x) as usize] = true;
        }
    }

    /// Changes a tile; the border stays.
    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.index(cell).filter(|&index| self.tiles[index] != Tile::Border) {
            self.tiles[index] = tile;
            self.cracks[index] = 0.0;
            self.revision += 1;
        }
    }

    /// A square of one tile inside a border.
    pub(crate) fn filled(side: i32, tile: Tile) -> Self {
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

    /// Floor with walls on two sides that meet.
    pub(crate) fn is_corner(&self, cell: Cell) -> bool {
        let closed = |side: Cell| !self.is_open(cell + side);
        self.is_open(cell) && SIDES.iter().any(|&side| closed(side) && closed(side.perp()))
    }

    /// Whether a cell has walls on two opposite sides, as one that was dug has.
    #[inline]
    pub(crate) fn is_tunnel(&self, cell: Cell) -> bool {
        [Cell::X, Cell::Y]
            .iter()
            .any(|&side| !self.is_open(cell + side) && !self.is_open(cell - side))
    }

    /// Floor with walls near on opposite sides.
    pub(crate) fn is_corridor(&self, cell: Cell) -> bool {
        let walled = |side: Cell| (1..=3).any(|step| !self.is_open(cell + side * step));
        self.is_open(cell) && [Cell::X, Cell::Y].iter().any(|&side| walled(side) && walled(-side))
    }

    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.tiles.iter().filter(|&&other| other == tile).count()
    }
}
