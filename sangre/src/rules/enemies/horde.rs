//! When enemies come: the steady stream, waves and elites.

use glam::Vec2;

use super::{bugs, encircle, spawn};
use crate::{
    data::{Tuning, of_stage},
    math::{DT, all_round, cell_of, fill},
    rules::{World, pressure},
    state::{Event, Wave},
};

pub fn tick(world: &mut World) {
    send_waves(world);
    let (rules, Tuning { curve, elites, group, horde, .. }) = (world.rules, &world.data.tuning);
    if world.stage.number > 1 && world.stage.seconds() < curve.respite {
        return;
    }
    let often = world.players.scale(group.elites) * rules.elites;
    if fill(&mut world.stage.director.elite_due, elites.every / (often * rules.scaling.elites)) {
        world.stage.director.elite_due = 0.0;
        let at = spawn::floor_at_path(world.stage, world.rng, horde.path);
        spawn::elite(world, at);
    }
    if world.stage.every(1.0) {
        if rules.fixed_crowd.is_none() {
            encircle::bring_back_stragglers(world);
        }
        bugs::spawn_due(world);
    }
    trickle(world);
}

/// The steady stream, which runs while the horde is below its size for the moment.
fn trickle(world: &mut World) {
    let (data, rules) = (world.data, world.rules);
    let Tuning { horde, curve, .. } = &data.tuning;
    let seconds = world.stage.seconds() + horde.head_start * rules.depth();
    let growth = (seconds / horde.growth_seconds).min(1.0);
    let numbers = world.pressure().numbers
        * world.biome().numbers
        * pressure::warm_up(world.stage, data.mechanics.enemies.first_share, curve.build_up);
    let grown = |(first, last): (f32, f32)| (first + (last - first) * growth) * numbers;
    let (size, rate) = match rules.fixed_crowd.map(f32::from) {
        Some(crowd) => (crowd, crowd * 3.0),
        None => (
            grown(horde.alive).min(spawn::cap(world.players, data, rules) as f32),
            grown(horde.per_second) * of_stage(&data.mechanics.stream.haste, rules.stage),
        ),
    };
    let room = (size as usize).saturating_sub(world.stage.enemies.len());
    let owed = world.stage.director.trickle + rate * DT;
    world.stage.director.trickle = owed.fract();
    for _ in 0..room.min(owed as usize) {
        let at = rising_place(world, encircle::current_side(world.stage, &data.mechanics.stream));
        spawn::group(world, None, 1, at);
    }
}

/// `size` is for one player. `number` is as in [`Event::WaveCame`].
pub fn call_wave(world: &mut World, size: u16, number: u8) {
    let size = f32::from(size)
        * world.players.scale(world.data.tuning.group.numbers)
        * world.rules.wave_size;
    world.stage.director.waves.push(Wave { left: size.round() as u16, side: world.rng.way() });
    world.events.push(Event::WaveCame { number });
}

/// Sends a batch of each wave, each time from the side opposite the last.
fn send_waves(world: &mut World) {
    let tuning = &world.data.tuning;
    if !world.stage.every(tuning.bar.batch_seconds) {
        return;
    }
    let cap = spawn::cap(world.players, world.data, world.rules);
    let mut waves = std::mem::take(&mut world.stage.director.waves);
    for wave in &mut waves {
        let room = cap.saturating_sub(world.stage.enemies.len());
        let batch = usize::from(wave.left).min(tuning.bar.batch.into()).min(room) as u8;
        let at = rising_place(world, wave.side);
        spawn::group(world, None, batch, at);
        (wave.left, wave.side) = (wave.left - u16::from(batch), -wave.side);
    }
    waves.retain(|wave| wave.left > 0);
    world.stage.director.waves = waves;
}

/// Just out of sight, on that side of one of the players.
fn rising_place(world: &mut World, side: Vec2) -> Vec2 {
    let from = spawn::at_some_player(world.players, &world.stage.map, world.rng);
    encircle::floor_towards(world.stage, world.rng, world.data.tuning.horde.path, from, side)
}

/// A ring of the horde. Where it would fall in rock, it draws in to the floor before it.
pub fn surround(world: &mut World, middle: Vec2, count: u8, radius: f32) {
    for way in all_round(world.rng.way(), count) {
        let mut places =
            [1.0, 0.85, 0.7, 0.55].into_iter().map(|share| middle + way * radius * share);
        if let Some(at) = places.find(|&at| world.stage.map.is_open(cell_of(at))) {
            spawn::group(world, None, 1, at);
        }
    }
}
