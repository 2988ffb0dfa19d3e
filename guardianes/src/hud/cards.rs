//! The three cards between endless waves.

use egui::{Align, Align2, Color32, Key, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};
use shared::{input::Device, locale::Texts};

use super::{
    Canvas,
    menu::{self, Spot},
    theme::{self, CYAN, GOLD, GREEN, MUTED, NIGHT, ROUNDING, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::motion::ease_out,
    rules::{Card, Command, Cowboy, Who},
};

/// No card can be picked for this long, so that a late press of the fire key picks none.
pub const DEALING_TIME: f32 = 0.6;
const DIGITS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];

pub fn show(canvas: &Canvas, ui: &Ui, cards: &[Card], age: f32) -> Option<Command> {
    let cowboy = &canvas.game.night().cowboys[Who::First];
    let mut painter = canvas.painter.clone();
    painter.set_opacity(ease_out(age / 0.3));
    painter.rect_filled(canvas.rect, 0.0, NIGHT.gamma_multiply(0.5));
    let (size, step, drop, heading) = canvas.layout().pick(
        (vec2(236.0, 300.0), vec2(260.0, 0.0), 56.0, 102.0),
        (vec2((canvas.rect.width() - 32.0).min(420.0), 122.0), vec2(0.0, 136.0), 56.0, 102.0),
        (vec2(230.0, 236.0), vec2(242.0, 0.0), 52.0, 88.0),
    );
    let middle = canvas.rect.center() + vec2(0.0, drop);
    paint_heading(
        canvas,
        &painter,
        Some(cowboy),
        middle - vec2(0.0, size.y / 2.0 + step.y + heading),
    );
    let mut choice = None;
    for ((place, &card), digit) in (0u8..).zip(cards).zip(DIGITS) {
        let from_middle = f32::from(place) - (cards.len() - 1) as f32 / 2.0;
        let slide = 24.0 * (1.0 - ease_out((age - 0.06 * f32::from(place)) / 0.35));
        let rect = Rect::from_center_size(middle + step * from_middle + vec2(0.0, slide), size);
        let spot = Spot::new(ui, &painter, rect, &format!("card-{}", place + 1));
        paint_card(canvas, &painter, rect, (cowboy, card), spot.lit);
        if canvas.frame.prompts.device == Device::Keyboard {
            let digit = heavy(13.0, MUTED).line(&painter, (place + 1).to_string());
            digit.paint(&painter, Align2::RIGHT_TOP, rect.right_top() + vec2(-12.0, 8.0));
        }
        if spot.chosen || ui.input(|input| input.key_pressed(digit)) {
            choice = Some(Command::Pick(place));
        }
    }
    choice
}

/// It shows her life, his free slots and a coming twist, since they decide which card is best.
pub fn paint_heading(canvas: &Canvas, painter: &Painter, alone: Option<&Cowboy>, centre: Pos2) {
    let (texts, night) = (canvas.frame.texts, canvas.game.night());
    let (size, first, step) =
        if canvas.is_sideways() { (28.0, 31.0, 19.0) } else { (34.0, 38.0, 21.0) };
    let title =
        heavy(size, WHITE).fitted(painter, texts.get("cards-title"), canvas.rect.width() - 40.0);
    menu::headline(painter, &title, centre, [WHITE, CYAN]);
    let next = texts.with("message-cleared", &[("next", (night.wave + 1).into())]);
    let life = texts.with("hud-life", &[("life", night.life.into())]);
    let data = canvas.game.data();
    let mut lines = vec![(format!("{next} · {life}"), WHITE)];
    lines.extend(alone.map(|cowboy| (slots_line(canvas, cowboy), CYAN)));
    let twist = night.setting_of(night.wave + 1, data).filter(|&it| Some(it) != night.setting);
    let name = twist.map(|number| words::night_name(number, texts));
    lines.extend(name.map(|name| (texts.with("cards-twist", &[("name", name.into())]), GOLD)));
    for (row, (text, colour)) in (0u8..).zip(lines) {
        let line = plain(14.0, colour).fitted(painter, text, canvas.rect.width() - 28.0);
        line.paint(
            painter,
            Align2::CENTER_CENTER,
            centre + vec2(0.0, first + step * f32::from(row)),
        );
    }
}

pub fn slots_line(canvas: &Canvas, cowboy: &Cowboy) -> String {
    let numbers = &canvas.game.data().long_run;
    let slots = [
        ("used", cowboy.upgrades.slots().len().into()),
        ("slots", numbers.slots.into()),
        ("level", numbers.evolves_at.into()),
    ];
    canvas.frame.texts.with("cards-slots", &slots)
}

/// A card that is wider than tall has its picture beside its words.
pub fn paint_card(
    canvas: &Canvas,
    painter: &Painter,
    rect: Rect,
    (cowboy, card): (&Cowboy, Card),
    lit: bool,
) {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let (is_flat, is_low) = (rect.width() > 1.5 * rect.height(), canvas.is_sideways());
    let fill = NIGHT.lerp_to_gamma(CYAN, if lit { 0.15 } else { 0.05 });
    let border = Stroke::new(1.0, CYAN.gamma_multiply(0.65));
    painter.rect(rect, ROUNDING, fill, border, StrokeKind::Inside);
    let (icon, icon_size, mut at, width, align) = match is_flat {
        true => (
            rect.left_center() + vec2(56.0, -7.0),
            84.0,
            rect.min + vec2(110.0, 10.0),
            rect.width() - 122.0,
            Align::LEFT,
        ),
        false if is_low => (
            rect.center_top() + vec2(0.0, 36.0),
            62.0,
            rect.center_top() + vec2(0.0, 68.0),
            rect.width() - 16.0,
            Align::Center,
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
    theme::card_picture(painter, card, icon + vec2(0.0, bob), icon_size);

    let level = level_of(card, cowboy).saturating_add(1);
    if let Card::Upgrade(upgrade) = card {
        let pips = match is_flat {
            true => icon + vec2(0.0, 49.0),
            false => rect.center_bottom() - vec2(0.0, 17.0),
        };
        let numbers = game.data().endless.upgrades.get(&upgrade);
        paint_pips(painter, pips, level, numbers.map_or(level, |numbers| numbers.levels));
    }
    let (tag, tag_colour) = tag(card, level, cowboy, texts);
    let about = words::card_about(cowboy.who, card, level, game.data(), canvas.frame);
    let labels = [
        heavy(11.0, tag_colour).fitted(painter, tag, width - 14.0),
        heavy(21.0, WHITE).fitted(painter, words::card_name(card, texts), width),
        plain(if is_flat || is_low { 14.0 } else { 16.0 }, CYAN)
            .wrapped(painter, about, width, align),
    ];
    for label in labels {
        at.y += label.paint(painter, Align2([align, Align::TOP]), at).height() + 1.0;
    }
}

pub fn level_of(card: Card, cowboy: &Cowboy) -> u8 {
    match card {
        Card::Upgrade(upgrade) => cowboy.upgrades.level(upgrade),
        Card::Evolution(_) | Card::Prize(_) => 0,
    }
}

/// The line over a card's name. An upgrade's names its partner, and says if he has it.
fn tag(card: Card, level: u8, cowboy: &Cowboy, texts: &Texts) -> (String, Color32) {
    let partner = match card {
        Card::Upgrade(upgrade) => upgrade.partner(),
        Card::Evolution(_) => return (texts.get("card-evolution"), GOLD),
        Card::Prize(_) => return (texts.get("card-prize"), MUTED),
    };
    let rank = match level {
        1 => texts.get("card-new"),
        _ => texts.with("card-level", &[("level", level.into())]),
    };
    let (key, colour) = match cowboy.upgrades.level(partner) {
        0 => ("card-partner", GREEN),
        _ => ("card-partner-owned", GOLD),
    };
    let name = words::card_name(Card::Upgrade(partner), texts);
    (texts.with(key, &[("rank", rank.into()), ("name", name.into())]), colour)
}

/// One for each level, lit up to the level on offer. An upgrade with no near limit shows five.
fn paint_pips(painter: &Painter, centre: Pos2, level: u8, levels: u8) {
    let count = levels.min(5);
    for pip in 0..count {
        let x = (f32::from(pip) - f32::from(count - 1) / 2.0) * 18.0;
        theme::star(painter, centre + vec2(x, 0.0), 7.0, pip < level);
    }
}
