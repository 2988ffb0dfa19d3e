//! What a test may do to a game that no player can. No [`Input`] reaches any of it.

use super::Shortcut;
use crate::{
    game::Game,
    state::{Event, Refusal, Seat},
};

impl Game {
    pub fn grant_ash(&mut self, ash: u32) {
        self.progress.ash = self.progress.ash.saturating_add(ash);
    }

    /// Opens all content, and grants no strength.
    pub fn unlock_all(&mut self) {
        self.unlocked = true;
    }

    /// Returns the events that it caused.
    pub fn shortcut(&mut self, shortcut: Shortcut) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.authoritative(Seat::FIRST)?.shortcut(shortcut)?;
        self.take_events(&mut events);
        self.date_progress(&events);
        Ok(events)
    }
}
