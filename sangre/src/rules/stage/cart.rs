//! The relic cart of an escort, and the enemies that raid it.

use glam::Vec2;

use crate::{
    data::{Data, ObjectiveTuning},
    math::{DT, centre_of, toward},
    rules::enemies::ai,
    state::{Event, Goal, Map, Objective, Rank, RuleSet, Site, SiteState, Stage},
};

const RADIUS: f32 = 0.7;

/// Rolls the cart if a player is beside it and its rails are clear. Says whether it moved.
pub fn roll(cart: &mut Site, map: &Map, tuning: &ObjectiveTuning) -> bool {
    let length = (map.rails.len() - 1) as f32;
    let travelled = cart.progress * length + tuning.cart_speed * DT;
    let rail = |along: f32| map.rails[(along as usize).min(map.rails.len() - 1)];
    // It stops a cell short of rubble, to leave room for digging.
    let moves =
        cart.attended && map.is_open(rail(travelled + 1.0)) && map.is_open(rail(travelled + 2.0));
    if moves {
        cart.at =
            centre_of(rail(travelled)).lerp(centre_of(rail(travelled + 1.0)), travelled.fract());
        cart.progress = (travelled / length).min(1.0);
    }
    moves
}

/// An enemy bites the cart if it is in reach. Returns the way to it for one of the raiders.
pub fn raid(
    stage: &mut Stage,
    index: usize,
    cart: usize,
    data: &Data,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) -> Option<Vec2> {
    let (enemy, target) = (&mut stage.enemies[index], stage.sites[cart].at);
    let (kind, tuning) = (&data.enemies[enemy.kind], &data.mechanics.sites);
    let (way, distance) = toward(enemy.at, target);
    let touching = distance <= enemy.radius + RADIUS;
    let raider = enemy.rank == Rank::Horde
        && enemy.uid.0.is_multiple_of(tuning.cart_raider_every.into())
        && kind.keeps_off <= 0.0;
    let lured = raider && distance < tuning.cart_lure && stage.map.sees(enemy.at, target);
    if touching && ai::can_bite(enemy, stage.tick, &data.tuning.horde) {
        enemy.bite_tick = stage.tick;
        bite(&mut stage.sites[cart], &mut stage.objective, kind.damage, data, rules, events);
    }
    lured.then_some(if touching { Vec2::ZERO } else { way })
}

/// The danger level makes bites harder, but the depth of the stage does not.
pub fn bite(
    cart: &mut Site,
    goal: &mut Goal<Objective>,
    damage: f32,
    data: &Data,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) {
    let sturdiness = data.tuning.objectives.cart_life * data.mechanics.sites.cart_bite;
    cart.life = (cart.life - damage * rules.danger(data).damage / sturdiness).max(0.0);
    if cart.life <= 0.0 && cart.state == SiteState::Waiting {
        (cart.state, cart.attended, goal.failed) = (SiteState::Broken, false, true);
        events.push(Event::CartBroke { at: cart.at });
    }
}
