//! Combos, counts and the rank that they earn.

use serde::{Deserialize, Serialize};

use super::{Blow, Event, Run, count_down};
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
    pub alarms: u32,
    /// The blow that last added to the combo, and how often in a row. `None` is a trolley or a ride.
    last_blow: Option<Blow>,
    repeats: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rank {
    D,
    C,
    B,
    A,
    S,
}

impl Rank {
    const NEEDS: [(Self, f32); 4] =
        [(Self::C, 5.0), (Self::B, 6.5), (Self::A, 8.0), (Self::S, 9.5)];

    /// The rank above this one, and the marks that it needs.
    pub fn above(self) -> Option<(Self, f32)> {
        Self::NEEDS.into_iter().find(|&(rank, _)| rank > self)
    }
}

impl Score {
    /// A change of blow counts double, and one repeated too often only keeps the combo alive.
    pub(super) fn add_hit(&mut self, blow: Option<Blow>, tuning: &Tuning, events: &mut Vec<Event>) {
        let is_fresh = self.combo > 0 && blow != self.last_blow;
        self.repeats = if is_fresh || self.combo == 0 { 1 } else { self.repeats.saturating_add(1) };
        self.last_blow = blow;
        let counts = blow.is_none() || self.repeats <= tuning.toys.timing.repeats;
        self.combo = self.combo.saturating_add(u16::from(counts) + u16::from(is_fresh));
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

    /// Out of four for the time, four for the best combo, and two for staying whole and unseen.
    pub fn part_marks(&self) -> [f32; 3] {
        let par = self.level.par;
        let time = (par.seconds / self.seconds().max(1.0)).min(1.0);
        let combo = (f32::from(self.score.best_combo) / f32::from(par.combo.max(1))).min(1.0);
        let care = 2u32.saturating_sub(self.score.hits_taken + self.score.alarms);
        [4.0 * time, 4.0 * combo, care as f32]
    }

    /// Out of ten, as at school.
    pub fn marks(&self) -> f32 {
        self.part_marks().iter().sum()
    }

    /// Whether there was someone to hide from, and no alarm.
    pub fn is_unseen(&self) -> bool {
        !self.level.stealth_zones.is_empty() && self.score.alarms == 0
    }

    pub fn rank(&self) -> Rank {
        let earned = Rank::NEEDS.into_iter().rfind(|&(_, needs)| self.marks() >= needs);
        earned.map_or(Rank::D, |(rank, _)| rank)
    }
}
