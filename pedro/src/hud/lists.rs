//! The wards, a ward's acts, the player's own maps and the wardrobe.

use egui::{Align2, Color32, Id};
use glam::{Vec2, vec2};

use super::{
    menus::Menu,
    widgets::{ICON, card, clock_text, pressable},
};
use crate::{
    data::{Act, Named, Outfit, Ward, Wash},
    level::Rect,
    map::{
        message::shortened,
        shelf::{FOLDER, OwnMap},
    },
    meta::Record,
    paint::pen::{BIRO, Label, NOTE, PENCIL, RED, WHITE, YELLOW, at, colour_of},
    rules::Command,
};

const SHUT: Color32 = Color32::from_gray(225);
const MAPS_A_PAGE: usize = 4;
/// Each ward's doodle and colour.
const EMBLEMS: [(&str, Wash); 6] = [
    ("syringe", Wash::Mint),
    ("antenna", Wash::Sky),
    ("lizard", Wash::Lime),
    ("ufo", Wash::Lilac),
    ("flat_earth", Wash::Peach),
    ("pyramid", Wash::Rose),
];

impl Menu<'_, '_> {
    fn heading(&mut self, text: &str) {
        let place = at(self.spot([0.0, -232.0], [0.0, -270.0], [0.0, -152.0])).turned(-0.02);
        self.pen.shout(text, place.scaled(self.pick(52.0, 38.0)), YELLOW);
    }

    fn back_to(&mut self, command: Command) {
        let back = self.spot([0.0, 232.0], [0.0, 264.0], [0.0, 152.0]);
        self.buttons(&[("menu-back", command)], back, Vec2::ZERO, self.pick(200.0, 108.0));
    }

    fn time_of(&self, ticks: Option<u32>) -> String {
        ticks.map_or("-:--".to_owned(), |ticks| clock_text(ticks, self.texts.lang()))
    }

    fn hat(&mut self, centre: Vec2, size: f32, is_found: bool) {
        let tint = WHITE.gamma_multiply(if is_found { 1.0 } else { 0.35 });
        self.pen.tinted("hat", at(centre).scaled(ICON * size), tint);
    }

    pub(super) fn wards(&mut self) {
        self.heading(&self.texts.get("menu-wards"));
        let (columns, size) = self.layout().pick(
            (3, vec2(250.0, 178.0)),
            (2, vec2(164.0, 146.0)),
            (3, vec2(204.0, 116.0)),
        );
        let first = self.spot([-270.0, -102.0], [-88.0, -168.0], [-216.0, -66.0]);
        for ward in Ward::all() {
            let cell = vec2((ward.index() % columns) as f32, (ward.index() / columns) as f32);
            let centre = first + cell * (size + self.pick(20.0, 12.0));
            self.ward(ward, Rect::around(centre, size / 2.0));
        }
        self.back_to(Command::Title);
    }

    fn ward(&mut self, ward: Ward, area: Rect) {
        let ((emblem, wash), progress) = (EMBLEMS[ward.index()], self.game.progress());
        let spot = |x: f32, y: f32| area.min + area.size() * vec2(x, y);
        let name =
            format!("{}. {}", ward.number(), self.texts.get(&format!("ward-{}", ward.number())));
        let style = Label::sized(self.pick(26.0, 22.0));
        if !progress.is_open(ward.first_act()) {
            card(self.pen, area, SHUT, 0.0);
            self.pen.label(&name, spot(0.5, 0.14), style.coloured(PENCIL));
            return self.pen.sprite("padlock", at(spot(0.5, 0.58)).scaled(ICON * 1.8));
        }
        if pressable(self.pen, self.ui, Id::new(ward.number()), area, colour_of(wash)) {
            self.choice = Some(Command::Ward(ward));
        }
        let size = self.pick(1.0, 0.75);
        self.pen.label(&name, spot(0.5, 0.14), style);
        self.pen.sprite(emblem, at(spot(0.27, 0.5)).scaled(ICON * 1.15 * size));
        for (index, is_found) in progress.hats_of(ward).into_iter().enumerate() {
            self.hat(spot(0.13 + 0.14 * index as f32, 0.87), 0.75 * size, is_found);
        }
        let is_new = ward.acts().iter().all(|act| !progress.acts.contains_key(act));
        if let Some(record) = progress.earlier(ward).filter(|_| is_new) {
            let style = Label::sized(self.pick(22.0, 18.0)).coloured(PENCIL);
            self.pen.label(&self.texts.get("earlier-short"), spot(0.74, 0.36), style);
            self.pen.label(&self.time_of(record.best_ticks), spot(0.74, 0.87), style);
            if let Some(rank) = record.best_rank {
                self.rank(rank, spot(0.74, 0.61), 34.0 * size);
            }
            return;
        }
        for (index, act) in ward.acts().into_iter().enumerate() {
            let (y, record) = (0.38 + 0.23 * index as f32, progress.acts.get(&act));
            let style = Label::sized(self.pick(22.0, 18.0)).coloured(BIRO);
            self.pen.label(
                &self.time_of(record.and_then(|it| it.best_ticks)),
                spot(0.68, y),
                style,
            );
            if let Some(rank) = record.and_then(|it| it.best_rank) {
                self.rank(rank, spot(0.9, y), 22.0 * size);
            }
        }
    }

    pub(super) fn acts(&mut self, ward: Ward) {
        let (texts, progress) = (self.texts, self.game.progress());
        self.heading(&texts.get(&format!("ward-{}", ward.number())));
        let half = self.layout().pick(vec2(280.0, 28.0), vec2(168.0, 30.0), vec2(168.0, 30.0));
        for (index, act) in ward.acts().into_iter().enumerate() {
            let centre = self.spot([0.0, -158.0], [0.0, -200.0], [-180.0, -80.0])
                + Vec2::Y * 68.0 * index as f32;
            self.act(act, Rect::around(centre, half));
        }
        let left = self.spot([-280.0, 40.0], [-168.0, 8.0], [4.0, -84.0]);
        let style = Label::sized(self.pick(22.0, 18.0)).aligned(Align2::LEFT_CENTER);
        for (index, is_found) in progress.hats_of(ward).into_iter().enumerate() {
            let row = left + Vec2::Y * self.pick(38.0, 54.0) * index as f32;
            self.hat(row + Vec2::X * 18.0, 0.75, is_found);
            let dare = texts.get(&format!("hat-{}-{}", ward.number(), index + 1));
            self.pen.label(&dare, row + Vec2::X * 44.0, style.within(2.0 * half.x - 48.0));
        }
        if let Some(record) = progress.earlier(ward) {
            let rank = record.best_rank.map_or("-".to_owned(), |rank| format!("{rank:?}"));
            let facts = [("time", self.time_of(record.best_ticks).into()), ("rank", rank.into())];
            let style = Label::sized(self.pick(22.0, 18.0)).within(2.0 * half.x).coloured(BIRO);
            self.pen.label(
                &texts.with("earlier", &facts),
                self.spot([0.0, 170.0], [0.0, 190.0], [172.0, 84.0]),
                style,
            );
        }
        self.back_to(Command::Wards);
    }

    fn act(&mut self, act: Act, area: Rect) {
        let progress = self.game.progress();
        let name = format!("{}. {}", act.number(), self.texts.get(&format!("act-{act}")));
        let style = Label::sized(self.pick(26.0, 20.0)).aligned(Align2::LEFT_CENTER);
        let left = vec2(area.min.x + 10.0, area.centre().y);
        if !progress.is_open(act) {
            card(self.pen, area, SHUT, 0.0);
            self.pen.label(&name, left, style.coloured(PENCIL));
            return self.pen.sprite("padlock", at(left.with_x(area.max.x - 30.0)).scaled(ICON));
        }
        let colour = colour_of(EMBLEMS[act.ward().index()].1);
        if pressable(self.pen, self.ui, Id::new(act.to_string()), area, colour) {
            self.choice = Some(Command::Play(act));
        }
        self.pen.label(&name, left, style);
        self.record(progress.acts.get(&act), area);
    }

    /// At the right end of a row.
    fn record(&mut self, record: Option<&Record>, row: Rect) {
        let (end, unit) = (vec2(row.max.x, row.centre().y), self.pick(1.0, 0.68));
        let style = Label::sized(self.pick(24.0, 18.0)).aligned(Align2::RIGHT_CENTER);
        self.pen.label(
            &self.time_of(record.and_then(|it| it.best_ticks)),
            end - Vec2::X * 104.0 * unit,
            style.coloured(BIRO),
        );
        if let Some(rank) = record.and_then(|it| it.best_rank) {
            self.rank(rank, end - Vec2::X * 74.0 * unit, 30.0 * unit);
        }
        if record.is_some_and(|it| it.unseen) {
            self.pen.sprite("medal", at(end - vec2(26.0 * unit, 5.0)).scaled(ICON * 0.75 * unit));
        }
    }

    pub(super) fn maps(&mut self, page: u8) {
        let (texts, shelf) = (self.texts, self.game.shelf());
        self.heading(&texts.get("menu-maps"));
        let maps = shelf.map_or(&[][..], |shelf| &shelf.maps);
        let first = usize::from(page) * MAPS_A_PAGE;
        let half = self.pick(vec2(380.0, 36.0), vec2(168.0, 44.0));
        for (index, map) in maps.iter().enumerate().skip(first).take(MAPS_A_PAGE) {
            let (place, across) = (index - first, self.layout().pick(1, 1, 2));
            let cell = vec2((place % across) as f32, (place / across) as f32);
            let centre = self.spot([0.0, -154.0], [0.0, -192.0], [-172.0, -76.0])
                + cell * (2.0 * half + 8.0);
            self.map(index, map, Rect::around(centre, half));
        }
        let note = match shelf.map_or(0, |shelf| shelf.left_out) {
            0 => texts.with("maps-where", &[("folder", FOLDER.into())]),
            count => texts.with("maps-left-out", &[("count", count.into())]),
        };
        let style = Label::sized(self.pick(22.0, 18.0))
            .within(half.x * self.layout().pick(2.0, 2.0, 4.0))
            .coloured(BIRO);
        let spot = if maps.is_empty() {
            self.spot([0.0, -20.0], [0.0, -20.0], [0.0, -20.0])
        } else {
            self.spot([0.0, 166.0], [0.0, 190.0], [0.0, 96.0])
        };
        self.pen.label(&note, spot, style);
        self.back_to(Command::Title);
        let turns = [
            ("menu-previous", -1.0, page.checked_sub(1)),
            ("menu-more", 1.0, (first + MAPS_A_PAGE < maps.len()).then(|| page + 1)),
        ];
        for (key, way, page) in turns {
            let spot = self.spot([220.0 * way, 232.0], [116.0 * way, 264.0], [116.0 * way, 152.0]);
            let button = page.map(|page| (key, Command::Maps(page)));
            self.buttons(button.as_slice(), spot, Vec2::ZERO, self.pick(200.0, 108.0));
        }
    }

    fn map(&mut self, index: usize, map: &OwnMap, area: Rect) {
        let (left, style) =
            (area.min.x + 10.0, Label::sized(self.pick(24.0, 18.0)).aligned(Align2::LEFT_CENTER));
        let name = shortened(&map.name, self.pick(36, 16));
        if let Some(fault) = map.fault(self.texts.lang()) {
            card(self.pen, area, SHUT, 0.0);
            self.pen.label(name, vec2(left, area.min.y + 15.0), style.coloured(PENCIL));
            let style = Label::sized(16.0).within(area.size().x - 20.0).aligned(Align2::LEFT_TOP);
            let fault = shortened(fault, self.pick(190, 120));
            self.pen.label(fault, vec2(left, area.min.y + 28.0), style.coloured(RED));
            return;
        }
        if pressable(self.pen, self.ui, Id::new(("map", index)), area, WHITE) {
            self.choice = Some(Command::PlayMap(index as u8));
        }
        self.pen.label(name, vec2(left, area.centre().y), style);
        self.record(map.key().and_then(|key| self.game.progress().maps.get(&key)), area);
    }

    pub(super) fn wardrobe(&mut self) {
        let (texts, progress) = (self.texts, self.game.progress());
        self.heading(&texts.get("menu-wardrobe"));
        let (columns, size) = self.layout().pick(
            (4, vec2(186.0, 178.0)),
            (3, vec2(106.0, 146.0)),
            (4, vec2(150.0, 118.0)),
        );
        let first = self.spot([-300.0, -102.0], [-116.0, -168.0], [-240.0, -66.0]);
        for (index, &outfit) in Outfit::ALL.iter().enumerate() {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            let area = Rect::around(first + cell * (size + self.pick(14.0, 10.0)), size / 2.0);
            let style = Label::sized(self.pick(24.0, 18.0));
            let caption = area.foot() - Vec2::Y * 20.0;
            if !progress.owns(outfit) {
                card(self.pen, area, SHUT, 0.0);
                self.pen.sprite("padlock", at(area.centre() - Vec2::Y * 12.0).scaled(ICON * 1.5));
                let price = texts.with("outfit-price", &[("hats", outfit.price().into())]);
                self.pen.label(&price, caption, style.coloured(PENCIL));
                continue;
            }
            let colour = if outfit == progress.worn() { NOTE } else { WHITE };
            if pressable(self.pen, self.ui, Id::new(outfit.name()), area, colour) {
                self.choice = Some(Command::Wear(outfit));
            }
            let neck =
                at(caption - Vec2::Y * 24.0).scaled(ICON * self.layout().pick(2.1, 1.6, 1.25));
            self.pen.sprite("pedro_head", neck);
            if outfit != Outfit::Foil {
                self.pen.sprite(&format!("outfit_{}", outfit.name()), neck);
            }
            if outfit == progress.worn() {
                self.pen.sprite("star", at(area.min + 18.0).scaled(ICON * 1.4));
            }
            self.pen.label(&texts.get(&format!("outfit-{}", outfit.name())), caption, style);
        }
        self.back_to(Command::Title);
    }
}
