//! Loot bugs, which show themselves, flee, and sink with all they carry.

use glam::Vec2;

use super::spawn;
use crate::{
    data::{BugTuning, Data, Stat},
    math::{Rng, SIDES, cell_of, centre_of, heading},
    rules::World,
    state::{Activity, Enemy, FlowField, Players, Rank, Stage},
};

pub fn schedule(stage: &mut Stage, players: &Players, data: &Data, rng: &mut Rng) {
    let lure = players.iter().map(|player| player.stats[Stat::GoldenRat]).sum::<f32>();
    for (id, kind) in data.enemies.iter() {
        let Some(bug) = kind.bug.as_ref().filter(|bug| stage.number >= bug.from_stage) else {
            continue;
        };
        if rng.chance(bug.chance + if bug.golden { lure } else { 0.0 }) {
            let times = (0..rng.count(bug.count)).map(|_| rng.within(data.mechanics.bugs.seconds));
            stage.director.bugs.extend(times.map(|second| (second, id)));
        }
    }
}

pub fn spawn_due(world: &mut World) {
    let (data, now) = (world.data, world.stage.seconds());
    let Some(due) = world.stage.director.bugs.iter().position(|bug| bug.0 <= now) else { return };
    let (_, kind) = world.stage.director.bugs[due];
    let at = spawn::floor_at_path(world.stage, world.rng, data.mechanics.bugs.path);
    if let Some(bug) = spawn::enemy(world, kind, Rank::Bug, at) {
        bug.ai.rest = data.enemies[kind].bug.as_ref().map_or(0.0, |bug| bug.seconds);
        world.stage.director.bugs.remove(due);
    }
}

/// Returns its way: to the floor nearby that is farthest from the players.
pub fn flee(bug: &mut Enemy, flow: &FlowField, from_prey: f32, tuning: &BugTuning) -> Vec2 {
    if bug.ai.rest <= 0.0 {
        bug.activity = Activity::Sinking { done: 0.0 };
    }
    let here = cell_of(bug.at);
    let sides = (0..SIDES.len())
        .map(|turn| here + SIDES[(turn + (here.x + here.y) as usize) % SIDES.len()]);
    let farthest =
        sides.max_by_key(|&cell| flow.distance(cell)).filter(|_| from_prey < tuning.alarm);
    farthest.map_or(Vec2::ZERO, |cell| heading(bug.at, centre_of(cell)))
}
