//! The pause menu's list of the cards that have been taken.

use egui::{Align, Align2, Painter, Rect, Sense, Ui, pos2, vec2};
use shared::{host::Frame, locale::Texts};

use super::{
    cards::level_of,
    theme::{self, CYAN, GOLD, WHITE, heavy, plain},
    words,
};
use crate::{
    data::Evolution,
    game::Game,
    rules::{Card, Cowboy, Who},
};

const ENTRY_HEIGHT: f32 = 66.0;
const NAME_HEIGHT: f32 = 24.0;

pub fn show(game: &Game, frame: &Frame, ui: &mut Ui) {
    match game.players().is_one() {
        true => list_owned(&game.night().cowboys[Who::First], game, frame, ui),
        false => list_slots(game, frame, ui),
    }
}

/// What each of two has in his slots: side by side, or one over the other.
fn list_slots(game: &Game, frame: &Frame, ui: &mut Ui) {
    let (page, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let halves = match page.width() > 520.0 {
        true => page.split_left_right_at_fraction(0.5),
        false => page.split_top_bottom_at_fraction(0.5),
    };
    for (cowboy, half) in game.night().cowboys.iter().zip(<[Rect; 2]>::from(halves)) {
        let name = words::player_name(cowboy.who, frame.texts);
        let name = heavy(15.0, theme::colour_of(cowboy.who)).line(ui.painter(), name);
        name.paint(ui.painter(), Align2::CENTER_TOP, half.center_top());
        let slots = cowboy.upgrades.slots();
        let height = ((half.height() - NAME_HEIGHT) / slots.len().max(1) as f32).min(ENTRY_HEIGHT);
        for (place, card) in (0u8..).zip(slots.into_iter().map(Card::from)) {
            let level = level_of(card, cowboy);
            let corner = half.min + vec2(0.0, NAME_HEIGHT + height * f32::from(place));
            let entry = Rect::from_min_size(corner, vec2(half.width(), height)).shrink(2.0);
            let about = words::card_about(cowboy.who, card, level, game.data(), frame);
            paint_entry(ui.painter(), entry, (card, level), about, frame.texts);
        }
    }
}

/// His evolutions, his upgrades with their levels and, while there is room, what each does.
fn list_owned(cowboy: &Cowboy, game: &Game, frame: &Frame, ui: &mut Ui) {
    let upgrades = &cowboy.upgrades;
    let evolved = Evolution::ALL.into_iter().filter(|&it| upgrades.has(it)).map(Card::Evolution);
    let owned: Vec<_> = evolved.chain(upgrades.owned().map(|it| Card::Upgrade(it.0))).collect();
    let room = ui.available_size();
    let columns = if room.x > 520.0 { 2 } else { 1 };
    let rows = owned.len().div_ceil(columns) as f32;
    let size = vec2(room.x / columns as f32, (room.y / rows).min(ENTRY_HEIGHT));
    let (page, _) = ui.allocate_exact_size(vec2(room.x, size.y * rows), Sense::hover());
    for (place, card) in owned.into_iter().enumerate() {
        let level = level_of(card, cowboy);
        let corner = page.min + size * vec2((place % columns) as f32, (place / columns) as f32);
        let about = words::card_about(cowboy.who, card, level, game.data(), frame);
        let entry = Rect::from_min_size(corner, size).shrink(2.0);
        paint_entry(ui.painter(), entry, (card, level), about, frame.texts);
    }
}

fn paint_entry(
    painter: &Painter,
    rect: Rect,
    (card, level): (Card, u8),
    about: String,
    texts: &Texts,
) {
    theme::panel(painter, rect);
    let side = rect.height();
    theme::card_picture(
        painter,
        card,
        rect.left_center() + vec2(side / 2.0 + 3.0, 0.0),
        side - 6.0,
    );
    let text = rect.with_min_x(rect.left() + side + 8.0).with_max_x(rect.right() - 10.0);
    let name = heavy(15.0, WHITE).line(painter, words::card_name(card, texts));
    let about = plain(12.0, CYAN).wrapped(painter, about, text.width(), Align::LEFT);
    let mut line = text.center().y;
    if name.size().y + about.size().y <= side {
        line -= about.size().y / 2.0;
        about.paint(painter, Align2::LEFT_TOP, pos2(text.left(), line + name.size().y / 2.0));
    }
    name.paint(painter, Align2::LEFT_CENTER, pos2(text.left(), line));
    let key = if let Card::Evolution(_) = card { "card-evolution" } else { "card-level" };
    let rank = heavy(10.0, GOLD).line(painter, texts.with(key, &[("level", level.into())]));
    rank.paint(painter, Align2::RIGHT_CENTER, pos2(text.right(), line));
}
