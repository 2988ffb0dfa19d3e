//! Combos, counts and the rank that they earn.

use serde::{Deserialize, Serialize};

use super::{Event, Run, count_down};
use crate::data::{TICKS_PER_SECOND, Tuning};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub combo: u16,
    /// Ticks left to add to the combo.
    pub combo_left: u16,
    pub best_combo: u16,
    pub kills: u32,
    pub walls_broken: u32,
    pub smashed: u32,
    pub hats: u32,
    pub hits_taken: u32,
    pub times_seen: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    D,
    C,
    B,
    A,
    S,
}

impl Score {
    pub(super) fn add_hit(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        self.combo = self.combo.saturating_add(1);
        self.best_combo = self.best_combo.max(self.combo);
        self.combo_left = tuning.blows.combo_window.0;
        events.push(Event::Combo(self.combo));
    }

    pub(super) fn take_hit(&mut self) {
        self.hits_taken += 1;
        (self.combo, self.combo_left) = (0, 0);
    }

    pub(super) fn age_combo(&mut self) {
        if count_down(&mut self.combo_left) {
            self.combo = 0;
        }
    }
}

impl Run {
    pub fn seconds(&self) -> f32 {
        self.clock as f32 / TICKS_PER_SECOND as f32
    }

    /// Out of ten, as at school: four for the time, four for the best combo, two for staying whole.
    pub fn marks(&self) -> f32 {
        let par = self.level.par;
        let time = (par.seconds / self.seconds().max(1.0)).min(1.0);
        let combo = (f32::from(self.score.best_combo) / f32::from(par.combo.max(1))).min(1.0);
        4.0 * time + 4.0 * combo + 2u32.saturating_sub(self.score.hits_taken) as f32
    }

    pub fn rank(&self) -> Rank {
        match self.marks() {
            9.5.. => Rank::S,
            8.0.. => Rank::A,
            6.5.. => Rank::B,
            5.0.. => Rank::C,
            _ => Rank::D,
        }
    }
}
