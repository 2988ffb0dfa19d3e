//! The profile's record, beside those of the other profiles.

use std::cmp::Reverse;

use egui::{Color32, Rect, vec2};
use shared::locale::Texts;

use crate::{
    game::Game,
    hud::{
        layout::Cut,
        pen::{Pen, Style},
        theme::{BONE, GOLD, SOOT},
    },
    state::Pastime,
};

pub const ROW: f32 = 19.0;
/// Above and below the rows together.
pub const RIM: f32 = 8.0;

pub fn figure(pastime: Pastime, score: u32, texts: &Texts) -> String {
    match pastime {
        Pastime::Barrel | Pastime::Tavern => texts.lang().integer(score),
        Pastime::Bells => texts.with(
            "refuge-seconds",
            &[("seconds", (score / 10).into()), ("tenths", (score % 10).into())],
        ),
    }
}

/// The best first, as many as fit. The player's own is always there.
pub fn list(pen: &Pen, rect: Rect, game: &Game, pastime: Pastime) {
    let fitting = ((rect.height() - RIM + 1.0) / ROW) as usize;
    let others = game.neighbour_records().map(|(name, records)| (Some(name), records.of(pastime)));
    let mut rows: Vec<_> = others.filter(|row| row.1 > 0).collect();
    rows.sort_by_key(|row| Reverse(row.1));
    rows.truncate(fitting.saturating_sub(1));
    let mine = game.progress().refuge.of(pastime);
    rows.insert(rows.partition_point(|row| row.1 > mine), (None, mine));

    let slate = rect.with_max_y(rect.top() + ROW * rows.len() as f32 + RIM);
    pen.shape(egui::Shape::rect_filled(slate, 4.0, SOOT.gamma_multiply(0.6)));
    for (place, (name, score)) in rows.into_iter().enumerate() {
        let corner = rect.min + vec2(6.0, RIM / 2.0 + ROW * place as f32);
        let mut row = Rect::from_min_size(corner, vec2(rect.width() - 14.0, ROW));
        let crown = row.cut_left(16.0).square();
        if place == 0 && score > 0 {
            pen.picture("crown", crown, Color32::WHITE);
        }
        let colour = if name.is_none() { GOLD } else { BONE };
        let score = if score == 0 { "—".to_owned() } else { figure(pastime, score, pen.texts) };
        row.cut_right(pen.text(row, Style::title(14.0, colour).right(), &score).width());
        let name = name.map_or_else(|| pen.texts.get("refuge-yours"), str::to_owned);
        pen.text(row, Style::text(15.0, colour).left(), &name);
    }
}
