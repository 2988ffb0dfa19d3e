//! What enemies can see, shown to the player in highlighter.

use egui::Color32;
use glam::{Vec2, vec2};

use super::{
    enemies::{corridor_of, visible},
    scene::Scene,
};
use crate::{
    level::{CORRIDOR, Rect, Side},
    paint::pen::{GREEN, INK, Pen, RED, WHITE, at, corners},
    rules::{Enemy, Heading, Pedro, SIGHT_SPREAD},
};

const WARY: Color32 = Color32::from_rgb(255, 170, 0);
const ALARMED: Color32 = Color32::from_rgb(255, 60, 50);

pub fn sight(pen: &mut Pen, scene: &Scene) {
    for enemy in visible(scene, 8.0) {
        match enemy.heading {
            Heading::Along(side) if enemy.body.is_in_front() => wedge(pen, scene, enemy, side),
            Heading::Out => funnel(pen, scene, enemy.body.feet(), 0.3),
            Heading::In => funnel(pen, scene, enemy.body.feet(), 0.0),
            Heading::Along(_) => {}
        }
    }
}

fn wedge(pen: &mut Pen, scene: &Scene, enemy: &Enemy, side: Side) {
    let feet = scene.position(&enemy.body).truncate();
    let eye = enemy.eye().with_x(feet.x);
    let range = side.sign() * scene.run.tuning.breed(enemy.kind).sight;
    let ray = Rect::around(eye, Vec2::splat(0.05));
    let reach = scene.run.terrain().hit_x(ray, range).unwrap_or(range);
    let colour = if enemy.is_after_him() { ALARMED } else { WARY };
    let spread = 0.4 + reach.abs() * SIGHT_SPREAD;
    let far = [eye.y - spread, (eye.y + spread).min(feet.y)].map(|y| vec2(eye.x + reach, y));
    let [near_tint, far_tint] = [0.4, 0.13].map(|opacity| colour.gamma_multiply(opacity));
    let corners = [eye - Vec2::Y * 0.15, far[0], far[1], eye + Vec2::Y * 0.3];
    pen.wash(corners, [near_tint, far_tint, far_tint, near_tint]);
    if enemy.charge > 0 {
        let pulse = &scene.run.tuning.pulse;
        let y = feet.y - if enemy.aims_high { pulse.high } else { pulse.low };
        for dash in 2..(reach.abs() * 2.0) as u8 {
            let x = eye.x + side.sign() * f32::from(dash) / 2.0;
            pen.stroke(&[vec2(x, y), vec2(x + side.sign() * 0.22, y)], 0.05, RED);
        }
    }
}

/// The stretch watched from a corridor: wide where he would stand, narrow where he would roll.
fn funnel(pen: &mut Pen, scene: &Scene, mouth: Vec2, opacity: f32) {
    let watch = &scene.run.tuning.watch;
    let [wide, narrow] =
        [watch.upright_span, watch.rolling_span].map(|span| span - Pedro::UPRIGHT.x / 2.0);
    let waist = -Pedro::ROLLED_UP.y - 0.05;
    let bands = [(wide, -CORRIDOR.y, waist), (narrow, waist, 0.0)];
    for (span, top, bottom) in bands.into_iter().filter(|_| opacity > 0.0) {
        let band = Rect::between(vec2(-span, top), vec2(span, bottom)).shifted(mouth);
        pen.wash(corners(band), [ALARMED.gamma_multiply(opacity); 4]);
    }
    let colour = if opacity > 0.0 { RED } else { GREEN.gamma_multiply(0.6) };
    let rim = [vec2(wide, -CORRIDOR.y), vec2(wide, waist), vec2(narrow, waist), vec2(narrow, 0.0)];
    for (pair, way) in rim.windows(2).flat_map(|pair| [(pair, 1.0), (pair, -1.0)]) {
        pen.stroke(&[pair[0], pair[1]].map(|end| mouth + end * vec2(way, 1.0)), 0.05, colour);
    }
}

/// An eye over each corridor in use. It droops before it shuts; then a bar runs out.
pub fn signs(pen: &mut Pen, scene: &Scene) {
    for enemy in visible(scene, 4.0).filter(|enemy| !enemy.body.is_in_front()) {
        let Some(mouth) = corridor_of(scene.run, enemy) else { continue };
        let place = at(mouth - vec2(0.0, CORRIDOR.y - 0.3)).scaled(1.4);
        if enemy.heading == Heading::Out {
            let stare = f32::from(scene.run.tuning.watch.stare.0.max(1));
            let open = enemy.looks_away_in().map_or(1.0, |left| f32::from(left) / stare);
            pen.sprite("eye_open", place.stretched(1.0, 0.25 + 0.75 * open));
        } else {
            pen.sprite("eye_shut", place);
            let bar = |half: f32| [-half, half].map(|x| place.of(vec2(x, 0.48)));
            let left = (1.0 - enemy.body.position.z) * 0.9;
            for (extra, width, colour) in
                [(0.03, 0.2, INK), (0.0, 0.12, GREEN.lerp_to_gamma(WHITE, 0.3))]
            {
                pen.stroke(&bar(left + extra), width, colour);
            }
        }
    }
}
