//! The game from its title to the results of each night, and how it is set up.

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use shared::host::Entry;

use crate::{
    data::Data,
    meta::{Progress, Records},
    rules::{Command, Event, Inputs, Mode, Night, Players, Summary, Who, default_if_absent},
};

/// All that decides how a game starts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub entry: Entry,
    pub mode: Mode,
    /// A night that starts after wave 1 is practice, and sets no record.
    pub first_wave: u32,
    pub progress: Progress,
    /// Whether every mode and night is open without a win.
    pub unlocked: bool,
    #[serde(deserialize_with = "default_if_absent")]
    pub players: Players,
}

impl Setup {
    /// The last wave at which an endless night can start.
    pub const LAST_FIRST_WAVE: u32 = 99;

    /// Straight into wave 1, with a new profile and nothing locked.
    pub fn quick(mode: Mode, seed: u64) -> Self {
        let progress = Progress::default();
        Self {
            seed,
            entry: Entry::Play,
            mode,
            first_wave: 1,
            progress,
            unlocked: true,
            players: Players::One,
        }
    }

    pub fn check(&self, data: &Data) -> Result<(), SetupError> {
        let last = self.mode.last_wave(data).unwrap_or(Self::LAST_FIRST_WAVE);
        if !(1..=last).contains(&self.first_wave) {
            return Err(SetupError::NoSuchWave { wave: self.first_wave, last });
        }
        if !self.unlocked && !self.progress.has_opened(self.mode) {
            return Err(match self.mode.night() {
                Some(number) => SetupError::NightLocked(number.get()),
                None => SetupError::Locked(self.mode.key()),
            });
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("invalid wave '{wave}' for this mode; valid values: 1 to {last}")]
    NoSuchWave { wave: u32, last: u32 },
    #[error("mode '{0}' opens with the profile's first win; valid values: story, nights")]
    Locked(&'static str),
    #[error("night {0} is locked: win the night before it first")]
    NightLocked(u8),
}

/// A menu with no night behind it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Page {
    Title,
    Nights,
    /// Where a second player joins.
    Lobby,
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
    /// Gives each night its seed.
    seeds: Pcg32,
    page: Option<Page>,
    pub(crate) night: Night,
    left_behind: Option<Summary>,
    first_wave: u32,
    progress: Progress,
    records: Records,
    unlocked: bool,
    #[serde(skip)]
    no_damage: bool,
}

impl Game {
    pub fn new(setup: &Setup, data: Arc<Data>) -> Result<Self, SetupError> {
        setup.check(&data)?;
        let mut seeds = Pcg32::seed_from_u64(setup.seed);
        let night = Night::new(setup.mode, setup.players, setup.first_wave, seeds.random(), &data);
        Ok(Self {
            data,
            seeds,
            no_damage: false,
            page: (setup.entry == Entry::Title).then_some(Page::Title),
            night,
            left_behind: None,
            first_wave: setup.first_wave,
            progress: setup.progress.clone(),
            records: Records::default(),
            unlocked: setup.unlocked,
        })
    }

    pub fn step(&mut self, inputs: impl Into<Inputs>) -> Vec<Event> {
        let (inputs, mut events) = (inputs.into(), Vec::new());
        for &who in self.players().all() {
            if let Some(command) = inputs.of(who).command {
                self.obey(who, command, &mut events);
            }
        }
        if !self.at_title() {
            self.night.no_damage = self.no_damage;
            self.night.step(inputs, &self.data, &mut events);
            self.keep_records(&mut events);
        }
        events
    }

    pub fn set_no_damage(&mut self, is_on: bool) {
        self.no_damage = is_on;
    }

    pub fn data(&self) -> &Data {
        &self.data
    }

    /// Plays on with other numbers.
    pub fn reload(&mut self, data: Arc<Data>) {
        self.data = data;
    }

    /// At the title, an empty arena.
    pub fn night(&self) -> &Night {
        &self.night
    }

    pub fn players(&self) -> Players {
        self.night.players()
    }

    pub fn page(&self) -> Option<Page> {
        self.page
    }

    /// Whether any [`Page`] is up.
    pub fn at_title(&self) -> bool {
        self.page.is_some()
    }

    pub fn in_menu(&self) -> bool {
        self.at_title() || !self.night.phase.is_live()
    }

    /// Whether a night is under way in which something has been achieved.
    pub fn has_night_to_lose(&self) -> bool {
        !self.at_title() && !self.night.phase.is_over() && self.night.kills > 0
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn records(&self) -> Records {
        self.records
    }

    pub fn is_open(&self, mode: Mode) -> bool {
        self.unlocked || self.progress.has_opened(mode)
    }

    /// How the current night stands or, at the title, how the last one ended.
    pub fn summary(&self) -> Summary {
        self.left_behind.unwrap_or_else(|| self.night.summary(&self.data))
    }

    /// Starts a night in any mode, open or not.
    pub(crate) fn begin(&mut self, mode: Mode, first_wave: u32) {
        self.night = Night::new(mode, self.players(), first_wave, self.seeds.random(), &self.data);
        self.first_wave = first_wave;
        self.records = Records::default();
        (self.page, self.left_behind) = (None, None);
    }

    /// Empties the arena, for so many players.
    pub(crate) fn seat(&mut self, players: Players) {
        self.night = Night::new(Mode::Story, players, 1, self.seeds.random(), &self.data);
    }

    /// Takes back what was earned since the profile stood at `progress`.
    pub(crate) fn restore(&mut self, progress: Progress) {
        // The results offer what a win has opened, so it must stay open.
        self.unlocked |= self.records.first_win || self.progress.nights != progress.nights;
        self.progress = progress;
    }

    fn obey(&mut self, who: Who, command: Command, events: &mut Vec<Event>) {
        let between_nights = self.at_title() || self.night.phase.is_over();
        match command {
            Command::Start(mode) if between_nights && self.is_open(mode) => self.begin(mode, 1),
            Command::Start(_) => return,
            Command::Again => self.begin(self.night.mode, self.first_wave),
            Command::Retry if self.night.can_retry() => {
                self.night = self.night.retried(self.seeds.random(), &self.data);
            }
            Command::Retry => return,
            Command::Title => self.turn_to(Page::Title),
            Command::Nights if between_nights => self.turn_to(Page::Nights),
            Command::Nights => return,
            Command::Lobby if between_nights => self.turn_to(Page::Lobby),
            Command::Seat(players) if self.page == Some(Page::Lobby) => self.seat(players),
            Command::Lobby | Command::Seat(_) => return,
            Command::Pick(card) => return self.night.pick_card(who, card, &self.data, events),
            Command::Leave => return events.push(Event::Left),
            Command::GiveUp if between_nights => return,
            Command::GiveUp => return self.night.lose(events),
        }
        events.push(Event::NightBegan(self.night.mode));
    }

    fn turn_to(&mut self, page: Page) {
        let summary = self.summary();
        self.begin(Mode::Story, 1);
        (self.page, self.left_behind) = (Some(page), Some(summary));
    }

    /// An endless record is kept as its wave begins, so that quitting cannot lose it.
    fn keep_records(&mut self, events: &mut Vec<Event>) {
        let counts = events
            .iter()
            .any(|event| matches!(event, Event::Won | Event::Lost | Event::WaveBegan(_)));
        if counts
            && self.first_wave == 1
            && self.progress.note(&self.night, &self.data, &mut self.records)
        {
            events.push(Event::Progressed);
        }
    }
}
