//! Where the good bot goes when nothing is about to hit it.

use glam::Vec2;

use super::{danger, least};
use crate::{
    data::{Data, Kind, Sky, keep_apart},
    rules::{Enemy, KegState, Night, Prize, RESCUE_RADIUS, Who},
};

/// It helps its partner up if that gives him back this many seconds.
const RESCUE_WORTH: f32 = 2.0;
/// An enemy that is nearer to its partner counts as this many seconds farther.
const LEFT_TO_PARTNER: f32 = 3.0;

/// Where it waits when there is nothing to do.
pub fn home(who: Who, night: &Night, data: &Data) -> Vec2 {
    night.start_of(who, data)
}

pub fn goal(who: Who, night: &Night, data: &Data) -> Vec2 {
    let me = night.cowboys[who].at;
    if let Some(saucer) = night.enemies.iter().find(|enemy| enemy.has_girl()) {
        return saucer.at;
    }
    let partner = night.partner_of(who);
    if let Some(fallen) = partner.filter(|it| it.is_fallen()) {
        let run = fallen.at.distance(me) / data.cowboy.speed;
        if run + RESCUE_WORTH < fallen.stunned.seconds() {
            return fallen.at.move_towards(me, RESCUE_RADIUS / 2.0);
        }
    }
    let is_his = |at: Vec2| {
        partner.is_some_and(|it| !it.is_fallen() && it.at.distance(at) < me.distance(at))
    };
    let worry = |enemy: &&Enemy| {
        let reach = if enemy.is_buried { 0.0 } else { night.cowboys[who].range(data) };
        let run = (enemy.at.distance(me) - reach).max(0.0) / data.cowboy.speed;
        let run = if is_his(enemy.at) { run + LEFT_TO_PARTNER } else { run };
        match night.map(data) {
            Some(_) => seconds_to_harm(enemy, night, data) + run,
            None => seconds_to_harm(enemy, night, data).min(3.0) + 2.0 * run,
        }
    };
    let threat = least(night.enemies.iter().filter(|enemy| !enemy.is_curled()), worry);
    let is_calm_for = |time| night.enemies.iter().all(|it| seconds_to_harm(it, night, data) > time);
    let calm = is_calm_for(if night.map(data).is_some() { 4.0 } else { 1.5 });
    let wanted = night.pickups.iter().filter(|pickup| {
        (pickup.prize != Prize::Heart || night.life < data.girl.life)
            && !is_his(pickup.at)
            && pickup.at.distance(me) < if calm { 12.0 } else { 3.0 }
    });
    let errand = least(wanted, |pickup| pickup.at.distance(me)).map(|pickup| pickup.at);
    let errand = errand.or_else(|| dim_lantern(who, night, threat, calm, data));
    match (errand, threat) {
        (Some(at), _) => at,
        (None, Some(enemy)) => keg_run(who, enemy, night, data)
            .unwrap_or_else(|| draw_fire(firing_place(who, enemy, night, data), night, data)),
        (None, None) if night.life < data.girl.life && night.cowboys[who].supplies.bandages > 0 => {
            night.girl - Vec2::Y * 1.5
        }
        (None, None) => home(who, night, data),
    }
}

/// What a boss aims at him would hit her too, so he keeps away from her while one is about.
fn draw_fire(place: Vec2, night: &Night, data: &Data) -> Vec2 {
    let is_aimed_at = night.map(data).is_some() && night.enemies.iter().any(|it| it.kind.is_boss());
    let is_needed = night.enemies.iter().any(|it| it.is_buried && it.at.distance(place) < 1.0);
    match is_aimed_at && !is_needed {
        true => keep_apart(place, night.girl, data.invasion.attacks.leap.radius + 0.6),
        false => place,
    }
}

fn seconds_to_harm(enemy: &Enemy, night: &Night, data: &Data) -> f32 {
    let numbers = data.enemy(enemy.kind);
    let walk = (enemy.at.distance(night.girl) - numbers.reach).max(0.0) / enemy.speed;
    match enemy.kind {
        Kind::Alien | Kind::Boss | Kind::Runner | Kind::Armoured | Kind::Spitter | Kind::Mole => {
            walk + numbers.attack_every.seconds()
        }
        // These do their harm from where they are, so they count as a few seconds away.
        Kind::Sniper => walk.min(3.5),
        Kind::Nest => 3.0,
        Kind::Mothership => 4.5,
        Kind::Bull | Kind::Eye => walk.min(if enemy.is_shut() { 6.0 } else { 2.5 }),
        Kind::Saucer => walk + 2.0,
    }
}

/// A lantern that would light its next enemy, or any that is low while there is time.
fn dim_lantern(
    who: Who,
    night: &Night,
    threat: Option<&Enemy>,
    calm: bool,
    data: &Data,
) -> Option<Vec2> {
    let (me, radius) = (night.cowboys[who].at, data.invasion.lantern.radius);
    let lights_threat = |at: Vec2| {
        threat.is_some_and(|it| {
            !night.is_lit(it.at, data)
                && it.at.distance(at) < radius
                && at.distance(me) < it.at.distance(me)
        })
    };
    let dim = night.lanterns.iter().filter(|it| it.burning.seconds() < 6.0).map(|it| it.at);
    least(dim.filter(|&at| calm || lights_threat(at)), |at| at.distance(me))
}

/// Through a keg that would roll into a crowd round this enemy, or first to the place behind it.
fn keg_run(who: Who, enemy: &Enemy, night: &Night, data: &Data) -> Option<Vec2> {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    let crowd = night.enemies.iter().filter(|it| it.at.distance(enemy.at) < 3.0 && it.is_exposed());
    let hit_points: u32 = crowd.map(|it| it.hit_points).sum();
    if hit_points < 5 || night.kegs.iter().any(|it| matches!(it.state, KegState::Rolling { .. })) {
        return None;
    }
    let ready = night.kegs.iter().filter(|it| it.state == KegState::Ready).map(|it| it.home);
    let useful = ready.filter(|&at| {
        at.distance(me) < 8.0
            && (2.0..13.0).contains(&at.distance(enemy.at))
            && arena.is_walkable(at, enemy.at)
    });
    let keg = least(useful, |at| at.distance(me))?;
    let shot = (enemy.at - keg).normalize_or_zero();
    let is_behind = (keg - me).normalize_or_zero().dot(shot) > 0.6;
    let side = shot.perp() * shot.perp_dot(me - keg).signum();
    Some(if is_behind { keg } else { keg - shot * 1.6 + side * 1.2 })
}

/// Beside a shield; otherwise just within range, heading for the next enemy meanwhile.
fn firing_place(who: Who, enemy: &Enemy, night: &Night, data: &Data) -> Vec2 {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    if enemy.is_shut() {
        return danger::shelter(who, enemy.at, night, data).unwrap_or(me);
    }
    if enemy.kind == Kind::Saucer {
        return if night.sky(data) == Sky::Meteors { me } else { home(who, night, data) };
    }
    if enemy.is_buried {
        let mut path = (0..12u8).map(|step| enemy.at + enemy.facing * 0.5 * f32::from(step));
        return path.find(|&at| arena.is_free(at, 0.3)).unwrap_or(enemy.at);
    }
    if !night.can_aim_at(who, enemy, data) {
        return enemy.at;
    }
    if enemy.kind == Kind::Armoured && night.sky(data) == Sky::Meteors {
        // She follows him, so its shield always faces him: it is left to walk under a meteor.
        return me;
    }
    if enemy.kind == Kind::Armoured {
        let side = enemy.facing.perp() * enemy.facing.perp_dot(me - enemy.at).signum();
        let flank = enemy.at + side * 2.2 - enemy.facing * 0.5;
        return if arena.is_free(flank, 0.45) { flank } else { enemy.at - enemy.facing * 2.0 };
    }
    let range = night.cowboys[who].range(data) - 1.0;
    let out_of_range = night.enemies.iter().filter(|other| other.at.distance(me) > range);
    let next = least(out_of_range, |other| other.at.distance(me)).map_or(me, |other| other.at);
    let place = enemy.at + (next - enemy.at).clamp_length_max(range);
    match (arena.is_in_sight(place, enemy.at), enemy.at.distance(me) > range) {
        (true, _) => place,
        (false, true) => enemy.at,
        (false, false) => me,
    }
}
