//! Stamps a biome's drawn set pieces on its map: in its rooms, or sealed in its rock.

use glam::Vec2;

use super::{
    MapSpec,
    carve::{Plot, is_inside},
    dressing::is_rock,
};
use crate::{
    data::{Mark, Prize, SetPiece, Setting},
    math::{Cell, Rng, cell_of, centre_of},
    state::{Map, Prop, Tile},
};

/// The most rock between a buried piece and the floor, so that it shows on the screen.
const DEEPEST: i32 = 3;
/// No piece is nearer the start or the rails.
const CLEARANCE: i32 = 3;

/// What a set piece leaves for the stage to put on its floor.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Find {
    Prize(Prize),
    Spikes,
    Armour,
}

/// The rooms that pieces take are replaced by those that their drawings mark.
pub(super) fn stamp_all(
    map: &mut Map,
    spec: &MapSpec,
    rooms: &mut Vec<Vec2>,
    rng: &mut Rng,
) -> Vec<(Vec2, Find)> {
    let (mut finds, mut taken) = (Vec::new(), vec![Plot::around(cell_of(map.start), Cell::ONE)]);
    for piece in spec.set_pieces.iter().flat_map(|piece| (0..piece.count).map(move |_| piece)) {
        let Some(plot) = find_place(map, piece, rooms, &taken, rng) else { continue };
        taken.push(plot);
        if piece.setting == Setting::Room {
            // With floor all round it, it cuts no way that led through the room.
            plot.shrunk(-1).fill(map, Tile::Floor);
            rooms.retain(|&room| !plot.holds(cell_of(room)));
        }
        let mirrored = rng.chance(0.5);
        for (step, mark) in piece.marks() {
            let x = if mirrored { plot.high.x - step.x } else { plot.low.x + step.x };
            let cell = Cell::new(x, plot.low.y + step.y);
            if mark == Mark::Room {
                rooms.push(centre_of(cell));
            }
            finds.extend(stamp(map, cell, mark, piece, spec).map(|find| (centre_of(cell), find)));
        }
    }
    finds
}

fn find_place(
    map: &Map,
    piece: &SetPiece,
    rooms: &[Vec2],
    taken: &[Plot],
    rng: &mut Rng,
) -> Option<Plot> {
    let size = piece.size();
    let at = |middle: Cell| Plot { low: middle - size / 2, high: middle - size / 2 + size - 1 };
    let is_free = |plot: &Plot| {
        let wider = plot.shrunk(-CLEARANCE);
        !taken.iter().any(|&other| wider.meets(other))
            && !map.rails.iter().any(|&rail| wider.holds(rail))
    };
    let mut middles: Vec<Cell> = match piece.setting {
        Setting::Room => rooms.iter().map(|&room| cell_of(room)).collect(),
        Setting::Rock => map.cells().filter(|&cell| is_rock(map.tile(cell))).collect(),
    };
    rng.shuffle(&mut middles);
    let mut plots = middles.into_iter().map(at);
    match piece.setting {
        // The room that has to be widened least.
        Setting::Room => plots
            .filter(|plot| plot.shrunk(-1).corners().iter().all(|&cell| is_inside(map, cell)))
            .filter(is_free)
            .min_by_key(|plot| plot.shrunk(-1).cells().filter(|&cell| !map.is_open(cell)).count()),
        Setting::Rock => plots.find(|plot| {
            plot.cells().all(|cell| is_rock(map.tile(cell)))
                && is_free(plot)
                && plot.shrunk(-DEEPEST).cells().any(|cell| map.is_open(cell))
        }),
    }
}

fn stamp(map: &mut Map, cell: Cell, mark: Mark, piece: &SetPiece, spec: &MapSpec) -> Option<Find> {
    let (tile, find) = match mark {
        Mark::Floor | Mark::Room => (Tile::Floor, None),
        Mark::Mud => (Tile::Mud, None),
        Mark::Soft => (Tile::Soft, None),
        Mark::Hard => (Tile::Hard, None),
        Mark::Iron => (Tile::Iron, None),
        Mark::Gold => (Tile::Gold, None),
        Mark::Blood => (Tile::Blood, None),
        Mark::Column => (Tile::Column, None),
        Mark::Firedamp => (Tile::Firedamp, None),
        Mark::Spikes => (Tile::Floor, Some(Find::Spikes)),
        Mark::Armour => (Tile::Floor, Some(Find::Armour)),
        Mark::Prize(prize) => (Tile::Floor, Some(Find::Prize(prize))),
        Mark::Prop(place) => {
            let (decor, kind) = spec.biome.decor_named(&piece.props[usize::from(place)])?;
            map.props.push(Prop { cell, decor, back: Cell::ZERO });
            (if kind.solid { Tile::Prop } else { Tile::Floor }, None)
        }
    };
    map.set(cell, tile);
    find
}
