//! What effects, abilities and allies do.

use std::f32::consts::PI;

use glam::Vec2;

use super::{
    allies, damage, effects,
    launch::{self, Guidance, Launch, Trajectory},
    pools, statuses,
    strike::{self, Dig, Strike},
    targeting,
};
use crate::{
    data::{Action, Element, Loot, Stat, Status, Trigger},
    math::{DT, Shape, all_round, heading, toward},
    rules::{
        World,
        loot::{drops, pickups},
        player::{dash, health},
    },
    state::{
        Blow, Burst, Cause, Enemy, Event, Origin, Player, Players, Rank, Seat, Source, Stage,
        StrikeLook, Uid,
    },
};

/// How many metres an enemy slides for each metre a second of recoil.
const RECOIL_TRAVEL: f32 = DT / (1.0 - Enemy::RECOIL_KEPT);

pub fn use_ability(world: &mut World, seat: Seat) {
    let player = &mut world.players[seat];
    if player.charges.ability < 1.0 || world.rules.old_ways {
        return;
    }
    player.charges.ability = 0.0;
    let (class, cause) = (&world.data.classes[player.hero.class], Cause::at(player.body.at));
    world.events.push(Event::AbilityUsed { seat });
    for action in &class.ability.actions {
        perform(world, action, Source::other(seat, Origin::Ability), cause);
    }
    effects::trigger_own(world, seat, Trigger::Ability, 1.0);
}

/// Those that harm enemies become the same strikes and launches that weapons make.
pub fn perform(world: &mut World, action: &Action, source: Source, cause: Cause) {
    let (data, seat, at) = (world.data, source.seat, cause.at);
    let (tuning, player) = (&data.mechanics.actions, &mut world.players[seat]);
    let (area, lasting) = (player.stats[Stat::Area], 1.0 + player.stats[Stat::Duration]);
    let (facing, potency) = (player.body.facing, player.stats[Stat::Potency]);
    let lob = |radius: f32| Trajectory::Lob {
        speed: tuning.toss_speed,
        burst: Burst { radius: radius * area, ..Burst::default() },
    };
    match *action {
        // On players.
        Action::Heal(life) => health::heal(player, life, data, world.rules, world.events),
        Action::HealShare(share) => {
            health::heal_share(player, share, data, world.rules, world.events)
        }
        Action::Shield(hits) => player.body.shield = player.body.shield.max(hits),
        Action::Vanish(seconds) => player.body.protect(seconds),
        Action::Recharge(share) => {
            player.charges.ability = (player.charges.ability + share).min(1.0)
        }
        Action::Reload => player.build.weapons.iter_mut().for_each(|held| held.charge = 1.0),
        Action::Sacrifice(life) => {
            player.body.life = (player.body.life - life).max(player.body.life.min(1.0))
        }
        Action::Grow(modifier) => player.grow(modifier, data),
        Action::Buff { ref modifiers, seconds, radius } => {
            if radius > 0.0 {
                show_ring(world.events, at, radius * area, Element::Holy);
            }
            for player in players_within(world.players, seat, at, radius * area) {
                player.buff(modifiers, seconds, data);
            }
        }
        Action::Mend { life, radius } => {
            for player in players_within(world.players, seat, at, radius * area) {
                health::heal(player, life, data, world.rules, world.events);
            }
        }
        Action::Charge { metres, power, knockback } => {
            let blow = Blow { knockback, ..world.blow(source, power) };
            dash::begin(&mut world.players[seat].body, facing, metres, blow, &data.mechanics.dash);
        }
        Action::Grapple { reach, power } => {
            let blow = world.blow(source, power);
            dash::grapple(
                &mut world.players[seat].body,
                &world.stage.map,
                reach,
                blow,
                &data.mechanics.dash,
                world.events,
            );
        }

        // On the stage.
        Action::Gather(radius) => pickups::gather_souls(&mut world.stage.pickups, seat, at, radius),
        Action::Summon { ref ally, most, count } => {
            (0..count).for_each(|_| allies::summon(world, seat, ally.id(), most, at))
        }
        Action::Drop(loot, amount) => {
            let distance =
                if loot == Loot::Wheat { tuning.wheat_distance } else { tuning.drop_distance };
            drops::place(world.stage, loot, amount, at + world.rng.way() * distance);
        }
        Action::Pool { radius, power, seconds, element } => {
            let blow = world.blow(source, power).of(element);
            pools::spill(
                &mut world.stage.pools,
                at,
                radius * area,
                seconds * lasting,
                blow,
                &data.tuning.statuses,
            );
        }

        // Strikes.
        Action::Blast { radius, power, element, knockback, inflicts, digs } => {
            let blow =
                Blow { element, knockback, ..world.blow(source, power) }.inflicting(inflicts);
            let strikes = &data.mechanics.strikes;
            let dug = (radius * strikes.blast_dig_share).min(strikes.dig_radius.1);
            let dig = digs.then_some(Dig { radius: dug, strength: 1 });
            strike::land(
                world,
                Strike { dig, ..Strike::circle(at, radius * area, StrikeLook::Blast, blow) },
            );
        }
        Action::Pulse { radius, power, element, inflicts } => {
            let blow = world.blow(source, power).of(element).inflicting(inflicts);
            strike::land(world, Strike::circle(at, radius * area, StrikeLook::Wave, blow));
        }
        Action::Reap { radius, power, knockback } => {
            let shape = Shape::Fan { way: facing, radius: radius * area, half_angle: PI };
            let blow = Blow { knockback, ..world.blow(source, power) };
            strike::land(world, Strike::new(at, shape, StrikeLook::Slash, blow));
        }
        Action::Pull { radius, power, stun } => {
            let blow = world.blow(source, power).inflicting(Some((Status::Stun, stun)));
            strike::land(world, Strike::circle(at, radius * area, StrikeLook::Pull, blow));
            drag_in(world.stage, at, radius * area, tuning.pulled_to);
        }
        Action::Beam { length, width, power, element } => {
            let struck = already_struck(world.stage, cause);
            let foe = targeting::nearest_place(world.stage, at, tuning.sight, |enemy| {
                !struck.contains(&enemy.uid)
            });
            let way = foe.map_or(facing, |foe| heading(at, foe));
            let lane = Shape::Lane { way, length, half_width: width * area / 2.0 };
            let blow = world.blow(source, power).of(element);
            strike::land(world, Strike::new(at, lane, StrikeLook::Beam, blow));
        }
        Action::Smite { count, power, element } => {
            let (blow, radius) =
                (world.blow(source, power).of(element), tuning.pillar_radius * area);
            for _ in 0..count {
                let Some(at) = targeting::random_place(world.stage, world.rng, at, tuning.sight)
                else {
                    break;
                };
                strike::land(world, Strike::circle(at, radius, StrikeLook::Pillar, blow));
            }
        }
        Action::Chain { jumps, power, element } => {
            let (blow, mut struck) =
                (world.blow(source, power).of(element), already_struck(world.stage, cause));
            strike::chain(world, at, at, jumps.into(), &blow, &mut struck);
        }

        // On enemies, without a blow.
        Action::Afflict { status, amount, radius, most } => {
            let blow = world.blow(source, 1.0).inflicting(Some((status, amount)));
            let victims = victims(world.stage, radius * area, most, cause);
            if radius > 0.0 && !victims.is_empty() {
                show_ring(world.events, at, radius * area, status.element());
            }
            for index in victims {
                statuses::inflict(&mut world.stage.enemies[index], &blow, potency, data);
            }
        }
        Action::Execute(share) => {
            if let Some(index) = cause.target {
                execute(world, index, share, source);
            }
        }
        Action::Cull { radius, share } => {
            for index in targeting::enemies_within(world.stage, at, radius * area) {
                execute(world, index, share, source);
            }
        }

        // Launches.
        Action::Shards { count, power, look } => {
            let guidance = Guidance::default();
            let path = Trajectory::Straight {
                speed: tuning.shard_speed,
                reach: tuning.shard_reach,
                guidance,
            };
            fire_all_round(
                world,
                Launch::new(look, world.blow(source, power), at, path),
                count,
                cause,
            );
        }
        Action::Seekers { count, power, look, element } => {
            let guidance = Guidance { homing: tuning.seeker_turn, ..Guidance::default() };
            let path = Trajectory::Straight {
                speed: tuning.seeker_speed,
                reach: tuning.seeker_reach,
                guidance,
            };
            let blow = world.blow(source, power).of(element);
            fire_all_round(world, Launch::new(look, blow, at, path), count, cause);
        }
        Action::Snares { count, power, stun } => {
            let blow = world.blow(source, power).inflicting(Some((Status::Stun, stun)));
            let (spread, seconds) = (tuning.snare_distance, tuning.snare_seconds * lasting);
            let snares = Launch::new(
                tuning.snare_look,
                blow,
                at,
                Trajectory::Trap { reach: 1.0, spread, seconds, hits: 1 },
            );
            let snares = Launch { radius: Some(tuning.snare_radius * area), ..snares };
            fire_all_round(world, snares, count, Cause::at(at));
        }
        Action::Cluster { count, radius, power, look } => {
            let ways = all_round(world.rng.way(), count);
            let places = ways.map(|way| at + way * world.rng.within(tuning.cluster_distance));
            let places: Vec<Vec2> = places.map(|place| world.stage.map.inside(place)).collect();
            launch::fire(
                world,
                &Launch::new(look, world.blow(source, power), at, lob(radius)),
                places,
            );
        }
        Action::Toss { radius, power, ref elements } => {
            // Every launch draws a direction. This one aims instead, but seeds depend on the draw.
            world.rng.way();
            let element = world.rng.pick(elements).unwrap_or_default();
            let status = element.status().zip(Some(data.tuning.statuses.of_element));
            let blow = world.blow(source, power).of(element).inflicting(status);
            let crowd =
                targeting::crowd(world.stage, at, tuning.sight, &world.data.mechanics.weapons);
            launch::fire(world, &Launch::new(tuning.toss_look, blow, at, lob(radius)), crowd);
        }
    }
}

/// The shots spare the enemy whose hit set them off.
fn fire_all_round(world: &mut World, launch: Launch, count: u8, cause: Cause) {
    let (spared, ways) = (already_struck(world.stage, cause), all_round(world.rng.way(), count));
    launch::fire(world, &Launch { spared, ..launch }, ways);
}

fn already_struck(stage: &Stage, cause: Cause) -> Vec<Uid> {
    cause.target.map(|index| stage.enemies[index].uid).into_iter().collect()
}

/// The players who are up within `radius`, or with no radius the one in `seat`.
fn players_within(
    players: &mut Players,
    seat: Seat,
    at: Vec2,
    radius: f32,
) -> impl Iterator<Item = &mut Player> {
    players.iter_mut().filter(move |player| match radius > 0.0 {
        true => player.is_up() && player.body.at.distance(at) < radius,
        false => player.seat == seat,
    })
}

/// Shows the reach of something that deals no blow.
fn show_ring(events: &mut Vec<Event>, at: Vec2, radius: f32, element: Element) {
    events.push(Event::Struck {
        at,
        shape: Shape::Circle { radius },
        element,
        look: StrikeLook::Wave,
    });
}

/// Sends the enemies in a circle sliding to `nearest` metres from its middle.
fn drag_in(stage: &mut Stage, at: Vec2, radius: f32, nearest: f32) {
    for index in targeting::enemies_within(stage, at, radius) {
        let enemy = &mut stage.enemies[index];
        let (way, distance) = toward(enemy.at, at);
        if enemy.rank < Rank::Custodian {
            enemy.ai.recoil = way * (distance - nearest).max(0.0) / RECOIL_TRAVEL;
        }
    }
}

/// Whom an [`Action::Afflict`] falls on.
fn victims(stage: &Stage, radius: f32, most: Option<u8>, cause: Cause) -> Vec<usize> {
    if radius <= 0.0 {
        return cause.target.into_iter().collect();
    }
    let mut found = targeting::enemies_within(stage, cause.at, radius);
    if let Some(most) = most {
        found.sort_by(|&a, &b| stage.enemies[b].life.total_cmp(&stage.enemies[a].life));
        found.truncate(most.into());
    }
    found
}

fn execute(world: &mut World, index: usize, share: f32, source: Source) {
    let Enemy { rank, life, max_life, .. } = world.stage.enemies[index];
    if rank <= Rank::MiniElite && life < max_life * share {
        damage::wound(world, index, max_life, source);
    }
}
