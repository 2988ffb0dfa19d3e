//! Whether the mouse's travel may turn a camera.

use std::collections::BTreeSet;

use super::Phase;

/// The window's hold on the cursor, while a game wants it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Grab {
    #[default]
    Held,
    /// Not given yet, or never: a browser waits for a click, and some have no pointer lock.
    Refused,
    /// Taken back, as a browser does for Esc without passing the key on.
    Lost,
}

/// The fingers on the screen. Browsers and X11 report their travel as the mouse's too, and a
/// browser that holds the cursor no longer says where they are.
#[derive(Default)]
pub struct Fingers(BTreeSet<u64>);

impl Fingers {
    pub fn follow(&mut self, finger: u64, phase: Phase) {
        match phase {
            Phase::Down | Phase::Moved => self.0.insert(finger),
            Phase::Up => self.0.remove(&finger),
        };
    }

    pub fn are_down(&self) -> bool {
        !self.0.is_empty()
    }
}
