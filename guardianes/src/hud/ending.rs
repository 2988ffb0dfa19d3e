//! Victory and defeat.

use egui::{Align, Align2, Color32, Painter, Rect, Ui, pos2, vec2};

use super::{
    Canvas,
    menu::{self, Button, Column, Rank},
    theme::{self, CYAN, GOLD, MUTED, RED, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::{
        FIRST_STAR_DELAY, STAR_INTERVAL,
        motion::{ease_out, spring},
    },
    rules::{Command, Mode, Phase},
};

/// The panel waits for the camera, and for a thumb still on the fire key to let go.
const DELAY: f32 = 1.0;
const PADDING: f32 = 16.0;
const HEADLINE: f32 = 50.0;
const STARS: f32 = 86.0;
const LINE: f32 = 22.0;
const BUTTONS: f32 = 108.0;

pub fn show(canvas: &Canvas, ui: &Ui, age: f32) -> Option<Command> {
    if age < DELAY {
        return None;
    }
    let mut painter = canvas.painter.clone();
    painter.set_opacity(ease_out((age - DELAY) / 0.35));
    let won = canvas.game.night().phase == Phase::Won;
    let lines = lines(canvas, won);
    let stars = if won { STARS } else { 0.0 };
    let height = 2.0 * PADDING + HEADLINE + stars + LINE * lines.len() as f32 + BUTTONS;
    let rect = menu::place(canvas, height);
    theme::edged_panel(&painter, rect, if won { CYAN } else { RED });
    let mut column = Column(rect.shrink(PADDING));

    let (key, size, colours) =
        if won { ("victory", 42.0, [WHITE, GOLD]) } else { ("defeat", 30.0, [WHITE, RED]) };
    let headline =
        heavy(size, WHITE).fitted(&painter, canvas.frame.texts.get(key), column.0.width());
    menu::headline(&painter, &headline, column.take(HEADLINE).center() - vec2(0.0, 5.0), colours);
    if won {
        paint_stars(canvas, &painter, column.take(STARS), age);
    }
    for (text, colour) in lines {
        let row = column.take(LINE);
        let label = plain(16.0, colour).fitted(&painter, text, row.width());
        label.paint(&painter, Align2::CENTER_CENTER, row.center());
    }
    column.take(12.0);
    show_buttons(canvas, ui, &painter, column)
}

fn lines(canvas: &Canvas, won: bool) -> Vec<(String, Color32)> {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let (night, records) = (game.night(), game.records());
    let kills = texts.with("aliens-defeated", &[("count", night.kills.into())]);
    let mut lines = if won {
        let time = texts.with("time-taken", &[("time", words::time(night.clock, texts).into())]);
        vec![(texts.get("victory-text"), WHITE), (kills, CYAN), (time, CYAN)]
    } else {
        vec![(texts.with("wave-reached", &[("wave", night.wave.into())]), WHITE), (kills, CYAN)]
    };
    let best = game.progress().best_wave;
    if records.first_win {
        lines.push((texts.get("endless-opened"), GOLD));
    } else if records.time || records.wave {
        lines.push((texts.get("new-record"), GOLD));
    } else if night.mode == Mode::Endless && best > 0 {
        lines.push((texts.with("endless-best", &[("wave", best.into())]), MUTED));
    }
    lines
}

/// Each star says what it is for, earned or not.
fn paint_stars(canvas: &Canvas, painter: &Painter, rect: Rect, age: f32) {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let par = game.data().waves.par.seconds().round() as u32;
    let width = rect.width() / 3.0;
    for (star, key) in (0u8..).zip(["star-win", "star-unhurt", "star-par"]) {
        let centre = pos2(rect.left() + width * (f32::from(star) + 0.5), rect.top() + 24.0);
        let shown_for = age - FIRST_STAR_DELAY - STAR_INTERVAL * f32::from(star);
        let earned = star < game.night().stars(game.data()) && shown_for > 0.0;
        theme::star(painter, centre, 23.0, false);
        if earned {
            theme::halo(painter, centre, 0.0, 40.0, GOLD.gamma_multiply(0.45));
            theme::star(painter, centre, 25.0 * spring(shown_for / 0.3), true);
        }
        let text = texts.with(key, &[("seconds", par.into())]);
        let style = plain(11.0, if earned { GOLD } else { MUTED });
        let caption = style.wrapped(painter, text, 84.0, Align::Center);
        caption.paint(painter, Align2::CENTER_TOP, centre + vec2(0.0, 27.0));
    }
}

fn show_buttons(
    canvas: &Canvas,
    ui: &Ui,
    painter: &Painter,
    mut column: Column,
) -> Option<Command> {
    let button = |key, rank, rect, command| {
        Button { key, caption: None, rank }.show(canvas, ui, painter, rect).then_some(command)
    };
    let again = button("again", Rank::Main, column.take(46.0), Command::Again);
    column.take(12.0);
    let mut row = column.take(38.0);
    let mut endless = None;
    if canvas.game.night().mode == Mode::Story && canvas.game.is_open(Mode::Endless) {
        let (left, right) = row.split_left_right_at_fraction(0.62);
        let left = left.with_max_x(left.right() - 12.0);
        endless = button("endless", Rank::Other, left, Command::Start(Mode::Endless));
        row = right;
    }
    again.or(endless).or(button("to-title", Rank::Other, row, Command::Title))
}
