//! Marks on the floor that explain the rules.

use glam::{Vec2, Vec3};

use super::{Glows, Moment, colour};
use crate::{data::Upgrade, rules::Activity};

pub fn draw(moment: &Moment, cowboy: Vec2, glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    glows.pool(data.girl.at, 2.6, colour::CYAN * 0.035);
    if moment.game.in_menu() {
        return;
    }
    let mut ring_in_arena = |centre, radius, width, colour: Vec3| {
        let inside = |at: Vec2| (data.arena.radius - at.length()).clamp(0.0, 1.0);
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
        ring_in_arena(data.girl.at, gear.first_aid_range, 0.1, colour::GREEN * 0.12);
    }
    for barricade in &night.barricades {
        ring_in_arena(barricade.at, gear.barricade_lure, 0.06, colour::GOLD * 0.04);
    }
    if let Some(target) = night.target(data) {
        let light = if night.would_block(target, data) { colour::FIRE } else { colour::CYAN };
        let radius = data.enemy(target.kind).radius * 1.5 + 0.05 * (moment.now * 9.0).sin();
        glows.ring(target.at, radius, 0.08, light * 0.5);
    }
    draw_charge_lanes(moment, glows);
}

fn draw_charge_lanes(moment: &Moment, glows: &mut Glows) {
    for enemy in &moment.game.night().enemies {
        let (Activity::Aiming { distance, .. } | Activity::Rolling { distance }) = enemy.activity
        else {
            continue;
        };
        let along = |far: f32| enemy.at + enemy.facing * far;
        glows.stripe([along(0.0), along(distance)], 0.9, [colour::FIRE * 0.16, colour::RED * 0.08]);
        let side = enemy.facing.perp() * 0.45;
        let first = (moment.now * 5.0) % 1.5;
        for chevron in 0..((distance - first) / 1.5) as u8 {
            let far = first + 1.5 * f32::from(chevron);
            for wing in [side, -side] {
                glows.stripe([along(far) + wing, along(far + 0.45)], 0.09, [colour::FIRE * 0.6; 2]);
            }
        }
    }
}
