//! Marks on the floor that explain the rules.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{Glows, Moment, colour};
use crate::{
    data::Upgrade,
    rules::{Cowboy, RESCUE_RADIUS, RESCUE_TIME, Who},
};

/// `places` are where the cowboys are seen.
pub fn draw(moment: &Moment, places: &[Vec2], glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    glows.pool(night.girl, 2.6, colour::CYAN * 0.035);
    if moment.game.in_menu() {
        return;
    }
    let gear = &data.endless.gear;
    if night.cowboys.iter().any(|it| it.supplies.bandages > 0) && night.life < data.girl.life {
        ring_in_arena(moment, glows, (night.girl, gear.first_aid_range, 0.1), colour::GREEN * 0.12);
    }
    for barricade in &night.barricades {
        ring_in_arena(
            moment,
            glows,
            (barricade.at, gear.barricade_lure, 0.06),
            colour::GOLD * 0.04,
        );
    }
    for (cowboy, &at) in night.cowboys.iter().zip(places) {
        let own = match cowboy.who {
            Who::First if !night.players().is_one() => colour::GOLD,
            Who::First | Who::Second => colour::CYAN,
        };
        if !night.players().is_one() {
            glows.ring(at, 0.75, 0.13, own * 0.8);
        }
        match cowboy.rescue {
            Some(helped) => draw_rescue(at, helped.share_of(RESCUE_TIME), moment, glows),
            None => draw_reach(cowboy, at, own, moment, glows),
        }
    }
}

fn ring_in_arena(
    moment: &Moment,
    glows: &mut Glows,
    (centre, radius, width): (Vec2, f32, f32),
    colour: Vec3,
) {
    let rim = moment.game.night().arena(moment.game.data()).radius;
    glows.ring_with(centre, radius, width, |at| colour * (rim - at.length()).clamp(0.0, 1.0));
}

/// Where his partner must stand. The ring fills as he is helped.
fn draw_rescue(at: Vec2, helped: f32, moment: &Moment, glows: &mut Glows) {
    let pulse = 0.35 + 0.15 * moment.flash * (moment.now * 6.0).sin();
    glows.ring(at, RESCUE_RADIUS, 0.08, colour::GREEN * pulse);
    let is_filled = |point: Vec2| (point - at).to_angle().rem_euclid(TAU) / TAU < helped;
    glows.ring_with(at, RESCUE_RADIUS, 0.24, |point| colour::GREEN * f32::from(is_filled(point)));
}

/// His ranges, and his target.
fn draw_reach(cowboy: &Cowboy, at: Vec2, own: Vec3, moment: &Moment, glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    let mut ring =
        |radius, width, colour| ring_in_arena(moment, glows, (at, radius, width), colour);
    let frenzy = cowboy.frenzy.is_running();
    ring(cowboy.range(data), 0.16, if frenzy { colour::GOLD * 0.2 } else { own * 0.12 });
    if cowboy.upgrades.level(Upgrade::Lasso) > 0 {
        ring(data.endless.gear.lasso_radius, 0.07, colour::GOLD * 0.1);
    }
    if let Some(near) = cowboy.upgrades.worth(Upgrade::PointBlank, data) {
        ring(near, 0.06, colour::FIRE * 0.08);
    }
    let Some(target) = night.target(cowboy.who, data) else { return };
    // The second's ring is the wider, so that both show round one enemy.
    let size = 1.5 + 0.5 * cowboy.who.index() as f32;
    let radius = data.enemy(target.kind).radius * size + 0.05 * (moment.now * 9.0).sin();
    if !night.would_block(cowboy.who, target, data) {
        return glows.ring(target.at, radius, 0.08, own * 0.5);
    }
    // A cross, not a ring, says that the shot would be wasted.
    for arm in [Vec2::ONE, Vec2::ONE.perp()].map(|way| way * radius) {
        glows.stripe([target.at - arm, target.at + arm], 0.14, [colour::FIRE * 0.6; 2]);
    }
}
