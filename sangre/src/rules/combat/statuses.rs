//! Statuses on enemies: how they pile up, wear off and hurt.

use super::damage;
use crate::{
    data::{Data, Element, Stat, Status, StatusTuning},
    math::{BEAT, DT},
    rules::World,
    state::{Affix, Blow, Enemy, Event, Rank},
};

const BEAT_SECONDS: f32 = BEAT as f32 * DT;

#[inline]
pub fn inflict(enemy: &mut Enemy, blow: &Blow, potency: f32, data: &Data) {
    for (status, amount) in Status::ALL.into_iter().zip(blow.inflicts) {
        if amount > 0.0 {
            let amount = if status.is_charged() { amount * potency } else { amount };
            add(enemy, status, amount, blow, data);
        }
    }
}

fn add(enemy: &mut Enemy, status: Status, amount: f32, blow: &Blow, data: &Data) {
    let (charges, tuning) = (&mut enemy.statuses[status as usize], &data.tuning.statuses);
    match status {
        Status::Cold => *charges = (*charges + amount).min(tuning.cold_most),
        Status::Curse => *charges = (*charges + amount).min(tuning.curse_most),
        Status::Stun | Status::Fear if enemy.rank >= Rank::Custodian => {}
        Status::Stun | Status::Fear if enemy.rank.is_elite() => {
            *charges = charges.max(amount * data.mechanics.enemies.elite_stun_share);
        }
        Status::Fear | Status::Charm if enemy.rank > Rank::MiniElite => {}
        Status::Stun | Status::Fear | Status::Mark => *charges = charges.max(amount),
        Status::Charm => (*charges, enemy.ai.afflicted_by) = (charges.max(amount), blow.source),
        Status::Burn | Status::Poison | Status::Bleed => {
            *charges += amount * blow.damage;
            enemy.ai.afflicted_by = blow.source;
        }
    }
}

/// What its curses multiply a blow by.
#[inline]
pub fn damage_factor(enemy: &Enemy, tuning: &StatusTuning) -> f32 {
    1.0 + tuning.curse_damage * enemy.statuses[Status::Curse as usize]
}

/// One beat of an enemy's statuses and regeneration.
pub fn beat(world: &mut World, index: usize) {
    let (enemy, tuning) = (&mut world.stage.enemies[index], &world.data.tuning);
    if !enemy.can_be_hit() {
        return;
    }
    if enemy.has(Affix::Regenerating) {
        damage::heal(enemy, tuning.elites.regeneration * BEAT_SECONDS, &tuning.objectives);
    }
    wear_off(enemy, &tuning.statuses);
    let (damage, element) = drain(enemy, &tuning.statuses);
    if damage > 0.0 {
        let (uid, at, source) = (enemy.uid, enemy.at, enemy.ai.afflicted_by);
        let damage = damage * world.players[source.seat].stats[Stat::StatusDamage];
        world.events.push(Event::EnemyHit { uid, at, damage, critical: false, element });
        damage::wound(world, index, damage, source);
    }
}

fn wear_off(enemy: &mut Enemy, tuning: &StatusTuning) {
    for (status, charges) in Status::ALL.into_iter().zip(&mut enemy.statuses) {
        let rate = match status {
            Status::Cold | Status::Fear | Status::Charm | Status::Mark => 1.0,
            Status::Curse => tuning.curse_fades,
            // The first three are spent as damage, and a stun runs out as the enemy thinks.
            Status::Burn | Status::Poison | Status::Bleed | Status::Stun => continue,
        };
        *charges = (*charges - rate * BEAT_SECONDS).max(0.0);
    }
}

/// Spends some of the burn, poison and bleeding. Returns their damage, and the last one's element.
fn drain(enemy: &mut Enemy, tuning: &StatusTuning) -> (f32, Element) {
    let (mut damage, mut element) = (0.0, Element::Steel);
    for (status, share) in
        [Status::Burn, Status::Poison, Status::Bleed].into_iter().zip(tuning.drain)
    {
        let charges = &mut enemy.statuses[status as usize];
        if *charges > 0.0 {
            // A beat takes at least one charge, so a status ends instead of fading for ever.
            let spent = (*charges * share).max(1.0).min(*charges);
            (*charges, damage, element) = (*charges - spent, damage + spent, status.element());
        }
    }
    (damage, element)
}
