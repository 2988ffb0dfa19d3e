//! How far each cell is from a goal, for something that falls and climbs roughly as Pedro does.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::{
    data::{HazardKind, Way},
    level::{BarrierKind, Cell, Grid, Rect, ToyKind},
    rules::Run,
};

const UNREACHED: u32 = u32::MAX;
/// The cost of a cell's width of running. Other moves are priced against it.
const STEP: u32 = 10;
const DOOR: u32 = 6 * STEP;

pub struct Field {
    costs: Vec<u32>,
}

/// The level as the field sees it: walls as good as broken, and locks open while he has a key.
struct Ground<'a> {
    run: &'a Run,
    grid: &'a Grid,
    /// Cells to a tile.
    fine: i32,
    aids: Vec<Aid>,
}

/// What the toys make of a cell.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Aid {
    None,
    /// Something can take him through it with no floor.
    Lift,
    Deadly,
}

fn aids(run: &Run) -> Vec<Aid> {
    let grid = &run.level.grid;
    let mut aids = vec![Aid::None; grid.size().element_product() as usize];
    let has_ride = run.level.toys.iter().any(|toy| matches!(toy.kind, ToyKind::Ride { .. }));
    for toy in &run.level.toys {
        let above = |across: f32, up: f32| Rect {
            min: toy.range().min - vec2(across, up),
            max: toy.range().max + vec2(across, 0.0),
        };
        let (area, aid) = match toy.kind {
            ToyKind::Pad { height } => (above(4.0, height + 3.0), Aid::Lift),
            ToyKind::Scanner { way: Way::Up, .. }
            | ToyKind::Beam { .. }
            | ToyKind::Mover { .. } => (above(1.0, 2.0), Aid::Lift),
            ToyKind::Skin => (toy.area.grown(2.0), Aid::Lift),
            ToyKind::Hazard { kind: HazardKind::Needles, .. } if has_ride => continue,
            ToyKind::Hazard { rhythm, .. } if rhythm.off == 0 => (toy.area, Aid::Deadly),
            _ => continue,
        };
        for index in grid.cells_in(area).filter_map(|cell| grid.index(cell)) {
            if aid > aids[index] {
                aids[index] = aid;
            }
        }
    }
    aids
}

impl Ground<'_> {
    fn aid(&self, cell: IVec2) -> Aid {
        self.grid.index(cell).map_or(Aid::None, |index| self.aids[index])
    }

    fn is_free(&self, cell: IVec2) -> bool {
        match self.grid.get(cell) {
            _ if self.aid(cell) == Aid::Deadly => false,
            Cell::Open | Cell::Platform => true,
            Cell::Solid => false,
            Cell::Barrier(index) => {
                let kind = self.run.level.barriers[usize::from(index)].kind;
                kind != BarrierKind::LockedDoor
                    || self.run.keys > 0
                    || self.run.opened[usize::from(index)]
            }
        }
    }

    fn has_floor_within(&self, cell: IVec2, tiles: i32) -> bool {
        (1..=tiles * self.fine).any(|down| self.grid.get(cell + ivec2(0, down)) != Cell::Open)
    }

    fn has_wall_within(&self, cell: IVec2, tiles: i32) -> bool {
        let reach = tiles * self.fine;
        (-reach..=reach).any(|across| self.grid.get(cell + ivec2(across, 0)) == Cell::Solid)
    }

    /// The cost of moving his feet from `from` to the cell beside it, if he can.
    fn cost(&self, from: IVec2, way: IVec2) -> Option<u32> {
        match way.y {
            _ if !self.is_free(from) => None,
            1 if self.grid.get(from + way) == Cell::Platform => Some(3 * STEP),
            1 => Some(STEP / 2),
            -1 if self.aid(from) == Aid::Lift || self.has_floor_within(from, 2) => {
                Some(STEP + STEP / 4)
            }
            -1 => self.has_wall_within(from, 2).then_some(2 * STEP),
            _ if self.aid(from) == Aid::Lift || self.has_floor_within(from, 3) => Some(STEP),
            _ => Some(2 * STEP),
        }
    }
}

impl Field {
    pub fn towards(goals: impl IntoIterator<Item = Rect>, run: &Run) -> Self {
        let grid = &run.level.grid;
        let ground =
            Ground { run, grid, fine: (1.0 / grid.cell_size()).round() as i32, aids: aids(run) };
        let door_cell = |index: usize| feet_cell(grid, run.level.doors[index].area.foot());
        let doors = run.level.doors.iter().enumerate();
        let links: Vec<_> =
            doors.filter_map(|(at, door)| Some((door_cell(at), door_cell(door.to?)))).collect();
        let mut costs = vec![UNREACHED; grid.size().element_product() as usize];
        let bounds = grid.bounds();
        let inside =
            |goal: Rect| Rect { min: goal.min.max(bounds.min), max: goal.max.min(bounds.max) };
        let seeds = goals.into_iter().flat_map(|goal| grid.cells_in(inside(goal)));
        let mut open: BinaryHeap<_> =
            seeds.filter(|&cell| ground.is_free(cell)).map(|at| Reverse((0, at.x, at.y))).collect();
        while let Some(Reverse((cost, x, y))) = open.pop() {
            let cell = ivec2(x, y);
            let Some(index) = grid.index(cell).filter(|&at| costs[at] == UNREACHED) else {
                continue;
            };
            costs[index] = cost;
            let ways = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].into_iter();
            let walks = ways.filter_map(|way| Some((cell - way, ground.cost(cell - way, way)?)));
            let rides = links.iter().filter(|link| link.1 == cell).map(|link| (link.0, DOOR));
            open.extend(walks.chain(rides).map(|(at, more)| Reverse((cost + more, at.x, at.y))));
        }
        Self { costs }
    }

    /// The cells that lead on from his feet, until the goal or a door.
    pub fn route(&self, grid: &Grid, feet: Vec2) -> impl Iterator<Item = IVec2> {
        let cost = move |cell| grid.index(cell).map_or(UNREACHED, |at| self.costs[at]);
        std::iter::successors(Some(feet_cell(grid, feet)), move |&cell| {
            let around = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|way| cell + way);
            around.into_iter().min_by_key(|&it| cost(it)).filter(|&it| cost(it) < cost(cell))
        })
    }

    /// In tiles of running, from where his feet are.
    pub fn distance(&self, grid: &Grid, feet: Vec2) -> Option<f32> {
        let cost = |cell| grid.index(cell).map(|at| self.costs[at]).filter(|&it| it != UNREACHED);
        let cell = feet_cell(grid, feet);
        let here = cost(cell)? as f32;
        // Blending with the next cell makes the distance fall with every fraction of a step.
        let lean = (feet.x - grid.area_of(cell).centre().x) / grid.cell_size();
        let beside = cost(cell + ivec2(lean.signum() as i32, 0)).map_or(here, |it| it as f32);
        let slope = (beside - here).clamp(-(STEP as f32), STEP as f32);
        Some((here + slope * lean.abs()) / STEP as f32 * grid.cell_size())
    }
}

fn feet_cell(grid: &Grid, feet: Vec2) -> IVec2 {
    grid.cell_at(feet - vec2(0.0, 0.05))
}
