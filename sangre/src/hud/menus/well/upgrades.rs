//! The Pozo's upgrades, in threes by the mineral that they need.

use egui::{Color32, Rect, vec2};

use super::WellTab;
use crate::{
    data::{Id, Mineral, WellUpgrade},
    hud::{
        layout::{Cut, GAP},
        menus::parts,
        ore_colour,
        pen::{Background, Finish, Pen, Style},
        theme::{ASH, BONE, GOLD, WOUND},
    },
    state::{ProfileCommand, Tile},
    text::{self, Entry, Line},
};

impl WellTab<'_, '_> {
    pub(super) fn upgrades(&mut self, mut rect: Rect) {
        let count = Mineral::ALL.len();
        if !self.pen.is_narrow() {
            for (row, mineral) in Mineral::ALL.into_iter().enumerate() {
                let mut row = rect.row(row, count);
                self.stock(row.cut_left(58.0), mineral, Finish::Dull);
                self.group(mineral, |place, count| row.column(place, count));
            }
            return;
        }
        let stocks = rect.cut_top(56.0);
        for (column, mineral) in Mineral::ALL.into_iter().enumerate() {
            let place = stocks.column(column, count);
            self.stock(place, mineral, Finish::chosen_if(mineral == self.well.mineral));
            if self.pen.pressed_over(("stock", column), place) {
                self.well.mineral = mineral;
            }
        }
        let (mineral, name) = (self.well.mineral, rect.cut_top(16.0));
        let style = Style::title(14.0, ore_colour(Tile::Mineral(mineral)));
        self.pen.label(name, style, &format!("loot-{}", mineral.key()));
        self.group(mineral, |place, count| rect.row(place, count));
    }

    /// How much of a mineral the profile has.
    fn stock(&mut self, rect: Rect, mineral: Mineral, finish: Finish) {
        self.pen.plate(rect, finish);
        let mut inside = rect.shrink(5.0);
        let amount = self.pen.texts.lang().integer(self.game.home().minerals(mineral));
        self.pen.text(inside.cut_bottom(16.0), Style::title(14.0, BONE), &amount);
        let picture = inside.square().expand(5.0);
        self.pen.glow(picture.expand(8.0), ore_colour(Tile::Mineral(mineral)), 0.35);
        self.pen.picture(&parts::mineral_picture(mineral), picture, Color32::WHITE);
        if !self.pen.is_narrow() && self.pen.is_pointed_at(rect) {
            self.pen.explain(rect, parts::mineral(self.pen, self.game.data(), mineral));
        }
    }

    fn group(&mut self, mineral: Mineral, place: impl Fn(usize, usize) -> Rect) {
        let all = self.game.data().home.well.iter();
        let group: Vec<_> = all.filter(|(_, upgrade)| upgrade.mineral == mineral).collect();
        for (index, &(id, _)) in group.iter().enumerate() {
            self.upgrade(place(index, group.len()), id);
        }
    }

    fn upgrade(&mut self, rect: Rect, id: Id<WellUpgrade>) {
        let (home, action) = (self.game.home(), ProfileCommand::Raise(id));
        let (price, entry) =
            (home.well_price(id), text::home::well_upgrade(self.game, id, self.pen.texts));
        let finish = match price {
            None => Finish::Chosen,
            Some(_) if self.allows(action) => Finish::Iron,
            Some(_) => Finish::Dull,
        };
        let pen = &*self.pen;
        pen.plate(rect, finish);
        let mut inside = rect.shrink2(vec2(9.0, 7.0)).within(vec2(f32::INFINITY, 62.0));
        let mut medal = inside.cut_left(inside.height().min(54.0) - 6.0);
        let (level, levels) = (home.well_level(id), self.game.data().home.well[id].levels);
        let gauge = medal.cut_bottom(4.0).translate(vec2(0.0, -2.0));
        pen.bar(gauge, f32::from(level) / f32::from(levels), GOLD);
        pen.icon(medal.expand(1.0), &entry.icon);
        let line = |row| inside.row(row, 3).expand2(vec2(0.0, GAP / 2.0));
        let size = if pen.is_narrow() { 15.0 } else { 12.0 };
        pen.text(
            line(0),
            Style::title(size, if finish == Finish::Dull { ASH } else { GOLD }).left(),
            &entry.title,
        );
        pen.lines(
            line(1),
            Style::text(size + 2.0, BONE).left(),
            Background::Iron,
            &[gain(pen, &entry)],
            "",
        );
        let mut foot = line(2).with_max_x(inside.right() - 4.0);
        let rank = format!("{level}/{levels}");
        pen.text(foot.cut_right(34.0), Style::title(size - 1.0, GOLD).right(), &rank);
        if let Some(price) = price {
            let colour = |enough| if enough { BONE } else { WOUND };
            pen.tag(
                foot.cut_left(foot.width() * 0.55),
                "ash",
                price.ash,
                colour(home.ash() >= price.ash),
            );
            let enough = home.minerals(price.mineral) >= price.amount;
            pen.tag(foot, &parts::mineral_picture(price.mineral), price.amount, colour(enough));
        } else {
            pen.label(foot, Style::text(size + 2.0, GOLD).left(), "well-complete");
        }
        self.well.pulse.draw(pen, &action, rect);
        let response = self.pen.pressable(("upgrade", id.index()), rect);
        if response.has_focus() {
            let mineral = self.game.data().home.well[id].mineral;
            let source = parts::mineral(self.pen, self.game.data(), mineral);
            let cost = self.pen.texts.with("well-paid-in", &[("mineral", source.title.into())]);
            let lines = [entry.lines, vec![parts::plain(cost)], source.lines].concat();
            self.note = Some(Entry { lines, ..entry });
        }
        if response.clicked() {
            self.action = Some(action);
        }
    }
}

/// What the next level brings. A narrow tile leaves out what there is now.
fn gain(pen: &Pen, entry: &Entry) -> Line {
    match entry.lines[0].clone() {
        Line { text, change: Some((_, after)), tone } if !pen.is_narrow() => {
            Line { text: format!("{text} → {after}"), change: None, tone }
        }
        line => line,
    }
}
