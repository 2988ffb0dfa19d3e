//! The three cards between endless waves, and the list of those he has taken.

use egui::{Align, Align2, Key, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use shared::{host::Frame, input::Device, locale::Texts};

use super::{
    Canvas, Icon,
    menu::{self, Spot},
    theme::{self, CYAN, GOLD, GREEN, MUTED, NIGHT, ROUNDING, WHITE, heavy, plain},
    words,
};
use crate::{animation::motion::ease_out, data::Upgrade, game::Game, rules::Command};

/// No card can be picked for this long, so that a late press of the fire key picks none.
const DEALING_TIME: f32 = 0.6;
const ENTRY_HEIGHT: f32 = 66.0;
const DIGITS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];

pub fn show(canvas: &Canvas, ui: &Ui, cards: &[Upgrade], age: f32) -> Option<Command> {
    let mut painter = canvas.painter.clone();
    painter.set_opacity(ease_out(age / 0.3));
    painter.rect_filled(canvas.rect, 0.0, NIGHT.gamma_multiply(0.5));
    let (size, step) = match canvas.is_upright() {
        true => (vec2((canvas.rect.width() - 32.0).min(420.0), 122.0), vec2(0.0, 136.0)),
        false => (vec2(236.0, 300.0), vec2(260.0, 0.0)),
    };
    let middle = canvas.rect.center() + vec2(0.0, 40.0);
    paint_heading(canvas, &painter, middle - vec2(0.0, size.y / 2.0 + step.y + 66.0));
    let mut choice = None;
    for ((place, &card), digit) in (0u8..).zip(cards).zip(DIGITS) {
        let from_middle = f32::from(place) - (cards.len() - 1) as f32 / 2.0;
        let slide = 24.0 * (1.0 - ease_out((age - 0.06 * f32::from(place)) / 0.35));
        let rect = Rect::from_center_size(middle + step * from_middle + vec2(0.0, slide), size);
        let spot = Spot::new(ui, &painter, rect, &format!("card-{}", place + 1));
        paint_card(canvas, &painter, rect, card, spot.lit);
        if canvas.frame.prompts.device == Device::Keyboard {
            let digit = heavy(13.0, MUTED).line(&painter, (place + 1).to_string());
            digit.paint(&painter, Align2::RIGHT_TOP, rect.right_top() + vec2(-12.0, 8.0));
        }
        if spot.chosen || ui.input(|input| input.key_pressed(digit)) {
            choice = Some(Command::Pick(place));
        }
    }
    choice.filter(|_| age >= DEALING_TIME)
}

/// It shows the girl's life, since that decides which card is best.
fn paint_heading(canvas: &Canvas, painter: &Painter, centre: Pos2) {
    let (texts, night) = (canvas.frame.texts, canvas.game.night());
    let title =
        heavy(34.0, WHITE).fitted(painter, texts.get("cards-title"), canvas.rect.width() - 40.0);
    menu::headline(painter, &title, centre, [WHITE, CYAN]);
    let next = texts.with("message-cleared", &[("next", (night.wave + 1).into())]);
    let life = texts.with("hud-life", &[("life", night.life.into())]);
    let status =
        plain(15.0, WHITE).fitted(painter, format!("{next} · {life}"), canvas.rect.width() - 40.0);
    status.paint(painter, Align2::CENTER_CENTER, centre + vec2(0.0, 38.0));
}

fn paint_card(canvas: &Canvas, painter: &Painter, rect: Rect, card: Upgrade, lit: bool) {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let fill = NIGHT.lerp_to_gamma(CYAN, if lit { 0.15 } else { 0.05 });
    let border = Stroke::new(1.0, CYAN.gamma_multiply(0.65));
    painter.rect(rect, ROUNDING, fill, border, StrokeKind::Inside);
    let (icon, icon_size, mut at, width, align) = match canvas.is_upright() {
        true => (
            rect.left_center() + vec2(56.0, -7.0),
            84.0,
            rect.min + vec2(110.0, 10.0),
            rect.width() - 122.0,
            Align::LEFT,
        ),
        false => (
            rect.center_top() + vec2(0.0, 80.0),
            118.0,
            rect.center_top() + vec2(0.0, 148.0),
            rect.width() - 28.0,
            Align::Center,
        ),
    };
    theme::halo(
        painter,
        icon,
        0.0,
        icon_size * 0.62,
        CYAN.gamma_multiply(if lit { 0.6 } else { 0.35 }),
    );
    let bob = if lit { 3.0 * (canvas.now * 3.0).sin() } else { 0.0 };
    Icon::Upgrade(card).paint(painter, icon + vec2(0.0, bob), icon_size, 1.0);

    let level = game.night().upgrades.level(card).saturating_add(1);
    let (tag, tag_colour) = match level {
        1 => (texts.get("card-new"), GREEN),
        _ => (texts.with("card-level", &[("level", level.into())]), GOLD),
    };
    let pips = match canvas.is_upright() {
        true => icon + vec2(0.0, 49.0),
        false => rect.center_bottom() - vec2(0.0, 17.0),
    };
    let levels = game.data().endless.upgrades.get(&card).map_or(level, |numbers| numbers.levels);
    paint_pips(painter, pips, level, levels);
    let about = words::upgrade_about(card, level, game.data(), canvas.frame);
    let labels = [
        heavy(11.0, tag_colour).line(painter, tag),
        heavy(21.0, WHITE).fitted(painter, words::upgrade_name(card, texts), width),
        plain(if canvas.is_upright() { 14.0 } else { 16.0 }, CYAN)
            .wrapped(painter, about, width, align),
    ];
    for label in labels {
        at.y += label.paint(painter, Align2([align, Align::TOP]), at).height() + 1.0;
    }
}

/// One for each level, lit up to the level on offer. An upgrade with no near limit shows five.
fn paint_pips(painter: &Painter, centre: Pos2, level: u8, levels: u8) {
    let count = levels.min(5);
    for pip in 0..count {
        let x = (f32::from(pip) - f32::from(count - 1) / 2.0) * 18.0;
        theme::star(painter, centre + vec2(x, 0.0), 7.0, pip < level);
    }
}

/// His upgrades with their levels and, while there is room, what each does.
pub fn list_owned(game: &Game, frame: &Frame, ui: &mut Ui) {
    let owned: Vec<_> = game.night().upgrades.owned().collect();
    let room = ui.available_size();
    let columns = if room.x > 520.0 { 2 } else { 1 };
    let rows = owned.len().div_ceil(columns) as f32;
    let size = vec2(room.x / columns as f32, (room.y / rows).min(ENTRY_HEIGHT));
    let (page, _) = ui.allocate_exact_size(vec2(room.x, size.y * rows), Sense::hover());
    for (place, (upgrade, level)) in owned.into_iter().enumerate() {
        let corner = page.min + size * vec2((place % columns) as f32, (place / columns) as f32);
        let about = words::upgrade_about(upgrade, level, game.data(), frame);
        let entry = Rect::from_min_size(corner, size).shrink(2.0);
        paint_entry(ui.painter(), entry, (upgrade, level), about, frame.texts);
    }
}

fn paint_entry(
    painter: &Painter,
    rect: Rect,
    (upgrade, level): (Upgrade, u8),
    about: String,
    texts: &Texts,
) {
    theme::panel(painter, rect);
    let side = rect.height();
    Icon::Upgrade(upgrade).paint(
        painter,
        rect.left_center() + vec2(side / 2.0 + 3.0, 0.0),
        side - 6.0,
        1.0,
    );
    let text = rect.with_min_x(rect.left() + side + 8.0).with_max_x(rect.right() - 10.0);
    let name = heavy(15.0, WHITE).line(painter, words::upgrade_name(upgrade, texts));
    let about = plain(12.0, CYAN).wrapped(painter, about, text.width(), Align::LEFT);
    let mut line = text.center().y;
    if name.size().y + about.size().y <= side {
        line -= about.size().y / 2.0;
        about.paint(painter, Align2::LEFT_TOP, pos2(text.left(), line + name.size().y / 2.0));
    }
    name.paint(painter, Align2::LEFT_CENTER, pos2(text.left(), line));
    let level =
        heavy(10.0, GOLD).line(painter, texts.with("card-level", &[("level", level.into())]));
    level.paint(painter, Align2::RIGHT_CENTER, pos2(text.right(), line));
}
