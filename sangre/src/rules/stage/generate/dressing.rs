//! Hard rock, veins, mud and decoration.

use glam::Vec2;

use super::{MapSpec, random_cell};
use crate::{
    data::Place,
    math::{Cell, Rng, SIDES, cells_within, centre_of},
    state::{Map, Objective, Prop, Secondary, Tile},
};

/// Turns about `share` of the cells of one tile into another, in patches.
fn patch(map: &mut Map, from: Tile, to: Tile, share: f32, rng: &mut Rng) {
    let mut left = (map.tiles.iter().filter(|&&tile| tile == from).count() as f32 * share) as i32;
    for _ in 0..map.tiles.len() {
        if left <= 0 {
            return;
        }
        let middle = centre_of(random_cell(map, rng));
        for cell in cells_within(map.side, middle + rng.scatter(0.5), rng.between(1.6, 3.2)) {
            if map.tile(cell) == from && centre_of(cell).distance(map.start) > 4.0 {
                map.set(cell, to);
                left -= 1;
            }
        }
    }
}

pub(super) fn harden(map: &mut Map, share: f32, rng: &mut Rng) {
    patch(map, Tile::Soft, Tile::Hard, share, rng);
}

pub(super) fn flood(map: &mut Map, share: f32, rng: &mut Rng) {
    patch(map, Tile::Floor, Tile::Mud, share, rng);
}

pub(super) fn is_rock(tile: Tile) -> bool {
    matches!(tile, Tile::Soft | Tile::Hard)
}

/// Every deposit shows at least one vein on a wall's face.
pub(super) fn seed_veins(map: &mut Map, spec: &MapSpec, rng: &mut Rng) {
    let (tuning, goals) = (&spec.tuning.map, &spec.tuning.objectives);
    let mining = spec.objective == Objective::Mining;
    let eggs = if spec.secondary == Secondary::Eggs { spec.tuning.secondaries.eggs } else { 0 };
    let mut faces: Vec<Cell> =
        map.cells().filter(|&cell| is_rock(map.tile(cell)) && map.is_exposed(cell)).collect();
    rng.shuffle(&mut faces);
    for (tile, deposits, size) in [
        (Tile::Iron, if mining { goals.vein_deposits } else { tuning.iron }, tuning.deposit),
        (Tile::Egg, eggs, (1, 1)),
        (Tile::Gold, tuning.gold, tuning.deposit),
        (Tile::Blood, tuning.blood, tuning.deposit),
    ] {
        for _ in 0..deposits {
            let Some(face) = faces.pop() else { return };
            faces.retain(|other| other.distance_squared(face) > 16);
            deposit(map, face, tile, rng.count(size), rng);
        }
    }
}

fn deposit(map: &mut Map, mut cell: Cell, tile: Tile, size: u8, rng: &mut Rng) {
    for _ in 0..size {
        map.set(cell, tile);
        let mut beside = SIDES.map(|side| cell + side).to_vec();
        beside.retain(|&next| is_rock(map.tile(next)));
        let Some(next) = rng.pick(&beside) else { return };
        cell = next;
    }
}

pub(super) fn decorate(map: &mut Map, spec: &MapSpec, spots: &[Vec2], rng: &mut Rng) {
    let decor = &spec.biome.decor;
    for cell in map.cells() {
        if map.tile(cell) != Tile::Floor || !rng.chance(spec.tuning.map.decor_share) {
            continue;
        }
        let at = centre_of(cell);
        if spots.iter().any(|spot| spot.distance(at) < 2.6)
            || map.props.iter().any(|prop| prop.cell == cell)
            || map.rails.iter().any(|rail| rail.distance_squared(cell) <= 2)
        {
            continue;
        }
        let back = SIDES.into_iter().find(|&side| is_rock(map.tile(cell + side)));
        let passable = can_be_walked_round(map, cell);
        let lit = map.props.iter().any(|prop| {
            decor[usize::from(prop.decor)].light.is_some() && prop.cell.distance_squared(cell) < 25
        });
        let fitting = (0..=u8::MAX).zip(decor).filter(|(_, piece)| {
            let placed = matches!(piece.place, Place::Anywhere | Place::Flat) || back.is_some();
            placed && (passable || !piece.solid) && !(lit && piece.light.is_some())
        });
        let Some((index, piece)) = rng.weighted(fitting.map(|fit| (fit, fit.1.weight))) else {
            continue;
        };
        let back = back.filter(|_| piece.place == Place::ByWall).unwrap_or(Cell::ZERO);
        map.props.push(Prop { cell, decor: index, back });
        if piece.solid {
            map.set(cell, Tile::Prop);
        }
    }
}

/// Whether a solid piece would close no passage and hide no vein: the floor around it is in one
/// stretch, and the rest is plain rock.
fn can_be_walked_round(map: &Map, cell: Cell) -> bool {
    let ring: Vec<Tile> = SIDES
        .iter()
        .flat_map(|&side| [side, side + side.perp()])
        .map(|step| map.tile(cell + step))
        .collect();
    let stretches = (0..ring.len())
        .filter(|&place| ring[place].is_open() && !ring[(place + 1) % ring.len()].is_open());
    stretches.count() <= 1 && ring.iter().all(|&tile| tile.is_open() || is_rock(tile))
}
