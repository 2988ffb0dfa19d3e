//! The two panels in the top corners.

use egui::{Align2, Pos2, Rect, Stroke, pos2, vec2};

use super::{
    Canvas,
    theme::{self, CYAN, GOLD, MUTED, RED, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::motion::fade,
    data::Feat,
    rules::{Cowboy, Mode, Who},
};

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
        Mode::Night(number) => words::night_title(number, texts),
        Mode::Daily(_) => texts.get("hud-goal-daily"),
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
    let waves = night.mode.last_wave(data);
    let wave_key = if waves.is_some() { "hud-wave" } else { "hud-wave-endless" };
    let wave = [("wave", night.wave.into()), ("waves", waves.unwrap_or(0).into())];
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

/// Under the heading: the score and his slots, or how the third star stands.
fn paint_strip(canvas: &Canvas, heading: Rect) -> Rect {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let (night, data) = (game.night(), game.data());
    let strip = Rect::from_min_size(heading.left_bottom() + vec2(0.0, 6.0), vec2(84.0, 26.0));
    match night.mode {
        Mode::Story if game.progress().wins == 0 => strip,
        Mode::Story => {
            let on_par = night.clock < data.waves.par && !night.girl_was_hurt();
            paint_star(canvas, strip, on_par, words::time(night.clock, texts))
        }
        Mode::Night(_) if night.is_retried => strip,
        Mode::Night(number) => {
            let feat = night.players().feat(number, data);
            let done = night.count(feat.deed());
            let key = match feat {
                Feat::AtLeast(..) => "hud-feat-least",
                Feat::AtMost(..) => "hud-feat-most",
            };
            let what = texts.get(&format!("night-{}-count", number.get())).into();
            let text = texts.with(
                key,
                &[("what", what), ("done", done.into()), ("count", feat.count().into())],
            );
            paint_star(canvas, strip.with_max_x(strip.left() + 176.0), feat.is_met_by(done), text)
        }
        Mode::Endless | Mode::Daily(_) => paint_run(canvas, strip),
    }
}

fn paint_star(canvas: &Canvas, strip: Rect, is_earned: bool, text: String) -> Rect {
    let painter = &canvas.painter;
    theme::panel(painter, strip);
    theme::star(painter, strip.left_center() + vec2(15.0, 0.0), 8.0, is_earned);
    let label = heavy(13.0, WHITE).fitted(painter, text, strip.width() - 34.0);
    label.paint(painter, Align2::LEFT_CENTER, strip.left_center() + vec2(28.0, 0.0));
    strip
}

/// The score with its multiplier and, for one who plays alone, his slots.
fn paint_run(canvas: &Canvas, strip: Rect) -> Rect {
    let (painter, night, data) = (&canvas.painter, canvas.game.night(), canvas.game.data());
    let strip = strip.with_max_x(strip.left() + 136.0);
    theme::panel(painter, strip);
    let points = canvas.frame.texts.lang().integer(night.score.points);
    let points = heavy(15.0, WHITE).fitted(painter, points, 86.0);
    points.paint(painter, Align2::LEFT_CENTER, strip.left_center() + vec2(PADDING, 0.0));
    let multiplier = heavy(15.0, GOLD).line(painter, format!("×{}", night.score.multiplier(data)));
    multiplier.paint(painter, Align2::RIGHT_CENTER, strip.right_center() - vec2(PADDING, 0.0));
    if !night.players().is_one() {
        return strip;
    }
    paint_slots(canvas, &night.cowboys[Who::First], strip.left_bottom() + vec2(13.0, 17.0));
    strip.with_max_y(strip.bottom() + 30.0)
}

/// A picture or a ring for each, in a row from the centre of the first.
pub fn paint_slots(canvas: &Canvas, cowboy: &Cowboy, first: Pos2) {
    let (painter, data, slots) = (&canvas.painter, canvas.game.data(), cowboy.upgrades.slots());
    for place in 0..data.long_run.slots {
        let centre = first + vec2(28.0 * f32::from(place), 0.0);
        match slots.get(usize::from(place)) {
            Some(&slot) => theme::card_picture(painter, slot.into(), centre, 27.0),
            None => drop(painter.circle_stroke(centre, 8.0, Stroke::new(1.0, MUTED))),
        }
    }
}
