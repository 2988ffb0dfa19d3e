//! The exorcism, the harvest of blood, and the secondary objectives that move or hide.

use glam::Vec2;

use super::{defence, objectives};
use crate::{
    data::{Data, Gait, Loot, Modifier, ObjectiveTuning, SecondaryTuning, Stat},
    math::{DT, Rng, all_round, heading, toward},
    rules::{World, enemies::spawn, loot::drops},
    state::{
        Buff, Enemy, Event, Map, Objective, Pickup, Player, Players, Rank, Seat, Secondary, Site,
        SiteKind, SiteState, Stage,
    },
};

pub fn tick(world: &mut World) {
    let data = world.data;
    if world.stage.every(data.tuning.objectives.spectre_seconds) {
        call_spectres(world);
    }
    match world.stage.secondary.kind {
        Secondary::Feathers => drop_feathers(world.stage, data, world.rng),
        Secondary::Mercury => {
            move_mercury(&mut world.stage.pickups, &world.stage.map, world.players, data)
        }
        Secondary::SilverBells => {
            reveal_silver_bell(world.stage, world.players, &data.tuning.secondaries, world.events)
        }
        Secondary::Eggs
        | Secondary::Flasks
        | Secondary::RelicChests
        | Secondary::Roses
        | Secondary::Mushrooms => {}
    }
}

/// Spectres come for each haunted bell that a player is exorcising.
fn call_spectres(world: &mut World) {
    let (data, kind) = (world.data, world.biome().spectre.id());
    let worked =
        world.stage.sites.iter().filter(|site| site.kind == SiteKind::HauntedBell && site.attended);
    for (bell, at) in worked.map(|site| (site.uid, site.at)).collect::<Vec<_>>() {
        for way in all_round(world.rng.way(), data.tuning.objectives.spectres) {
            let at = world.stage.map.inside(at + way * data.mechanics.sites.spectre_distance);
            if let Some(spectre) = spawn::needed_enemy(world, kind, Rank::Horde, at) {
                spectre.ai.sabotages = Some(bell);
                spectre.max_life *= data.mechanics.sites.spectre_life;
                spectre.life = spectre.max_life;
            }
        }
    }
}

/// The way of a spectre to its bell, or of a monk to the Relicario. There it undoes some of the
/// players' progress, and dies. A wrecker stays at the defended bell, and batters it.
#[inline]
pub fn sabotage(
    enemy: &mut Enemy,
    sites: &mut [Site],
    map: &Map,
    tick: u32,
    data: &Data,
    events: &mut Vec<Event>,
) -> Option<Vec2> {
    let uid = enemy.ai.sabotages?;
    let site = sites.iter_mut().find(|it| it.uid == uid && it.state == SiteState::Waiting)?;
    let (way, distance) = toward(enemy.at, site.at);
    let reach = data.mechanics.sites.sabotage_reach;
    if site.kind == SiteKind::Bell && distance <= reach + enemy.radius {
        defence::batter(enemy, site, tick, data, events);
        return Some(Vec2::ZERO);
    }
    if distance <= reach {
        let (bells, procession) = (&data.tuning.objectives, &data.modes.procession);
        let undone = match site.kind == SiteKind::Reliquary {
            true => procession.fouling / procession.seconds,
            false => bells.fouling / bells.exorcism_seconds,
        };
        (site.progress, enemy.life) = ((site.progress - undone).max(0.0), 0.0);
        events.push(Event::Sabotaged { at: site.at });
    }
    // One on foot follows the horde until it can see its goal.
    (enemy.ai.gait != Gait::Walks || map.sees(enemy.at, site.at)).then_some(way)
}

/// The chalice takes the crystals of whoever comes to it, one by one.
pub fn tick_chalice(
    stage: &mut Stage,
    chalice: usize,
    players: &Players,
    tuning: &ObjectiveTuning,
    events: &mut Vec<Event>,
) {
    let Site { at, reach, .. } = stage.sites[chalice];
    let is_near = |seat: Seat| players[seat].body.at.distance(at) <= reach;
    let brought = |site: &Site| {
        site.kind == SiteKind::Crystal
            && matches!(site.state, SiteState::Following(seat) if is_near(seat))
    };
    let Some(crystal) = stage.sites.iter().position(brought) else { return };
    if stage.every(tuning.crystal_seconds) {
        stage.sites[crystal].state = SiteState::Gone;
        objectives::count(&mut stage.objective, Objective::Harvest, at, events);
        stage.sites[chalice].progress = stage.objective.share();
    }
}

fn drop_feathers(stage: &mut Stage, data: &Data, rng: &mut Rng) {
    let tuning = &data.tuning.secondaries;
    stage
        .pickups
        .retain(|pickup| pickup.loot != Loot::Feather || pickup.age < tuning.feather_stays);
    if stage.every(tuning.feather_every) && !stage.secondary.is_done() {
        let at = spawn::floor_at_path(stage, rng, data.mechanics.pickups.feather_path);
        drops::place(stage, Loot::Feather, 1.0, at);
    }
}

pub fn catch_feather(player: &mut Player, data: &Data) {
    let (tuning, buffs) = (&data.tuning.secondaries, &mut player.build.buffs);
    let modifier = Modifier::Times(Stat::Speed, tuning.feather_speed);
    buffs.retain(|buff| buff.modifier != modifier);
    buffs.push(Buff { modifier, seconds_left: tuning.feather_seconds });
    player.refresh(data);
}

/// Each drop slips away from a player who comes near.
fn move_mercury(pickups: &mut [Pickup], map: &Map, players: &Players, data: &Data) {
    let (stride, alarm) =
        (data.tuning.secondaries.mercury_speed * DT, data.mechanics.pickups.mercury_alarm);
    for pickup in pickups.iter_mut().filter(|it| it.loot == Loot::Mercury && it.flying_to.is_none())
    {
        let hunter = players.nearest(pickup.at).map(|player| player.body.at);
        if let Some(hunter) = hunter.filter(|hunter| hunter.distance(pickup.at) < alarm) {
            pickup.at = map.slide(pickup.at, heading(hunter, pickup.at) * stride, 0.3);
        }
    }
}

/// A hidden bell rings, and shows, when a player passes near.
fn reveal_silver_bell(
    stage: &mut Stage,
    players: &Players,
    tuning: &SecondaryTuning,
    events: &mut Vec<Event>,
) {
    let passed = |at: &Vec2| {
        players.standing().any(|player| player.body.at.distance(*at) <= tuning.silver_bell_reach)
    };
    if let Some(found) = stage.director.hidden_bells.iter().position(passed) {
        let at = stage.director.hidden_bells.remove(found);
        drops::place(stage, Loot::SilverBell, 1.0, at);
        events.push(Event::Chimed { at });
    }
}
