//! What a profile keeps.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::{
    data::DataError,
    save::{Merge, OldSave, Part, SaveFormat},
};

use crate::{
    data::{Data, NightNumber, Ticks},
    rules::{Day, Mode, Night, Phase},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Of the five waves.
    pub wins: u32,
    /// The most of the five waves cleared before the girl was hurt.
    pub clean_waves: u32,
    /// Of the five waves.
    pub best_stars: u8,
    /// The fastest win of the five waves. It is saved in seconds.
    pub best_time: Option<Ticks>,
    /// The highest wave reached in an endless night, daily or not.
    pub best_wave: u32,
    /// The same for the score.
    pub best_score: u32,
    /// Each of the ten nights that has been won.
    pub nights: BTreeMap<NightNumber, NightRecord>,
    /// The best score of each day's night.
    pub daily: BTreeMap<Day, u32>,
    /// The trophies won under the terms of format version 1.
    pub kept_trophies: [bool; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightRecord {
    /// They need not come from the same win.
    pub stars: [bool; 3],
    pub best_time: Ticks,
}

impl NightRecord {
    pub fn star_count(self) -> u32 {
        self.stars.into_iter().map(u32::from).sum()
    }

    fn merged(self, other: Self) -> Self {
        Self {
            stars: either(self.stars, other.stars),
            best_time: self.best_time.min(other.best_time),
        }
    }
}

fn either(one: [bool; 3], other: [bool; 3]) -> [bool; 3] {
    std::array::from_fn(|index| one[index] || other[index])
}

impl SaveFormat for Progress {
    const VERSION: u32 = 2;

    /// Version 1 had only the first five fields, and gave its trophies for them.
    fn migrate(old: &OldSave) -> Result<Self, DataError> {
        let old: Self = old.read()?;
        let mastered = old.best_stars >= 3 && old.best_wave >= 15;
        Ok(Self { kept_trophies: [old.clean_waves >= 3, old.wins > 0, mastered], ..old })
    }
}

impl Merge for Progress {
    fn merged(&self, other: &Self) -> Self {
        Self {
            wins: self.wins.max(other.wins),
            clean_waves: self.clean_waves.max(other.clean_waves),
            best_stars: self.best_stars.max(other.best_stars),
            best_time: self.best_time.into_iter().chain(other.best_time).min(),
            best_wave: self.best_wave.max(other.best_wave),
            best_score: self.best_score.max(other.best_score),
            nights: joined(&self.nights, &other.nights, NightRecord::merged),
            daily: joined(&self.daily, &other.daily, u32::max),
            kept_trophies: either(self.kept_trophies, other.kept_trophies),
        }
    }

    fn parts(&self) -> Vec<Part> {
        let mut parts = vec![
            Part::new("wins", self.wins),
            Part::new("waves unhurt", self.clean_waves),
            Part::new("stars", self.best_stars),
            Part::new("best wave", self.best_wave),
            Part::new("best score", self.best_score),
            Part::new("daily nights", self.daily.len()),
            Part::new("trophies", self.trophies().into_iter().filter(|won| *won).count()),
        ];
        parts
            .extend(self.best_time.map(|it| Part::new("best time", format!("{} s", it.seconds()))));
        parts.extend(self.nights.iter().map(|(number, record)| {
            let (stars, time) = (record.star_count(), record.best_time.seconds());
            Part::new(format!("night {}", number.get()), format!("{stars} of 3 stars, {time} s"))
        }));
        parts
    }
}

fn joined<K: Ord + Copy, V: Copy>(
    ours: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
    best: fn(V, V) -> V,
) -> BTreeMap<K, V> {
    let mut both = ours.clone();
    for (&key, &value) in theirs {
        both.entry(key).and_modify(|ours| *ours = best(*ours, value)).or_insert(value);
    }
    both
}

/// Which of the profile's bests the current night has beaten.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Records {
    pub time: bool,
    pub wave: bool,
    pub score: bool,
    /// This was the first win, which opens the endless night.
    pub first_win: bool,
}

impl Progress {
    /// The nights to win for the first trophy.
    const FIRST_NIGHTS: usize = 3;
    /// The stars of the ten nights, and the endless wave, for the last trophy.
    const MASTER_STARS: u32 = 25;
    const MASTER_WAVE: u32 = 15;

    pub fn has_opened(&self, mode: Mode) -> bool {
        match mode {
            Mode::Story => true,
            Mode::Night(number) => number.previous().is_none_or(|it| self.nights.contains_key(&it)),
            Mode::Endless | Mode::Daily(_) => self.wins > 0 || !self.nights.is_empty(),
        }
    }

    /// The first night not yet won or, after the tenth, the first that lacks a star.
    pub fn next_night(&self) -> NightNumber {
        let stars = |number| self.nights.get(&number).map_or(0, |record| record.star_count());
        let lacking = |least| NightNumber::all().find(|&number| stars(number) < least);
        lacking(1).or_else(|| lacking(3)).unwrap_or(NightNumber::FIRST)
    }

    /// Of the ten nights.
    pub fn night_stars(&self) -> u32 {
        self.nights.values().map(|record| record.star_count()).sum()
    }

    /// Played well, finished, mastered.
    pub fn trophies(&self) -> [bool; 3] {
        let earned = [
            self.nights.len() >= Self::FIRST_NIGHTS,
            self.nights.contains_key(&NightNumber::LAST),
            self.night_stars() >= Self::MASTER_STARS && self.best_wave >= Self::MASTER_WAVE,
        ];
        either(earned, self.kept_trophies)
    }

    /// All records are kept here, when a night ends or begins a wave. `true` if any changed.
    pub(crate) fn note(&mut self, night: &Night, data: &Data, records: &mut Records) -> bool {
        let before = self.clone();
        match night.mode {
            Mode::Story => self.note_five_waves(night, data, records),
            Mode::Night(number) => self.note_night(number, night, data, records),
            Mode::Endless => self.note_endless(night, records),
            Mode::Daily(day) => {
                self.note_endless(night, records);
                let best = self.daily.entry(day).or_default();
                *best = night.score.points.max(*best);
            }
        }
        records.first_win |= self.has_opened(Mode::Endless) && !before.has_opened(Mode::Endless);
        *self != before
    }

    fn note_five_waves(&mut self, night: &Night, data: &Data, records: &mut Records) {
        let won = night.phase == Phase::Won;
        if !night.girl_was_hurt() {
            self.clean_waves = self.clean_waves.max(night.wave - u32::from(!won));
        }
        if won {
            records.time = self.best_time.is_some_and(|best| night.clock < best);
            self.wins = self.wins.saturating_add(1);
            self.best_stars = self.best_stars.max(night.stars(data));
            self.best_time = Some(self.best_time.map_or(night.clock, |best| best.min(night.clock)));
        }
    }

    fn note_night(
        &mut self,
        number: NightNumber,
        night: &Night,
        data: &Data,
        records: &mut Records,
    ) {
        if night.phase == Phase::Won {
            let win = NightRecord { stars: night.stars_won(data), best_time: night.clock };
            let record = self.nights.entry(number).or_insert(win);
            records.time = win.best_time < record.best_time;
            *record = record.merged(win);
        }
    }

    fn note_endless(&mut self, night: &Night, records: &mut Records) {
        records.wave |= night.wave > self.best_wave;
        records.score |= night.score.points > self.best_score;
        self.best_wave = self.best_wave.max(night.wave);
        self.best_score = self.best_score.max(night.score.points);
    }
}
