//! Rooms on a loose grid, and the passages between them.

use glam::Vec2;

use crate::{
    math::{Cell, Rng, cell_of, cells_within, centre_of, heading},
    state::{Map, Tile},
};

/// About how far apart rooms are.
const SPACING: i32 = 16;
/// The chance of a passage between neighbours that are already joined some other way.
const LOOP_CHANCE: f32 = 0.55;

/// Returns the middle of each room, and sets the map's start to a central one.
pub(super) fn carve(map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let across = map.side / SPACING;
    let pitch = (map.side - 6) as f32 / across as f32;
    let mut rooms = Vec::new();
    for index in 0..across * across {
        let slot = Cell::new(index % across, index / across);
        let middle = cell_of(3.0 + centre_of(slot) * pitch + rng.scatter(2.0));
        match rng.whole(0, 3) {
            0 => crypt(map, middle, rng),
            1 => ruin(map, middle, rng),
            _ => cave(map, centre_of(middle), rng),
        }
        rooms.push(centre_of(middle));
    }
    for (from, to) in links(across as usize, rng) {
        passage(map, rooms[from], rooms[to], rng);
    }
    let mut central = || rng.whole((across - 1) / 2, across / 2);
    map.start = rooms[(central() * across + central()) as usize];
    hollow(map, map.start, 4.5);
    rooms
}

pub(super) fn hollow(map: &mut Map, at: Vec2, radius: f32) {
    for cell in cells_within(map.side, at, radius) {
        // A skin of rock always hides the border.
        if cell.min_element() > 1 && cell.max_element() < map.side - 2 {
            map.set(cell, Tile::Floor);
        }
    }
}

fn cave(map: &mut Map, middle: Vec2, rng: &mut Rng) {
    hollow(map, middle, rng.between(4.2, 5.4));
    for _ in 0..6 {
        let lobe = middle + rng.way() * rng.between(2.5, 4.8);
        hollow(map, lobe, rng.between(2.0, 3.4));
    }
}

/// Clears a rectangle, and returns each of its cells as a step from the middle.
fn hall(map: &mut Map, middle: Cell, half: Cell) -> Vec<Cell> {
    let rows = (-half.y..=half.y).flat_map(|y| (-half.x..=half.x).map(move |x| Cell::new(x, y)));
    rows.inspect(|&step| hollow(map, centre_of(middle + step), 0.1)).collect()
}

/// A hall with four pillars.
fn crypt(map: &mut Map, middle: Cell, rng: &mut Rng) {
    let half = Cell::new(rng.whole(5, 6), rng.whole(4, 6));
    for step in hall(map, middle, half) {
        if step.abs() == half - 2 {
            map.set(middle + step, Tile::Hard);
        }
    }
}

/// A yard with what is left of a building's walls.
fn ruin(map: &mut Map, middle: Cell, rng: &mut Rng) {
    let half = Cell::new(rng.whole(6, 7), rng.whole(5, 6));
    for step in hall(map, middle, half) {
        let inset = half - step.abs();
        let by_a_corner = inset.min_element() == 2 && inset.max_element() <= 3;
        if (by_a_corner && rng.chance(0.7)) || (inset.min_element() == 0 && rng.chance(0.3)) {
            map.set(middle + step, Tile::Soft);
        }
    }
}

/// Pairs of neighbouring rooms: enough to join them all, and some more to make loops.
fn links(across: usize, rng: &mut Rng) -> Vec<(usize, usize)> {
    let count = across * across;
    let east = (0..count).filter(|room| room % across + 1 < across).map(|room| (room, room + 1));
    let south = (0..count - across).map(|room| (room, room + across));
    let mut links: Vec<_> = east.chain(south).collect();
    rng.shuffle(&mut links);
    let mut groups: Vec<usize> = (0..count).collect();
    links.retain(|&(from, to)| {
        let (kept, merged) = (groups[from], groups[to]);
        groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        kept != merged || rng.chance(LOOP_CHANCE)
    });
    links
}

fn passage(map: &mut Map, from: Vec2, to: Vec2, rng: &mut Rng) {
    const STEPS: u8 = 40;
    let bend = from.midpoint(to) + heading(from, to).perp() * rng.between(-5.0, 5.0);
    let width = rng.between(1.5, 2.2);
    for step in 0..=STEPS {
        let along = f32::from(step) / f32::from(STEPS);
        let at = from.lerp(bend, along).lerp(bend.lerp(to, along), along);
        hollow(map, at, width + rng.between(-0.2, 0.3));
    }
}
