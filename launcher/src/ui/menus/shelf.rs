//! The shelf up close: every trophy and what it takes, the records, and the time played.

use egui::{Align2, Rect};

use super::{
    Choice, MenuContext, cups,
    layout::{Column, GAP, ROW, cells, rows},
    skin::{AMBER, CREAM, MAUVE, Skin, Type},
};
use crate::runtime::{game::GameInfo, play_log::GameLog, standing::Standing};

const LINE: f32 = 22.0;
const MARK: &str = " *";

/// One game's part of the shelf.
#[derive(Clone)]
pub struct Exhibit {
    pub game: &'static GameInfo,
    /// `None` for a save that cannot be opened.
    pub standing: Option<Standing>,
    pub log: GameLog,
}

#[derive(Clone)]
pub struct Shelf {
    exhibits: Vec<Exhibit>,
    tab: usize,
    page: usize,
}

impl Exhibit {
    pub fn trophies(&self) -> [bool; 3] {
        self.standing.as_ref().map(|standing| standing.trophies).unwrap_or_default()
    }

    fn mark(&self, id: &str, figure: u64) -> &'static str {
        if self.log.is_assisted(id, figure) { MARK } else { "" }
    }

    fn show_heading(&self, skin: &Skin, context: &MenuContext, row: Rect) {
        let (title, time) = row.split_left_right_at_fraction(0.55);
        let name = context.bundles.of(self.game).get("title");
        skin.line(title, Align2::LEFT_CENTER, &name, Type::heading(20.0, CREAM));
        let minutes = (self.log.seconds / 60) as usize;
        let figures = [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())];
        let played = skin.texts.with("time-played", &figures);
        skin.line(time, Align2::RIGHT_CENTER, &played, Type::body(16.0, AMBER));
    }

    fn show_trophy(&self, skin: &Skin, context: &MenuContext, row: Rect, rank: usize) {
        let (is_won, id) = (self.trophies()[rank], Standing::trophy_id(rank));
        let (cup, rest) = row.split_left_right_at_x(row.left() + 40.0);
        let (words, state) = rest.split_left_right_at_x(rest.right() - 66.0);
        cups::draw(skin.ui.painter(), cup.center(), 1.2, rank, is_won);
        let what = context.bundles.of(self.game).get(&id);
        let (size, lines) = skin.layout().pick((16.0, 2), (13.0, 3), (14.0, 2));
        skin.paragraph(words, &what, Type::body(size, CREAM), lines);
        let (text, colour) = match is_won {
            true => (skin.texts.get("trophy-won") + self.mark(&id, 1), AMBER),
            false => (skin.texts.get("trophy-not-yet"), MAUVE),
        };
        skin.line(state, Align2::RIGHT_CENTER, &text, Type::body(14.0, colour));
    }

    /// Returns how many pages they fill.
    fn show_records(&self, skin: &Skin, mut column: Column, page: usize) -> usize {
        let (lines, across) = skin.layout().pick((3, 2), (4, 1), (4, 1));
        let records = self.standing.as_ref().map_or(&[][..], |standing| &standing.records);
        if records.is_empty() {
            let key = if self.standing.is_some() { "no-records" } else { "no-progress" };
            skin.paragraph(column.0, &skin.texts.get(key), Type::body(16.0, MAUVE), 2);
        }
        let places = (0..lines).flat_map(|_| cells(column.row(LINE), &vec![1.0; across]));
        for (place, record) in places.zip(records.iter().skip(page * lines * across)) {
            let place = place.shrink2(egui::vec2(8.0, 0.0));
            let (label, figure) = place.split_left_right_at_x(place.right() - 84.0);
            skin.line(label, Align2::LEFT_CENTER, &record.label, Type::body(16.0, MAUVE));
            let mark = self.mark(&record.id, record.figure.number());
            let text = record.figure.text(skin.texts.lang()) + mark;
            skin.line(figure, Align2::RIGHT_CENTER, &text, Type::heading(16.0, CREAM));
        }
        records.len().div_ceil(lines * across)
    }

    fn has_marks(&self) -> bool {
        let mut figures = self.standing.iter().flat_map(Standing::figures);
        figures.any(|(id, figure)| self.log.is_assisted(&id, figure))
    }
}

impl Shelf {
    pub fn new(exhibits: Vec<Exhibit>, tab: usize) -> Self {
        Self { exhibits, tab, page: 0 }
    }

    pub fn show(&mut self, skin: &mut Skin, context: &MenuContext) -> Option<Choice> {
        let won = self.exhibits.iter().flat_map(Exhibit::trophies).filter(|&it| it).count();
        let figures = [("won", won.into()), ("all", (3 * self.exhibits.len()).into())];
        let (trophy, lines) = skin.layout().pick((ROW, 5.0), (54.0, 6.0), (ROW, 1.0));
        let height = rows(2) + 3.0 * (trophy + GAP) + lines * (LINE + GAP);
        let mut column = skin.sheet(&skin.texts.with("shelf-title", &figures), 700.0, height);
        skin.prefer("tabs");
        self.show_tabs(skin, column.row(ROW));
        let exhibit = self.exhibits.get(self.tab)?;
        exhibit.show_heading(skin, context, column.row(LINE));
        let mut back = column.last_row();
        let beside = skin.is_sideways().then(|| column.beside(290.0));
        (0..3).for_each(|rank| exhibit.show_trophy(skin, context, column.row(trophy), rank));
        let column = beside.unwrap_or(column);
        let (records, note) = column.0.split_top_bottom_at_y(column.0.bottom() - LINE);
        if exhibit.has_marks() {
            let text = skin.texts.get("assisted-note");
            skin.line(note, Align2::CENTER_CENTER, &text, Type::body(14.0, MAUVE));
        }
        let pages = exhibit.show_records(skin, Column(records), self.page);
        if pages > 1 {
            let halves = cells(back, &[2.0, 1.0]);
            (self.page, back) = (skin.pager_under_tabs(halves[0], self.page, pages), halves[1]);
        }
        self.page = self.page.min(pages.saturating_sub(1));
        skin.button(back, "back").then_some(Choice::Close)
    }

    /// Each tab shows its game's cups, so that all of them are in view at once.
    fn show_tabs(&mut self, skin: &mut Skin, row: Rect) {
        let count = self.exhibits.len();
        let tab = skin.tabs(row, &vec![String::new(); count], self.tab);
        if tab != self.tab {
            (self.tab, self.page) = (tab, 0);
        }
        for (cell, exhibit) in cells(row, &vec![1.0; count]).into_iter().zip(&self.exhibits) {
            let area = cell.shrink(4.0).translate(egui::vec2(0.0, -3.0));
            cups::draw_row(skin.ui.painter(), area, exhibit.trophies());
        }
    }
}
