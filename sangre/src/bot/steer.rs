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
const LAVA_FEAR: f32 = 0.4;
const HAZARD_FEAR: f32 = 5.0;
/// How far outside a hazard it still feels some of that fear.
const MARGINS: [f32; 3] = [-0.4, 0.1, 0.6];
/// The fear of corners, for each threat in sight, and the most of it.
const CORNER_FEAR: (f32, f32) = (0.1, 1.2);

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
    let lava = expedition.data().biomes[expedition.plan.biome].mud_burns > 0.0;
    let burns = |at: &&Vec2| lava && stage.map.tile(cell_of(**at)) == Tile::Mud;
    if threats.is_empty() && hazards.is_empty() && !lava {
        return straight;
    }
    let fear = caution * timidity(stage, player);
    let menace: f32 = threats.iter().map(|threat| threat.weight * threat.weight).sum();
    let corner_fear = (menace * CORNER_FEAR.0).min(CORNER_FEAR.1);
    let speed = expedition.data().tuning.player.speed * player.stats[Stat::Speed];
    let score = |way: Vec2| {
        let places = foresee(&stage.map, player, way * speed);
        let risk = touch_risk(&threats, places)
            + hazard_risk(&hazards, places)
            + LAVA_FEAR * places[..2].iter().filter(burns).count() as f32
            + corner_fear * cramp(&stage.map, places[2]);
        gain(desire, way, player.at, places[1], speed) + 0.08 * way.dot(last) - fear * risk
    };
    let first = straight.normalize_or(Vec2::X);
    let turn = Vec2::from_angle(std::f32::consts::TAU / f32::from(WAYS));
    let ways = std::iter::successors(Some(first), |way| Some(way.rotate(turn))).take(WAYS.into());
    let scored = ways.chain([Vec2::ZERO]).map(|way| (way, score(way)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(straight, |best| best.0)
}

/// It is warier the less life it has. With the bell down it holds its ground, more so as time runs out.
fn timidity(stage: &Stage, player: &Player) -> f32 {
    match &stage.bell {
        Some(bell) if bell.leaving > 0.0 => 0.15,
        Some(bell) => 0.7 * bell.seconds_left * bell.seconds_left / (bell.seconds * bell.seconds),
        None => 1.8 - player.life_share(),
    }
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
    let enemies = stage.enemies.iter().filter(|enemy| {
        near(enemy.at, NOTICE) && enemy.rank != Rank::Bug && !enemy.suffers(Status::Stun)
    });
    let enemies = enemies.map(|enemy| {
        let velocity = ((enemy.at - enemy.was) / DT).clamp_length_max(8.0);
        let (weight, room) = if enemy.rank.is_elite() { (2.5, 1.5) } else { (1.0, 1.0) };
        threat(enemy.at, velocity, enemy.radius + body + ELBOW_ROOM * room, weight)
    });
    let shots = stage.shots.iter().filter(|shot| shot.owner.is_none() && near(shot.at, 8.0));
    let shots = shots.map(|shot| threat(shot.at, shot.velocity, 1.3, 1.5));
    let carts = stage.sites.iter().filter(|site| site.kind == SiteKind::LooseCart);
    let carts = carts.map(|cart| threat(cart.at, (cart.at - cart.was) / DT, 2.2, 2.0));
    enemies.chain(shots).chain(carts).collect()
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

/// What counts is where it will be when each blow lands, and how near its edge that is.
fn hazard_risk(hazards: &[&Hazard], places: [Vec2; MOMENTS.len()]) -> f32 {
    let risk = |hazard: &&Hazard| {
        let left = hazard.warning - hazard.age;
        let by_then = MOMENTS.iter().rposition(|moment| moment.0 <= left + 0.1).unwrap_or(0);
        // A lane announces something that comes later still, so it is shunned all along.
        let places =
            if hazard.look == HazardLook::Path { &places } else { &places[by_then..=by_then] };
        let under = |place: &Vec2| {
            MARGINS
                .iter()
                .filter(|&&margin| hazard.shape.touches(*place - hazard.at, margin))
                .count()
        };
        places.iter().map(under).sum::<usize>() as f32 / (MARGINS.len() * places.len()) as f32
    };
    hazards.iter().map(risk).sum::<f32>() * HAZARD_FEAR
}

/// The share of the ways out of a place that rock closes.
fn cramp(map: &Map, at: Vec2) -> f32 {
    let closed = SIDES.into_iter().flat_map(|side| [side * 2, side + side.perp()]);
    closed.filter(|&step| !map.is_open(cell_of(at) + step)).count() as f32 / 8.0
}
