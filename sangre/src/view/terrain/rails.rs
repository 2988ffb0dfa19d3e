//! Rails: the relic cart's, and the disused tracks of a mine.

use glam::IVec2;

use super::Ground;
use crate::{
    math::{Cell, SIDES},
    view::paint::roll,
};

/// One disused track may start in each square of this side, which no gallery is narrower than.
const SQUARE: i32 = 2;
const SHORTEST_RAIL: usize = 7;
const LONGEST_RAIL: usize = 26;

/// A piece joins its +Z side to its -Z side, or to its +X side if it is a curve.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rail {
    pub model: &'static str,
    /// Where its +Z side looks.
    pub front: IVec2,
}

/// The pieces of a track whose cells each share a side with the next.
pub fn pieces(track: &[Cell], broken: f32) -> impl Iterator<Item = (Cell, Rail)> {
    track.iter().enumerate().filter_map(move |(index, &cell)| {
        let ends = [index.wrapping_sub(1), index + 1].map(|at| track.get(at).map(|to| *to - cell));
        let (model, front) = match ends {
            [Some(a), Some(b)] if a == -b && roll(cell, 70) < broken => ("riel_roto", a),
            [Some(a), Some(b)] if a == -b => ("riel", a),
            [Some(a), Some(b)] => ("riel_curva", if a.perp() == -b { a } else { b }),
            [Some(a), None] | [None, Some(a)] => ("riel_tope", a),
            [None, None] => return None,
        };
        Some((cell, Rail { model, front }))
    })
}

/// Tracks that wander over the bare floor, and never touch.
pub fn disused(ground: &Ground) -> Vec<Vec<Cell>> {
    let mut tracks: Vec<Vec<Cell>> = Vec::new();
    for start in ground.cells().filter(|cell| cell % SQUARE == IVec2::splat(SQUARE / 2)) {
        let is_free = |cell: Cell| {
            ground.is_bare(cell) && tracks.iter().flatten().all(|it| it.distance_squared(cell) > 15)
        };
        let track = if is_free(start) { wander(start, ground.seed, is_free) } else { Vec::new() };
        if track.len() >= SHORTEST_RAIL {
            tracks.push(track);
        }
    }
    tracks
}

/// It only ever goes two ways, so it cannot meet itself.
fn wander(start: Cell, seed: u32, is_free: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let ahead = SIDES[(roll(start, seed) * 4.0) as usize];
    let mut ways = [ahead, if roll(start, seed + 1) < 0.5 { ahead.perp() } else { -ahead.perp() }];
    let mut track = vec![start];
    loop {
        let at = track[track.len() - 1];
        let most = (4 + (roll(at, seed + 2) * 7.0) as usize).min(LONGEST_RAIL - track.len());
        let run = (1..)
            .map(|step| at + ways[0] * step)
            .take_while(|&it| is_free(it + ways[0]) && is_free(it));
        let run: Vec<_> = run.take(most).collect();
        if run.len() < 2 {
            return track;
        }
        track.extend(run);
        ways.reverse();
    }
}
