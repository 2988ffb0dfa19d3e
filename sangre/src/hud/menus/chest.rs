//! A chest bursting open over its cards, and its haul coming out one prize at a time.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Vec2, vec2};

use super::arrival;
use crate::{
    hud::{
        layout::Cut,
        pen::{Pen, Style},
        theme::{BONE, EMBER, GOLD, rarity_colour},
    },
    state::{Card, Expedition, Seat},
    text,
};

pub const HEIGHT: f32 = 62.0;
/// Seconds for which the chest rattles, and then between one prize and the next.
const RATTLE: f32 = 0.3;
const BETWEEN: f32 = 0.18;
const WIDEST_PRIZE: f32 = 190.0;
const RAYS: u8 = 12;

pub fn draw_haul(pen: &mut Pen, rect: Rect, expedition: &Expedition, seat: Seat, age: f32) {
    let haul = &expedition.players[seat].cards.haul;
    let mut rect = rect.within(vec2(HEIGHT + WIDEST_PRIZE * haul.len() as f32, HEIGHT));
    let chest = rect.cut_left(HEIGHT).square();
    draw_chest(pen, chest, haul.len(), age);
    for (index, &card) in haul.iter().enumerate() {
        let arrived = arrival(age, RATTLE + BETWEEN * index as f32);
        let place = rect.column(index, haul.len());
        let flown = (chest.center() - place.center()) * (1.0 - arrived);
        pen.faded(arrived, |pen| draw_prize(pen, place.translate(flown), expedition, seat, card));
    }
}

/// The more prizes, the farther its light reaches.
fn draw_chest(pen: &Pen, rect: Rect, prizes: usize, age: f32) {
    let burst = arrival(age, RATTLE);
    let reach = rect.width() * (0.7 + 0.25 * prizes as f32) * burst;
    for ray in 0..RAYS {
        let angle = TAU * f32::from(ray) / f32::from(RAYS) + pen.time * 0.4;
        let tips = [-0.09, 0.09].map(|aside| rect.center() + Vec2::angled(angle + aside) * reach);
        pen.polygon([rect.center(), tips[0], tips[1]], GOLD.gamma_multiply(0.16));
    }
    pen.glow(rect.scale_from_center(1.4 + 1.2 * burst), EMBER, 0.9);
    let shake = (age * 70.0).sin() * 4.0 * (1.0 - burst);
    pen.picture("botin_cofre", rect.translate(vec2(shake, 0.0)), Color32::WHITE);
}

fn draw_prize(pen: &mut Pen, rect: Rect, expedition: &Expedition, seat: Seat, card: Card) {
    let entry = text::card(expedition, seat, card, pen.texts);
    let gain = match card {
        Card::Training { levels, .. } => {
            pen.texts.with("haul-levels", &[("levels", levels.into())])
        }
        _ => entry.lines.first().map(|line| line.text.clone()).unwrap_or_default(),
    };
    let mut inside = rect.shrink(5.0);
    // Where there is no room for words, the prize explains itself when pointed at.
    let has_words = inside.width() > 2.0 * inside.height();
    let icon = if has_words { inside.cut_left(inside.height()) } else { inside }.square();
    pen.glow(icon.scale_from_center(1.6), rarity_colour(entry.rarity), 0.7);
    pen.icon(icon, &entry.icon);
    if has_words {
        let [title, words] = match pen.is_phone() {
            true => [inside.cut_top(18.0), inside.expand2(vec2(0.0, 3.0))],
            false => [inside.row(0, 2), inside.row(1, 2)],
        };
        pen.text(title, Style::title(13.0, GOLD).left(), &entry.title);
        pen.text(words, Style::text(15.0, BONE).left(), &gain);
    }
    if pen.is_pointed_at(rect) {
        pen.explain(rect, entry);
    }
}
