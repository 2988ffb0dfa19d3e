//! The Pozo's sigils, and the equipment that has been offered to it.

use egui::{Rect, vec2};

use super::WellTab;
use crate::{
    data::Sigil,
    hud::{
        layout::Cut,
        menus::parts,
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BONE, GOLD, SOOT, WOUND},
    },
    state::ProfileCommand,
    text,
};

impl WellTab<'_, '_> {
    fn shelf(&self, count: usize, length: f32) -> Cells {
        Cells { count, across: self.pen.pick(2, 1, 2), length }
    }

    /// A press buys a sigil; once it is owned, a press takes it along or leaves it.
    pub(super) fn sigils(&mut self, rect: Rect) {
        let (data, home, pulse) = (self.game.data(), self.game.home(), &self.well.pulse);
        let draw = |pen: &mut Pen, index: usize, cell: Rect| {
            let sigil = Sigil::ALL[index];
            let (entry, is_carried) =
                (text::sigil(data, sigil, pen.texts), home.carried().contains(&sigil));
            let mut rest = parts::plaque(pen, cell, &entry, Finish::chosen_if(is_carried), true);
            let (foot, price) = (rest.cut_bottom(18.0), data.sigil(sigil).price);
            parts::small_print(pen, rest.with_max_y(foot.top()), &entry.lines);
            match home.has_sigil(sigil) {
                true => state(pen, foot, is_carried),
                false => {
                    pen.tag(foot, "ash", price, if home.ash() >= price { BONE } else { WOUND })
                }
            }
            pulse.draw(pen, &ProfileCommand::BuySigil(sigil), cell);
        };
        let picked = self.pen.list(
            "well-sigils",
            rect,
            self.shelf(Sigil::ALL.len(), if self.pen.is_narrow() { 88.0 } else { 104.0 }),
            draw,
        );
        self.note =
            picked.focused.map(|index| text::sigil(data, Sigil::ALL[index], self.pen.texts));
        self.action = picked.clicked.map(|index| Sigil::ALL[index]).map(|sigil| {
            if home.has_sigil(sigil) {
                ProfileCommand::Carry(sigil)
            } else {
                ProfileCommand::BuySigil(sigil)
            }
        });
    }

    pub(super) fn pieces(&mut self, mut rect: Rect) {
        let (data, home) = (self.game.data(), self.game.home());
        let (pieces, level) = (home.pieces(), rect.cut_top(26.0));
        self.pen.band(level, SOOT.gamma_multiply(0.8));
        self.pen.text(level, Style::text(16.0, GOLD), &parts::piece_level(self.pen, self.game));
        if pieces.is_empty() {
            self.pen.label(
                rect.within(vec2(320.0, 120.0)),
                Style::text(19.0, BONE),
                "well-no-pieces",
            );
            return;
        }
        let draw = |pen: &mut Pen, index: usize, cell: Rect| {
            let entry = text::piece(data, pieces[index], pen.texts);
            let is_brought = home.brought().iter().any(|piece| piece.id == pieces[index].id);
            let mut rest = parts::plaque(pen, cell, &entry, Finish::chosen_if(is_brought), true);
            let mut foot = rest.cut_bottom(17.0);
            parts::small_print(pen, rest.with_max_y(foot.top()), &entry.lines);
            state(pen, foot.cut_left(76.0), is_brought);
            parts::ribbon(pen, foot, &entry);
        };
        let picked = self.pen.list("well-pieces", rect, self.shelf(pieces.len(), 92.0), draw);
        self.note = picked.focused.map(|index| text::piece(data, pieces[index], self.pen.texts));
        self.action = picked.clicked.map(|index| ProfileCommand::Bring(pieces[index].id));
    }
}

fn state(pen: &Pen, rect: Rect, is_taken: bool) {
    let (key, colour) = if is_taken { ("well-carried", GOLD) } else { ("well-owned", ASH) };
    pen.label(rect, Style::title(12.0, colour).left(), key);
}
