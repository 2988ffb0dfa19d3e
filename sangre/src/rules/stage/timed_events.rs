//! Stage events: the biome's own, and the random one that comes at fixed times.

use glam::Vec2;

use super::traps;
use crate::{
    data::{Data, HazardLook, StageEvent},
    math::{Rng, all_round, cell_of, count_down},
    rules::{
        World,
        enemies::{horde, spawn},
    },
    state::{Director, Event, Harm, Hazard, Stage},
};

/// Those that can come in any biome.
const COMMON: [StageEvent; 4] =
    [StageEvent::Swarm, StageEvent::Siege, StageEvent::BoneRain, StageEvent::Eclipse];

pub fn schedule(stage: &mut Stage, data: &Data, rng: &mut Rng) {
    stage.director.events_due =
        data.biomes[stage.biome].rules.iter().map(|rule| rng.within(rule.every)).collect();
}

pub fn tick(world: &mut World) {
    let (data, pace) = (world.data, world.rules.event_pace);
    let Stage { fog, eclipse, director, .. } = world.stage;
    [fog, eclipse, &mut director.bone_rain, &mut director.glass_rain]
        .into_iter()
        .for_each(count_down);
    if world.rules.darkness {
        world.stage.eclipse = data.tuning.events.eclipse / 2.0;
    }
    for (place, rule) in world.biome().rules.iter().enumerate() {
        let now = world.stage.seconds();
        if let Some(due) = world.stage.director.events_due.get_mut(place).filter(|due| now >= **due)
        {
            *due += world.rng.within(rule.every) / pace;
            begin(world, rule.event);
        }
    }
    if world.stage.every(data.tuning.events.every / pace)
        && let Some(event) = world.rng.pick(&COMMON)
    {
        begin(world, event);
    }
    let Director { bone_rain, glass_rain, .. } = world.stage.director;
    for (seconds_left, look) in
        [(bone_rain, HazardLook::FallingBone), (glass_rain, HazardLook::Glass)]
    {
        if seconds_left > 0.0 && world.stage.every(data.mechanics.hazards.rain_interval) {
            drop_from_above(world, look);
        }
    }
}

pub fn begin(world: &mut World, event: StageEvent) {
    let (data, stage, rng) = (world.data, &mut *world.stage, &mut *world.rng);
    let (tuning, at) = (&data.tuning.events, spawn::at_some_player(world.players, &stage.map, rng));
    world.events.push(Event::StageEventBegan(event));
    match event {
        StageEvent::Fog => stage.fog = tuning.fog,
        StageEvent::Eclipse => stage.eclipse = tuning.eclipse,
        StageEvent::BoneRain => stage.director.bone_rain = tuning.bone_rain,
        StageEvent::Glass => stage.director.glass_rain = data.tuning.traps.glass_seconds,
        StageEvent::LooseCart => stage.hazards.extend(traps::loose_cart(&stage.map, at, data)),
        StageEvent::Graves => open_graves(stage, at, data, rng),
        StageEvent::Swarm => {
            let from = stage.map.floor_near(at + rng.way() * data.mechanics.enemies.swarm_distance);
            spawn::group(world, Some(world.biome().swarm.id()), tuning.swarm, from);
        }
        StageEvent::Siege => horde::surround(world, at, tuning.siege, tuning.siege_radius),
        // These only announce what other rules do.
        StageEvent::Supplies
        | StageEvent::Outlasted
        | StageEvent::Ambush
        | StageEvent::Assault
        | StageEvent::Toll
        | StageEvent::Withering => {}
    }
}

fn open_graves(stage: &mut Stage, around: Vec2, data: &Data, rng: &mut Rng) {
    let tuning = &data.tuning.events;
    for way in all_round(rng.way(), rng.count(tuning.graves)) {
        let at =
            stage.map.floor_near(around + way * rng.within(data.mechanics.hazards.grave_distance));
        let dead = Harm::Raises(None, rng.count(tuning.grave_dead));
        stage.hazards.push(Hazard::circle(at, 0.9, HazardLook::Grave, tuning.grave_warning, dead));
    }
}

fn drop_from_above(world: &mut World, look: HazardLook) {
    let (data, tuning) = (world.data, &world.data.mechanics.hazards);
    let at = spawn::at_some_player(world.players, &world.stage.map, world.rng)
        + world.rng.scatter(tuning.rain_spread);
    let harm = Harm::Everyone(data.tuning.events.bone_damage * world.pressure().damage);
    if world.stage.map.is_open(cell_of(at)) {
        world.stage.hazards.push(Hazard::circle(
            at,
            tuning.rain_radius,
            look,
            tuning.rain_warning,
            harm,
        ));
    }
}
