//! The defended bell. Wreckers batter it while it charges. Charged, it tolls, and flies to the
//! next of its places.

use glam::Vec2;

use super::{objectives, placement};
use crate::{
    data::{Data, StageEvent},
    math::DT,
    rules::{
        World,
        combat::strike,
        enemies::{ai, encircle, spawn},
    },
    state::{Enemy, Event, Rank, Site, SiteKind, SiteState, Stage},
};

pub fn seconds_a_toll(data: &Data) -> f32 {
    data.tuning.objectives.defence_seconds / f32::from(data.mechanics.defence.tolls)
}

/// Credits the tolls so far, and the charge towards the next.
pub fn measure(stage: &mut Stage, charge: f32, data: &Data) {
    let tolls = f32::from(stage.director.tolls) + charge.min(0.99);
    objectives::raise_to(&mut stage.objective, tolls / f32::from(data.mechanics.defence.tolls));
}

/// While a player charges the bell, wreckers come for it, each time from another side.
pub fn call_wreckers(world: &mut World) {
    let (data, tuning) = (world.data, &world.data.mechanics.defence);
    if !world.stage.every(tuning.assault_seconds) {
        return;
    }
    let charging = |site: &&Site| site.kind == SiteKind::Bell && site.attended;
    let Some(&Site { uid, at, .. }) = world.stage.sites.iter().find(charging) else { return };
    let wanted = tuning.wreckers.saturating_add(world.stage.director.tolls);
    let wanted = usize::from(spawn::count_for(world.players, wanted, &data.tuning.group));
    let about = world.stage.enemies.iter().filter(|it| it.ai.sabotages == Some(uid)).count();
    let (side, kind) = (world.rng.way(), world.biome().horde[0].enemy.id());
    // The first stage has no mini-elites.
    let rank = if world.stage.number > 1 { Rank::MiniElite } else { Rank::Horde };
    for _ in about..wanted {
        let from = encircle::floor_towards(world.stage, world.rng, tuning.path, at, side);
        if let Some(wrecker) = spawn::needed_enemy(world, kind, rank, from) {
            wrecker.ai.sabotages = Some(uid);
        }
    }
    if about == 0 {
        world.events.push(Event::StageEventBegan(StageEvent::Assault));
    }
}

/// A wrecker beside the bell knocks some charge out of it with each bite.
pub fn batter(
    wrecker: &mut Enemy,
    bell: &mut Site,
    tick: u32,
    data: &Data,
    events: &mut Vec<Event>,
) {
    if ai::can_bite(wrecker, tick, &data.tuning.horde) {
        wrecker.bite_tick = tick;
        bell.progress =
            (bell.progress - data.mechanics.defence.blow / seconds_a_toll(data)).max(0.0);
        events.push(Event::Sabotaged { at: bell.at });
    }
}

/// The charged bell throws the horde back. Unless that was its last toll, it takes off.
pub fn toll(world: &mut World, index: usize) {
    let tuning = &world.data.mechanics.defence;
    let Site { uid, at, .. } = world.stage.sites[index];
    for wrecker in world.stage.enemies.iter_mut().filter(|it| it.ai.sabotages == Some(uid)) {
        wrecker.ai.sabotages = None;
    }
    strike::repel(world, world.players.nearest_seat(at), at, &tuning.toll);
    world.stage.director.tolls += 1;
    if world.stage.director.tolls >= tuning.tolls {
        return objectives::raise_to(&mut world.stage.objective, 1.0);
    }
    let (path, room) = (tuning.flight_path, world.data.tuning.objectives.defence_reach);
    let next = placement::roomiest_floor(world.stage, world.players, world.rng, path, room);
    world.stage.director.bell_bound_for = next;
    let bell = &mut world.stage.sites[index];
    (bell.state, bell.progress) = (SiteState::Active, 0.0);
    world.events.push(Event::StageEventBegan(StageEvent::Toll));
}

/// It goes straight, over any rock.
pub fn fly(bell: &mut Site, to: Vec2, data: &Data) {
    bell.at = bell.at.move_towards(to, data.mechanics.defence.flight_speed * DT);
    if bell.at == to {
        bell.state = SiteState::Waiting;
    }
}
