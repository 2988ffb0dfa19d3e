//! A player's life: harm, healing, timers and revival.

use super::sigils;
use crate::{
    data::{BodyTuning, Danger, Data, Mode, PlayerTuning, Stat, Trigger, Tuning},
    math::{BEAT, DT, Rng, cell_of, count_down, fill},
    rules::{World, combat::effects, modes::brood},
    state::{Attacker, Body, Event, Player, Players, RuleSet, Seat, Tile},
};

/// Deals a blow to a player, and says whether it drew blood.
pub fn hurt(world: &mut World, seat: Seat, damage: f32, by: Attacker) -> bool {
    let (data, player) = (world.data, &mut world.players[seat]);
    let is_safe = player.body.untouchable > 0.0 || player.body.is_spared || player.is_choosing();
    if !player.is_up() || is_safe {
        return false;
    }
    player.body.untouchable = data.tuning.player.grace;
    if block(player, &data.mechanics.players, world.rng) {
        world.events.push(Event::Blocked { seat });
        effects::trigger_own(world, seat, Trigger::Blocked, 1.0);
        return false;
    }
    let damage = after_armour(player, damage, &data.tuning.player, world.rules);
    wound(world, seat, damage, by);
    true
}

/// Takes life that no armour, dodge, shield or moment of grace saves.
pub fn wither(world: &mut World, seat: Seat, life: f32) {
    let player = &world.players[seat];
    if player.is_up() && !player.body.is_spared && !player.is_choosing() {
        wound(world, seat, life, Attacker::Night);
    }
}

fn wound(world: &mut World, seat: Seat, damage: f32, by: Attacker) {
    let (data, player) = (world.data, &mut world.players[seat]);
    player.body.last_hurt_by = Some(by);
    let damage = lose_life(player, damage, world.rules);
    if !player.is_up() {
        last_breath(world, seat);
    }
    let player = &mut world.players[seat];
    sigils::burn_candle(player, data, world.triggered, world.events);
    let share = player.life_share();
    if let Some(lowest) = player.tally.lowest_life.last_mut() {
        *lowest = lowest.min(share);
    }
    world.events.push(Event::Hurt { seat, damage });
    if player.is_up() {
        effects::trigger_own(world, seat, Trigger::Hurt, 1.0);
    } else {
        player.tally.downs += 1;
        player.stop();
        world.events.push(Event::Downed { seat });
        brood::drop_egg(player, &mut world.stage.sites, data);
    }
}

/// Says whether a dodge or a charge of shield stops a blow.
fn block(player: &mut Player, tuning: &BodyTuning, rng: &mut Rng) -> bool {
    if rng.chance(player.stats[Stat::Dodge].min(tuning.dodge_most)) {
        return true;
    }
    let shielded = player.body.shield > 0;
    player.body.shield -= u8::from(shielded);
    shielded
}

fn after_armour(player: &Player, damage: f32, tuning: &PlayerTuning, rules: &RuleSet) -> f32 {
    let armour =
        player.stats[Stat::Armour] * (tuning.armour_worth / rules.per_stage(tuning.armour_fall));
    if armour >= 0.0 { damage / (1.0 + armour) } else { damage * (1.0 - armour) }
}

/// Returns the damage after the mode's rules.
fn lose_life(player: &mut Player, damage: f32, rules: &RuleSet) -> f32 {
    let life = &mut player.body.life;
    let damage = if rules.one_blow { damage.max(*life) } else { damage };
    // Nobody falls in the tutorial.
    let left = if rules.mode == Mode::Tutorial { life.min(1.0) } else { 0.0 };
    player.tally.damage_taken += damage.min(*life - left);
    *life = (*life - damage).max(left);
    damage
}

/// Leaves a point of life to a felled player who has an effect ready for the occasion.
fn last_breath(world: &mut World, seat: Seat) {
    let queued = world.triggered.len();
    effects::trigger_own(world, seat, Trigger::LastBreath, 1.0);
    world.players[seat].body.life = f32::from(world.triggered.len() > queued);
}

pub fn heal(player: &mut Player, life: f32, data: &Data, rules: &RuleSet, events: &mut Vec<Event>) {
    let life = heal_silently(player, life, rules.danger(data));
    if life > 0.0 {
        events.push(Event::Healed { seat: player.seat, life });
    }
}

/// By a share of maximum life.
pub fn heal_share(
    player: &mut Player,
    share: f32,
    data: &Data,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) {
    heal(player, player.stats[Stat::Life] * share, data, rules, events);
}

/// Returns the life gained.
fn heal_silently(player: &mut Player, life: f32, danger: &Danger) -> f32 {
    if !player.is_up() {
        return 0.0;
    }
    let before = player.body.life;
    player.restore(life * danger.healing * player.stats[Stat::Healing]);
    player.body.life - before
}

pub fn steal_life(
    player: &mut Player,
    data: &Data,
    rules: &RuleSet,
    rng: &mut Rng,
    events: &mut Vec<Event>,
) {
    if player.body.steal_rest <= 0.0 && rng.chance(player.stats[Stat::LifeSteal]) {
        player.body.steal_rest = data.tuning.player.steal_rest;
        heal(player, data.tuning.player.stolen_life, data, rules, events);
    }
}

/// A tick of timers, buffs and all that comes back by itself.
pub fn recover(world: &mut World, seat: Seat) {
    let (data, player) = (world.data, &mut world.players[seat]);
    run_timers(player, data);
    recharge(player, data, world.rules);
    heal_silently(player, player.stats[Stat::Regen] * DT, world.rules.danger(data));
    if world.stage.every(1.0) {
        effects::trigger_own(world, seat, Trigger::Second, 1.0);
    }
}

fn run_timers(player: &mut Player, data: &Data) {
    let Player { body, build, charges, prediction, .. } = player;
    [&mut body.untouchable, &mut body.steal_rest, &mut charges.astral, &mut prediction.overridden]
        .into_iter()
        .chain(build.hooks.iter_mut().map(|hook| &mut hook.rest))
        .chain(build.buffs.iter_mut().map(|buff| &mut buff.seconds_left))
        .for_each(count_down);
    if build.buffs.iter().any(|buff| buff.seconds_left <= 0.0) {
        build.buffs.retain(|buff| buff.seconds_left > 0.0);
        player.refresh(data);
    }
}

fn recharge(player: &mut Player, data: &Data, rules: &RuleSet) {
    let (charges, sight) = (&mut player.charges, &data.tuning.sight);
    if !rules.old_ways {
        let cooldown = data.classes[player.hero.class].ability.cooldown;
        fill(&mut charges.ability, cooldown / player.stats[Stat::Cooldown]);
    }
    if charges.flares < sight.flares && fill(&mut charges.next_flare, sight.flare_recharge) {
        (charges.flares, charges.next_flare) = (charges.flares + 1, 0.0);
    }
}

/// A tick of a bride's charm, of bleeding, and of lava underfoot.
pub fn tick_ailments(world: &mut World, seat: Seat) {
    let (burn, player) = (world.biome().mud_burns, &mut world.players[seat]);
    player.body.charm = player.body.charm.and_then(|mut charm| {
        count_down(&mut charm.seconds_left);
        (charm.seconds_left > 0.0).then_some(charm)
    });
    if !world.stage.tick.is_multiple_of(BEAT) {
        return;
    }
    let lost = bleed(&mut player.body);
    player.tally.damage_taken += lost;
    if lost > 0.0 {
        world.events.push(Event::Hurt { seat, damage: lost });
    }
    if burn > 0.0 && world.stage.map.tile(cell_of(player.body.at)) == Tile::Mud {
        hurt(world, seat, burn * world.pressure().damage, Attacker::Lava);
    }
}

/// Returns the life lost. Bleeding never takes the last point.
fn bleed(body: &mut Body) -> f32 {
    let bled = body.bleeding.min(1.0 + body.bleeding / 4.0);
    let lost = bled.min(body.life - 1.0).max(0.0);
    (body.bleeding, body.life) = (body.bleeding - bled, body.life - lost);
    lost
}

/// A tick for a player who is down: a teammate who stays beside them raises them.
pub fn tick_revival(players: &mut Players, seat: Seat, tuning: &Tuning, events: &mut Vec<Event>) {
    let (Tuning { group, reach, .. }, at) = (tuning, players[seat].body.at);
    let helped = players.standing().any(|other| other.body.at.distance(at) <= group.revive_reach);
    let Player { body, stats, absent, .. } = &mut players[seat];
    if !helped || *absent {
        body.revival = (body.revival - reach.drain * DT / group.revive_seconds).max(0.0);
    } else if fill(&mut body.revival, group.revive_seconds) {
        body.life = stats[Stat::Life] * group.revive_life;
        (body.revival, body.untouchable) = (0.0, group.revive_seconds);
        events.push(Event::Revived { seat });
    }
}
