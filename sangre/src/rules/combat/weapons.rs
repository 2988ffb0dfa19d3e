//! Weapons choosing a target and attacking.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{
    allies, effects,
    launch::{self, Guidance, Launch, Trajectory},
    pools,
    strike::{self, Strike},
    targeting,
};
use crate::{
    data::{Aim, Behaviour, Number, Stat, Tag, Trigger, WeaponTuning},
    math::{DT, Rng, Shape, all_round, fanned, fill, heading},
    rules::World,
    state::{Armed, Body, Burst, Cause, Enemy, Event, Player, Seat, Source, Stage, StrikeLook},
};

/// A weapon that found no target looks again on one tick in so many.
const LOOK_TICKS: u32 = 3;

pub fn tick(world: &mut World, seat: Seat) {
    let Player { body, build, .. } = &mut world.players[seat];
    let stepped = body.at.distance_squared(body.was) > 1e-4;
    body.still = if stepped { 0.0 } else { body.still + DT };
    for slot in 0..build.weapons.len() {
        let Player { body, build, .. } = &mut world.players[seat];
        let held = &mut build.weapons[slot];
        let waiting = held.charge >= 1.0 && !world.stage.tick.is_multiple_of(LOOK_TICKS);
        if fill(&mut held.charge, held.armed[Number::Period])
            && !waiting
            && let Some(target) =
                aim(body, &held.armed, world.stage, &world.data.mechanics.weapons, world.rng)
        {
            fire(world, seat, slot, target);
        }
    }
}

/// Where a weapon would attack. It holds its blow until something is in reach.
fn aim(
    body: &Body,
    armed: &Armed,
    stage: &Stage,
    tuning: &WeaponTuning,
    rng: &mut Rng,
) -> Option<Vec2> {
    let (at, facing, reach) = (body.at, body.facing, armed[Number::Reach]);
    let stopped_by_walls = matches!(armed.behaviour, Behaviour::Shot(_));
    let exposed = |enemy: &Enemy| !stopped_by_walls || stage.map.sees(at, enemy.at);
    let nearest = |reach| targeting::nearest_place(stage, at, reach, exposed);
    if armed.aim == Aim::Standing && !body.is_still(tuning) {
        return None;
    }
    if armed.behaviour.waits_for_enemies() {
        return nearest(reach + tuning.early_reach);
    }
    match armed.aim {
        Aim::Nearest => nearest(reach),
        Aim::Facing => nearest(reach).map(|_| at + facing * reach),
        Aim::Feet | Aim::Standing => nearest(reach).map(|_| at),
        Aim::Turning => {
            let way = Vec2::from_angle(stage.seconds() * tuning.turning % TAU);
            nearest(reach + 1.0).map(|_| at + way * reach)
        }
        Aim::Behind => {
            let behind = |enemy: &Enemy| (enemy.at - at).dot(facing) < 0.0 && exposed(enemy);
            targeting::nearest_place(stage, at, reach, behind)
        }
        Aim::Crowd => targeting::crowd(stage, at, reach, tuning),
        Aim::Vein => targeting::open_vein(&stage.map, at, reach)
            .or_else(|| targeting::crowd(stage, at, reach, tuning)),
        Aim::Strongest => {
            let near = targeting::enemies_within(stage, at, reach);
            let seen =
                near.iter().map(|&index| &stage.enemies[index]).filter(|enemy| exposed(enemy));
            seen.max_by(|a, b| a.life.total_cmp(&b.life)).map(|enemy| enemy.at)
        }
        Aim::Random => targeting::random_place(stage, rng, at, reach),
    }
}

fn fire(world: &mut World, seat: Seat, slot: usize, target: Vec2) {
    let (player, tuning) = (&mut world.players[seat], &world.data.mechanics.weapons);
    let echoes = world.rng.chance(player.stats[Stat::Echo].min(tuning.echo_most));
    let (at, held) = (player.body.at, &mut player.build.weapons[slot]);
    let (id, armed) = (held.id, held.armed.clone());
    held.charge =
        if echoes { (1.0 - tuning.echo_seconds / armed[Number::Period]).max(0.0) } else { 0.0 };
    world.events.push(Event::Fired { seat, weapon: Some(id), at, way: heading(at, target) });
    let source = Source::weapon(seat, slot as u8);
    attack(world, source, &armed, at, target);
    if armed.tags.contains(&Tag::TwoHanded) {
        attack(world, source, &armed, at, at * 2.0 - target);
    }
    effects::trigger(world, seat, Trigger::Attack, Cause { slot: source.slot, ..Cause::at(at) });
}

/// Turns a weapon's behaviour and numbers into strikes or a launch.
fn attack(world: &mut World, source: Source, armed: &Armed, at: Vec2, target: Vec2) {
    let data = world.data;
    let blow = world.blow(source, 1.0).of_weapon(armed);
    let (way, count) = (heading(at, target), armed[Number::Count] as u8);
    let (reach, size) = (armed[Number::Reach], armed[Number::Size]);
    let (arc, seconds) = (armed[Number::Arc].to_radians(), armed[Number::Seconds]);
    let (speed, hits) =
        (armed[Number::Speed].max(1.0), (armed[Number::Pierce] as u16).saturating_add(1));
    let burst = Burst { radius: size, digs: armed[Number::Digs] as u8, pool: 0.0 };
    let sized = |look, path| Launch { radius: Some(size), ..Launch::new(look, blow, at, path) };
    let places = |world: &mut World| {
        landing_places(armed, at, target, world.stage, &data.mechanics.weapons, world.rng)
    };
    let fans = |world: &mut World, look| {
        for way in all_round(way, count) {
            let fan = Shape::Fan { way, radius: reach, half_angle: arc.min(TAU) / 2.0 };
            strike::land(world, Strike::new(at, fan, look, blow));
        }
    };
    let bursts = |world: &mut World, look| {
        for at in places(world) {
            strike::land(world, Strike::burst(at, burst, look, blow, &data.mechanics.strikes));
            effects::trigger_landing(world, &blow, at);
        }
    };
    match armed.behaviour {
        Behaviour::Sweep => fans(world, StrikeLook::Slash),
        Behaviour::Spray => fans(world, StrikeLook::Spray),
        Behaviour::Slam => bursts(world, StrikeLook::Blast),
        Behaviour::Smite => bursts(world, StrikeLook::Pillar),
        Behaviour::Aura => strike::land(world, Strike::circle(at, reach, StrikeLook::Wave, blow)),
        Behaviour::Thrust => {
            for way in fanned(way, count, arc) {
                let lane = Shape::Lane { way, length: reach, half_width: size };
                strike::land(world, Strike::new(at, lane, StrikeLook::Thrust, blow));
            }
        }
        Behaviour::Chain => {
            let (links, mut struck) = (1 + armed[Number::Pierce] as usize, Vec::new());
            (0..count).for_each(|_| strike::chain(world, at, target, links, &blow, &mut struck));
        }
        Behaviour::Cloud => {
            for at in places(world) {
                pools::spill(
                    &mut world.stage.pools,
                    at,
                    size,
                    seconds,
                    blow,
                    &data.tuning.statuses,
                );
                effects::trigger_landing(world, &blow, at);
            }
        }
        Behaviour::Summon => (0..count).for_each(|_| allies::summon_for_weapon(world, source)),
        Behaviour::Shot(look) => {
            let path = Trajectory::Straight { speed, reach, guidance: Guidance::of(armed) };
            launch::fire(world, &sized(look, path), fanned(way, count, arc));
        }
        Behaviour::Boomerang(look) => {
            let path = Trajectory::Boomerang { speed, reach };
            launch::fire(world, &sized(look, path), fanned(way, count, arc));
        }
        Behaviour::Orbit(look) => {
            let path = Trajectory::Orbit { speed, distance: reach, seconds };
            launch::fire(world, &sized(look, path), all_round(way, count));
        }
        Behaviour::Dive(look) => {
            let path = Trajectory::Dive { speed, reach, seconds, hits };
            launch::fire(world, &sized(look, path), all_round(way, count));
        }
        Behaviour::Trap(look) => {
            let path = Trajectory::Trap {
                reach,
                spread: data.mechanics.weapons.trap_spread,
                seconds,
                hits,
            };
            launch::fire(world, &sized(look, path), all_round(way, count));
        }
        Behaviour::Lob(look) => {
            let (path, aims) = (Trajectory::Lob { speed, burst }, places(world));
            launch::fire(world, &Launch::new(look, blow, at, path), aims);
        }
        Behaviour::Fall(look) => {
            let (path, aims) = (Trajectory::Fall { burst }, places(world));
            launch::fire(world, &Launch::new(look, blow, at, path), aims);
        }
    }
}

/// The target, and for each further blow a place beside it or another enemy at random.
fn landing_places(
    armed: &Armed,
    from: Vec2,
    target: Vec2,
    stage: &Stage,
    tuning: &WeaponTuning,
    rng: &mut Rng,
) -> Vec<Vec2> {
    let miss = (armed[Number::Size] * tuning.scatter).min(tuning.scatter_most);
    let mut places = vec![stage.map.inside(target)];
    for _ in 1..armed[Number::Count] as u8 {
        let other = (armed.aim == Aim::Random)
            .then(|| targeting::random_place(stage, rng, from, armed[Number::Reach]));
        let place = other.flatten().unwrap_or_else(|| target + rng.way() * miss);
        places.push(stage.map.inside(place));
    }
    places
}
