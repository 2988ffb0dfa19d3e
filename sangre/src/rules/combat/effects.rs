//! Triggering the effects that a player holds.
//!
//! A trigger only queues its action until [`resolve`], so nothing changes under its caller.

use std::sync::Arc;

use glam::Vec2;

use super::actions;
use crate::{
    data::{Condition, Effect, Element, Stat, Trigger},
    math::Rng,
    rules::World,
    state::{Blow, Cause, Hook, Origin, Player, Seat, Source, Triggered},
};

/// Actions that set off further actions stop after this many rounds in one tick.
const MOST_ROUNDS: usize = 8;

pub fn trigger(world: &mut World, seat: Seat, on: Trigger, cause: Cause) {
    trigger_times(world, seat, on, 1.0, cause);
}

/// A trigger that happens `times` over, where the player stands.
pub fn trigger_own(world: &mut World, seat: Seat, on: Trigger, times: f32) {
    trigger_times(world, seat, on, times, Cause::at(world.players[seat].body.at));
}

fn trigger_times(world: &mut World, seat: Seat, on: Trigger, times: f32, cause: Cause) {
    let Player { body, build, stats, .. } = &mut world.players[seat];
    for hook in build.hooks.iter_mut().filter(|hook| hook.on == on && hook.rest <= 0.0) {
        let its_own = hook.slot.is_none() || hook.slot == cause.slot || !on.concerns_one_weapon();
        let target = cause.target.and_then(|index| world.stage.enemies.get(index));
        let holds = |condition| match condition {
            Condition::Suffers(status) => target.is_some_and(|enemy| enemy.suffers(status)),
            Condition::Elite => target.is_some_and(|enemy| enemy.rank.is_elite()),
            Condition::With(element) => cause.elements.contains(&Some(element)),
            Condition::LifeBelow(share) => body.life / stats[Stat::Life] < share,
            Condition::Still => body.is_still(&world.data.mechanics.weapons),
            Condition::Moving => !body.is_still(&world.data.mechanics.weapons),
            Condition::Unshielded => body.shield == 0,
        };
        if its_own && hook.effect.only.is_none_or(holds) {
            for _ in 0..firings(hook, times, world.rng) {
                let source = Source { seat, slot: hook.slot, origin: hook.origin };
                world.triggered.push(Triggered { effect: hook.effect.clone(), source, cause });
            }
        }
    }
}

/// Counts a trigger towards an effect, and says how many times the effect fires.
fn firings(hook: &mut Hook, times: f32, rng: &mut Rng) -> u8 {
    hook.count += times;
    let due = (hook.count / hook.effect.every).floor();
    hook.count -= due * hook.effect.every;
    let mut fired = 0;
    for _ in 0..due as u8 {
        if hook.rest <= 0.0 && rng.chance(hook.effect.chance) {
            hook.rest = hook.effect.rest;
            fired += 1;
        }
    }
    fired
}

/// Fires a sigil's effect where the player stands, whatever its trigger.
pub fn force(player: &Player, effect: &Arc<Effect>, triggered: &mut Vec<Triggered>) {
    let source = Source::other(player.seat, Origin::Sigils);
    triggered.push(Triggered { effect: effect.clone(), source, cause: Cause::at(player.body.at) });
}

/// Tells a weapon's effects that one of its own blows came down, or ran out, at a place.
pub fn trigger_landing(world: &mut World, blow: &Blow, at: Vec2) {
    if blow.direct {
        let Source { seat, slot, .. } = blow.source;
        trigger(world, seat, Trigger::Landing, Cause { slot, ..Cause::at(at) });
    }
}

/// A potion that comes down after one of another element uses both up in a mixture.
pub fn trigger_potion(world: &mut World, seat: Seat, element: Element, at: Vec2) {
    let last = &mut world.players[seat].build.last_potion;
    match last.take().filter(|&last| last != element) {
        Some(other) => {
            let cause = Cause { elements: [Some(other), Some(element)], ..Cause::at(at) };
            trigger(world, seat, Trigger::Mixture, cause);
        }
        None => *last = Some(element),
    }
}

/// Performs the queued actions, and those that they trigger in turn.
pub fn resolve(world: &mut World) {
    for _ in 0..MOST_ROUNDS {
        for Triggered { effect, source, cause } in std::mem::take(world.triggered) {
            actions::perform(world, &effect.then, source, cause);
        }
    }
    world.triggered.clear();
}
