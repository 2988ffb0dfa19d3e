//! Marks on the floor that explain the rules.

use glam::{Vec2, Vec3};

use super::{Glows, Moment, colour};
use crate::data::Upgrade;

pub fn draw(moment: &Moment, cowboy: Vec2, glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    glows.pool(night.girl, 2.6, colour::CYAN * 0.035);
    if moment.game.in_menu() {
        return;
    }
    let mut ring_in_arena = |centre, radius, width, colour: Vec3| {
        let inside = |at: Vec2| (night.arena(data).radius - at.length()).clamp(0.0, 1.0);
        glows.ring_with(centre, radius, width, |at| colour * inside(at));
    };
    let frenzy = night.cowboy.frenzy.is_running();
    let range_colour = if frenzy { colour::GOLD * 0.2 } else { colour::CYAN * 0.12 };
    ring_in_arena(cowboy, night.range(data), 0.16, range_colour);
    let gear = &data.endless.gear;
    if night.upgrades.level(Upgrade::Lasso) > 0 {
        ring_in_arena(cowboy, gear.lasso_radius, 0.07, colour::GOLD * 0.1);
    }
    if let Some(near) = night.upgrades.worth(Upgrade::PointBlank, data) {
        ring_in_arena(cowboy, near, 0.06, colour::FIRE * 0.08);
    }
    if night.supplies.bandages > 0 && night.life < data.girl.life {
        ring_in_arena(night.girl, gear.first_aid_range, 0.1, colour::GREEN * 0.12);
    }
    for barricade in &night.barricades {
        ring_in_arena(barricade.at, gear.barricade_lure, 0.06, colour::GOLD * 0.04);
    }
    if let Some(target) = night.target(data) {
        let radius = data.enemy(target.kind).radius * 1.5 + 0.05 * (moment.now * 9.0).sin();
        if !night.would_block(target, data) {
            return glows.ring(target.at, radius, 0.08, colour::CYAN * 0.5);
        }
        // A cross, not a ring, says that the shot would be wasted.
        for arm in [Vec2::ONE, Vec2::ONE.perp()].map(|way| way * radius) {
            glows.stripe([target.at - arm, target.at + arm], 0.14, [colour::FIRE * 0.6; 2]);
        }
    }
}
