//! The keys that are drawn for typing a name.

use egui::Rect;

use super::{
    layout::{Column, ROW, cells},
    skin::{CREAM, Skin},
};

const KEYS: [&str; 5] = ["1234567890", "qwertyuiop", "asdfghjklñ", "zxcvbnm-._", "áéíóúü"];
/// Ten in a row would be too narrow for a finger. The signs are on a second page.
const NARROW_KEYS: [[&str; 5]; 2] =
    [["abcdef", "ghijkl", "mnñopq", "rstuvw", "xyz"], ["12345", "67890", "áéí", "óúü", "-._"]];
pub const ROWS: usize = KEYS.len();

#[derive(Clone, Default)]
pub struct Keyboard {
    shows_signs: bool,
}

impl Keyboard {
    /// Takes [`ROWS`] rows. Returns the letter that was pressed.
    pub fn show(&mut self, skin: &mut Skin, column: &mut Column, capitals: bool) -> Option<char> {
        let is_paged = skin.is_upright();
        let all = if is_paged { NARROW_KEYS[usize::from(self.shows_signs)] } else { KEYS };
        let mut pressed = None;
        for (index, keys) in all.into_iter().enumerate() {
            let mut row = column.row(ROW);
            if is_paged && index + 1 == ROWS {
                let halves = cells(row, &[1.0, 1.0]);
                row = halves[0];
                self.turn_page(skin, halves[1]);
            }
            for (cell, key) in
                cells(row, &vec![1.0; keys.chars().count()]).into_iter().zip(keys.chars())
            {
                let letter = key.to_uppercase().next().filter(|_| capitals).unwrap_or(key);
                if skin.labelled(cell, &format!("key-{key}"), &letter.to_string(), CREAM) {
                    pressed = Some(letter);
                }
            }
        }
        pressed
    }

    fn turn_page(&mut self, skin: &mut Skin, rect: Rect) {
        let label = if self.shows_signs { "abc" } else { "123 á" };
        self.shows_signs ^= skin.labelled(rect, "key-page", label, CREAM);
    }
}
