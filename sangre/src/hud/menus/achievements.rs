//! Logros: achievements, the milestones that open relics, and a lifetime's figures.

use egui::{Color32, Rect, vec2};

use super::{arrival, header, page, parts, title_and_tabs, top_row};
use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Cells, Finish, Pen, Style},
        theme::{BONE, GOLD},
    },
    meta::Count,
    text::{self, Entry},
};

const TABS: [&str; 3] = ["achievements-all", "achievements-relics", "achievements-figures"];

pub struct Achievements {
    tab: usize,
}

impl Achievements {
    pub fn new(tab: usize) -> Self {
        Self { tab }
    }
}

impl Menu for Achievements {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let (game, mut room) = (context.game, page(pen));
        pen.faded(arrival(context.age, 0.0), |pen| {
            super::veil(pen);
            let (top, tabs, bar) = if pen.is_sideways() {
                let (top, tabs) = title_and_tabs(pen, &mut room);
                (top, tabs, room.cut_top(34.0))
            } else if pen.is_upright() {
                let (top, bar) = (top_row(pen, &mut room, 40.0), room.cut_top(52.0));
                (top, room.cut_top(pen.target(36.0)), bar)
            } else {
                let (top, mut bar) = (room.cut_top(40.0), room.cut_top(40.0));
                (top, bar.cut_left(400.0), bar)
            };
            pen.leading_tabs("achievements", tabs, &TABS, &mut self.tab);
            summary(pen, bar, game);
            match self.tab {
                0 => achievements(pen, room, game),
                1 => relics(pen, room, game),
                _ => figures(pen, room, game),
            }
            header(pen, top, &pen.texts.get("title-achievements")).then_some(MenuRequest::Back)
        })
    }
}

fn summary(pen: &mut Pen, rect: Rect, game: &Game) {
    pen.plate(rect, Finish::Dull);
    let (inside, won) = (rect.shrink2(vec2(14.0, 7.0)), game.home().achievements());
    let [mut tally, level] = match pen.is_upright() {
        true => [inside.row(0, 2), inside.row(1, 2).expand2(vec2(0.0, 2.0))],
        false => [inside.column(0, 2), inside.column(1, 2)],
    };
    pen.picture("crown", tally.cut_left(24.0).square(), Color32::WHITE);
    pen.progress(tally.within(vec2(f32::INFINITY, 15.0)), won.done, won.needed);
    pen.text(level, Style::text(16.0, GOLD), &parts::piece_level(pen, game));
    parts::hint(pen, rect, "achievements-summary");
}

fn achievements(pen: &mut Pen, rect: Rect, game: &Game) {
    let ids: Vec<_> = game.data().home.achievements.iter().map(|(id, _)| id).collect();
    plaques(pen, "achievements-all", rect, ids.len(), 86.0, |pen, index| {
        (text::home::achievement(game, ids[index], pen.texts), game.home().achievement(ids[index]))
    });
}

fn relics(pen: &mut Pen, mut rect: Rect, game: &Game) {
    let all = game.home().relic_milestones();
    let note = if pen.is_sideways() {
        rect.cut_right(300.0)
    } else {
        rect.cut_bottom(pen.pick(84.0, 110.0, 0.0))
    }
    .shrink(2.0);
    let focused = plaques(pen, "achievements-relics", rect, all.len(), 78.0, |pen, index| {
        let mut entry = text::home::relic(game, all[index].0, pen.texts);
        entry.lines.truncate(1);
        (entry, all[index].1)
    });
    match focused {
        Some(index) => parts::note(pen, note, &text::perk(game.data(), all[index].0, pen.texts)),
        None => parts::notice(pen, note, "achievements-relics-help"),
    }
}

fn plaques(
    pen: &mut Pen,
    id: &str,
    rect: Rect,
    count: usize,
    length: f32,
    nth: impl Fn(&Pen, usize) -> (Entry, Count),
) -> Option<usize> {
    let cells =
        Cells { count, across: pen.pick(3, 1, if rect.width() > 600.0 { 2 } else { 1 }), length };
    let picked = pen.list(id, rect, cells, |pen, index, cell| {
        let (entry, count) = nth(pen, index);
        parts::milestone(pen, cell, &entry, count);
    });
    picked.focused
}

fn figures(pen: &mut Pen, rect: Rect, game: &Game) {
    let figures = text::home::figures(game, pen.texts);
    let across = pen.pick(4, 2, 4);
    let cells = Cells { count: figures.len(), across, length: 66.0 };
    pen.list("achievements-figures", rect, cells, |pen, index, cell| {
        let ((name, figure), mut inside) = (&figures[index], cell.shrink2(vec2(10.0, 9.0)));
        pen.plate(cell, Finish::Iron);
        pen.text(inside.cut_bottom(18.0), Style::text(15.0, BONE), name);
        pen.text(inside.expand2(vec2(0.0, 2.0)), Style::title(22.0, GOLD), figure);
    });
}
