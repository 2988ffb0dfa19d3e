//! What enemies decide, and their bites.
//!
//! Each moves on every tick but thinks on only one in three, which is what makes a horde cheap.

use glam::Vec2;

use super::{
    attacks, bugs,
    steering::{self, Prey},
};
use crate::{
    data::{EnemyKind, EnemyTuning, Gait, HordeTuning, Status, Tuning},
    math::{BEAT, DT, ticks, toward},
    rules::{
        World,
        combat::{damage, statuses, targeting},
        player::health,
        pressure::Pressure,
        stage::{cart, quests},
    },
    state::{
        Activity, Affix, Attacker, Blow, Body, Enemy, EnemyAi, Origin, Player, Rank, Seat, Site,
        Source, Stage,
    },
};

const THINK_TICKS: u32 = 3;
pub const THINK_SECONDS: f32 = THINK_TICKS as f32 * DT;
/// This far from every player, where nobody sees it, an enemy is shoved on one turn in so many.
const OUT_OF_SIGHT: f32 = 20.0;
const FAR_SHOVE_TURNS: u32 = 4;

pub fn tick(world: &mut World) {
    let (data, pressure) = (world.data, world.pressure());
    let cart = world.stage.sites.iter().position(Site::is_rolling_cart);
    for index in 0..world.stage.enemies.len() {
        let enemy = &mut world.stage.enemies[index];
        if enemy.life <= 0.0 {
            continue;
        }
        let turn = world.stage.tick + enemy.uid.0;
        if enemy.activity == Activity::Chasing {
            steering::advance(enemy, &world.stage.map);
            if turn.is_multiple_of(THINK_TICKS) {
                let kind = &data.enemies[enemy.kind];
                think(world, index, kind, &pressure, cart);
            }
        } else {
            attacks::tick(world, index, &pressure);
        }
        if turn.is_multiple_of(BEAT) {
            statuses::beat(world, index);
        }
    }
}

fn think(
    world: &mut World,
    index: usize,
    kind: &EnemyKind,
    pressure: &Pressure,
    cart: Option<usize>,
) {
    let (data, Enemy { at, uid, .. }) = (world.data, &world.stage.enemies[index]);
    let (at, turn, tuning) =
        (*at, (world.stage.tick + uid.0) / THINK_TICKS, &data.mechanics.enemies);
    let Some(&Player { seat, body: Body { at: prey, velocity, .. }, .. }) =
        world.players.nearest(at)
    else {
        return;
    };
    let (to_prey, distance) = toward(at, prey);
    let jostles = distance < OUT_OF_SIGHT || turn.is_multiple_of(FAR_SHOVE_TURNS);
    let shove = if jostles { steering::separation(world.stage, index, tuning) } else { Vec2::ZERO };
    let enemy = &mut world.stage.enemies[index];
    enemy.ai.velocity = shove;
    if !run_timers(enemy, distance, tuning) {
        return;
    }
    if enemy.is_swayed() {
        let speed = steering::speed(enemy, kind, &world.stage.map, data) * pressure.speed;
        let way = if enemy.suffers(Status::Charm) { attack_horde(world, index) } else { -to_prey };
        return steering::go(&mut world.stage.enemies[index].ai, way, speed);
    }
    enemy.ai.heading = to_prey;
    if enemy.rank == Rank::Bug {
        let way = bugs::flee(enemy, &world.stage.flow, distance, &data.mechanics.bugs);
        let speed = steering::speed(enemy, kind, &world.stage.map, data);
        return steering::go(&mut enemy.ai, way, speed);
    }
    let gap = distance - enemy.radius - data.tuning.player.radius;
    if gap <= tuning.bite_reach {
        bite(world, index, seat, kind.damage * pressure.damage);
    }
    if attacks::begin(world, index, kind, prey, pressure) || kind.gait == Gait::Stands {
        return;
    }
    let raid =
        cart.and_then(|cart| cart::raid(world.stage, index, cart, data, world.rules, world.events));
    let Stage { enemies, sites, flow, map, tick, .. } = world.stage;
    let enemy = &mut enemies[index];
    let way = raid.or_else(|| quests::sabotage(enemy, sites, map, *tick, data, world.events));
    let prey = Prey { at: prey, velocity, gap };
    let way = way.unwrap_or_else(|| steering::way_to(enemy, kind, prey, flow, map, *tick, tuning));
    let speed = steering::speed(enemy, kind, map, data) * pressure.speed;
    steering::go(&mut enemy.ai, way, speed);
    if enemy.rank >= Rank::Custodian {
        steering::burrow_if_stuck(enemy, world.players, flow, data);
    }
}

/// Says whether the enemy can act, being neither stunned nor lurking.
fn run_timers(enemy: &mut Enemy, from_prey: f32, tuning: &EnemyTuning) -> bool {
    let ai = &mut enemy.ai;
    ai.rest = (ai.rest - THINK_SECONDS).max(0.0);
    if ai.lurking && (from_prey < tuning.lair_radius || ai.rest <= 0.0) {
        (ai.lurking, ai.rest) = (false, 0.0);
    }
    let stun = &mut enemy.statuses[Status::Stun as usize];
    *stun = (*stun - THINK_SECONDS).max(0.0);
    *stun <= 0.0 && !ai.lurking
}

pub fn bite(world: &mut World, index: usize, seat: Seat, damage: f32) {
    let (tick, tuning) = (world.stage.tick, &world.data.tuning);
    if damage > 0.0
        && can_bite(&world.stage.enemies[index], tick, &tuning.horde)
        && health::hurt(world, seat, damage, Attacker::Enemy(world.stage.enemies[index].kind))
    {
        let enemy = &mut world.stage.enemies[index];
        enemy.bite_tick = tick;
        drink_blood(enemy, tuning);
    }
}

pub fn can_bite(enemy: &Enemy, tick: u32, tuning: &HordeTuning) -> bool {
    enemy.bite_tick == 0 || tick - enemy.bite_tick >= ticks(tuning.bite_seconds)
}

/// A vampiric elite heals when it hurts a player.
pub fn drink_blood(enemy: &mut Enemy, tuning: &Tuning) {
    if enemy.has(Affix::Vampiric) {
        damage::heal(enemy, tuning.elites.vampirism, &tuning.objectives);
    }
}

/// A charmed enemy bites another if one is in reach. Returns the way to it if not.
fn attack_horde(world: &mut World, index: usize) -> Vec2 {
    let (data, stage) = (world.data, &mut *world.stage);
    let Enemy { at, radius, bite_tick, ai: EnemyAi { afflicted_by: source, .. }, .. } =
        stage.enemies[index];
    let (tuning, loyal) = (&data.mechanics.enemies, |other: &Enemy| !other.suffers(Status::Charm));
    let Some(victim) = targeting::nearest(stage, at, tuning.charmed_sight, loyal) else {
        return Vec2::ZERO;
    };
    let (way, distance) = toward(at, stage.enemies[victim].at);
    if distance > radius + stage.enemies[victim].radius + tuning.charmed_reach {
        return way;
    }
    if stage.tick - bite_tick >= ticks(data.tuning.horde.bite_seconds) {
        stage.enemies[index].bite_tick = stage.tick;
        let blow = world
            .blow(Source::other(source.seat, Origin::Allies), data.tuning.statuses.charmed_power);
        damage::hit(world, victim, &Blow { source, ..blow }, at);
    }
    Vec2::ZERO
}
