//! What each player did, and with which weapons.

use egui::{Color32, Rect, vec2};

use crate::{
    game::Game,
    hud::{
        costume,
        layout::Cut,
        pen::{Pen, Style},
        theme::{BAD_INK, BLOOD, BONE, FADED_INK, GOLD, INK, SOOT},
    },
    state::{Expedition, Seat, Tally},
    text,
};

pub type Figure = fn(&Tally) -> u32;

pub const ROWS: [(&str, Figure); 9] = [
    ("tally-kills", |it| it.kills),
    ("tally-elites", |it| it.elites),
    ("tally-dealt", |it| it.damage_dealt as u32),
    ("tally-taken", |it| it.damage_taken as u32),
    ("tally-projectiles", |it| it.projectiles),
    ("tally-walls", |it| it.walls),
    ("tally-minerals", |it| it.minerals.into_iter().map(u32::from).sum()),
    ("tally-gold", |it| it.gold_found as u32),
    ("tally-spent", |it| it.gold_spent),
];

/// A table, with a column for each player.
pub fn players(pen: &Pen, rect: Rect, game: &Game, expedition: &Expedition) {
    pen.parchment(rect.shrink(2.0));
    let (mut inside, count) = (rect.shrink2(vec2(20.0, 16.0)), expedition.players.len());
    let (data, share) = (game.data(), [0.58, 0.42, 0.34, 0.28][count - 1]);
    let mut heads = inside.cut_top(inside.height() * if count == 1 { 0.22 } else { 0.16 });
    let (name, labels) =
        (heads.cut_left(heads.width() * share), inside.cut_left(inside.width() * share));
    if let [alone] = &expedition.players[..] {
        let class = text::class(data, alone.hero.class, alone.hero.body, pen.texts).title;
        pen.text(name, Style::title(22.0, BAD_INK).left(), &class);
    }
    let (size, line) =
        (19.0 - count as f32, |of: Rect, row| of.row(row, ROWS.len()).expand2(vec2(2.0, 2.5)));
    for (row, (key, _)) in ROWS.into_iter().enumerate() {
        if row % 2 == 0 {
            pen.fill(line(labels.union(inside), row), FADED_INK.gamma_multiply(0.12));
        }
        pen.label(line(labels, row), Style::text(size, INK).left(), key);
    }
    for (seat, player) in expedition.players.iter().map(|player| (player.seat, player)) {
        let portrait = heads.column(seat.index(), count).square().expand(4.0);
        pen.picture(&costume(data, player.hero.class, player.hero.body), portrait, Color32::WHITE);
        let colour = if count > 1 && seat == game.local() { BAD_INK } else { INK };
        for (row, (_, figure)) in ROWS.into_iter().enumerate() {
            let figure = figure(&player.tally);
            let figure =
                if count > 2 { abridged(figure) } else { pen.texts.lang().integer(figure) };
            pen.text(
                line(inside.column(seat.index(), count), row),
                Style::title(size - 2.0, colour),
                &figure,
            );
        }
    }
}

/// In thousands or millions, for a narrow column.
fn abridged(number: u32) -> String {
    match number {
        ..10_000 => number.to_string(),
        10_000..10_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", number / 1_000_000),
    }
}

pub fn weapons(pen: &Pen, rect: Rect, game: &Game, expedition: &Expedition, seat: Seat) {
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(14.0, 12.0));
    pen.label(inside.cut_top(20.0), Style::title(15.0, GOLD), "results-weapons");
    let mut dealt = text::damage_by_weapon(game.data(), &expedition.players[seat], pen.texts);
    dealt.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (most, all) = dealt.iter().fold((1.0, 0.0), |(most, all), it| (it.1.max(most), all + it.1));
    for (place, (entry, damage)) in dealt.iter().enumerate() {
        let mut row = inside.row(place, dealt.len().max(5)).within(vec2(f32::INFINITY, 46.0));
        pen.icon(row.cut_left(row.height()), &entry.icon);
        // With many rows, the name is written on the bar.
        let is_low = row.height() < 32.0;
        let bar = if is_low { row } else { row.row(1, 2) }
            .within(vec2(row.width() - 4.0, if is_low { 20.0 } else { 15.0 }));
        pen.bar(bar, damage / most, BLOOD.lerp_to_gamma(SOOT, 0.2));
        let mut name = if is_low {
            bar.shrink2(vec2(4.0, 0.0))
        } else {
            row.row(0, 2).expand2(vec2(0.0, 2.0))
        };
        let share = [("share", ((damage / all.max(1.0) * 100.0).round() as u32).into())];
        pen.text(
            name.cut_right(42.0),
            Style::title(13.0, GOLD).right(),
            &pen.texts.with("share", &share),
        );
        pen.text(name, Style::text(16.0, BONE).left(), &entry.title);
        if !is_low {
            let figure = pen.texts.lang().integer(*damage as u32);
            pen.text(bar.expand2(vec2(-5.0, 1.0)), Style::title(12.0, BONE).left(), &figure);
        }
    }
}
