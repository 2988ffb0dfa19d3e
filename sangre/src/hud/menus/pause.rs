//! The game's page of the pause menu: stats, weapons, objects, recipes, and abandoning.

use egui::{Align2, Rect, vec2};

use crate::{
    data::Data,
    game::Game,
    hud::{
        layout::Cut,
        pen::{Background, Finish, Pen, Style},
        theme::{BAD_INK, INK},
    },
    state::{Command, Expedition, Seat, WEAPON_SLOTS},
    text::{self, Line},
};

const TABS: [&str; 4] = ["pause-stats", "pause-weapons", "pause-objects", "pause-recipes"];
const TEXT: Style = Style::text(16.0, INK).aligned(Align2::LEFT_TOP);

#[derive(Default)]
pub struct PausePage {
    tab: usize,
}

impl PausePage {
    /// Returns the command with which the player leaves the expedition, if they do.
    pub fn show(&mut self, pen: &mut Pen, game: &Game) -> Option<Command> {
        let (data, expedition, seat) = (game.data(), game.expedition()?, game.local());
        let mut room = pen.screen;
        let (tabs, last) = (room.cut_top(32.0), room.cut_bottom(32.0));
        pen.tabs("pause", tabs, &TABS, &mut self.tab);
        pen.parchment(room.shrink(2.0));
        let inside = room.shrink2(vec2(20.0, 16.0));
        match self.tab {
            0 => in_columns(pen, inside, &text::stats(&expedition.players[seat], pen.texts)),
            1 => weapons(pen, inside, expedition, seat),
            2 => objects(pen, inside, data, expedition, seat),
            _ => drop(pen.lines(
                inside,
                TEXT,
                Background::Parchment,
                &text::recipes(expedition, seat, pen.texts),
                "\n",
            )),
        }
        ways_out(pen, last, game)
    }
}

fn ways_out(pen: &mut Pen, mut rect: Rect, game: &Game) -> Option<Command> {
    let suspends = game.check(&Command::ToTitle).is_ok()
        && pen.pressed("suspend", rect.cut_left(rect.width() * 0.42), Finish::Iron);
    let abandons = pen.pressed("abandon", rect.within(vec2(340.0, 32.0)), Finish::Iron);
    abandons.then_some(Command::Abandon).or(suspends.then_some(Command::ToTitle))
}

fn in_columns(pen: &Pen, rect: Rect, lines: &[Line]) {
    let count = if pen.is_upright() { 2 } else { 3 };
    let rows = lines.len().div_ceil(count).max(8);
    for (index, line) in lines.iter().enumerate() {
        let place =
            rect.column(index / rows, count).row(index % rows, rows).expand2(vec2(0.0, 2.5));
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
    let mut about = rect.cut_bottom(74.0);
    if perks.is_empty() {
        pen.label(rect, Style::text(17.0, INK), "pause-nothing");
    }
    let fitting = (perks.len() as f32 * rect.aspect_ratio()).sqrt().ceil() as usize;
    let across = fitting.max((rect.width() / 54.0) as usize);
    let side = rect.width() / across as f32;
    for (index, entry) in perks.iter().enumerate() {
        let corner = rect.min + vec2((index % across) as f32, (index / across) as f32) * side;
        let place = Rect::from_min_size(corner, vec2(side, side)).shrink(3.0);
        pen.icon(place, &entry.icon);
        if pen.pressable(("held", index), place).has_focus() {
            pen.text(
                about.cut_top(18.0),
                Style::title(15.0, BAD_INK).left(),
                &format!("{} · {}", entry.title, entry.kind),
            );
            pen.lines(about, TEXT, Background::Parchment, &entry.lines, " · ");
        }
    }
}
