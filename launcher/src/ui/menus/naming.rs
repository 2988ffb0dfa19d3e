//! Typing a profile's name, on real keys or on drawn ones.

use egui::{Align2, Color32, Event, Key, vec2};
use shared::save::ProfileName;

use super::{
    Choice,
    keyboard::{self, Keyboard},
    layout::{GAP, ROW, cells, rows},
    skin::{CORAL, CREAM, Skin, Type},
};

const REMARK: f32 = 20.0;

#[derive(Clone)]
pub struct Naming {
    /// `None` for a new profile.
    old: Option<ProfileName>,
    taken: Vec<ProfileName>,
    text: String,
    /// Gives the next drawn key the other case than it would have.
    is_shifted: bool,
    keyboard: Keyboard,
}

impl Naming {
    pub fn new(old: Option<&ProfileName>, all: &[ProfileName]) -> Self {
        Self {
            old: old.cloned(),
            taken: all.iter().filter(|name| Some(*name) != old).cloned().collect(),
            text: old.map(ProfileName::to_string).unwrap_or_default(),
            is_shifted: false,
            keyboard: Keyboard::default(),
        }
    }

    pub fn show(&mut self, skin: &mut Skin) -> Option<Choice> {
        for event in skin.ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) => text.chars().for_each(|letter| self.write(letter)),
                Event::Key { key: Key::Backspace, pressed: true, .. } => drop(self.text.pop()),
                _ => {}
            }
        }
        let title = skin.texts.get(if self.old.is_some() { "rename" } else { "new-profile" });
        let (width, height) = match skin.is_sideways() {
            true => (700.0, rows(keyboard::ROWS + 1)),
            false => (560.0, rows(keyboard::ROWS + 3) + REMARK + GAP),
        };
        let mut column = skin.sheet(&title, width, height);
        // On a phone's side, all but the field and the keys is beside them.
        let mut side = skin.is_sideways().then(|| column.beside(170.0));
        skin.prefer("accept");

        let field = column.row(ROW);
        skin.ui.painter().rect_filled(field, 12, Color32::from_black_alpha(110));
        let inside = field.shrink2(vec2(12.0, 0.0));
        skin.line(
            inside,
            Align2::CENTER_CENTER,
            &format!("{}|", self.text),
            Type::body(24.0, CREAM),
        );
        let name = self.text.parse::<ProfileName>().ok();
        let is_taken = name.as_ref().is_some_and(|name| self.taken.contains(name));
        let remark = side.as_mut().map_or_else(|| column.row(REMARK), |side| side.row(ROW));
        if is_taken {
            let text = skin.texts.get("name-taken");
            skin.line(remark, Align2::CENTER_CENTER, &text, Type::body(15.0, CORAL));
        }

        let capitals = self.is_shifted != (self.text.is_empty() || self.text.ends_with(' '));
        if let Some(letter) = self.keyboard.show(skin, &mut column, capitals) {
            self.write(letter);
        }
        let mut places = |weights: &[f32]| match &mut side {
            Some(side) => weights.iter().map(|_| side.row(ROW)).collect(),
            None => cells(column.row(ROW), weights),
        };
        let (edits, buttons) = (places(&[1.0, 1.6, 1.0]), places(&[1.0, 1.0]));
        self.is_shifted ^= skin.button(edits[0], "shift");
        if skin.button(edits[1], "key-space") {
            self.write(' ');
        }
        if skin.button(edits[2], "erase") {
            self.text.pop();
        }

        let accepts = skin.button(buttons[0], "accept") && !is_taken;
        let cancels = skin.button(buttons[1], "cancel");
        match (name.filter(|_| accepts), self.old.clone()) {
            (Some(new), Some(old)) => Some(Choice::RenameProfile(old, new)),
            (Some(new), None) => Some(Choice::PickProfile(new)),
            (None, _) => cancels.then_some(Choice::Close),
        }
    }

    fn write(&mut self, letter: char) {
        if !letter.is_control() && self.text.chars().count() < ProfileName::MAX_CHARS {
            self.text.push(letter);
            self.is_shifted = false;
        }
    }
}
