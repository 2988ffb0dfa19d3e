//! The circle that the Santas mark on the rock, and the coffin that comes down on it.

use glam::Vec2;

use super::sites;
use crate::{
    data::{Data, StageEvent, SupplyTuning},
    math::{Rng, cell_of, cells_within, centre_of, fill},
    rules::{World, enemies::spawn, player::health},
    state::{Climax, Event, Map, Players, Reason, RuleSet, Site, SiteKind, SiteState, Stage, Tile},
};

/// How many places are tried for the rockiest.
const TRIES: usize = 40;

/// Marks the circle once in a stage, when the bar reaches its point.
pub fn mark_circle(world: &mut World) {
    let (data, rules, stage) = (world.data, world.rules, &mut *world.stage);
    let withheld = rules.is_last_stage() || rules.climax == Climax::Boss || rules.no_supplies;
    if withheld || stage.director.supplied || stage.bar < data.tuning.supplies.bar {
        return;
    }
    let near = spawn::at_some_player(world.players, &stage.map, world.rng);
    let Some(at) = rockiest_place(&stage.map, near, data, world.rng) else { return };
    stage.director.supplied = true;
    stage.director.circle_rock = rock_in(&stage.map, at, data.tuning.supplies.radius);
    sites::place(stage, SiteKind::SupplyCircle, at, data);
    world.events.push(Event::StageEventBegan(StageEvent::Supplies));
}

fn rockiest_place(map: &Map, near: Vec2, data: &Data, rng: &mut Rng) -> Option<Vec2> {
    let (radius, distance) = (data.tuning.supplies.radius, data.mechanics.sites.supply_distance);
    let tries: [Vec2; TRIES] =
        std::array::from_fn(|_| centre_of(cell_of(near + rng.way() * rng.within(distance))));
    let inner = radius + 1.0..=map.side as f32 - radius - 1.0;
    let fits = tries.into_iter().filter(|at| inner.contains(&at.x) && inner.contains(&at.y));
    fits.max_by_key(|&at| {
        let cells = || cells_within(map.side, at, radius);
        let soft = cells().filter(|&cell| map.tile(cell) == Tile::Soft).count();
        (rock_in(map, at, radius) > 0, cells().any(|cell| map.is_exposed(cell)), soft)
    })
}

fn rock_in(map: &Map, at: Vec2, radius: f32) -> u16 {
    cells_within(map.side, at, radius).filter(|&cell| !map.is_open(cell)).count() as u16
}

/// Once all its rock is dug, the circle gives way to the coffin.
pub fn tick_circle(stage: &mut Stage, index: usize, data: &Data) {
    let circle = &mut stage.sites[index];
    let (at, left) = (circle.at, rock_in(&stage.map, circle.at, circle.reach));
    circle.progress = 1.0 - f32::from(left) / f32::from(stage.director.circle_rock.max(1));
    if left == 0 {
        circle.state = SiteState::Gone;
        sites::place(stage, SiteKind::Coffin, at, data);
    }
}

/// While it comes down, its progress is how far it has come.
pub fn lower_coffin(coffin: &mut Site, tuning: &SupplyTuning) {
    if fill(&mut coffin.progress, tuning.descent) {
        (coffin.state, coffin.progress) = (SiteState::Waiting, 0.0);
    }
}

pub fn open_coffin(players: &mut Players, data: &Data, rules: &RuleSet, events: &mut Vec<Event>) {
    for player in players.present_mut() {
        player.cards.owed.push_back(Reason::Relic);
        health::heal_share(player, data.tuning.supplies.heal, data, rules, events);
    }
}
