//! Keeps a double tap, a held key or a hammered button from giving an answer that cannot be undone.

use egui::{InputState, Key};

/// How long nothing must be pressed before the answer can be given.
const QUIET_SECONDS: f32 = 0.5;

#[derive(Clone, Default)]
pub struct Guard {
    quiet: f32,
    has_been_shown: bool,
}

impl Guard {
    /// Call it once a frame, before the answer's button is drawn.
    pub fn watch(&mut self, input: &InputState) {
        if self.is_open() {
            return;
        }
        let pointer = &input.pointer;
        let is_pressing =
            pointer.any_down() || pointer.any_released() || input.key_pressed(Key::Enter);
        // The time before the first frame was spent with no question in view.
        let is_first = !std::mem::replace(&mut self.has_been_shown, true);
        self.quiet = if is_pressing || is_first { 0.0 } else { self.quiet + input.predicted_dt };
        if self.is_open() {
            tracing::info!(guard = %"open");
        }
    }

    pub fn is_open(&self) -> bool {
        self.quiet >= QUIET_SECONDS
    }
}
