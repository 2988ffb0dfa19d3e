//! Where the horde rises, so that it closes in from all sides and is never outrun for long.

use glam::Vec2;

use super::spawn;
use crate::{
    data::{Gait, HordeTuning, StreamTuning},
    math::{Rng, cell_of, heading, ticks},
    rules::World,
    state::{Activity, Enemy, Player, Rank, Stage},
};

/// How many places are tried for one that lies towards a side.
const SIDE_TRIES: usize = 8;
/// The golden angle, in radians: however many sides have been used, they are spread evenly.
const TURN: f32 = 2.4;
/// A player slower than this, in metres a second, is going nowhere.
const STANDING: f32 = 1.0;

/// The side that the steady stream comes from now. Those of one side make a pack, and the gaps
/// between packs are the ways out.
pub fn current_side(stage: &Stage, tuning: &StreamTuning) -> Vec2 {
    let turns = stage.tick / ticks(tuning.side_seconds).max(1);
    Vec2::from_angle((turns % 144) as f32 * TURN)
}

/// Floor at so many cells of path from the players, as far towards `side` of `from` as there is.
pub fn floor_towards(stage: &Stage, rng: &mut Rng, path: (u8, u8), from: Vec2, side: Vec2) -> Vec2 {
    let tries: [Vec2; SIDE_TRIES] = std::array::from_fn(|_| spawn::floor_at_path(stage, rng, path));
    let lean = |at: &Vec2| heading(from, *at).dot(side);
    tries.into_iter().max_by(|a, b| lean(a).total_cmp(&lean(b))).unwrap_or(from)
}

/// Some of those left far behind go into the earth, and rise ahead of the nearest player.
pub fn bring_back_stragglers(world: &mut World) {
    let (tuning, stream) = (&world.data.tuning.horde, &world.data.mechanics.stream);
    let mut left = stream.returns;
    for index in 0..world.stage.enemies.len() {
        let enemy = &world.stage.enemies[index];
        let Some(prey) = world.players.nearest(enemy.at).filter(|_| left > 0) else { return };
        if !is_left_behind(enemy, prey, world.stage, tuning) {
            continue;
        }
        let course = prey.body.velocity;
        let ahead = if course.length() > STANDING { course.normalize() } else { Vec2::ZERO };
        let side = ahead + world.rng.way() * stream.return_spread;
        let at = floor_towards(world.stage, world.rng, tuning.path, prey.body.at, side);
        // With a new name, no view draws it sliding across the map.
        let uid = world.stage.next_uid();
        let enemy = &mut world.stage.enemies[index];
        (enemy.uid, enemy.at, enemy.was) = (uid, at, at);
        (enemy.activity, enemy.ai.velocity) = (Activity::Rising { done: 0.0 }, Vec2::ZERO);
        left -= 1;
    }
}

fn is_left_behind(enemy: &Enemy, prey: &Player, stage: &Stage, tuning: &HordeTuning) -> bool {
    let has_a_task = enemy.is_brood() || enemy.ai.sabotages.is_some() || enemy.ai.deathless;
    let hunts = matches!(enemy.rank, Rank::Horde | Rank::MiniElite | Rank::Elite);
    let path = match enemy.ai.gait {
        Gait::Walks => stage.flow.distance(cell_of(enemy.at)),
        Gait::Flies | Gait::Haunts => Some(enemy.at.distance(prey.body.at) as u16),
        Gait::Stands => return false,
    };
    hunts
        && !has_a_task
        && enemy.activity == Activity::Chasing
        && path.is_none_or(|path| path > tuning.left_behind.into())
}
