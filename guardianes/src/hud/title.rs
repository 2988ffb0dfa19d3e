//! The title screen.

use egui::{Painter, Rect, Ui, vec2};

use super::{
    Canvas,
    menu::{self, Button, Column, Rank},
    theme::{self, CYAN, GOLD, NIGHT, RED, WHITE, heavy},
    words,
};
use crate::{
    animation::motion::ease_out,
    rules::{Command, Day, Mode},
};

const LOGO_HEIGHT: f32 = 170.0;
const BUTTONS_HEIGHT: f32 = 240.0;

pub fn show(canvas: &Canvas, ui: &Ui, age: f32, opens_options: &mut bool) -> Option<Command> {
    let (mut painter, rect) = (canvas.painter.clone(), canvas.rect);
    painter.set_opacity(ease_out(age / 0.6));
    // The last row of buttons is taller on a phone.
    let height = BUTTONS_HEIGHT + canvas.layout().pick(0.0, 6.0, 6.0);
    let (logo, buttons) = if canvas.is_upright() {
        let buttons = menu::place(canvas, height);
        let top = rect.top() + (rect.height() - 600.0).max(0.0) * 0.25 + 8.0;
        (Rect::from_x_y_ranges(buttons.x_range(), top..=top + LOGO_HEIGHT), buttons)
    } else {
        let shade = vec2(rect.width() * 0.55, 0.0);
        theme::wash(
            &painter,
            [rect.left_top(), rect.left_bottom()],
            shade,
            NIGHT.gamma_multiply(0.7),
        );
        let (logo, gap) =
            if canvas.is_sideways() { (LOGO_HEIGHT * 0.55, 4.0) } else { (LOGO_HEIGHT, 36.0) };
        let mut column = Column(menu::place(canvas, logo + gap + height));
        (column.take(logo), column.0.with_min_y(column.0.top() + gap).shrink2(vec2(14.0, 0.0)))
    };
    paint_logo(canvas, &painter, logo);
    show_buttons(canvas, ui, &painter, Column(buttons), opens_options)
}

/// The name, under the profile's best stars.
fn paint_logo(canvas: &Canvas, painter: &Painter, rect: Rect) {
    let (texts, top) = (canvas.frame.texts, rect.center_top());
    let (stars, scale) = (canvas.game.progress().best_stars, rect.height() / LOGO_HEIGHT);
    for (star, (x, y, radius)) in
        (1..).zip([(-52.0, 36.0, 17.0), (0.0, 27.0, 24.0), (52.0, 36.0, 17.0)])
    {
        theme::star(painter, top + vec2(x, y) * scale, radius * scale, stars >= star);
    }
    let first =
        heavy((56.0 * scale).round(), WHITE).fitted(painter, texts.get("logo-top"), rect.width());
    menu::headline(painter, &first, top + vec2(0.0, 86.0 * scale), [WHITE, CYAN]);
    let second =
        heavy((36.0 * scale).round(), GOLD).fitted(painter, texts.get("logo-bottom"), rect.width());
    menu::headline(painter, &second, top + vec2(0.0, 147.0 * scale), [GOLD, RED]);
}

fn show_buttons(
    canvas: &Canvas,
    ui: &Ui,
    painter: &Painter,
    mut column: Column,
    opens_options: &mut bool,
) -> Option<Command> {
    let (texts, progress) = (canvas.frame.texts, canvas.game.progress());
    let story = match progress.best_time {
        Some(best) => texts.with("play-best", &[("time", words::time(best, texts).into())]),
        None => texts.get("play-new"),
    };
    let nights = match progress.night_stars() {
        0 => texts.get("nights-new"),
        stars => texts.with("nights-stars", &[("stars", stars.into())]),
    };
    let today = Day::at(canvas.frame.now);
    let (rank, endless, daily) = match canvas.game.is_open(Mode::Endless) {
        false => (Rank::Locked, texts.get("endless-locked"), texts.get("endless-locked")),
        true => (
            Rank::Other,
            match progress.best_wave {
                0 => texts.get("endless-new"),
                wave => texts.with("endless-best", &[("wave", wave.into())]),
            },
            match progress.daily.get(&today) {
                None => texts.get("daily-new"),
                Some(&score) => words::with_score("daily-best", score, texts),
            },
        ),
    };
    let button = |key, caption, rank| Button { key, caption: Some(caption), rank };
    let rows = [
        (58.0, vec![(button("play", story, Rank::Main), Command::Start(Mode::Story))]),
        (54.0, vec![(button("nights", nights, Rank::Other), Command::Nights)]),
        (
            54.0,
            vec![
                (button("endless", endless, rank), Command::Start(Mode::Endless)),
                (button("daily", daily, rank), Command::Start(Mode::Daily(today))),
            ],
        ),
    ];
    let choices = rows.map(|(height, row)| column.buttons(height, (canvas, ui, painter), row));
    let players = if canvas.game.players().is_one() { "to-lobby" } else { "to-lobby-pair" };
    let ways_out =
        [(players, Some(Command::Lobby)), ("options", None), ("leave", Some(Command::Leave))];
    let ways_out = ways_out.map(|(key, command)| (Button::plain(key, Rank::Other), command));
    let way_out = column.buttons(38.0, (canvas, ui, painter), ways_out.into());
    *opens_options = way_out == Some(None);
    choices.into_iter().flatten().next().or(way_out.flatten())
}
