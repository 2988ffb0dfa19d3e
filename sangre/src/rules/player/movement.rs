//! Walking, by the stick or to something that was clicked.

use glam::Vec2;

use super::dig;
use crate::{
    data::{Data, Loot, PlayerTuning, Stat, Tuning},
    math::{DT, cell_of, heading, toward},
    rules::{World, loot::pickups},
    state::{Claim, Map, Player, Seat, SeatInput, Stage, Tile, Uid},
};

/// How far ahead a wall makes a player give up walking to something clicked.
const LOOKAHEAD: f32 = 0.7;
/// How far from a thing a click still picks it.
const CLICK_SLACK: f32 = 0.9;
/// A guest's claimed places may be this many seconds of walking from the host's own, in sum.
const DRIFT_SECONDS: f32 = 1.0;
/// That sum shrinks at this share of the player's speed.
const DRIFT_FORGIVEN: f32 = 0.25;

pub fn walk(world: &mut World, seat: Seat, input: &SeatInput) {
    let (data, player, stick) = (world.data, &mut world.players[seat], input.stick.way());
    player.body.clicked = input.click.or(player.body.clicked);
    let to_clicked = follow_click(player, world.stage, stick != Vec2::ZERO, &data.tuning);
    let map = &mut world.stage.map;
    stride(player, to_clicked.unwrap_or(stick), map, data);
    match to_clicked {
        Some(_) => player.prediction.override_claims(),
        None => accept_claim(player, input.claim, map, &data.tuning.player),
    }
    if cell_of(player.body.at) != cell_of(player.body.was) {
        map.explore(player.body.at, data.tuning.sight.explored);
    }
    dig::tick(world, seat, stick);
}

/// A tick of walking and nothing else, so that a guest can predict what the host will do.
pub fn stride(player: &mut Player, will: Vec2, map: &Map, data: &Data) {
    let (body, tuning) = (&mut player.body, &data.tuning.player);
    let pull = data.tuning.traps.charm_pull.min(1.0);
    let way = body.charm.map_or(will, |charm| will.lerp(heading(body.at, charm.to), pull));
    let footing = if map.tile(cell_of(body.at)) == Tile::Mud { tuning.mud_speed } else { 1.0 };
    let speed = tuning.speed * player.stats[Stat::Speed];
    let change = way * speed * footing - body.velocity;
    body.velocity += change.clamp_length_max(speed * DT / tuning.start_seconds);
    body.at = map.glide(body.at, body.velocity * DT, tuning.radius);
    if way != Vec2::ZERO {
        body.facing = body.facing.rotate_towards(way, tuning.turn_speed * DT).normalize();
    }
}

/// Moves a guest to where they say that they are, if they could have walked there.
///
/// Corrections are summed as vectors, so those that lag causes cancel out and a lie does not.
fn accept_claim(player: &mut Player, claim: Option<Claim>, map: &Map, tuning: &PlayerTuning) {
    let Player { body, prediction, stats, .. } = player;
    let speed = tuning.speed * stats[Stat::Speed];
    prediction.drift = prediction.drift.move_towards(Vec2::ZERO, speed * DRIFT_FORGIVEN * DT);
    let Some(at) = claim.map(Claim::at).filter(|_| !prediction.is_overridden()) else { return };
    let drift = prediction.drift + at - body.at;
    // The margin is for the rounding of a place beside a wall.
    let fits =
        || map.is_open(cell_of(at)) && map.walls_near(at, tuning.radius - 0.05).next().is_none();
    if drift.length() <= speed * DRIFT_SECONDS && fits() && map.sees(body.at, at) {
        (body.at, prediction.drift) = (at, drift);
    }
}

/// Takes what was clicked if it is at hand; otherwise gives the way to it.
fn follow_click(
    player: &mut Player,
    stage: &mut Stage,
    steering: bool,
    tuning: &Tuning,
) -> Option<Vec2> {
    let body = &mut player.body;
    let uid = body.clicked.take()?;
    let (_, target) = clickables(stage).find(|found| found.0 == uid)?;
    let (way, distance) = toward(body.at, target);
    if distance <= tuning.reach.hand {
        // No hand reaches what is sealed in the rock.
        stage.flow.distance(cell_of(target))?;
        // A site stays clicked, and so goes on being opened.
        let fetched = pickups::fetch(&mut stage.pickups, player.seat, uid, &tuning.reach);
        body.clicked = (!fetched).then_some(uid);
        return None;
    }
    let barred = !stage.map.is_open(cell_of(body.at + way * LOOKAHEAD))
        || !stage.map.is_open(cell_of(body.at + way * tuning.player.radius * 1.2));
    if steering || barred {
        return None;
    }
    body.clicked = Some(uid);
    Some(way)
}

fn clickables(stage: &Stage) -> impl Iterator<Item = (Uid, Vec2)> {
    let lying = stage
        .pickups
        .iter()
        .filter(|pickup| pickup.flying_to.is_none() && pickup.loot != Loot::Mercury);
    let shut = stage.sites.iter().filter(|site| site.is_openable());
    lying.map(|pickup| (pickup.uid, pickup.at)).chain(shut.map(|site| (site.uid, site.at)))
}

pub fn clickable(stage: &Stage, at: Vec2) -> Option<Uid> {
    let distances = clickables(stage).map(|(uid, place)| (uid, place.distance(at)));
    let (uid, distance) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
    (distance <= CLICK_SLACK).then_some(uid)
}
