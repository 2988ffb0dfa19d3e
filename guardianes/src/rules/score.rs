//! The score, which the endless night shows and keeps.

use serde::Serialize;

use crate::data::{Data, Kind};

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Score {
    pub points: u32,
    /// Kills since the girl was last hurt.
    streak: u32,
}

impl Score {
    pub fn multiplier(self, data: &Data) -> u32 {
        let numbers = &data.long_run.score;
        (1 + self.streak / numbers.streak).min(numbers.top_multiplier)
    }

    pub(super) fn add_kill(&mut self, kind: Kind, data: &Data) {
        let worth = data.long_run.score.kills.get(&kind).copied().unwrap_or(0);
        self.points = self.points.saturating_add(worth * self.multiplier(data));
        self.streak += 1;
    }

    pub(super) fn add_wave(&mut self, wave: u32, data: &Data) {
        self.points = self.points.saturating_add(wave.saturating_mul(data.long_run.score.wave));
    }

    pub(super) fn break_streak(&mut self) {
        self.streak = 0;
    }
}
