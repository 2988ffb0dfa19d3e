//! Offering a piece of equipment to the Pozo, which keeps it for every later expedition.

use egui::{Color32, Rect, vec2};

use super::{beside, header, page, parts, top_row};
use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menu::MenuRequest,
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BONE, SOUL},
    },
    state::{Command, Phase, Seat},
    text,
};

/// Whether there is anything that the Pozo would take.
pub fn is_possible(game: &Game, seat: Seat) -> bool {
    (0..game.offerable_by(seat).len()).any(|place| game.check_offer(seat, place as u8).is_ok())
}

pub fn show(pen: &mut Pen, game: &Game, seat: Seat, is_open: &mut bool) -> Option<MenuRequest> {
    let (pieces, narrow) = (game.offerable_by(seat), pen.is_narrow());
    super::veil(pen);
    // An offer cannot be undone, so a second press of the key that opened this must not make one.
    if pen.lacks_focus() {
        pen.focus("back");
    }
    let mut room = page(pen).within(vec2(800.0, 740.0));
    let (beside, top) = (beside(pen, &mut room), top_row(pen, &mut room, 40.0));
    let mut terms = if beside.is_some() { room } else { room.cut_top(104.0) };
    let well = terms.cut_left(104.0).square();
    pen.glow(well.expand(24.0), SOUL, 0.5);
    pen.picture("vignette_well", well, Color32::WHITE);
    let key = if game.phase() == Phase::Forge { "offering-forge" } else { "offering-won" };
    pen.label(terms, Style::text(18.0, BONE).left(), key);
    let cells = Cells { count: pieces.len(), across: if narrow { 1 } else { 2 }, length: 84.0 };
    let picked =
        pen.list("offering", beside.unwrap_or(room), cells, |pen: &mut Pen, index, cell: Rect| {
            let entry = text::piece(game.data(), pieces[index], pen.texts);
            let is_wanted = game.check_offer(seat, index as u8).is_ok();
            let finish = if is_wanted { Finish::Iron } else { Finish::Dull };
            let mut rest = parts::plaque(pen, cell, &entry, finish, true);
            let foot = rest.cut_bottom(16.0);
            parts::small_print(pen, rest.with_max_y(foot.top()), &entry.lines);
            match is_wanted {
                true => parts::ribbon(pen, foot, &entry),
                false => drop(pen.label(foot, Style::text(14.0, ASH).left(), "offering-had")),
            }
        });
    let returns = header(pen, top, &pen.texts.get("offering"));
    *is_open = !returns && picked.clicked.is_none();
    picked.clicked.map(|place| MenuRequest::Do(Command::Offer(place as u8)))
}
