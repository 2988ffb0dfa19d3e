//! How shots fly, and what they hit.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{
    effects, launch,
    strike::{self, Strike},
    targeting,
};
use crate::{
    data::HazardLook,
    data::ShotTuning,
    math::{BEAT, DT, cell_of, count_down, heading, toward},
    rules::{World, player::health},
    state::{Attacker, Burst, Enemy, Flight, Map, Player, Shot, Stage, StrikeLook},
};

const LOB_HEIGHT: f32 = 2.6;
/// A shot that seeks or dives looks for an enemy on one tick in so many.
const LOOK_TICKS: u32 = 3;

pub fn tick(world: &mut World) {
    let mut shots = std::mem::take(&mut world.stage.shots);
    shots.retain_mut(|shot| {
        shot.age += DT;
        shot.at += shot.velocity * DT;
        if shot.owner.is_none() {
            return fly_hostile(world, shot);
        }
        let goes_on = fly(world, shot);
        if !goes_on {
            effects::trigger_landing(world, &shot.blow, shot.at);
        }
        goes_on
    });
    shots.append(&mut world.stage.shots);
    world.stage.shots = shots;
}

/// Says whether the shot goes on, as do the functions for each kind of flight.
fn fly(world: &mut World, shot: &mut Shot) -> bool {
    let holder = world.players[shot.blow.source.seat].body.at;
    match shot.flight {
        Flight::Straight { pierce, bounces } => fly_straight(world, shot, pierce, bounces),
        Flight::Boomerang { returning } => {
            touch(world, shot, usize::MAX, shot.was - shot.velocity);
            fly_and_return(shot, returning, holder, &world.data.mechanics.shots)
        }
        Flight::Lob(burst) => come_down(world, shot, burst, |along| {
            Shot::FLYING_HEIGHT * (1.0 - along) + LOB_HEIGHT * 4.0 * along * (1.0 - along)
        }),
        Flight::Fall(burst) => {
            come_down(world, shot, burst, |along| launch::FALL_HEIGHT * (1.0 - along * along))
        }
        Flight::Dive { .. } => {
            dive(world, shot, holder);
            shot.age < shot.seconds
        }
        Flight::Orbit { angle, distance, speed } => {
            let angle = (angle + speed / distance.max(0.5) * DT) % TAU;
            // It swings out from the hand, and back in at the end.
            let swing = (shot.age.min(shot.seconds - shot.age) * 5.0).clamp(0.2, 1.0);
            shot.at = holder + Vec2::from_angle(angle) * distance * swing;
            shot.velocity = Vec2::from_angle(angle).perp() * speed;
            shot.flight = Flight::Orbit { angle, distance, speed };
            rearm_on_the_beat(shot, world.stage.tick);
            touch(world, shot, usize::MAX, holder);
            shot.age < shot.seconds
        }
        Flight::Trap { hits_left } => {
            rearm_on_the_beat(shot, world.stage.tick);
            let most = hits_left.min(world.data.mechanics.shots.trap_hits_per_tick.into());
            let hits = touch(world, shot, most.into(), shot.at);
            shot.flight = Flight::Trap { hits_left: hits_left - hits };
            hits < hits_left && shot.age < shot.seconds
        }
    }
}

fn fly_straight(world: &mut World, shot: &mut Shot, pierce: u16, bounces: u8) -> bool {
    let hits = touch(world, shot, usize::from(pierce) + 1, shot.was - shot.velocity);
    let (stage, tuning) = (&*world.stage, &world.data.mechanics.shots);
    if hits <= pierce {
        shot.flight = Flight::Straight { pierce: pierce - hits, bounces };
        if !stage.map.is_open(cell_of(shot.at)) {
            return ricochet(shot, &stage.map, tuning);
        }
        if shot.age < shot.seconds {
            home_in(shot, stage, tuning);
            return true;
        }
    }
    let Some(bounces) = bounces.checked_sub(1).filter(|_| !shot.struck.is_empty()) else {
        return false;
    };
    let Some(next) = fresh_enemy(shot, stage, tuning.bounce_reach) else { return false };
    let speed = shot.velocity.length();
    shot.velocity = heading(shot.at, next) * speed;
    shot.seconds = shot.age + tuning.bounce_reach / speed;
    shot.flight = Flight::Straight { pierce: 0, bounces };
    true
}

/// The nearest enemy that the shot has not hit.
fn fresh_enemy(shot: &Shot, stage: &Stage, reach: f32) -> Option<Vec2> {
    targeting::nearest_place(stage, shot.at, reach, |enemy| !shot.struck.contains(&enemy.uid))
}

fn home_in(shot: &mut Shot, stage: &Stage, tuning: &ShotTuning) {
    if shot.homing > 0.0
        && stage.tick.is_multiple_of(LOOK_TICKS)
        && let Some(prey) = fresh_enemy(shot, stage, tuning.homing_reach)
    {
        let turn = shot.homing * DT * LOOK_TICKS as f32;
        shot.velocity = shot.velocity.rotate_towards(heading(shot.at, prey), turn);
    }
}

/// Turns a shot back from the wall that it is in, if it has a ricochet left.
fn ricochet(shot: &mut Shot, map: &Map, tuning: &ShotTuning) -> bool {
    let Some(left) = shot.ricochets.checked_sub(1) else { return false };
    let across_x = !map.is_open(cell_of(Vec2::new(shot.at.x, shot.was.y)));
    let across_y = !map.is_open(cell_of(Vec2::new(shot.was.x, shot.at.y)));
    shot.velocity *= match (across_x, across_y) {
        (true, false) => Vec2::new(-1.0, 1.0),
        (false, true) => Vec2::new(1.0, -1.0),
        (true, true) | (false, false) => Vec2::NEG_ONE,
    };
    (shot.at, shot.ricochets) = (shot.was, left);
    shot.seconds =
        shot.seconds.max(shot.age + tuning.bounce_reach / shot.velocity.length().max(1.0));
    shot.struck.clear();
    true
}

fn fly_and_return(shot: &mut Shot, returning: bool, holder: Vec2, tuning: &ShotTuning) -> bool {
    let (way, distance) = toward(shot.at, holder);
    if returning {
        shot.velocity = way * (shot.velocity.length() + tuning.return_acceleration * DT);
        return distance > shot.velocity.length() * DT + 0.3;
    }
    if shot.age >= shot.seconds {
        shot.flight = Flight::Boomerang { returning: true };
        shot.struck.clear();
    }
    true
}

/// `height` takes the share of the flight that is over.
fn come_down(world: &mut World, shot: &mut Shot, burst: Burst, height: fn(f32) -> f32) -> bool {
    let along = (shot.age / shot.seconds).min(1.0);
    shot.height = height(along);
    if along < 1.0 {
        return true;
    }
    shot.at -= shot.velocity * (shot.age - shot.seconds);
    let data = world.data;
    strike::land(
        world,
        Strike::burst(shot.at, burst, StrikeLook::Blast, shot.blow, &data.mechanics.strikes),
    );
    if data.shots[shot.kind].potion {
        effects::trigger_potion(world, shot.blow.source.seat, shot.element, shot.at);
    }
    false
}

/// A tick of circling the player, or of a dive.
fn dive(world: &mut World, shot: &mut Shot, holder: Vec2) {
    let Flight::Dive { angle, mut prey, mut rest, reach, speed, hits } = shot.flight else {
        return;
    };
    let tuning = &world.data.mechanics.shots;
    count_down(&mut rest);
    if rest <= 0.0 && world.stage.tick.is_multiple_of(LOOK_TICKS) {
        let leashed = |enemy: &Enemy| enemy.at.distance_squared(holder) <= reach * reach;
        prey = targeting::nearest_place(world.stage, shot.at, reach, leashed);
    }
    if prey.is_some() && touch(world, shot, hits.into(), shot.was - shot.velocity) > 0 {
        (prey, rest) = (None, tuning.dive_rest);
        shot.struck.clear();
    }
    let angle = (angle + tuning.circling_speed * DT) % TAU;
    let goal = prey.unwrap_or(holder + Vec2::from_angle(angle) * tuning.circling_radius);
    let wanted = ((goal - shot.at) / DT).clamp_length_max(speed);
    shot.velocity = shot.velocity.lerp(wanted, if prey.is_some() { 0.5 } else { 0.25 });
    let height = Shot::FLYING_HEIGHT * if prey.is_some() { 1.0 } else { 2.4 };
    shot.height += (height - shot.height) * 0.2;
    shot.flight = Flight::Dive { angle, prey, rest, reach, speed, hits };
}

/// Lets a lasting shot hit the same enemies again, twice a second.
fn rearm_on_the_beat(shot: &mut Shot, tick: u32) {
    if tick.is_multiple_of(BEAT) {
        shot.struck.clear();
    }
}

/// Hits up to `most` of the enemies that the shot touches, and says how many.
fn touch(world: &mut World, shot: &mut Shot, most: usize, from: Vec2) -> u16 {
    let touched = targeting::enemies_within(world.stage, shot.at, shot.radius);
    strike::once_each(world, touched, most, &shot.blow, from, &mut shot.struck)
}

fn fly_hostile(world: &mut World, shot: &Shot) -> bool {
    let reach = shot.radius + world.data.tuning.player.radius;
    let victim = world.players.standing().find(|player| player.body.at.distance(shot.at) <= reach);
    if let Some(&Player { seat, .. }) = victim {
        let by = shot.shooter.map_or(Attacker::Hazard(HazardLook::Path), Attacker::Enemy);
        health::hurt(world, seat, shot.blow.damage, by);
        return false;
    }
    shot.age < shot.seconds && world.stage.map.is_open(cell_of(shot.at))
}
