//! Picks the step that best serves the bot's desire without getting it hit.

use glam::Vec2;

use super::{
    PlayStyle,
    route::Desire,
    threats::{Forecast, MOMENTS, Threats},
};
use crate::{
    data::Stat,
    math::heading,
    state::{Expedition, Map, Player, Stage},
};

const WAYS: u8 = 12;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Step {
    pub way: Vec2,
    /// What it could not avoid.
    pub risk: f32,
}

pub(super) fn choose(
    expedition: &Expedition,
    player: &Player,
    desire: Desire,
    last: Vec2,
    style: PlayStyle,
) -> Step {
    let straight = match desire {
        Desire::Go(way) | Desire::Dig(way) => way,
        Desire::Stay(at, near) if player.body.at.distance(at) > near * 0.8 => {
            heading(player.body.at, at)
        }
        Desire::Stay(..) => Vec2::ZERO,
    };
    let (stage, heedless) = (&expedition.stage, Step { way: straight, risk: 0.0 });
    let threats = Threats::around(expedition, player, style.lapses);
    if style.caution <= 0.0 || threats.is_calm() {
        return heedless;
    }
    let fear = style.caution * timidity(stage, player);
    let speed = expedition.data().tuning.player.speed * player.stats[Stat::Speed];
    let judge = |way: Vec2| {
        let places = foresee(&stage.map, player, way * speed);
        let (risk, gain) =
            (threats.risk(places), gain(desire, way, player.body.at, places[1], speed));
        (Step { way, risk }, gain + 0.08 * way.dot(last) - fear * risk)
    };
    let first = straight.normalize_or(Vec2::X);
    let turn = Vec2::from_angle(std::f32::consts::TAU / f32::from(WAYS));
    let ways = std::iter::successors(Some(first), |way| Some(way.rotate(turn))).take(WAYS.into());
    let judged = ways.chain([Vec2::ZERO]).map(judge);
    judged.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(heedless, |best| best.0)
}

/// It is bold when whole and very wary when nearly dead. With the bell down it holds its ground,
/// more so as time runs out.
fn timidity(stage: &Stage, player: &Player) -> f32 {
    let hurt = 1.0 - player.life_share();
    let wariness = 0.7 + 0.5 * hurt + 4.0 * hurt * hurt;
    match &stage.bell {
        Some(bell) if bell.leaving > 0.0 => 0.2 * wariness,
        Some(bell) => 0.7 * wariness * bell.seconds_left / bell.seconds,
        None => wariness,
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

fn foresee(map: &Map, player: &Player, velocity: Vec2) -> Forecast {
    let (mut at, mut now) = (player.body.at, 0.0);
    MOMENTS.map(|(moment, _)| {
        // For the first moment it is still mostly going the old way.
        let velocity = if now == 0.0 { velocity.midpoint(player.body.velocity) } else { velocity };
        let strides = if moment - now > 0.3 { 3 } else { 2 };
        for _ in 0..strides {
            at = map.slide(at, velocity * (moment - now) / strides as f32, 0.25);
        }
        now = moment;
        at
    })
}
