//! The page on which one of the ten nights is chosen.

use egui::{Align, Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use shared::input::Device;

use super::{
    Canvas, Icon,
    menu::{self, Button, Column, Rank, Spot},
    theme::{self, CYAN, GOLD, MUTED, NIGHT, RED, ROUNDING, SLOT, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::motion::ease_out,
    data::{Map, NightNumber},
    rules::{Command, Mode},
};

const COLUMNS: u8 = 5;
const HEADING: f32 = 62.0;
const BUTTONS: f32 = 40.0;
const HAY: Color32 = Color32::from_rgb(196, 150, 62);

pub fn show(canvas: &Canvas, ui: &Ui, age: f32, chosen: &mut NightNumber) -> Option<Command> {
    let mut painter = canvas.painter.clone();
    painter.rect_filled(canvas.rect, 0.0, NIGHT.gamma_multiply(0.72));
    painter.set_opacity(ease_out(age / 0.3));
    let (width, tile, gap, detail) = canvas.layout().pick(
        (720.0, 116.0, 12.0, 138.0),
        ((canvas.rect.width() - 24.0).min(420.0), 104.0, 8.0, 226.0),
        (316.0, 120.0, 8.0, 254.0),
    );
    let (tiles, rest) =
        (HEADING + 2.0 * (tile + gap), detail + menu::GAP + canvas.layout().target(BUTTONS));
    // On a phone's side the detail is beside the tiles.
    let size =
        if canvas.is_sideways() { vec2(width + 328.0, tiles) } else { vec2(width, tiles + rest) };
    let whole = Rect::from_center_size(canvas.rect.center(), size);
    let mut column = Column(whole.with_max_x(whole.left() + width));
    paint_heading(canvas, &painter, column.take(HEADING));

    // A finger cannot hover to read about a night, so its tap only chooses one.
    let by_touch = canvas.frame.prompts.device == Device::Touch;
    let grid = column.take(2.0 * (tile + gap));
    let step = vec2((width + gap) / f32::from(COLUMNS), tile + gap);
    let mut start = None;
    // The first tile shown gets the focus, so that is the night to play next.
    let first = canvas.game.progress().next_night();
    for number in [first].into_iter().chain(NightNumber::all().filter(|&it| it != first)) {
        let place = number.get() - 1;
        let corner = grid.min + step * vec2((place % COLUMNS).into(), (place / COLUMNS).into());
        let rect = Rect::from_min_size(corner, step - Vec2::splat(gap));
        let spot = Spot::new(ui, &painter, rect, &format!("night-{}", number.get()));
        if spot.chosen || (spot.lit && !by_touch) {
            *chosen = number;
        }
        start = start.or((spot.chosen && !by_touch).then_some(Command::Start(Mode::Night(number))));
        paint_tile(canvas, &painter, rect, number, *chosen == number);
    }
    if canvas.is_sideways() {
        column = Column(whole.with_min_x(whole.left() + width + menu::GAP));
    }
    paint_detail(canvas, &painter, column.take(detail), *chosen);
    column.take(menu::GAP);

    let mut buttons = vec![(Button::plain("to-title", Rank::Other), Command::Title)];
    if by_touch {
        let mode = Mode::Night(*chosen);
        let rank = if canvas.game.is_open(mode) { Rank::Main } else { Rank::Locked };
        buttons.push((Button::plain("start", rank), Command::Start(mode)));
    }
    column.buttons(BUTTONS, (canvas, ui, &painter), buttons).or(start)
}

fn paint_heading(canvas: &Canvas, painter: &Painter, rect: Rect) {
    let (texts, stars) = (canvas.frame.texts, canvas.game.progress().night_stars());
    let title = heavy(28.0, WHITE).fitted(painter, texts.get("nights"), rect.width());
    menu::headline(painter, &title, rect.center_top() + vec2(0.0, 14.0), [WHITE, CYAN]);
    let count =
        plain(13.0, GOLD).line(painter, texts.with("nights-stars", &[("stars", stars.into())]));
    count.paint(painter, Align2::CENTER_CENTER, rect.center_top() + vec2(0.0, 45.0));
}

fn paint_tile(
    canvas: &Canvas,
    painter: &Painter,
    rect: Rect,
    number: NightNumber,
    is_chosen: bool,
) {
    let game = canvas.game;
    let is_open = game.is_open(Mode::Night(number));
    let fill = NIGHT.lerp_to_gamma(CYAN, if is_chosen { 0.22 } else { 0.04 });
    let edge = Stroke::new(if is_chosen { 3.0 } else { 1.0 }, if is_open { CYAN } else { MUTED });
    painter.rect(rect, ROUNDING, fill, edge, StrokeKind::Inside);
    let radius = (rect.width() / 2.0 - 6.0).min(rect.height() / 2.0 - 15.0);
    let (centre, number_at) = match canvas.layout().is_phone() {
        true => (rect.center() + vec2(0.0, 1.0), rect.center_top() + vec2(0.0, 11.0)),
        false => (rect.center() - vec2(0.0, 8.0), rect.left_top() + vec2(17.0, 16.0)),
    };
    let mut plan = painter.clone();
    plan.multiply_opacity(if is_open { 1.0 } else { 0.25 });
    paint_map(&plan, &game.data().night(number).map, centre, radius);
    let digits = heavy(
        if canvas.layout().is_phone() { 13.0 } else { 18.0 },
        if is_open { WHITE } else { MUTED },
    );
    digits.line(painter, number.get().to_string()).paint(painter, Align2::CENTER_CENTER, number_at);
    if !is_open {
        return paint_padlock(painter, centre);
    }
    for (place, earned) in [-1.0, 0.0, 1.0].into_iter().zip(stars_of(canvas, number)) {
        theme::star(painter, rect.center_bottom() + vec2(place * 16.0, -12.0), 7.0, earned);
    }
}

/// The ground from above, as the camera first sees it.
fn paint_map(painter: &Painter, map: &Map, centre: Pos2, radius: f32) {
    let scale = radius / map.arena.radius;
    let place = |at: glam::Vec2| centre - vec2(at.x, at.y) * scale;
    painter.circle(centre, radius, SLOT, Stroke::new(1.0, CYAN));
    for (cover, colour, size) in [(&map.arena.cubes, CYAN, 1.0), (&map.arena.bales, HAY, 0.7)] {
        let size = Vec2::splat(map.arena.cube_size * scale * size);
        for piece in cover {
            painter.rect_filled(Rect::from_center_size(place(piece.at), size), 0.0, colour);
        }
    }
    for &keg in &map.kegs {
        painter.circle_filled(place(keg), 0.8 * scale, RED);
    }
    for &lantern in &map.lanterns {
        painter.circle_stroke(place(lantern), 1.3 * scale, Stroke::new(1.0, GOLD));
    }
    painter.circle_filled(place(map.girl), scale, WHITE);
}

fn paint_padlock(painter: &Painter, centre: Pos2) {
    painter.circle_stroke(centre - vec2(0.0, 5.0), 6.0, Stroke::new(3.0, MUTED));
    painter.rect_filled(
        Rect::from_center_size(centre + vec2(0.0, 4.0), vec2(20.0, 15.0)),
        3.0,
        MUTED,
    );
    painter.circle_filled(centre + vec2(0.0, 4.0), 2.5, NIGHT);
}

fn stars_of(canvas: &Canvas, number: NightNumber) -> [bool; 3] {
    canvas.game.progress().nights.get(&number).map_or([false; 3], |record| record.stars)
}

/// The night's name and idea and, beside or under them, what its stars are for.
fn paint_detail(canvas: &Canvas, painter: &Painter, rect: Rect, number: NightNumber) {
    let (game, texts, mode) = (canvas.game, canvas.frame.texts, Mode::Night(number));
    theme::panel(painter, rect);
    let inner = rect.shrink(14.0);
    let (about, goals) = match canvas.layout().is_phone() {
        true => inner.split_top_bottom_at_y(inner.bottom() - 84.0),
        false => inner.split_left_right_at_fraction(0.58),
    };
    Icon::Enemy(game.data().night(number).emblem).paint(
        painter,
        about.min + vec2(24.0, 22.0),
        52.0,
        1.0,
    );
    let name =
        heavy(19.0, WHITE).fitted(painter, words::night_title(number, texts), about.width() - 66.0);
    name.paint(painter, Align2::LEFT_CENTER, about.min + vec2(58.0, 11.0));
    let standing = match game.progress().nights.get(&number) {
        Some(record) => {
            texts.with("play-best", &[("time", words::time(record.best_time, texts).into())])
        }
        None if game.is_open(mode) => texts.get("night-unplayed"),
        None => texts.with("night-locked", &[("number", (number.get() - 1).into())]),
    };
    plain(12.0, GOLD).fitted(painter, standing, about.width() - 66.0).paint(
        painter,
        Align2::LEFT_CENTER,
        about.min + vec2(58.0, 34.0),
    );
    let idea = plain(14.0, CYAN).wrapped(
        painter,
        words::night_idea(number, texts),
        about.width() - 12.0,
        Align::LEFT,
    );
    idea.paint(painter, Align2::LEFT_TOP, about.min + vec2(0.0, 52.0));

    let rows = words::star_goals(mode, game.players(), game.data(), texts)
        .into_iter()
        .zip(stars_of(canvas, number));
    for (row, (goal, earned)) in (0u8..).zip(rows) {
        let at =
            pos2(goals.left() + 11.0, goals.top() + goals.height() * (f32::from(row) + 0.5) / 3.0);
        theme::star(painter, at, 10.0, earned);
        let goal = plain(14.0, WHITE).fitted(painter, goal, goals.width() - 30.0);
        goal.paint(painter, Align2::LEFT_CENTER, at + vec2(18.0, 0.0));
    }
}
