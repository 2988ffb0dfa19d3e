//! Ground that hurts enemies twice a second.

use glam::Vec2;

use super::{damage, targeting};
use crate::{
    data::StatusTuning,
    math::{BEAT, DT, ticks},
    rules::World,
    state::{Blow, Pool},
};

/// The oldest pool dries up to make room for one more than this.
const MOST_POOLS: usize = 48;

/// A pool inflicts its element's status, if its blow does not already.
pub fn spill(
    pools: &mut Vec<Pool>,
    at: Vec2,
    radius: f32,
    seconds: f32,
    mut blow: Blow,
    tuning: &StatusTuning,
) {
    let element = blow.element;
    if let Some(status) = element.status() {
        let amount = &mut blow.inflicts[status as usize];
        *amount = amount.max(tuning.of_element);
    }
    if pools.len() >= MOST_POOLS {
        pools.remove(0);
    }
    pools.push(Pool { at, radius, element, age: 0.0, seconds, blow });
}

pub fn tick(world: &mut World) {
    for place in 0..world.stage.pools.len() {
        let pool = &mut world.stage.pools[place];
        pool.age += DT;
        if ticks(pool.age) % BEAT == 1 {
            let Pool { at, radius, blow, .. } = *pool;
            for index in targeting::enemies_within(world.stage, at, radius) {
                damage::hit(world, index, &blow, at);
            }
        }
    }
    world.stage.pools.retain(|pool| pool.age < pool.seconds);
}
