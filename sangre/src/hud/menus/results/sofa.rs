//! The results of one of several players at a machine, in their own pane.

use egui::{Key, Rect, vec2};

use super::{TABS, overview, reward, summary, verdict};
use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menu::MenuRequest,
        menus::{beside, offering, page, parts},
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BLOOD, BONE, FADED_INK, GOLD, INK, SOOT, WOUND},
    },
    state::{Ending, Expedition, Seat},
    text,
};

/// Presses do nothing for this long, as a player may still be fighting.
const GUARD_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct SeatResults {
    pub is_done: bool,
    tab: usize,
    pub is_offering: bool,
}

/// How it ended, for everyone.
pub fn verdict_heading(pen: &Pen, mut rect: Rect, game: &Game) {
    let Some(expedition) = game.expedition() else { return };
    let Some(ending) = expedition.results.as_ref().map(|it| it.ending) else { return };
    pen.band(rect, SOOT.gamma_multiply(0.75));
    let heading = rect.cut_top(38.0);
    pen.glow(heading.expand(40.0), if ending == Ending::Won { GOLD } else { BLOOD }, 0.45);
    pen.heading(heading, &pen.texts.get(verdict(expedition, ending)));
    pen.text(rect, Style::text(16.0, BONE), &overview(pen, game, expedition));
}

impl SeatResults {
    pub fn show(
        &mut self,
        pen: &mut Pen,
        game: &Game,
        seat: Seat,
        age: f32,
    ) -> Option<MenuRequest> {
        if pen.key_pressed(Key::Escape) {
            (self.is_offering, self.is_done) = (false, false);
        }
        if self.is_offering {
            return offering::show(pen, game, seat, &mut self.is_offering);
        }
        let (expedition, mut room) = (
            game.expedition()?,
            if pen.is_sideways() { page(pen) } else { pen.screen.shrink(8.0) },
        );
        let beside = beside(pen, &mut room);
        let (key, finish) =
            if self.is_done { ("forge-waiting", Finish::Chosen) } else { ("go-on", Finish::Seal) };
        let done =
            pen.button("done", room.cut_bottom(pen.target(36.0)), &pen.texts.get(key), finish);
        self.is_done ^= done.clicked() && age >= GUARD_SECONDS;
        if offering::is_possible(game, seat) {
            self.is_offering =
                pen.pressed("offering", room.cut_bottom(pen.target(34.0)), Finish::Chosen);
            self.is_done &= !self.is_offering;
        }
        let tabs = if beside.is_some() {
            room.cut_bottom(pen.target(30.0))
        } else {
            room.cut_top(pen.target(30.0))
        };
        pen.tabs("results", tabs, &TABS, &mut self.tab);
        room = beside.unwrap_or(room);
        // A tab has nothing to press, so turning one leaves the way on in focus.
        if pen.key_pressed(Key::PageUp) || pen.key_pressed(Key::PageDown) {
            pen.focus("done");
        }
        match self.tab {
            0 => earnings(pen, room, game, seat, age),
            1 => tally(pen, room, game, expedition, seat),
            _ => summary::weapons(pen, room, game, expedition, seat),
        }
        None
    }
}

fn earnings(pen: &mut Pen, rect: Rect, game: &Game, seat: Seat, age: f32) {
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(12.0, 10.0));
    let Some(paid) = game.reward_of(seat) else {
        pen.label(inside, Style::text(19.0, ASH), "sofa-guest-keeps-nothing");
        return;
    };
    reward::pay(pen, inside.cut_top(48.0), paid, (age / reward::COUNT_SECONDS).min(1.0));
    reward::minerals(pen, inside.cut_top(58.0), game, paid);
    let news = text::home::news(game, paid, pen.texts);
    if news.is_empty() {
        return reward::within_reach(pen, inside, game, seat);
    }
    let title = pen.texts.with("results-news", &[("count", news.len().into())]);
    reward::rule(pen, inside.cut_top(18.0), &title);
    let cells = Cells { count: news.len(), across: 1, length: 44.0 };
    pen.list("news", inside, cells, |pen, index, cell| {
        let rest = parts::plaque(pen, cell, &news[index], Finish::Chosen, true);
        pen.text(rest.expand2(vec2(0.0, 1.0)), Style::text(14.0, BONE).left(), &news[index].kind);
    });
}

fn tally(pen: &Pen, mut rect: Rect, game: &Game, expedition: &Expedition, seat: Seat) {
    let player = &expedition.players[seat];
    if let Some(killer) = player.body.last_hurt_by.filter(|_| !player.is_up()) {
        let name = [("name", text::codex::attacker(game.data(), killer, pen.texts).into())];
        let words = pen.texts.with("results-killer", &name);
        pen.text(rect.cut_top(22.0), Style::text(17.0, WOUND), &words);
    }
    pen.parchment(rect.shrink(2.0));
    for (index, (key, figure)) in summary::ROWS.into_iter().enumerate() {
        let row = rect.shrink(18.0).row(index, summary::ROWS.len());
        let mut row = row.expand2(vec2(0.0, 2.5));
        if index % 2 == 0 {
            pen.fill(row, FADED_INK.gamma_multiply(0.12));
        }
        let figure = pen.texts.lang().integer(figure(&player.tally));
        pen.text(row.cut_right(90.0), Style::title(15.0, INK).right(), &figure);
        pen.label(row, Style::text(17.0, INK).left(), key);
    }
}
