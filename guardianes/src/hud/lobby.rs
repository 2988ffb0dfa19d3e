//! The page on which a second player joins or leaves.

use egui::{Align, Align2, Painter, Rect, Ui, vec2};
use shared::input::MenuPress;

use super::{
    Canvas, Icon,
    menu::{self, Button, Column, GAP, Rank},
    theme::{self, CYAN, MUTED, WHITE, heavy, plain},
    words,
};
use crate::rules::{Command, Players, Who};

const HEADLINE: f32 = 48.0;
const SEAT: f32 = 74.0;
const ABOUT: f32 = 62.0;
const BUTTONS: f32 = 46.0;
const PADDING: f32 = 14.0;

pub fn show(canvas: &Canvas, ui: &Ui) -> Option<Command> {
    let (painter, texts) = (&canvas.painter, canvas.frame.texts);
    let height = HEADLINE + 2.0 * (SEAT + GAP) + ABOUT + BUTTONS;
    let mut rect = menu::place(canvas, height + 2.0 * PADDING);
    // On a phone's side it is wider, and its words take fewer lines.
    let spare = canvas.layout().pick(0.0, 0.0, 20.0);
    rect = rect.shrink2(vec2(0.0, spare / 2.0)).with_max_x(rect.right() + 8.0 * spare);
    theme::panel(painter, rect);
    let mut column = Column(rect.shrink(PADDING));
    let width = column.0.width();
    let headline = heavy(30.0, WHITE).fitted(painter, texts.get("lobby-title"), width);
    menu::headline(
        painter,
        &headline,
        column.take(HEADLINE).center() - vec2(0.0, 6.0),
        [WHITE, CYAN],
    );
    for who in Who::BOTH {
        paint_seat(canvas, painter, column.take(SEAT), who);
        column.take(GAP);
    }
    let about = plain(13.0, WHITE).wrapped(painter, texts.get("lobby-about"), width, Align::Center);
    about.paint(painter, Align2::CENTER_TOP, column.take(ABOUT - spare).center_top());

    let done = |key, rank| (Button::plain(key, rank), Command::Title);
    let alone = (Button::plain("lobby-alone", Rank::Other), Command::Seat(Players::One));
    let buttons = match canvas.game.players() {
        Players::One => vec![done("lobby-back", Rank::Other)],
        Players::Two => vec![done("lobby-ready", Rank::Main), alone],
    };
    column.buttons(BUTTONS, (canvas, ui, painter), buttons)
}

fn paint_seat(canvas: &Canvas, painter: &Painter, rect: Rect, who: Who) {
    let (frame, texts) = (canvas.frame, canvas.frame.texts);
    let is_taken = canvas.game.players().all().contains(&who);
    let colour = if is_taken { theme::colour_of(who) } else { MUTED };
    theme::edged_panel(painter, rect, colour);
    let face = rect.left_center() + vec2(36.0, 0.0);
    Icon::Cowboy(who).paint(painter, face, 60.0, if is_taken { 1.0 } else { 0.3 });

    let mut lines = vec![(words::player_name(who, texts), heavy(17.0, colour))];
    if is_taken {
        lines.push((words::keys_of(who, frame), plain(13.0, WHITE)));
    } else {
        let buttons = frame.seats.join.join(" / ");
        lines.push((texts.with("lobby-join", &[("buttons", buttons.into())]), heavy(14.0, WHITE)));
        lines.push((texts.get("lobby-join-pad"), plain(12.0, MUTED)));
    }
    if is_taken && who == Who::Second {
        let key = frame.prompts_of(who.into()).menu_label(MenuPress::Back);
        lines.push((texts.with("lobby-leave", &[("button", key.into())]), plain(12.0, MUTED)));
    }
    let mut at = rect.left_center() + vec2(72.0, -10.0 * (lines.len() - 1) as f32);
    for (text, style) in lines {
        style.fitted(painter, text, rect.width() - 82.0).paint(painter, Align2::LEFT_CENTER, at);
        at.y += 20.0;
    }
}
