//! The biomes' own dangers. Whatever bursts or falls hits enemies and players alike.

use glam::Vec2;

use super::hazards;
use crate::{
    data::{Data, HazardLook, Loot, StageEvent, Status},
    math::{Cell, DT, Rng, SIDES, Shape, cell_of, centre_of, count_down, ticks},
    rules::{
        World,
        enemies::{horde, spawn},
        loot::drops,
        player::{dig, health},
    },
    state::{
        Attacker, Event, Harm, Hazard, Map, Players, Rank, Seat, SiteKind, SiteState, Stage, Tile,
    },
};

/// Spikes farther than this from every player stay still.
const EARSHOT: f32 = 13.0;
/// How many cells each way a loose cart's corridor is looked for.
const LONGEST_RUN: i32 = 12;

/// Announces a blow on a circle that spares nobody.
fn announce(world: &mut World, at: Vec2, radius: f32, look: HazardLook, warning: f32, damage: f32) {
    let harm = Harm::Everyone(damage * world.pressure().damage);
    world.stage.hazards.push(Hazard::circle(at, radius, look, warning, harm));
}

/// A column brings the roof down, and firedamp bursts.
pub fn on_wall_broken(world: &mut World, tile: Tile, at: Vec2) {
    let tuning = &world.data.tuning.traps;
    if tile == Tile::Column {
        announce(
            world,
            at,
            tuning.roof_radius,
            HazardLook::Roof,
            tuning.roof_warning,
            tuning.roof_damage,
        );
    } else if tile == Tile::Firedamp {
        announce(
            world,
            at,
            tuning.firedamp_radius,
            HazardLook::Firedamp,
            tuning.firedamp_warning,
            tuning.firedamp_damage,
        );
    }
}

/// What a trap does besides its damage, to those that it hit.
pub fn after_blow(world: &mut World, hazard: &Hazard, players: &[Seat], enemies: &[usize]) {
    let (tuning, pressure) = (&world.data.tuning.traps, world.pressure());
    let mut afflict = |status: Status, change: &dyn Fn(f32) -> f32| {
        for &index in enemies {
            let enemy = &mut world.stage.enemies[index];
            if enemy.rank < Rank::Custodian {
                enemy.statuses[status as usize] = change(enemy.statuses[status as usize]);
            }
        }
    };
    match hazard.look {
        HazardLook::Roof => afflict(Status::Stun, &|_| tuning.roof_stun),
        HazardLook::Spikes => {
            afflict(Status::Bleed, &|charges| charges + tuning.spike_bleed * pressure.life);
            for &seat in players {
                world.players[seat].body.bleeding += tuning.spike_bleed * pressure.damage;
            }
        }
        HazardLook::Firedamp => dig::blast(
            world,
            world.players.nearest_seat(hazard.at),
            hazard.at,
            hazard.shape.extent(),
            2,
        ),
        HazardLook::Blow
        | HazardLook::Path
        | HazardLook::FallingBone
        | HazardLook::Grave
        | HazardLook::Explosion
        | HazardLook::Glass
        | HazardLook::Charm => {}
    }
}

fn distance_to_players(players: &Players, at: Vec2) -> f32 {
    players.nearest(at).map_or(f32::MAX, |player| player.body.at.distance(at))
}

/// A suit of armour comes alive as an elite when a player comes near.
pub fn tick_armour(world: &mut World, index: usize) {
    let site = &mut world.stage.sites[index];
    let at = site.at;
    if distance_to_players(world.players, at) <= site.reach {
        site.state = SiteState::Gone;
        spawn::elite(world, at);
    }
}

pub fn tick_spikes(world: &mut World, index: usize) {
    let (data, site) = (world.data, &mut world.stage.sites[index]);
    let tuning = &data.tuning.traps;
    let period = ticks(tuning.spike_seconds).max(2);
    // Each trap keeps its own time. They are up at the start of a period.
    let into = (world.stage.tick + site.uid.0 * 17) % period;
    site.progress = (1.5 - into as f32 * DT * 2.5).clamp(0.0, 1.0);
    let (at, warning) = (site.at, tuning.spike_warning);
    if period - into == ticks(warning).clamp(1, period)
        && distance_to_players(world.players, at) < EARSHOT
    {
        announce(
            world,
            at,
            data.mechanics.hazards.spike_radius,
            HazardLook::Spikes,
            warning,
            tuning.spike_damage,
        );
    }
}

/// The warning of a cart along the longer of the two straight runs through a place.
pub fn loose_cart(map: &Map, through: Vec2, data: &Data) -> Option<Hazard> {
    let here = cell_of(through);
    let run = |way: Cell| {
        (1..=LONGEST_RUN).take_while(|&step| map.is_open(here + way * step)).count() as i32
    };
    let way = SIDES.into_iter().max_by_key(|&way| (run(way) + run(-way), run(-way)))?;
    let (from, length) = (centre_of(here - way * run(-way)), (run(way) + run(-way)) as f32);
    let lane =
        Shape::Lane { way: way.as_vec2(), length, half_width: data.mechanics.hazards.cart_radius };
    Some(Hazard::new(
        from,
        lane,
        HazardLook::Path,
        data.tuning.traps.cart_warning,
        Harm::Rolls(way.as_vec2()),
    ))
}

pub fn tick_loose_cart(world: &mut World, index: usize) {
    let (tuning, radius) = (&world.data.tuning.traps, world.data.mechanics.hazards.cart_radius);
    let (damage, cart) =
        (tuning.cart_damage * world.pressure().damage, &mut world.stage.sites[index]);
    cart.at += cart.way * (tuning.cart_speed * DT).min(0.6);
    let (at, shape) = (cart.at, Shape::Circle { radius });
    if !world.stage.map.is_open(cell_of(at)) {
        cart.state = SiteState::Gone;
        world.events.push(Event::HazardStruck { at, shape, look: HazardLook::Blow });
    }
    hazards::crush(world, at, shape);
    for seat in world.players.within(at, radius) {
        health::hurt(world, seat, damage, Attacker::Site(SiteKind::LooseCart));
    }
}

pub fn ring_belfry(world: &mut World, at: Vec2) {
    let tuning = &world.data.tuning.traps;
    world.stage.director.belfry = Some((at, tuning.belfry_seconds));
    horde::call_wave(world, tuning.belfry_wave.into(), 0);
}

/// Whoever outlasts the belfry's wave is paid at its foot.
pub fn tick_belfry(stage: &mut Stage, data: &Data, rng: &mut Rng, events: &mut Vec<Event>) {
    let Some((at, seconds_left)) = &mut stage.director.belfry else { return };
    count_down(seconds_left);
    if *seconds_left <= 0.0 {
        let at = *at;
        stage.director.belfry = None;
        for side in [-1.2, 1.2] {
            drops::place(stage, Loot::Chest, 1.0, at + Vec2::new(side, 1.4));
        }
        drops::gold(stage, rng, data.tuning.traps.belfry_gold, at + Vec2::Y * 2.0);
        events.push(Event::StageEventBegan(StageEvent::Outlasted));
    }
}
