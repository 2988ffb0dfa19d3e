//! What is solid, and how far a box can move through it.

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2, ivec2, vec2};

use super::Rect;

/// A box may sink this far into a cell without touching it, which absorbs rounding.
const SKIN: f32 = 1.0 / 256.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Open,
    Solid,
    /// Holds what lands on it, and lets through what comes from below.
    Platform,
    /// Part of a breakable wall or a locked door, by its index in the level.
    Barrier(u16),
}

/// The map's cells. All that lies outside is solid.
#[derive(Debug, Clone, PartialEq)]
pub struct Grid {
    size: IVec2,
    cells_per_tile: f32,
    cells: Vec<Cell>,
}

impl Grid {
    pub(crate) fn new(size: IVec2, cells_per_tile: f32) -> Self {
        Self { size, cells_per_tile, cells: vec![Cell::Open; size.element_product() as usize] }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// A cell's side, in tiles.
    pub fn cell_size(&self) -> f32 {
        1.0 / self.cells_per_tile
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size.as_vec2() / self.cells_per_tile }
    }

    pub(crate) fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    pub fn get(&self, cell: IVec2) -> Cell {
        self.index(cell).map_or(Cell::Solid, |index| self.cells[index])
    }

    pub(crate) fn set(&mut self, cell: IVec2, to: Cell) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = to;
        }
    }

    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ivec2(self.line(point.x), self.line(point.y))
    }

    pub fn area_of(&self, cell: IVec2) -> Rect {
        let corner = |cell: IVec2| cell.as_vec2() / self.cells_per_tile;
        Rect { min: corner(cell), max: corner(cell + 1) }
    }

    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = IVec2> + use<> {
        let columns = self.lines(area.min.x, area.max.x);
        let rows = self.lines(area.min.y, area.max.y);
        rows.flat_map(move |y| columns.clone().map(move |x| ivec2(x, y)))
    }

    /// The row or column of a coordinate. `f32::floor` would be a library call on plain x86-64.
    fn line(&self, coordinate: f32) -> i32 {
        let scaled = coordinate * self.cells_per_tile;
        let whole = scaled as i32;
        whole - i32::from(scaled < whole as f32)
    }

    fn lines(&self, from: f32, to: f32) -> RangeInclusive<i32> {
        self.line(from + SKIN)..=self.line(to - SKIN)
    }

    /// How far the span `from..to` moves, of `distance`, before a line that `blocks`, if any does.
    fn sweep(
        &self,
        from: f32,
        to: f32,
        distance: f32,
        blocks: impl Fn(i32) -> bool,
    ) -> Option<f32> {
        let edge = |line: i32| line as f32 / self.cells_per_tile;
        if distance > 0.0 {
            let mut ahead = self.line(to - SKIN) + 1..=self.line(to + distance);
            ahead.find(|&line| blocks(line)).map(|line| edge(line) - to)
        } else if distance < 0.0 {
            let ahead = self.line(from + distance)..self.line(from + SKIN);
            ahead.rev().find(|&line| blocks(line)).map(|line| edge(line + 1) - from)
        } else {
            None
        }
    }
}

/// The grid as it is now, with some barriers gone.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub grid: &'a Grid,
    pub opened: &'a [bool],
}

impl Terrain<'_> {
    pub fn blocks(&self, cell: IVec2) -> bool {
        match self.grid.get(cell) {
            Cell::Open | Cell::Platform => false,
            Cell::Solid => true,
            Cell::Barrier(index) => !self.opened[usize::from(index)],
        }
    }

    fn holds(&self, cell: IVec2) -> bool {
        self.blocks(cell) || self.grid.get(cell) == Cell::Platform
    }

    pub fn is_free(&self, area: Rect) -> bool {
        !self.grid.cells_in(area).any(|cell| self.blocks(cell))
    }

    /// The part of a sideways move that `area` makes before it hits something, if it does.
    pub fn hit_x(&self, area: Rect, distance: f32) -> Option<f32> {
        let rows = self.grid.lines(area.min.y, area.max.y);
        let blocks = |x| rows.clone().any(|y| self.blocks(ivec2(x, y)));
        self.grid.sweep(area.min.x, area.max.x, distance, blocks)
    }

    /// The same for a move down, or up if negative.
    pub fn hit_y(&self, area: Rect, distance: f32) -> Option<f32> {
        let columns = self.grid.lines(area.min.x, area.max.x);
        let stops = |cell| if distance > 0.0 { self.holds(cell) } else { self.blocks(cell) };
        let blocks = |y| columns.clone().any(|x| stops(ivec2(x, y)));
        self.grid.sweep(area.min.y, area.max.y, distance, blocks)
    }

    pub fn has_floor_at(&self, feet: Vec2) -> bool {
        self.holds(self.grid.cell_at(feet + vec2(0.0, 0.1)))
    }

    /// Where something dropped from `point` comes to rest.
    pub fn floor_below(&self, point: Vec2) -> Vec2 {
        // Starting a little higher forgives a point placed just inside the floor.
        let mut cell = self.grid.cell_at(point - vec2(0.0, 0.3));
        while !self.holds(cell + IVec2::Y) {
            cell.y += 1;
        }
        vec2(point.x, self.grid.area_of(cell).max.y)
    }

    pub fn is_clear_between(&self, a: Vec2, b: Vec2) -> bool {
        let steps = ((b - a).abs().max_element() * self.grid.cells_per_tile * 2.0) as u32 + 1;
        let point = |step: u32| a.lerp(b, step as f32 / steps as f32);
        (1..steps).all(|step| !self.blocks(self.grid.cell_at(point(step))))
    }

    /// A barrier that still stands in `area`.
    pub(crate) fn barrier_in(&self, area: Rect, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.grid.cells_in(area).find_map(|cell| match self.grid.get(cell) {
            Cell::Barrier(index) if self.blocks(cell) && wanted(index.into()) => Some(index.into()),
            _ => None,
        })
    }
}
