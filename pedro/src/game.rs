//! The game from its title to the ending, and how it is set up.

use std::{mem, sync::Arc};

use serde::{Deserialize, Serialize};
use shared::{
    data::{DataError, DataFiles},
    host::{Entry, Outcome, Request},
};

use crate::{
    data::{DoorKind, Tuning, Ward},
    level::Level,
    map::{Map, MapError, MapFiles, message::Messages},
    meta::{Ghost, Progress},
    rules::{Command, Event, Input, Rank, Run, Status},
};

/// All that decides how a game starts. Nothing in it is random, so it has no seed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Setup {
    pub entry: Entry,
    pub progress: Progress,
    /// Where play starts, instead of at the first ward not yet cleared.
    pub ward: Option<Ward>,
    /// A player's own map, played instead of the wards.
    pub map: Option<MapFiles>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Data(#[from] DataError),
    #[error(transparent)]
    Map(#[from] MapError),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Tale {
    Opening,
    Ending,
}

impl Tale {
    pub const PAGES: u8 = 3;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Results {
    pub rank: Rank,
    pub is_best_time: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Phase {
    Title,
    Tale { tale: Tale, page: u8 },
    Wards,
    Playing,
    Results(Results),
}

#[derive(Debug, Clone, Serialize)]
pub struct Stats {
    /// 0 for a player's own map.
    pub level: u8,
    pub lives: u8,
    pub kills: u32,
    pub walls_broken: u32,
    pub hats: u32,
    pub smashed: u32,
    pub best_combo: u16,
    pub times_seen: u32,
    pub rank: Option<Rank>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    phase: Phase,
    progress: Progress,
    /// `None` on a player's own map.
    ward: Option<Ward>,
    run: Run,
    /// The run as it was on leaving the last lift.
    checkpoint: Option<Run>,
    trail: Ghost,
    #[serde(skip)]
    levels: Arc<[Arc<Level>]>,
    #[serde(skip)]
    map_warnings: Arc<Messages>,
}

impl Game {
    pub fn new(setup: &Setup, data: &DataFiles) -> Result<Self, StartError> {
        let tuning = Arc::new(Tuning::load(data)?);
        let levels: Arc<[_]> = Ward::all()
            .map(|ward| MapFiles::of_ward(ward).level().map(Arc::new))
            .collect::<Result<_, _>>()?;
        let first = setup.ward.or(setup.progress.first_uncleared()).unwrap_or(Ward::FIRST);
        let map = setup.map.as_ref().map(Map::of).transpose()?;
        let warnings = map.as_ref().map(|map| map.report.warnings.clone());
        let (ward, level) = match map {
            Some(map) => (None, Arc::new(map.into_level()?)),
            None => (Some(first), levels[first.index()].clone()),
        };
        let is_chosen = setup.entry == Entry::Play || setup.ward.is_some() || ward.is_none();
        Ok(Self {
            phase: if is_chosen { Phase::Playing } else { Phase::Title },
            progress: setup.progress.clone(),
            ward,
            run: Run::new(level, tuning),
            checkpoint: None,
            trail: Ghost::default(),
            levels,
            map_warnings: Arc::new(warnings.unwrap_or_default()),
        })
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn ward(&self) -> Option<Ward> {
        self.ward
    }

    /// The reader's warnings about a player's own map.
    pub fn map_warnings(&self) -> &Messages {
        &self.map_warnings
    }

    /// The run under way, or the latest.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Whether a run is under way that has got beyond its start.
    pub fn has_run_to_lose(&self) -> bool {
        const NEAR_START: f32 = 8.0;
        let Run { score, pedro, level, .. } = &self.run;
        let has_scored = score.kills + score.walls_broken + score.smashed > 0;
        let is_live = self.phase == Phase::Playing && self.outcome() == Outcome::Unfinished;
        is_live && (has_scored || pedro.body.feet().distance(level.start) > NEAR_START)
    }

    pub fn outcome(&self) -> Outcome {
        match self.run.status {
            Status::Finished => Outcome::Won,
            Status::Caught { .. } => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    pub fn stats(&self) -> Stats {
        let score = self.run.score;
        Stats {
            level: self.ward.map_or(0, Ward::number),
            lives: self.run.pedro.lives,
            kills: score.kills,
            walls_broken: score.walls_broken,
            hats: score.hats,
            smashed: score.smashed,
            best_combo: score.best_combo,
            times_seen: score.times_seen,
            rank: (self.run.status == Status::Finished).then(|| self.run.rank()),
        }
    }

    pub fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        self.run.tuning = Arc::new(Tuning::load(data)?);
        Ok(())
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(command) = input.command {
            self.obey(command, &mut events);
        } else if self.phase == Phase::Playing {
            self.play(input, &mut events);
        }
        events
    }

    fn play(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.trail.note(self.run.clock, self.run.pedro.body.feet());
        self.run.step(input, events);
        for index in 0..events.len() {
            match events[index] {
                Event::HatFound { number, .. } => self.keep_hat(number, events),
                Event::Arrived(DoorKind::Lift) => self.checkpoint = Some(self.run.clone()),
                Event::Finished => self.finish(events),
                _ => {}
            }
        }
        if self.run.status == (Status::Caught { ticks_left: 0 }) {
            match self.checkpoint.clone().filter(|_| input.assist) {
                Some(checkpoint) => self.resume(checkpoint, events),
                None => self.start(self.run.level.clone(), events),
            }
        }
    }

    /// A hat is his as soon as he touches it, however the run ends.
    fn keep_hat(&mut self, number: u8, events: &mut Vec<Event>) {
        let Some(ward) = self.ward else { return };
        let hats = &mut self.progress.wards.entry(ward).or_default().hats;
        if hats.get_mut(usize::from(number)).is_some_and(|hat| !mem::replace(hat, true)) {
            events.push(Event::Asked(Request::Save));
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        let mut results = Results { rank: self.run.rank(), is_best_time: false };
        if let Some(ward) = self.ward {
            let record = self.progress.wards.entry(ward).or_default();
            record.best_rank = record.best_rank.max(Some(results.rank));
            results.is_best_time = record.best_ticks.is_none_or(|best| self.run.clock < best);
            if results.is_best_time {
                record.best_ticks = Some(self.run.clock);
                record.ghost = mem::take(&mut self.trail);
            }
            events.push(Event::Asked(Request::Save));
        }
        self.phase = Phase::Results(results);
    }

    fn start(&mut self, level: Arc<Level>, events: &mut Vec<Event>) {
        self.run = Run::new(level, self.run.tuning.clone());
        (self.phase, self.checkpoint, self.trail) = (Phase::Playing, None, Ghost::default());
        events.push(Event::Started);
    }

    /// Back to the last lift. The clock keeps running and the fall counts as a hit.
    fn resume(&mut self, mut run: Run, events: &mut Vec<Event>) {
        run.tuning = self.run.tuning.clone();
        run.clock = self.run.clock;
        run.pedro.lives = run.tuning.life.lives;
        run.score.hits_taken = self.run.score.hits_taken + 1;
        self.run = run;
        events.push(Event::Started);
    }

    /// Starts any ward, open or not.
    pub(crate) fn start_ward(&mut self, ward: Ward, events: &mut Vec<Event>) {
        self.ward = Some(ward);
        self.start(self.levels[ward.index()].clone(), events);
    }

    fn turn_to(&mut self, phase: Phase, events: &mut Vec<Event>) {
        self.phase = phase;
        events.push(Event::PageTurned);
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match (command, self.phase) {
            (Command::Continue, _) => self.carry_on(events),
            (Command::SkipTale, Phase::Tale { tale, .. }) => self.end_tale(tale, events),
            (Command::Play(ward), _) if self.progress.is_open(ward) => {
                self.start_ward(ward, events)
            }
            (Command::Restart, _) => self.start(self.run.level.clone(), events),
            (Command::Wards, _) => self.turn_to(Phase::Wards, events),
            (Command::Opening, _) => self.tell(Tale::Opening, 0, events),
            (Command::Title, _) => self.turn_to(Phase::Title, events),
            (Command::Leave, _) => events.push(Event::Asked(Request::Leave)),
            (Command::SkipTale | Command::Play(_), _) => {}
        }
    }

    fn carry_on(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Title if !self.progress.has_seen_opening => self.tell(Tale::Opening, 0, events),
            Phase::Title | Phase::Wards => match self.progress.first_uncleared() {
                Some(ward) => self.start_ward(ward, events),
                None => self.turn_to(Phase::Wards, events),
            },
            Phase::Tale { tale, page } if page + 1 < Tale::PAGES => {
                self.tell(tale, page + 1, events)
            }
            Phase::Tale { tale, .. } => self.end_tale(tale, events),
            Phase::Results(_) => match self.ward.map(Ward::next) {
                Some(Some(next)) => self.start_ward(next, events),
                Some(None) => self.tell(Tale::Ending, 0, events),
                None => self.start(self.run.level.clone(), events),
            },
            Phase::Playing => {}
        }
    }

    fn tell(&mut self, tale: Tale, page: u8, events: &mut Vec<Event>) {
        self.turn_to(Phase::Tale { tale, page }, events);
    }

    fn end_tale(&mut self, tale: Tale, events: &mut Vec<Event>) {
        match tale {
            Tale::Opening if !mem::replace(&mut self.progress.has_seen_opening, true) => {
                events.push(Event::Asked(Request::Save));
                self.start_ward(self.progress.first_uncleared().unwrap_or(Ward::FIRST), events);
            }
            Tale::Opening => self.turn_to(Phase::Title, events),
            Tale::Ending => self.turn_to(Phase::Wards, events),
        }
    }
}
