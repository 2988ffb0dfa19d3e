//! Choosing where to melt.

use glam::{Vec3, Vec3Swizzles};
use rand::Rng;
use rand_pcg::Pcg32;

use crate::{
    data::Upgrade,
    game::Game,
    pool::{RAIL_X, SHAFT_RADIUS},
    rules::Struck,
};

/// A spot with less ice round it than this is not worth hot water.
const LEAST_LITRES: u32 = 6;

/// The best of a few glances round the present aim, and of one at `hint`.
pub(super) fn spot(
    game: &Game,
    hint: Option<Vec3>,
    glances: usize,
    rng: &mut Pcg32,
) -> Option<Vec3> {
    let player = &game.world().player;
    let aim = player.aim();
    let spreads = [0.2, 0.45, 0.9, 3.0].into_iter().cycle().take(glances);
    let glances = spreads.map(|spread| {
        let scatter = Vec3::from([(); 3].map(|()| rng.random_range(-1.0..1.0)));
        (aim + scatter * spread).normalize_or(aim)
    });
    let hinted = hint.map(|point| (point - player.eye()).normalize_or(aim));
    let grain = &game.world().open_module(game.data()).grain;
    let is_black = |point| grain.outside_pillars(point) < 0.2;
    let only_black_is_left = hint.is_some_and(is_black);
    let scored = glances.chain(hinted).chain([aim]).filter_map(|way| weigh(game, way, aim));
    let scored = scored.filter(|&(point, _)| only_black_is_left || !is_black(point));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

/// Whether a jet along the present aim would melt something.
pub(super) fn is_on_ice(game: &Game) -> bool {
    let aim = game.world().player.aim();
    weigh(game, aim, aim).is_some()
}

/// High ice comes first, which keeps the ground open and the way to the lift easy.
fn weigh(game: &Game, way: Vec3, aim: Vec3) -> Option<(Vec3, f32)> {
    let (world, data) = (game.world(), game.data());
    let (point, struck) = world.trace(way, data);
    if matches!(struck, Struck::Nothing | Struck::Vein(_) | Struck::Crystal(_)) {
        return None;
    }
    let grain = &world.open_module(data).grain;
    let reach = world.gun.radius(data).max(0.5) * 0.45;
    let litres = world.ice.litres_near(point, reach);
    let bulk = (litres as f32).sqrt().min(14.0) / 14.0;
    let height = (point.y - world.player.feet.y).clamp(-1.0, 1.2);
    let in_shaft = f32::from(point.xz().length() < SHAFT_RADIUS + 0.2);
    let softness = world.climate(point, data) + 0.3 * grain.powder(point);
    let score = bulk * 1.5 + height * 0.7 + way.dot(aim) * 0.8 + in_shaft * 0.25 + softness;
    (litres >= LEAST_LITRES).then_some((point, score))
}

/// The ice to walk to: high, near, and within what the hose and the jet reach together.
pub(super) fn quarry(game: &Game) -> Option<Vec3> {
    let (world, data) = (game.world(), game.data());
    let farthest = RAIL_X + world.stock.value(Upgrade::Hose, data) + data.tuning.jet.range * 0.6;
    let feet = world.player.feet;
    let grain = &world.open_module(data).grain;
    let appeal = |point: &Vec3| point.y * 3.0 - point.xz().distance(feet.xz());
    let summits = world.ice.summits().filter(|point| point.x < farthest);
    let mut best = (None, f32::MIN);
    for point in summits {
        // Pillars wait for the saw, unless nothing else is left.
        if appeal(&point) > best.1 {
            let appeal = appeal(&point) - 100.0 * f32::from(grain.outside_pillars(point) < 0.25);
            best = if appeal > best.1 { (Some(point), appeal) } else { best };
        }
    }
    best.0
}
