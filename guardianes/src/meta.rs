//! What a profile keeps.

use serde::{Deserialize, Serialize};
use shared::save::{Merge, Part, SaveFormat};

use crate::{
    data::{Data, Ticks},
    rules::{Mode, Night, Phase},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub wins: u32,
    /// The most of the five waves cleared before the girl was hurt.
    pub clean_waves: u32,
    pub best_stars: u8,
    /// The fastest win of the five waves. It is saved in seconds.
    pub best_time: Option<Ticks>,
    /// The highest wave reached in the endless night.
    pub best_wave: u32,
}

impl SaveFormat for Progress {
    const VERSION: u32 = 1;
}

impl Merge for Progress {
    fn merged(&self, other: &Self) -> Self {
        Self {
            wins: self.wins.max(other.wins),
            clean_waves: self.clean_waves.max(other.clean_waves),
            best_stars: self.best_stars.max(other.best_stars),
            best_time: self.best_time.into_iter().chain(other.best_time).min(),
            best_wave: self.best_wave.max(other.best_wave),
        }
    }

    fn parts(&self) -> Vec<Part> {
        let counts = [
            Part::new("wins", self.wins),
            Part::new("waves unhurt", self.clean_waves),
            Part::new("stars", self.best_stars),
            Part::new("best wave", self.best_wave),
        ];
        let time = self.best_time.map(|it| Part::new("best time", format!("{} s", it.seconds())));
        counts.into_iter().chain(time).collect()
    }
}

/// Which of the profile's bests the current night has beaten.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Records {
    pub time: bool,
    pub wave: bool,
    /// This was the first win, which opens the endless night.
    pub first_win: bool,
}

impl Progress {
    /// The waves to clear unhurt for the first trophy.
    const CLEAN_WAVES: u32 = 3;
    /// The endless wave to reach for the last trophy.
    const MASTER_WAVE: u32 = 15;

    pub fn has_opened(&self, mode: Mode) -> bool {
        mode == Mode::Story || self.wins > 0
    }

    /// Played well, finished, mastered.
    pub fn trophies(&self) -> [bool; 3] {
        let mastered = self.best_stars >= 3 && self.best_wave >= Self::MASTER_WAVE;
        [self.clean_waves >= Self::CLEAN_WAVES, self.wins > 0, mastered]
    }

    /// Takes note of a night that was just won or has just begun a wave. `true` if that changed it.
    pub(crate) fn note(&mut self, night: &Night, data: &Data, records: &mut Records) -> bool {
        let before = self.clone();
        let won = night.phase == Phase::Won;
        if night.mode == Mode::Endless {
            records.wave |= night.wave > self.best_wave;
            self.best_wave = self.best_wave.max(night.wave);
        } else if !night.girl_was_hurt {
            self.clean_waves = self.clean_waves.max(night.wave - u32::from(!won));
        }
        if won {
            records.first_win = self.wins == 0;
            records.time = self.best_time.is_some_and(|best| night.clock < best);
            self.wins = self.wins.saturating_add(1);
            self.best_stars = self.best_stars.max(night.stars(data));
            self.best_time = Some(self.best_time.map_or(night.clock, |best| best.min(night.clock)));
        }
        *self != before
    }
}
