//! An enemy's life: blows, healing, wards and death.

use glam::Vec2;

use super::{effects, statuses};
use crate::{
    data::{Data, Number, ObjectiveTuning, Stat, Status, Trigger},
    math::heading,
    rules::{
        World,
        loot::drops,
        player::{experience, health},
        stage::{hazards, objectives},
    },
    state::{
        Activity, Affix, Blow, Cause, Director, Enemy, Event, Origin, Player, Players, Rank, Source,
    },
};

/// `power` times the damage of the source's weapon, or with no weapon times `might`.
pub fn blow(player: &Player, source: Source, might: f32, power: f32) -> Blow {
    let power = power * player.fury();
    let plain = Blow { source, ..Blow::default() };
    match source.slot.map(|slot| &player.build.weapons[usize::from(slot)].armed) {
        Some(armed) => Blow {
            damage: armed[Number::Damage] * power,
            element: armed.element,
            critical: armed[Number::Critical],
            against_elites: armed[Number::EliteDamage],
            ..plain
        },
        None => Blow {
            damage: might * player.stats[Stat::Damage] * power,
            critical: player.stats[Stat::Critical],
            against_elites: player.stats[Stat::EliteDamage],
            ..plain
        },
    }
}

/// Lands a blow that came from the place `from`.
pub fn hit(world: &mut World, index: usize, blow: &Blow, from: Vec2) {
    let (data, enemy) = (world.data, &mut world.stage.enemies[index]);
    if !enemy.can_be_hit() || is_withheld(world.players, blow.source) {
        return;
    }
    let Source { seat, slot, .. } = blow.source;
    let stats = &world.players[seat].stats;
    let critical = enemy.suffers(Status::Mark) || world.rng.chance(blow.critical);
    let damage = blow.damage
        * statuses::damage_factor(enemy, &data.tuning.statuses)
        * if critical { stats[Stat::CriticalDamage] } else { world.rules.plain_hits }
        * if enemy.rank.is_elite() { blow.against_elites } else { 1.0 };
    knock_back(enemy, blow.knockback, from, data);
    enemy.hit_tick = world.stage.tick;
    statuses::inflict(enemy, blow, stats[Stat::Potency], data);
    let (uid, at) = (enemy.uid, enemy.at);
    world.events.push(Event::EnemyHit { uid, at, damage, critical, element: blow.element });
    wound(world, index, damage, blow.source);
    if blow.direct {
        health::steal_life(&mut world.players[seat], data, world.rules, world.rng, world.events);
        let cause = Cause { slot, at, target: Some(index), elements: [Some(blow.element), None] };
        effects::trigger(world, seat, Trigger::Hit, cause);
        if critical {
            effects::trigger(world, seat, Trigger::Critical, cause);
        }
    }
}

/// Nothing hurts a player who is choosing cards, so nothing of theirs hurts either.
fn is_withheld(players: &Players, source: Source) -> bool {
    players[source.seat].is_choosing() && source.origin != Origin::Hazards
}

fn knock_back(enemy: &mut Enemy, knockback: f32, from: Vec2, data: &Data) {
    let tuning = &data.mechanics.strikes;
    let shove = knockback.max(tuning.knockback_least) / data.enemies[enemy.kind].weight;
    let recoil = enemy.ai.recoil + heading(from, enemy.at) * shove;
    enemy.ai.recoil = recoil.clamp_length_max(shove.min(tuning.knockback_most));
}

/// Takes life from an enemy, however it was harmed.
pub fn wound(world: &mut World, index: usize, damage: f32, source: Source) {
    let (data, enemy) = (world.data, &mut world.stage.enemies[index]);
    if !enemy.can_be_hit() || is_withheld(world.players, source) {
        return;
    }
    let soaked = damage.min(enemy.shield);
    // The marked elite keeps an equal share of its life for each lair that it has yet to flee to.
    let lairs = data.tuning.objectives.hunt_lairs;
    let lairs_left =
        if enemy.rank == Rank::Marked { lairs.saturating_sub(enemy.phase + 1) } else { 0 };
    let floor = enemy.max_life * f32::from(lairs_left) / f32::from(lairs);
    let life = (enemy.life - (damage - soaked)).max(floor);
    credit(&mut world.players[source.seat], source, soaked + enemy.life - life);
    (enemy.life, enemy.shield) = (life, enemy.shield - soaked);
    if std::mem::take(&mut enemy.ai.lurking) {
        enemy.ai.rest = 0.0;
    }
    let next_phase = data.enemies[enemy.kind].phases.get(usize::from(enemy.phase));
    if life <= 0.0 {
        kill(world, index, source);
    } else if life <= floor {
        (enemy.phase, enemy.activity) = (enemy.phase + 1, Activity::Sinking { done: 0.0 });
        hazards::cancel(&mut world.stage.hazards, enemy.uid);
    } else if next_phase.is_some_and(|share| life <= enemy.max_life * share) {
        enemy.phase += 1;
        world.events.push(Event::BossPhase { phase: enemy.phase, at: enemy.at });
        ward(enemy, &mut world.stage.director, data, world.events);
    }
}

fn credit(player: &mut Player, source: Source, dealt: f32) {
    player.tally.damage_dealt += dealt;
    match source.slot {
        Some(slot) => player.build.weapons[usize::from(slot)].damage_dealt += dealt,
        None => player.tally.other_damage[source.origin as usize] += dealt,
    }
}

fn kill(world: &mut World, index: usize, source: Source) {
    let (data, Source { seat, slot, .. }) = (world.data, source);
    let Enemy { uid, kind, rank, at, facing, affixes, .. } = world.stage.enemies[index];
    world.events.push(Event::EnemyDied { uid, kind, rank, at, facing });
    hazards::cancel(&mut world.stage.hazards, uid);
    let souls = drops::spoils(world, kind, rank, at);
    let player = &mut world.players[seat];
    player.tally.kills += 1;
    player.tally.elites += u32::from(rank.is_elite());
    if let Some(slot) = slot {
        let points = souls * data.tuning.levels.weapon_share_of_kills;
        experience::train(player, slot.into(), points, data, world.rules, world.events);
    }
    let cause = Cause { slot, target: Some(index), ..Cause::at(at) };
    effects::trigger(world, seat, Trigger::Kill, cause);
    if rank.is_elite() {
        effects::trigger(world, seat, Trigger::EliteKill, cause);
    }
    if affixes[Affix::Explosive as usize] {
        let tuning = &data.tuning.elites;
        hazards::light_fuse(world, kind, at, tuning.explosion_radius, tuning.explosion);
    }
    objectives::on_death(world, kind, rank, at);
}

/// By a share of its life. For the marked elite, that is the part it has for its present lair.
pub fn heal(enemy: &mut Enemy, share: f32, tuning: &ObjectiveTuning) {
    let (lairs, fled) = match enemy.rank == Rank::Marked {
        true => (f32::from(tuning.hunt_lairs), f32::from(enemy.phase)),
        false => (1.0, 0.0),
    };
    let part = enemy.max_life / lairs;
    if enemy.life > 0.0 {
        enemy.life = (enemy.life + part * share).min(enemy.max_life - part * fled).max(enemy.life);
    }
}

/// Closes the stone over a boss that has a brood, which hatches before the tick ends.
pub fn ward(enemy: &mut Enemy, director: &mut Director, data: &Data, events: &mut Vec<Event>) {
    if data.enemies[enemy.kind].brood.is_some() {
        (enemy.warded, director.mother, director.hatching) = (true, Some(enemy.uid), true);
        events.push(Event::Warded { uid: enemy.uid, at: enemy.at, up: true });
    }
}
