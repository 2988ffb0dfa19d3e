//! The two panels in the top corners.

use egui::{Align2, Rect, pos2, vec2};

use super::{
    Canvas, Icon,
    theme::{self, CYAN, RED, WHITE, heavy, plain},
    words,
};
use crate::{animation::motion::fade, rules::Mode};

pub const MARGIN: f32 = 12.0;
const PADDING: f32 = 11.0;
const FIGURES_WIDTH: f32 = 108.0;

/// What the corners take, so that the rest of the HUD can keep clear.
pub struct Corners {
    pub left: Rect,
    pub right: Rect,
}

pub fn paint(canvas: &Canvas, since_hurt: f32) -> Corners {
    let right = paint_figures(canvas, since_hurt);
    let heading = paint_heading(canvas, right.left() - canvas.rect.left() - 2.0 * MARGIN);
    Corners { left: heading.union(paint_strip(canvas, heading)), right }
}

fn paint_heading(canvas: &Canvas, widest: f32) -> Rect {
    let Canvas { painter, game, .. } = canvas;
    let (texts, best) = (canvas.frame.texts, game.progress().best_wave);
    let goal = match game.night().mode {
        Mode::Story => texts.with("hud-goal", &[("waves", game.data().waves.count.into())]),
        Mode::Endless if best > 1 => texts.with("hud-goal-record", &[("wave", best.into())]),
        Mode::Endless => texts.get("hud-goal-endless"),
    };
    let width = widest - 2.0 * PADDING;
    let title = heavy(16.0, CYAN).fitted(painter, texts.get("hud-title"), width);
    let goal = plain(13.0, WHITE).fitted(painter, goal, width);
    let size = vec2(title.size().x.max(goal.size().x) + 2.0 * PADDING, 54.0);
    let rect = Rect::from_min_size(canvas.rect.min + vec2(MARGIN, MARGIN), size);
    theme::panel(painter, rect);
    title.paint(painter, Align2::LEFT_CENTER, rect.min + vec2(PADDING, 18.0));
    goal.paint(painter, Align2::LEFT_CENTER, rect.min + vec2(PADDING, 37.0));
    rect
}

fn paint_figures(canvas: &Canvas, since_hurt: f32) -> Rect {
    let Canvas { painter, game, .. } = canvas;
    let (texts, night, data) = (canvas.frame.texts, game.night(), game.data());
    let corner = canvas.rect.right_top() + vec2(-MARGIN, MARGIN);
    let rect = Align2::RIGHT_TOP.anchor_size(corner, vec2(FIGURES_WIDTH, 86.0));
    let hurt = fade(since_hurt, 0.4);
    theme::edged_panel(painter, rect, CYAN.lerp_to_gamma(RED, hurt));
    let wave_key = if night.mode == Mode::Story { "hud-wave" } else { "hud-wave-endless" };
    let wave = [("wave", night.wave.into()), ("waves", data.waves.count.into())];
    let rows = [
        (texts.with(wave_key, &wave), CYAN),
        (texts.with("hud-aliens", &[("count", night.enemies.len().into())]), WHITE),
        (texts.with("hud-life", &[("life", night.life.into())]), WHITE.lerp_to_gamma(RED, hurt)),
    ];
    let inner = rect.shrink(PADDING);
    for ((text, colour), y) in rows.into_iter().zip([17.0, 37.0, 57.0]) {
        let label = heavy(15.0, colour).fitted(painter, text, inner.width());
        label.paint(painter, Align2::LEFT_CENTER, pos2(inner.left(), rect.top() + y));
    }
    let life = night.life as f32 / data.girl.life as f32;
    theme::bar(painter, inner.with_min_y(inner.bottom() - 5.0), life, theme::life_colour(life));
    rect
}

/// Under the heading: his upgrades, or, once he has a time to beat, the clock and its star.
fn paint_strip(canvas: &Canvas, heading: Rect) -> Rect {
    let Canvas { painter, game, .. } = canvas;
    let (night, data) = (game.night(), game.data());
    let strip = Rect::from_min_size(heading.left_bottom() + vec2(0.0, 6.0), vec2(84.0, 26.0));
    if night.mode == Mode::Endless {
        let step = (if canvas.is_upright() { 175.0 } else { 250.0 }
            / night.upgrades.owned().count() as f32)
            .min(28.0);
        for (place, (upgrade, _)) in (0u8..).zip(night.upgrades.owned()) {
            let centre = strip.left_center() + vec2(13.0 + step * f32::from(place), 0.0);
            Icon::Upgrade(upgrade).paint(painter, centre, (step + 2.0).min(28.0), 1.0);
        }
    } else if game.progress().wins > 0 {
        theme::panel(painter, strip);
        let on_par = night.clock < data.waves.par && !night.girl_was_hurt;
        theme::star(painter, strip.left_center() + vec2(15.0, 0.0), 8.0, on_par);
        let time = words::time(night.clock, canvas.frame.texts);
        let label = heavy(13.0, WHITE).fitted(painter, time, 50.0);
        label.paint(painter, Align2::LEFT_CENTER, strip.left_center() + vec2(28.0, 0.0));
    }
    strip
}
