//! The relic cart's track.

use super::carve::hollow;
use crate::{
    data::ObjectiveTuning,
    math::{Cell, Rng, SIDES, cell_of, centre_of},
    state::{Map, Tile},
};

/// How far from the map's edge the track runs.
const MARGIN: i32 = 8;

/// Lays a track from the start out to an edge and on round the map, so it never meets itself.
pub(super) fn lay(map: &mut Map, tuning: &ObjectiveTuning, rng: &mut Rng) {
    let mut way = rng.pick(&SIDES).unwrap_or(Cell::X);
    let turn = if rng.chance(0.5) { 1 } else { -1 };
    let mut rails = vec![cell_of(map.start)];
    for _ in 0..4 {
        run(&mut rails, way, map.side, rng);
        way = way.perp() * turn;
    }
    rails.truncate(usize::from(tuning.rails).max(2));
    for &cell in &rails {
        hollow(map, centre_of(cell), 2.1);
    }
    map.rails = rails;
}

/// Goes one way up to the margin, with a sidestep now and then.
fn run(rails: &mut Vec<Cell>, way: Cell, side: i32, rng: &mut Rng) {
    let Some(&(mut at)) = rails.last() else { return };
    let edge = if way.element_sum() > 0 { side - 1 - MARGIN } else { -MARGIN };
    let mut aside = way.perp() * if rng.chance(0.5) { 1 } else { -1 };
    let mut straight = rng.whole(5, 9);
    for left in (0..edge - at.dot(way)).rev() {
        at += way;
        rails.push(at);
        straight -= 1;
        if straight <= 0 && left > 4 {
            rails.extend([at + aside, at + aside * 2]);
            at += aside * 2;
            (aside, straight) = (-aside, rng.whole(5, 9));
        }
    }
}

/// Drops rubble across the track, for the players to dig away.
pub(super) fn block(map: &mut Map, tuning: &ObjectiveTuning) {
    let every = usize::from(tuning.rubble_every).max(4);
    for index in (every..map.rails.len().saturating_sub(3)).step_by(every) {
        let (cell, next) = (map.rails[index], map.rails[index + 1]);
        let aside = (next - cell).perp();
        for rubble in [cell + aside, cell - aside, next] {
            map.set(rubble, Tile::Soft);
        }
        map.set(cell, Tile::Hard);
    }
}
