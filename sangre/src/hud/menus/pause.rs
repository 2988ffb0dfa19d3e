//! The game's page of the pause menu: stats, weapons, objects, recipes, and abandoning.

use egui::{Align2, Rect, vec2};

use super::{build_sheet::BuildSheet, lobby::guests, parts};
use crate::{
    data::Data,
    game::Game,
    hud::{
        layout::{Cut, GAP},
        pen::{Background, Cells, Finish, Pen, Style},
        play::team,
        theme::{BAD_INK, INK},
    },
    state::{Command, Expedition, Seat, WEAPON_SLOTS},
    text::{self, Entry},
};

/// The last is for a host alone.
const TABS: [&str; 5] =
    ["pause-stats", "pause-weapons", "pause-objects", "pause-recipes", "pause-guests"];
const TEXT: Style = Style::text(16.0, INK).aligned(Align2::LEFT_TOP);

#[derive(Default)]
pub struct PausePage {
    tab: usize,
    /// Whose build is shown, if several play at this machine.
    seat: Option<Seat>,
}

impl PausePage {
    /// Returns the player's command, which ends the pause.
    pub fn show(&mut self, pen: &mut Pen, game: &Game) -> Option<Command> {
        let (data, expedition, mut room) = (game.data(), game.expedition()?, pen.screen);
        let beside = pen.is_sideways().then(|| room.cut_left(110.0));
        if game.sofa().is_some() {
            self.players(pen, room.cut_top(pen.target(28.0)), game);
        }
        let seat = self.seat.unwrap_or(game.local());
        let tabs = beside.unwrap_or_else(|| room.cut_top(pen.target(32.0)));
        let last = room.cut_bottom(pen.target(32.0));
        let count = TABS.len() - usize::from(!(game.lobby().is_open() && game.lobby().is_host()));
        self.tab = self.tab.min(count - 1);
        pen.tabs("pause", tabs, &TABS[..count], &mut self.tab);
        if self.tab == 0 {
            let help =
                if pen.is_sideways() { room.cut_right(200.0) } else { room.cut_bottom(72.0) };
            pen.iron(room);
            BuildSheet::new(expedition, seat, &[], None).stats(pen, room.shrink(14.0));
            parts::help_plate(pen, help, "stats-hint");
            return ways_out(pen, last, game);
        }
        pen.parchment(room.shrink(2.0));
        let inside = room.shrink2(if pen.is_phone() { vec2(14.0, 12.0) } else { vec2(20.0, 16.0) });
        match self.tab {
            1 => weapons(pen, inside, expedition, seat),
            2 => objects(pen, inside, data, expedition, seat),
            3 => recipes(pen, inside, expedition, seat),
            _ => {
                return guests::show(pen, inside, game.lobby())
                    .map(Command::Lobby)
                    .or(ways_out(pen, last, game));
            }
        }
        ways_out(pen, last, game)
    }

    fn players(&mut self, pen: &mut Pen, rect: Rect, game: &Game) {
        for seat in game.locals() {
            let place = rect.column(seat.index(), game.locals().count());
            pen.plate(place, Finish::chosen_if(seat == self.seat.unwrap_or(game.local())));
            let name = team::name(game, seat, pen.texts);
            pen.text(place.shrink2(vec2(8.0, 2.0)), Style::text(17.0, team::colour(seat)), &name);
            if pen.pressed_over(("player", seat.index()), place) {
                self.seat = Some(seat);
            }
        }
    }
}

fn ways_out(pen: &mut Pen, mut rect: Rect, game: &Game) -> Option<Command> {
    let suspends = game.check(&Command::ToTitle).is_ok()
        && pen.pressed("suspend", rect.cut_left(rect.width() * 0.42), Finish::Iron);
    let abandons = pen.pressed("abandon", rect.within(vec2(340.0, rect.height())), Finish::Iron);
    abandons.then_some(Command::Abandon).or(suspends.then_some(Command::ToTitle))
}

fn recipes(pen: &Pen, rect: Rect, expedition: &Expedition, seat: Seat) {
    let recipes = text::recipes(expedition, seat, pen.texts);
    for (row, (icons, line)) in recipes.iter().enumerate() {
        let (across, least) =
            if pen.is_sideways() && recipes.len() > 4 { (2, 3) } else { (1, pen.pick(5, 5, 4)) };
        let mut place = rect
            .row(row / across, recipes.len().div_ceil(across).max(least))
            .column(row % across, across);
        let side = place.height().min(if pen.is_narrow() { 30.0 } else { 46.0 });
        for (icon, sign) in icons.iter().zip(["+", "=", ""]) {
            pen.icon(place.cut_left(side), icon);
            place.min.x -= GAP;
            pen.text(place.cut_left(12.0), Style::title(15.0, INK), sign);
            place.min.x -= GAP;
        }
        pen.lines(place, TEXT.left(), Background::Parchment, std::slice::from_ref(line), "");
    }
}

fn weapons(pen: &Pen, rect: Rect, expedition: &Expedition, seat: Seat) {
    for slot in 0..expedition.players[seat].build.weapons.len() {
        let mut place = match pen.is_upright() {
            true => rect.row(slot, WEAPON_SLOTS),
            false => rect.row(slot / 2, 2).column(slot % 2, 2),
        };
        let entry = text::held(expedition, seat, slot, pen.texts);
        pen.icon(place.cut_left(52.0).cut_top(52.0), &entry.icon);
        pen.text(
            place.cut_top(17.0),
            Style::title(15.0, BAD_INK).left(),
            &format!("{} · {}", entry.title, entry.kind),
        );
        place.min.y -= 4.0;
        pen.lines(place, TEXT, Background::Parchment, &entry.lines, " · ");
    }
}

fn objects(pen: &mut Pen, mut rect: Rect, data: &Data, expedition: &Expedition, seat: Seat) {
    let perks = text::belongings(data, &expedition.players[seat], pen.texts);
    let about = if pen.is_sideways() {
        rect.cut_right(240.0)
    } else {
        rect.cut_bottom(pen.layout.pick(74.0, 110.0, 0.0))
    };
    if perks.is_empty() {
        pen.label(rect, Style::text(17.0, INK), "pause-nothing");
    }
    if pen.is_phone() {
        let cells =
            Cells { count: perks.len(), across: (rect.width() / 56.0) as usize, length: 48.0 };
        let picked =
            pen.list("held", rect, cells, |pen, index, cell| pen.icon(cell, &perks[index].icon));
        return picked.focused.into_iter().for_each(|index| describe(pen, about, &perks[index]));
    }
    let fitting = (perks.len() as f32 * rect.aspect_ratio()).sqrt().ceil() as usize;
    let across = fitting.max((rect.width() / 54.0) as usize);
    let side = rect.width() / across as f32;
    for (index, entry) in perks.iter().enumerate() {
        let corner = rect.min + vec2((index % across) as f32, (index / across) as f32) * side;
        let place = Rect::from_min_size(corner, vec2(side, side)).shrink(3.0);
        pen.icon(place, &entry.icon);
        if pen.pressable(("held", index), place).has_focus() {
            describe(pen, about, entry);
        }
    }
}

fn describe(pen: &Pen, mut rect: Rect, entry: &Entry) {
    let title = rect.cut_top(if pen.is_phone() { 30.0 } else { 18.0 });
    pen.text(
        title,
        Style::title(15.0, BAD_INK).left(),
        &format!("{} · {}", entry.title, entry.kind),
    );
    pen.lines(rect, TEXT, Background::Parchment, &entry.lines, " · ");
}
