//! Typing a room's code or a relay's address, on real keys or on drawn ones.

use egui::{Event, Key, Rect, ViewportCommand, vec2};

use crate::{
    hud::{
        layout::Cut,
        menus::beside,
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, BLOOD, BONE, GOLD, INK},
    },
    state::{Invitation, LobbyCode},
};

const ADDRESS_KEYS: &str = "1234567890abcdefghijklmnopqrstuvwxyz.:-/";
const LONGEST_ADDRESS: usize = 80;
const KEY_HEIGHT: f32 = 46.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    LobbyCode,
    Relay,
}

pub struct Typed<'a> {
    pub field: Field,
    pub text: &'a mut String,
    pub slip: &'a mut Option<char>,
}

/// A whole code or link that has come at once.
pub fn pasted_invitation(pen: &Pen) -> Option<Invitation> {
    let read = |event: &Event| if let Event::Text(text) = event { text.parse().ok() } else { None };
    pen.ctx().input(|input| input.events.iter().find_map(read))
}

impl Typed<'_> {
    /// Returns whether it is finished, and accepted. `note` says what accepting will do.
    pub fn show(mut self, pen: &mut Pen, rect: Rect, note: &str) -> bool {
        for event in pen.ctx().input(|input| input.events.clone()) {
            match event {
                Event::Text(text)
                    if self.field == Field::LobbyCode && text.parse::<Invitation>().is_ok() =>
                {
                    *self.slip = None
                }
                Event::Text(text) => text.chars().for_each(|letter| self.write(pen, letter)),
                Event::Key { key: Key::Backspace, pressed: true, .. } => self.erase(pen),
                _ => {}
            }
        }
        let (keys, key) = match self.field {
            Field::LobbyCode => (LobbyCode::SIGNS, "room-code"),
            Field::Relay => (ADDRESS_KEYS, "room-relay"),
        };
        let across = if pen.is_narrow() { (keys.len() / 4).min(7) } else { 10 };
        let rows = keys.len().div_ceil(across);
        let key_height = if pen.is_phone() { KEY_HEIGHT + 4.0 } else { KEY_HEIGHT };
        let mut rect =
            rect.within(vec2(pen.pick(620.0, 620.0, 760.0), 272.0 + key_height * rows as f32));
        let beside = beside(pen, &mut rect);
        pen.text(rect.cut_bottom(52.0), Style::text(17.0, GOLD), note);
        let mut buttons = rect.cut_bottom(46.0);
        let [erase, paste] = [buttons.width() * 0.28; 2].map(|width| buttons.cut_left(width));
        let finish = if self.is_whole() { Finish::Seal } else { Finish::Dull };
        let accepts = pen.pressed(&format!("{key}-accept"), buttons, finish);
        if pen.button("room-erase", erase, &pen.texts.get("room-erase"), Finish::Iron).clicked() {
            self.erase(pen);
        }
        if pen.pressed("room-paste", paste, Finish::Iron) {
            pen.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let sheet = rect.cut_top(150.0);
        rect = beside.unwrap_or(rect.shrink2(vec2(0.0, 3.0)));
        for (place, letter) in keys.chars().enumerate() {
            let place = rect.row(place / across, rows).column(place % across, across);
            pen.plate(place, Finish::Iron);
            pen.text(place.shrink(3.0), self.style(20.0, BONE), &letter.to_string());
            if pen.pressable(("room-key", letter), place).clicked() {
                self.write(pen, letter);
            }
        }
        self.sheet(pen, sheet, key);
        accepts && self.is_whole()
    }

    fn sheet(&self, pen: &Pen, rect: Rect, key: &str) {
        pen.parchment(rect);
        let mut inside = rect.shrink2(vec2(16.0, 13.0));
        pen.label(inside.cut_top(24.0), Style::title(18.0, BAD_INK), &format!("{key}-title"));
        let (remark, colour) = match *self.slip {
            Some(letter) => {
                let letter = letter.to_uppercase().to_string();
                (pen.texts.with(&format!("{key}-slip"), &[("letter", letter.into())]), BAD_INK)
            }
            None if self.is_mistyped() => (pen.texts.get("room-code-mistyped"), BAD_INK),
            None => (pen.texts.get(&format!("{key}-hint")), INK),
        };
        pen.text(inside.cut_bottom(34.0), Style::text(16.0, colour), &remark);
        let caret = BLOOD.gamma_multiply(0.65 + 0.35 * (pen.time * 6.0).sin());
        if self.field == Field::Relay {
            let taken = pen.text(inside, self.style(26.0, INK), self.text);
            let caret_at =
                Rect::from_center_size(taken.right_center() + vec2(3.0, 0.0), vec2(2.0, 26.0));
            pen.fill(caret_at, caret);
            return pen.fill(inside.with_min_y(inside.bottom() - 2.0), INK);
        }
        for place in 0..LobbyCode::LENGTH {
            let slot = inside.column(place / 4, 3).shrink2(vec2(inside.width() * 0.02, 0.0));
            let slot = slot.column(place % 4, 4);
            let sign = self.text.get(place..=place).unwrap_or_default();
            pen.text(
                slot.expand2(vec2(3.0, 0.0)),
                self.style(slot.width().round().min(32.0), INK),
                sign,
            );
            let colour = if place == self.text.len() { caret } else { INK };
            pen.fill(slot.with_min_y(slot.bottom() - 3.0), colour);
        }
    }

    fn style(&self, size: f32, colour: egui::Color32) -> Style {
        match self.field {
            Field::LobbyCode => Style::title(size, colour),
            Field::Relay => Style::text(size, colour),
        }
    }

    fn is_mistyped(&self) -> bool {
        self.field == Field::LobbyCode
            && self.text.parse::<LobbyCode>().is_ok_and(|it| it.is_mistyped())
    }

    fn is_whole(&self) -> bool {
        match self.field {
            Field::LobbyCode => self.text.len() == LobbyCode::LENGTH && !self.is_mistyped(),
            Field::Relay => !self.text.is_empty(),
        }
    }

    fn write(&mut self, pen: &mut Pen, letter: char) {
        let (sign, longest) = match self.field {
            _ if letter.is_whitespace() || letter.is_control() => return,
            Field::LobbyCode if letter == '-' => return,
            Field::LobbyCode => (LobbyCode::sign(letter), LobbyCode::LENGTH),
            Field::Relay => (Some(letter).filter(char::is_ascii_graphic), LONGEST_ADDRESS),
        };
        *self.slip = sign.is_none().then_some(letter);
        let sign = sign.filter(|_| self.text.len() < longest);
        self.text.extend(sign);
        pen.shown.sounds.push(if sign.is_some() { "type" } else { "refuse" });
        if self.field == Field::LobbyCode && self.is_whole() {
            pen.focus("room-code-accept");
        }
    }

    fn erase(&mut self, pen: &mut Pen) {
        *self.slip = None;
        pen.shown.sounds.extend(self.text.pop().map(|_| "click"));
    }
}
