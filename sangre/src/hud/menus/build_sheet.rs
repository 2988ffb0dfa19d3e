//! Life, weapons and stats, beside whatever is on offer. Each has its help.

use egui::{Rect, vec2};

use super::parts;
use crate::{
    data::Stat,
    hud::{
        layout::Cut,
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BLOOD, BONE, GOLD, LIFE, SOOT, WOUND},
    },
    state::{Card, Expedition, Player, Seat, WEAPON_SLOTS},
    text::{self, Keyword},
};

/// Wide enough for the longest name of a stat.
pub const WIDTH: f32 = 190.0;

pub struct BuildSheet<'a> {
    expedition: &'a Expedition,
    player: &'a Player,
    stats: Vec<Stat>,
    /// The player with the card that has the focus.
    preview: Option<Player>,
}

impl<'a> BuildSheet<'a> {
    /// It lists every stat that an offer would change, so that its rows stay put.
    pub fn new(
        expedition: &'a Expedition,
        seat: Seat,
        offers: &[Card],
        focused: Option<Card>,
    ) -> Self {
        let (data, player) = (expedition.data(), &expedition.players[seat]);
        let afters: Vec<_> = offers.iter().map(|&card| player.with(card, data)).collect();
        let stats = text::listed_stats(data, &afters.iter().chain([player]).collect::<Vec<_>>());
        Self { expedition, player, stats, preview: focused.map(|card| player.with(card, data)) }
    }

    /// All of it, on a plate.
    pub fn show(&self, pen: &mut Pen, rect: Rect) {
        pen.iron(rect);
        let mut inside = rect.shrink2(vec2(10.0, 12.0));
        self.life(pen, inside.cut_top(16.0).shrink2(vec2(2.0, 0.0)));
        self.weapons(pen, inside.cut_top(pen.target(40.0)));
        self.stats(pen, inside);
    }

    pub fn life(&self, pen: &Pen, rect: Rect) {
        let Player { body, stats, .. } = self.player;
        pen.bar(rect, self.player.life_share(), BLOOD);
        let figures = format!("{} / {}", body.life.ceil(), stats[Stat::Life].ceil());
        pen.text(rect, Style::title(13.0, BONE), &figures);
    }

    /// Those that the focused card would improve glow.
    pub fn weapons(&self, pen: &mut Pen, rect: Rect) {
        let improved: Vec<_> =
            self.preview.iter().flat_map(|after| self.player.weapons_improved_in(after)).collect();
        for slot in 0..WEAPON_SLOTS {
            let place = rect.column(slot, WEAPON_SLOTS).square();
            let Some(held) = self.player.build.weapons.get(slot) else {
                pen.picture("socket", place, egui::Color32::from_white_alpha(110));
                continue;
            };
            if improved.contains(&slot) {
                pen.glow(place.expand(14.0), LIFE, 0.9);
            }
            pen.icon(place, &text::weapon_icon(self.expedition.data(), held));
            pen.figure(place.right_bottom() - vec2(7.0, 8.0), 15.0, &held.level.to_string(), BONE);
            if improved.contains(&slot) {
                pen.arrow(place.left_top() + vec2(5.0, 7.0), egui::Vec2::UP, 7.0, LIFE);
            }
            if pen.pressable(("sheet-weapon", slot), place).has_focus() {
                pen.explain(place, text::held(self.expedition, self.player.seat, slot, pen.texts));
            }
        }
    }

    pub fn stats(&self, pen: &mut Pen, rect: Rect) {
        let across = ((rect.width() / (WIDTH - 30.0)) as usize).clamp(1, 4);
        let length = if pen.is_narrow() { 28.0 } else { 15.0 };
        let cells = Cells { count: self.stats.len(), across, length };
        let mut focused_at = rect;
        let picked = pen.list("sheet-stats", rect, cells, |pen, index, cell| {
            self.stat(pen, cell, self.stats[index]);
            if pen.is_pointed_at(cell) {
                focused_at = cell;
            }
        });
        if let Some(index) = picked.focused {
            let entry = Keyword::Stat(self.stats[index]).entry(self.expedition.data(), pen.texts);
            pen.explain(focused_at, entry);
        }
    }

    fn stat(&self, pen: &Pen, cell: Rect, stat: Stat) {
        let after = self.preview.as_ref().filter(|it| it.stats[stat] != self.player.stats[stat]);
        let colour = match after {
            Some(after) if after.stats[stat] > self.player.stats[stat] => LIFE,
            Some(_) => WOUND,
            None => BONE,
        };
        let mut row = cell.expand2(vec2(-3.0, 2.0));
        pen.fill(cell.expand2(vec2(0.0, 2.0)), SOOT.gamma_multiply(0.35));
        let figure = text::stat_figure(
            self.expedition.data(),
            after.unwrap_or(self.player),
            stat,
            pen.texts,
        );
        let figure = if after.is_some() { format!("→\u{a0}{figure}") } else { figure };
        row.cut_right(pen.text(row, Style::text(14.0, colour).right(), &figure).width());
        let name = Style::text(14.0, if after.is_some() { colour } else { ASH }).left();
        pen.label(
            row.within(vec2(f32::INFINITY, pen.target(19.0))),
            name,
            &format!("stat-{}", stat.key()),
        );
    }
}

/// A button that explains an entry's keywords while it has the focus.
pub fn ask(
    pen: &mut Pen,
    id: impl std::hash::Hash,
    rect: Rect,
    of: &Expedition,
    entry: &text::Entry,
) {
    pen.plate(rect, Finish::Iron);
    pen.text(rect, Style::title(17.0, GOLD), "?");
    if pen.pressable(("ask", id), rect).has_focus() {
        explain_keywords(pen, rect, of, entry);
        pen.is_help_asked = true;
    }
}

pub fn explain_keywords(pen: &mut Pen, beside: Rect, of: &Expedition, entry: &text::Entry) {
    let mut lines = text::keyword_help(of.data(), entry, pen.texts);
    if lines.is_empty() {
        lines.push(parts::plain(pen.texts.get("keyword-none")));
    }
    pen.explain(beside, text::Entry { lines, ..entry.clone() });
}
