//! Short messages that interrupt nothing.

use std::collections::VecDeque;

use egui::{Color32, Rect, vec2};

use crate::ui::menus::skin::{CREAM, Skin, Type};

const SECONDS: f32 = 4.0;
const SLIDE_SECONDS: f32 = 0.25;
const TEXT: Type = Type::body(17.0, CREAM);
const MOST_ROWS: usize = 5;
const WIDTH: f32 = 440.0;
/// The room in each top corner for a pause button.
const CORNER: f32 = 72.0;

#[derive(Default)]
pub struct Toasts {
    queue: VecDeque<(String, Color32)>,
    age: f32,
}

impl Toasts {
    pub fn push(&mut self, text: String, rim: Color32) {
        self.queue.push_back((text, rim));
    }

    /// For news that makes the earlier news stale.
    pub fn replace(&mut self, text: String, rim: Color32) {
        *self = Self::default();
        self.push(text, rim);
    }

    pub fn show(&mut self, skin: &Skin, dt: f32) {
        let Some((text, rim)) = self.queue.front() else { return };
        self.age += dt;
        let width = skin.room_for(WIDTH);
        let size = vec2(width, skin.paragraph_height(width, text, TEXT, MOST_ROWS));
        let hidden = 1.0 - (self.age.min(SECONDS - self.age) / SLIDE_SECONDS).clamp(0.0, 1.0);
        let top = if skin.screen().width() < WIDTH + 2.0 * CORNER { CORNER + 12.0 } else { 24.0 };
        let drop = top + size.y / 2.0 - hidden * hidden * (size.y + top + 36.0);
        let inside = Rect::from_center_size(skin.screen().center_top() + vec2(0.0, drop), size);
        skin.panel(inside.expand(12.0), *rim);
        skin.paragraph(inside, text, TEXT, MOST_ROWS);
        if self.age >= SECONDS {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }
}
