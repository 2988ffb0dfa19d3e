//! The shortest ways between the cells of a map.

use std::{cmp::Reverse, collections::BinaryHeap, sync::OnceLock};

use glam::{IVec2, Vec2, ivec2};

/// The side of a cell.
pub const CELL: f32 = 2.0;
/// Cells from the middle one to the edge.
pub const REACH: i32 = 7;
const SIDE: i32 = 2 * REACH + 1;
const CELLS: usize = (SIDE * SIDE) as usize;
const NO_WAY: u16 = u16::MAX;

#[derive(Debug)]
pub struct Routes {
    is_floor: Vec<bool>,
    /// For each goal, how far every cell is from it. Each is worked out when first asked for.
    distances: Vec<OnceLock<Vec<u16>>>,
}

impl Routes {
    /// `floor` has the centre of each cell that can be walked on, and is not empty.
    pub fn new(floor: &[Vec2]) -> Self {
        let mut is_floor = vec![false; CELLS];
        floor.iter().filter_map(|&at| index(cell_of(at))).for_each(|it| is_floor[it] = true);
        Self { is_floor, distances: vec![OnceLock::new(); CELLS] }
    }

    /// The next place to head for on the way between two places.
    pub fn next(&self, from: Vec2, to: Vec2) -> Vec2 {
        let (here, goal) = (self.floor_at(from), self.floor_at(to));
        if here == goal {
            return to;
        }
        let distances = self.distances_to(goal);
        let best =
            self.steps(here).min_by_key(|&(next, cost)| distances[next].saturating_add(cost));
        best.map_or(to, |(next, _)| centre(next))
    }

    pub fn nearest_floor(&self, at: Vec2) -> Vec2 {
        centre(self.floor_at(at))
    }

    /// A piece of floor that cannot be reached from `at`.
    pub fn cut_off_from(&self, at: Vec2) -> Option<Vec2> {
        let distances = self.distances_to(self.floor_at(at));
        (0..CELLS).find(|&it| self.is_floor[it] && distances[it] == NO_WAY).map(centre)
    }

    fn floor_at(&self, at: Vec2) -> usize {
        self.floor(cell_of(at)).unwrap_or_else(|| {
            let away = |&cell: &usize| centre(cell).distance_squared(at);
            let floor = (0..CELLS).filter(|&it| self.is_floor[it]);
            floor.min_by(|one, other| away(one).total_cmp(&away(other))).unwrap_or(0)
        })
    }

    fn floor(&self, cell: IVec2) -> Option<usize> {
        index(cell).filter(|&it| self.is_floor[it])
    }

    /// The neighbours of a cell with the cost of each. No step cuts a corner.
    fn steps(&self, from: usize) -> impl Iterator<Item = (usize, u16)> {
        let from = cell_of(centre(from));
        let ways = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        ways.into_iter().filter_map(move |(x, y)| {
            self.floor(from + ivec2(x, 0))?;
            self.floor(from + ivec2(0, y))?;
            Some((self.floor(from + ivec2(x, y))?, if x * y == 0 { 5 } else { 7 }))
        })
    }

    fn distances_to(&self, goal: usize) -> &[u16] {
        self.distances[goal].get_or_init(|| {
            let mut distances = vec![NO_WAY; CELLS];
            let mut open = BinaryHeap::from([Reverse((0, goal))]);
            distances[goal] = 0;
            while let Some(Reverse((distance, cell))) = open.pop() {
                for (next, cost) in self.steps(cell) {
                    if distance + cost < distances[next] {
                        distances[next] = distance + cost;
                        open.push(Reverse((distance + cost, next)));
                    }
                }
            }
            distances
        })
    }
}

fn cell_of(at: Vec2) -> IVec2 {
    (at / CELL).round().as_ivec2()
}

fn index(cell: IVec2) -> Option<usize> {
    let is_inside = cell.min_element() >= -REACH && cell.max_element() <= REACH;
    is_inside.then(|| ((cell.y + REACH) * SIDE + cell.x + REACH) as usize)
}

fn centre(index: usize) -> Vec2 {
    (ivec2(index as i32 % SIDE, index as i32 / SIDE) - REACH).as_vec2() * CELL
}
