//! How the good bot keeps out of what has been announced.

use std::f32::consts::TAU;

use glam::Vec2;

use super::least;
use crate::{
    data::{Attack, Data, Kind, Sky},
    rules::{Activity, Enemy, Night, Who},
};

/// It starts for cover with this many seconds in hand.
const SPARE_TIME: f32 = 0.45;

/// The way out of a charge's lane, if he stands in one.
pub fn sidestep(who: Who, night: &Night, data: &Data) -> Option<Vec2> {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    night.enemies.iter().find_map(|enemy| {
        let (Activity::Aiming { distance, .. } | Activity::Rolling { distance }) = enemy.activity
        else {
            return None;
        };
        let offset = me - enemy.at;
        let (along, across) = (offset.dot(enemy.facing), enemy.facing.perp_dot(offset));
        let width = data.enemy(enemy.kind).radius + 1.2;
        let in_lane = (0.0..distance + 1.0).contains(&along) && across.abs() < width;
        let out = enemy.facing.perp() * across.signum();
        let has_room = arena.is_free(me + out * (width - 0.6 - across.abs()).max(0.0), 0.3);
        (in_lane && arena.is_in_sight(enemy.at, me)).then_some(if has_room { out } else { -out })
    })
}

/// Where to go to be safe from a marked circle, a sniper or a glare.
pub fn refuge(who: Who, night: &Night, data: &Data) -> Option<Vec2> {
    out_of_harm(who, night, data).or_else(|| out_of_sight(who, night, data))
}

/// Behind the nearest cube, as seen from a place.
pub fn shelter(who: Who, from: Vec2, night: &Night, data: &Data) -> Option<Vec2> {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    let places =
        arena.cubes.iter().map(|cube| cube.at + (cube.at - from).normalize_or_zero() * 2.1);
    let places = places.filter(|&at| arena.is_free(at, 0.45) && !arena.is_in_sight(from, at));
    least(places, |at| at.distance(me) + if arena.is_walkable(me, *at) { 0.0 } else { 2.0 })
}

/// Out of every marked circle and, if she follows him, out of the aliens' reach.
fn out_of_harm(who: Who, night: &Night, data: &Data) -> Option<Vec2> {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    // When she follows, he must go far enough to draw her out too.
    let is_followed =
        night.sky(data) == Sky::Meteors && night.nearest_cowboy(night.girl).who == who;
    let lead = if is_followed { data.invasion.girl_follows_at } else { 0.0 };
    let is_safe = |at: Vec2, margin: f32| {
        let is_far = |it: &Enemy| !it.is_solid(data) || it.at.distance(at) > 3.0 + 1.5 * margin;
        (lead == 0.0 || night.enemies.iter().all(is_far))
            && night.marked_circles().all(|it| {
                let radius = it.missile.numbers(data).radius;
                let lead = if it.at.distance(night.girl) < radius + 0.4 { lead } else { 0.0 };
                it.at.distance(at) > radius + margin + lead
            })
    };
    if is_safe(me, 0.6) {
        return None;
    }
    let places = [1.5, 3.0, 4.5, 6.0, 7.5].into_iter().flat_map(|far| {
        (0..16u8).map(move |turn| me + Vec2::from_angle(f32::from(turn) / 16.0 * TAU) * far)
    });
    let safe = places.filter(|&at| is_safe(at, 1.2) && arena.is_free(at, 0.45));
    least(safe, |at| {
        at.distance(me) + 0.15 * at.length() + if arena.is_walkable(me, *at) { 0.0 } else { 4.0 }
    })
}

fn out_of_sight(who: Who, night: &Night, data: &Data) -> Option<Vec2> {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    let threats = night.enemies.iter().filter_map(|enemy| {
        let (Activity::Sighting(left) | Activity::Announcing { attack: Attack::Glare, left, .. }) =
            enemy.activity
        else {
            return None;
        };
        if enemy.kind == Kind::Sniper && enemy.quarry != who {
            return None;
        }
        let to_kill = enemy.hit_points as f32 * data.revolver.cooldown.seconds();
        let is_target = night.target(who, data).is_some_and(|target| target.id == enemy.id);
        let falls_first = enemy.kind == Kind::Sniper && is_target && to_kill < left.seconds();
        (!falls_first && left > night.cowboys[who].wary).then_some((enemy.at, left.seconds()))
    });
    let (from, left) = least(threats, |threat| threat.1)?;
    if !arena.is_in_sight(from, me) {
        return (left < 2.0 * SPARE_TIME).then_some(me);
    }
    let place = shelter(who, from, night, data)?;
    let run = place.distance(me) / data.cowboy.speed;
    (run - 0.3..1.3 * run + SPARE_TIME).contains(&left).then_some(place)
}
