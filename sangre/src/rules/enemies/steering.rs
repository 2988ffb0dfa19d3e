//! How enemies move: their way, their speed, and their shoves on each other.

use glam::Vec2;

use super::ai;
use crate::{
    data::{Data, EnemyKind, EnemyTuning, Gait, Status},
    math::{Cell, DT, cell_of, centre_of, heading, toward},
    state::{
        Activity, Affix, Enemy, EnemyAi, FlowField, FlowStep, Map, Players, Rank, Stage, Tile,
    },
};

/// A tick of movement at the velocity that it last chose.
#[inline]
pub fn advance(enemy: &mut Enemy, map: &Map) {
    let ai = &mut enemy.ai;
    let step = (ai.velocity + ai.recoil) * DT;
    ai.recoil =
        if ai.recoil.length_squared() > 0.01 { ai.recoil * Enemy::RECOIL_KEPT } else { Vec2::ZERO };
    enemy.at = match ai.gait {
        Gait::Walks => map.slide(enemy.at, step, enemy.radius),
        Gait::Flies | Gait::Haunts => map.inside(enemy.at + step),
        Gait::Stands => return,
    };
    // The sideways nudge lets it turn right round.
    let turn = enemy.facing + ai.heading * 0.3 + (ai.heading - enemy.facing).perp() * 0.02;
    enemy.facing = heading(Vec2::ZERO, turn);
}

/// `way` is a unit vector, or zero to stand.
#[inline]
pub fn go(ai: &mut EnemyAi, way: Vec2, speed: f32) {
    ai.velocity += way * speed;
    if way != Vec2::ZERO {
        ai.heading = way;
    }
}

/// The player that an enemy is after.
#[derive(Clone, Copy)]
pub struct Prey {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Metres between the two bodies.
    pub gap: f32,
}

/// The way to its prey.
#[inline]
pub fn way_to(
    enemy: &Enemy,
    kind: &EnemyKind,
    hunted: Prey,
    flow: &mut FlowField,
    map: &Map,
    tick: u32,
    tuning: &EnemyTuning,
) -> Vec2 {
    let (at, Prey { at: prey, gap, .. }) = (enemy.at, hunted);
    if gap <= 0.0 {
        return Vec2::ZERO;
    }
    match kind.gait {
        Gait::Haunts => heading(at, prey),
        Gait::Flies => {
            // Fliers weave from side to side, out of step with each other.
            let side = if (tick / 24 + enemy.uid.0).is_multiple_of(2) { 0.45 } else { -0.45 };
            let straight = heading(at, prey);
            (straight + straight.perp() * side * (gap / 3.0).min(1.0)).normalize()
        }
        Gait::Walks | Gait::Stands => match flow.direction(map, cell_of(at), prey) {
            FlowStep::Step(x, y) => {
                heading(at, centre_of(cell_of(at) + Cell::new(x.into(), y.into())))
            }
            FlowStep::Straight if gap < kind.keeps_off => Vec2::ZERO,
            FlowStep::Straight if enemy.rank <= Rank::MiniElite => {
                flank(enemy, hunted, map, tuning)
            }
            FlowStep::Straight | FlowStep::NoPath => heading(at, prey),
        },
    }
}

/// In the open each walker takes its own curve to its prey, so a pack fans out instead of
/// queueing, and some cut off the way ahead.
#[inline]
fn flank(enemy: &Enemy, prey: Prey, map: &Map, tuning: &EnemyTuning) -> Vec2 {
    let (near, far) = tuning.flank_gap;
    let freedom = ((prey.gap - near) / (far - near).max(0.1)).clamp(0.0, 1.0);
    let lead = if enemy.uid.0.is_multiple_of(3) { tuning.lead_seconds * freedom } else { 0.0 };
    let ahead = heading(enemy.at, prey.at + prey.velocity * lead);
    let own_side = (enemy.uid.0 % 5) as f32 / 2.0 - 1.0;
    let way = (ahead + ahead.perp() * own_side * tuning.flank * freedom).normalize();
    if map.is_open(cell_of(enemy.at + way)) { way } else { heading(enemy.at, prey.at) }
}

#[inline]
pub fn speed(enemy: &Enemy, kind: &EnemyKind, map: &Map, data: &Data) -> f32 {
    let (tuning, here, walks) = (&data.tuning, cell_of(enemy.at), kind.gait == Gait::Walks);
    let mired = walks && map.tile(here) == Tile::Mud;
    // This is what lets a player dig away from the horde.
    let squeezed = walks && map.is_tunnel(here);
    // No two walk quite alike, which keeps the horde from marching in step.
    let own = 0.9 + (enemy.uid.0 % 7) as f32 / 30.0;
    let chilled = 1.0 - tuning.statuses.cold_slows * enemy.statuses[Status::Cold as usize];
    kind.speed
        * own
        * if mired { tuning.player.mud_speed } else { 1.0 }
        * if squeezed { data.mechanics.enemies.tunnel_speed } else { 1.0 }
        * if enemy.has(Affix::Fast) { tuning.elites.fast } else { 1.0 }
        * chilled.max(data.mechanics.enemies.coldest_speed)
}

/// The push from the bodies that it overlaps. Larger ones do not make way for smaller ones.
#[inline]
pub fn separation(stage: &Stage, index: usize, tuning: &EnemyTuning) -> Vec2 {
    let Enemy { at, radius, .. } = stage.enemies[index];
    let mut push = Vec2::ZERO;
    stage.grid.near(at, radius, |other, spot| {
        if other != index && spot.radius * 1.6 > radius {
            let (way, distance) = toward(spot.at, at);
            let way = if distance > 1e-4 || index > other { way } else { -way };
            push += way * (radius + spot.radius - distance);
        }
    });
    (push * tuning.shove).clamp_length_max(tuning.shove_most)
}

/// A champion that cannot get at the players goes to them through the earth.
pub fn burrow_if_stuck(enemy: &mut Enemy, players: &Players, flow: &FlowField, data: &Data) {
    let (at, ai, tuning) = (enemy.at, &mut enemy.ai, &data.tuning.elites);
    let engaged = u16::from(data.mechanics.enemies.engaged_path);
    let path = match ai.gait {
        Gait::Flies | Gait::Haunts => {
            players.nearest(at).map(|prey| prey.body.at.distance(at) as u16)
        }
        Gait::Walks | Gait::Stands => flow.distance(cell_of(at)),
    };
    match path {
        None => ai.pathless += ai::THINK_SECONDS,
        Some(path) if path <= engaged || ai.nearest.is_none_or(|nearest| path < nearest) => {
            (ai.nearest, ai.stalled, ai.pathless) = (Some(path), 0.0, 0.0);
        }
        Some(_) => (ai.stalled, ai.pathless) = (ai.stalled + ai::THINK_SECONDS, 0.0),
    }
    if ai.stalled >= tuning.stalled_seconds || ai.pathless >= tuning.pathless_seconds {
        enemy.activity = Activity::Sinking { done: 0.0 };
    }
}
