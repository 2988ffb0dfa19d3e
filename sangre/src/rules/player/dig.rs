//! Breaking walls, and what they pay.

use glam::Vec2;

use crate::{
    data::{DiggingTuning, Loot, PlayerTuning, Stat, Trigger},
    math::{Cell, DT, Rng, cells_within, centre_of},
    rules::{
        World,
        combat::effects,
        loot::drops,
        pressure,
        stage::{objectives, traps},
    },
    state::{Cause, Event, Map, Objective, Player, Seat, Tile},
};

/// Ticks between strokes of the pick.
const STROKE: u32 = 9;
/// The least cosine between the stick and a wall that counts as walking against it.
const SQUARELY: f32 = 0.6;

/// A tick of digging the wall that the player walks against.
pub fn tick(world: &mut World, seat: Seat, stick: Vec2) {
    let Player { body, stats, .. } = &mut world.players[seat];
    let pressed = pressed_wall(&world.stage.map, body.at, stick, &world.data.tuning.player);
    let previous = std::mem::replace(&mut body.digging, pressed);
    let Some(cell) = pressed else { return };
    if previous.is_none() || world.stage.tick.is_multiple_of(STROKE) {
        world.events.push(Event::Dug { seat, cell });
    }
    let (work, side_share) = (stats[Stat::Digging] * DT, stats[Stat::SideDigging]);
    crack(world, seat, cell, work);
    if side_share > 0.0 {
        let aside = if stick.x.abs() > stick.y.abs() { Cell::Y } else { Cell::X };
        crack(world, seat, cell + aside, work * side_share);
        crack(world, seat, cell - aside, work * side_share);
    }
}

fn pressed_wall(map: &Map, at: Vec2, stick: Vec2, tuning: &PlayerTuning) -> Option<Cell> {
    map.walls_near(at, tuning.radius + 0.05)
        .map(|(cell, way, _)| (cell, way.dot(stick.normalize_or_zero())))
        .filter(|&(cell, squareness)| squareness > SQUARELY && map.tile(cell) != Tile::Border)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|wall| wall.0)
}

fn crack(world: &mut World, seat: Seat, cell: Cell, work: f32) {
    let map = &mut world.stage.map;
    let seconds = map.tile(cell).digging_seconds(&world.data.tuning.digging);
    let (Some(index), Some(seconds)) = (map.index(cell), seconds) else { return };
    map.cracks[index] += work / seconds;
    if map.cracks[index] >= 1.0 {
        break_wall(world, seat, cell);
        // Only the pick triggers effects, or one blast would set off the next.
        effects::trigger(world, seat, Trigger::WallBroken, Cause::at(centre_of(cell)));
    }
}

/// `strength` 1 breaks soft rock and veins; 2, hard rock too.
pub fn blast(world: &mut World, seat: Seat, at: Vec2, radius: f32, strength: u8) {
    for cell in cells_within(world.stage.map.side, at, radius) {
        let tile = world.stage.map.tile(cell);
        let needed = if tile == Tile::Hard { 2 } else { 1 };
        if !tile.is_open() && tile != Tile::Border && strength >= needed {
            break_wall(world, seat, cell);
        }
    }
}

fn break_wall(world: &mut World, seat: Seat, cell: Cell) {
    let (data, rules, map) = (world.data, world.rules, &mut world.stage.map);
    let (was, at, player) = (map.tile(cell), centre_of(cell), &mut world.players[seat]);
    map.set(cell, Tile::Floor);
    map.props.retain(|prop| prop.cell + prop.back != cell);
    player.tally.walls += 1;
    world.events.push(Event::WallBroke { cell, was });
    let Some((loot, amount)) = ore(was, player.stats[Stat::Veins], &data.tuning.digging, world.rng)
    else {
        return traps::on_wall_broken(world, was, at);
    };
    drops::place(world.stage, loot, amount, at).flying_to = Some(seat);
    if rules.vein_souls > 0.0 {
        drops::soul(
            world.stage,
            rules.vein_souls * pressure::soul_worth(data, rules),
            at,
            data,
            rules,
        );
    }
    if was == Tile::Iron {
        objectives::count(&mut world.stage.objective, Objective::Mining, at, world.events);
    }
}

/// What a vein gives, and how much.
fn ore(tile: Tile, veins_stat: f32, tuning: &DiggingTuning, rng: &mut Rng) -> Option<(Loot, f32)> {
    let mut roll = |range| f32::from(rng.count(range)) * veins_stat;
    match tile {
        Tile::Gold => Some((Loot::Gold, roll(tuning.gold))),
        Tile::Iron => Some((Loot::Iron, roll(tuning.iron))),
        Tile::Blood => Some((Loot::Blood, roll(tuning.blood))),
        Tile::Egg => Some((Loot::Egg, 1.0)),
        Tile::Mineral(mineral) => Some((mineral.loot(), tuning.mineral.into())),
        Tile::Floor
        | Tile::Mud
        | Tile::Prop
        | Tile::Soft
        | Tile::Hard
        | Tile::Column
        | Tile::Firedamp
        | Tile::Border => None,
    }
}
