//! The logo: letters of bone in relief, edged in gold, with a «y» of blood.

use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};

use crate::hud::{
    pen::{Pen, Style},
    theme::{BLOOD, EMBER, GOLD},
};

/// Where along a word each drip hangs, and how long it grows.
const DRIPS: [(f32, f32); 4] = [(0.2, 0.2), (0.47, 0.34), (0.66, 0.16), (0.88, 0.26)];

/// `rect` is twice as wide as it is tall. `burst` is the light of its entrance, from 1 to 0.
pub fn draw(pen: &Pen, rect: Rect, burst: f32) {
    let size = (rect.height() * 0.33).round();
    let breath = 0.42 + 0.1 * (pen.time * 1.4).sin();
    pen.picture("glow", rect.scale_from_center(1.5), Color32::from_black_alpha(200));
    pen.glow(rect.scale_from_center(1.4), Color32::from_rgb(210, 60, 18), breath);
    fog(pen, rect);
    super::parts::motes(pen, rect.expand2(vec2(0.0, rect.height() * 0.25)), 26, EMBER);

    let word = |text, size| pen.lettering(Vec2::splat(f32::INFINITY), Style::logo(size), text);
    let (first, last) = (word("Sangre", size), word("Ceniza", size));
    let (upper, lower) = (rect.lerp_inside(vec2(0.46, 0.26)), rect.lerp_inside(vec2(0.6, 0.66)));
    drips(pen, first.calc_bounds().translate(upper.to_vec2()), size);
    let bone = [Color32::from_rgb(255, 250, 232), Color32::from_rgb(176, 156, 120)];
    relief(pen, &first, upper, bone);
    relief(pen, &last, lower, bone);
    let before = pos2(lower.x + last.calc_bounds().left() - size * 0.5, lower.y - size * 0.05);
    relief(
        pen,
        &word("y", (size * 0.8).round()),
        before,
        [Color32::from_rgb(255, 52, 44), Color32::from_rgb(112, 6, 14)],
    );

    let bar = Rect::from_center_size(
        rect.center_bottom() - vec2(0.0, 6.0),
        vec2(rect.width() * 0.9, 2.5),
    );
    pen.band(bar, GOLD);
    pen.diamond(bar.center(), 10.0, GOLD);
    pen.diamond(bar.center(), 6.5, BLOOD);
    if burst > 0.0 {
        pen.glow(rect.scale_from_center(2.4 - burst), Color32::from_rgb(255, 220, 170), burst);
    }
}

fn relief(pen: &Pen, word: &Mesh, at: Pos2, face: [Color32; 2]) {
    for depth in [6.0, 4.5, 3.0] {
        pen.stamp(word, at + vec2(depth * 0.35, depth), [Color32::from_rgb(26, 10, 8); 2]);
    }
    for step in 0..8 {
        let off = Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * 1.6;
        pen.stamp(word, at + off, [GOLD, Color32::from_rgb(122, 76, 20)]);
    }
    pen.stamp(word, at, face);
}

fn drips(pen: &Pen, word: Rect, size: f32) {
    for (along, length) in DRIPS {
        let cycle = (pen.time * 0.17 + along * 7.0).fract();
        let top = pos2(word.left() + word.width() * along, word.center().y + size * 0.16);
        let tip = top + vec2(0.0, size * (0.12 + length * (cycle * 1.4).min(1.0)));
        pen.shape(egui::Shape::line_segment([top, tip], (size * 0.035, BLOOD)));
        let fall = (cycle - 0.85).max(0.0) / 0.15;
        pen.disc(
            tip + vec2(0.0, fall * fall * size),
            size * 0.036,
            BLOOD.gamma_multiply(1.0 - fall),
        );
    }
}

fn fog(pen: &Pen, rect: Rect) {
    for bank in 0..3 {
        let drift = (pen.time * 0.03 + bank as f32 / 3.0).fract();
        let centre = rect.lerp_inside(vec2(drift * 1.2 - 0.1, 0.98 + 0.04 * bank as f32));
        let bank = Rect::from_center_size(centre, rect.size() * vec2(0.8, 0.36));
        pen.glow(bank, Color32::from_rgb(70, 78, 92), 4.0 * drift * (1.0 - drift));
    }
}
