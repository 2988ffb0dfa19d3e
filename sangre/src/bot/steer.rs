//! Picks the step that best serves the bot's desire without getting it hit.

use glam::Vec2;

use super::route::Desire;
use crate::sim::*;

const WAYS: u8 = 12;
/// The moments, in seconds from now, at which a step is judged, and how much each counts.
const MOMENTS: [(f32, f32); 3] = [(0.2, 1.0), (0.45, 0.7), (0.9, 0.25)];
/// It likes this much room between itself and an enemy.
const ELBOW_ROOM: f32 = 0.95;
const NOTICE: f32 = 5.5;
const TOUCH_FEAR: f32 = 3.2;
const HAZARD_FEAR: f32 = 3.0;

/// Something that will hurt on touch, and where it is going.
struct Threat {
    at: Vec2,
    velocity: Vec2,
    /// The square of the distance within which it is feared.
    range: f32,
    weight: f32,
}

pub(super) fn choose(
    expedition: &Expedition,
    player: &Player,
    desire: Desire,
    last: Vec2,
    caution: f32,
) -> Vec2 {
    let straight = match desire {
        Desire::Go(way) | Desire::Dig(way) => way,
        Desire::Stay(at, near) if player.at.distance(at) > near * 0.8 => heading(player.at, at),
        Desire::Stay(..) => Vec2::ZERO,
    };
    if caution <= 0.0 {
        return straight;
    }
    let stage = &expedition.stage;
    let threats = threats(expedition, player);
    let hazards: Vec<&Hazard> =
        stage.hazards.iter().filter(|hazard| is_feared(hazard, player)).collect();
    if threats.is_empty() && hazards.is_empty() {
        return straight;
    }
    // With the bell down it holds its ground; otherwise it is warier the less life it has.
    let fear = caution * if stage.bell.is_some() { 0.6 } else { 1.8 - player.life_share() };
    let speed = expedition.data().tuning.player.speed * player.stats[Stat::Speed];
    let score = |way: Vec2| {
        let places = foresee(&stage.map, player, way * speed);
        let risk = touch_risk(&threats, places) + hazard_risk(&hazards, places);
        gain(desire, way, player.at, places[1], speed) + 0.08 * way.dot(last) - fear * risk
    };
    let first = straight.normalize_or(Vec2::X);
    let turn = Vec2::from_angle(std::f32::consts::TAU / f32::from(WAYS));
    let ways = std::iter::successors(Some(first), |way| Some(way.rotate(turn))).take(WAYS.into());
    let scored = ways.chain([Vec2::ZERO]).map(|way| (way, score(way)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(straight, |best| best.0)
}

fn gain(desire: Desire, way: Vec2, from: Vec2, to: Vec2, speed: f32) -> f32 {
    match desire {
        Desire::Dig(wall) => way.dot(wall),
        Desire::Go(course) => {
            0.3 * way.dot(course) + 0.7 * (to - from).dot(course) / (speed * MOMENTS[1].0)
        }
        Desire::Stay(at, near) => {
            let distance = to.distance(at);
            -0.8 * (distance - near).max(0.0) - 0.08 * distance / near - 0.03 * way.length_squared()
        }
    }
}

/// Where it would be at each of the moments.
fn foresee(map: &Map, player: &Player, velocity: Vec2) -> [Vec2; MOMENTS.len()] {
    let (mut at, mut now) = (player.at, 0.0);
    MOMENTS.map(|(moment, _)| {
        // For the first moment it is still mostly going the old way.
        let velocity = if now == 0.0 { velocity.midpoint(player.velocity) } else { velocity };
        let strides = if moment - now > 0.3 { 3 } else { 2 };
        for _ in 0..strides {
            at = map.slide(at, velocity * (moment - now) / strides as f32, 0.25);
        }
        now = moment;
        at
    })
}

fn threats(expedition: &Expedition, player: &Player) -> Vec<Threat> {
    let (stage, body) = (&expedition.stage, expedition.data().tuning.player.radius);
    let near = |at: Vec2, reach: f32| at.distance_squared(player.at) < reach * reach;
    let threat =
        |at, velocity, range: f32, weight| Threat { at, velocity, range: range * range, weight };
    let enemies =
        stage.enemies.iter().filter(|enemy| near(enemy.at, NOTICE) && !enemy.suffers(Status::Stun));
    let enemies = enemies.map(|enemy| {
        let velocity = ((enemy.at - enemy.was) / DT).clamp_length_max(8.0);
        let weight = if enemy.rank.is_elite() { 2.0 } else { 1.0 };
        threat(enemy.at, velocity, enemy.radius + body + ELBOW_ROOM, weight)
    });
    let shots = stage.shots.iter().filter(|shot| shot.owner.is_none() && near(shot.at, 8.0));
    enemies.chain(shots.map(|shot| threat(shot.at, shot.velocity, 1.3, 1.5))).collect()
}

fn touch_risk(threats: &[Threat], places: [Vec2; MOMENTS.len()]) -> f32 {
    let mut risk = 0.0;
    for threat in threats {
        for (place, (moment, weight)) in places.into_iter().zip(MOMENTS) {
            let squared = place.distance_squared(threat.at + threat.velocity * moment);
            let closeness = (1.0 - squared / threat.range).max(0.0);
            risk += closeness * closeness * weight * threat.weight;
        }
    }
    risk * TOUCH_FEAR
}

fn is_feared(hazard: &Hazard, player: &Player) -> bool {
    hazard.look != HazardLook::Grave && hazard.at.distance(player.at) < hazard.shape.extent() + 4.0
}

fn hazard_risk(hazards: &[&Hazard], places: [Vec2; MOMENTS.len()]) -> f32 {
    let risk = |hazard: &&Hazard| {
        let left = hazard.warning - hazard.age;
        let under = places
            .into_iter()
            .zip(MOMENTS)
            .filter(|(place, _)| hazard.shape.touches(*place - hazard.at, 0.45));
        // What counts most is where it will be when the blow lands.
        under
            .map(|(_, (moment, _))| if (moment - left).abs() < 0.35 { 1.0 } else { 0.35 })
            .sum::<f32>()
    };
    hazards.iter().map(risk).sum::<f32>() * HAZARD_FEAR
}
