//! The game from its title to the ending, and how it is set up.

mod menus;

use std::{mem, sync::Arc};

use serde::{Deserialize, Serialize};
use shared::{
    data::{DataError, DataFiles},
    host::{Entry, Outcome, Request},
};

use crate::{
    data::{Act, DoorKind, Tuning, Ward},
    level::Level,
    map::{Map, MapError, MapFiles, message::Messages, shelf::Shelf},
    meta::{Ghost, Progress, Record},
    rules::{Event, Input, Rank, Run, Status},
};

/// All that decides how a game starts. Nothing in it is random, so it has no seed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Setup {
    pub entry: Entry,
    pub progress: Progress,
    /// Where play starts, instead of at the first act not yet cleared.
    pub act: Option<Act>,
    /// Whether the match is won only with the ward's boss, and not with each act.
    pub is_whole_ward: bool,
    /// A player's own map, played instead of the wards.
    pub map: Option<MapFiles>,
    /// `None` where there is no folder to keep maps in.
    pub shelf: Option<Shelf>,
}

impl Setup {
    /// Straight into the first act not yet cleared.
    pub fn of(progress: Progress) -> Self {
        Self {
            entry: Entry::Play,
            progress,
            act: None,
            is_whole_ward: false,
            map: None,
            shelf: None,
        }
    }
}

/// What is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Stage {
    Act(Act),
    /// By its place on the shelf.
    Shelved(u8),
    /// The map that the game was started with, which keeps no record.
    Given,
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
    /// What really happened in a ward.
    Truth(Ward),
    Ending,
}

impl Tale {
    pub fn pages(self) -> u8 {
        if let Self::Truth(_) = self { 1 } else { 3 }
    }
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
    Ward(Ward),
    Maps { page: u8 },
    Wardrobe,
    Playing,
    Results(Results),
}

#[derive(Debug, Clone, Serialize)]
pub struct Stats {
    /// 0 for a player's own map.
    pub level: u8,
    pub act: u8,
    pub lives: u8,
    pub kills: u32,
    pub walls_broken: u32,
    pub hats: u32,
    pub smashed: u32,
    pub best_combo: u16,
    pub times_seen: u32,
    pub alarms: u32,
    pub rank: Option<Rank>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    phase: Phase,
    progress: Progress,
    stage: Stage,
    is_whole_ward: bool,
    run: Run,
    /// The run as it was on leaving the last lift or corridor.
    checkpoint: Option<Run>,
    trail: Ghost,
    /// What the record of a map from the shelf is kept under.
    map_key: Option<String>,
    #[serde(skip)]
    shelf: Option<Arc<Shelf>>,
    #[serde(skip)]
    map_warnings: Arc<Messages>,
    #[serde(skip)]
    no_damage: bool,
}

impl Game {
    pub fn new(setup: &Setup, data: &DataFiles) -> Result<Self, StartError> {
        let tuning = Arc::new(Tuning::load(data)?);
        let first = setup.act.or(setup.progress.next_act()).unwrap_or(Act::FIRST);
        let (stage, map) = match &setup.map {
            Some(files) => (Stage::Given, Map::of(files)?),
            None => (Stage::Act(first), Map::of(&MapFiles::of_act(first))?),
        };
        let map_warnings = Arc::new(map.report.warnings.clone());
        let level = Arc::new(map.into_level()?);
        let is_chosen = setup.entry == Entry::Play || setup.act.is_some() || setup.map.is_some();
        Ok(Self {
            phase: if is_chosen { Phase::Playing } else { Phase::Title },
            progress: setup.progress.clone(),
            stage,
            is_whole_ward: setup.is_whole_ward,
            run: Run::new(level, tuning),
            checkpoint: None,
            trail: Ghost::default(),
            map_key: None,
            shelf: setup.shelf.clone().map(Arc::new),
            map_warnings,
            no_damage: false,
        })
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// `None` on a player's own map.
    pub fn act(&self) -> Option<Act> {
        if let Stage::Act(act) = self.stage { Some(act) } else { None }
    }

    pub fn shelf(&self) -> Option<&Shelf> {
        self.shelf.as_deref()
    }

    /// The best so far at what is being played.
    pub fn record(&self) -> Option<&Record> {
        match self.stage {
            Stage::Act(act) => self.progress.acts.get(&act),
            _ => self.progress.maps.get(self.map_key.as_ref()?),
        }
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
        let has_scored = score.best_combo > 0;
        let is_live = self.phase == Phase::Playing && self.outcome() == Outcome::Unfinished;
        is_live && (has_scored || pedro.body.feet().distance(level.start) > NEAR_START)
    }

    pub fn outcome(&self) -> Outcome {
        match self.run.status {
            Status::Finished
                if self.is_whole_ward && self.act().is_some_and(|it| !it.is_boss()) =>
            {
                Outcome::Unfinished
            }
            Status::Finished => Outcome::Won,
            Status::Caught { .. } => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    pub fn stats(&self) -> Stats {
        let score = self.run.score;
        Stats {
            level: self.act().map_or(0, |act| act.ward().number()),
            act: self.act().map_or(0, Act::number),
            lives: self.run.pedro.lives,
            kills: score.kills,
            walls_broken: score.walls_broken,
            hats: score.hats,
            smashed: score.smashed,
            best_combo: score.best_combo,
            times_seen: score.times_seen,
            alarms: score.alarms,
            rank: (self.run.status == Status::Finished).then(|| self.run.rank()),
        }
    }

    pub fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        self.run.tuning = Arc::new(Tuning::load(data)?);
        Ok(())
    }

    pub fn set_no_damage(&mut self, is_on: bool) {
        self.no_damage = is_on;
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
        // Nothing moves until he does, so that the first look round is free.
        if self.run.clock == 0 && input.is_idle() {
            return;
        }
        self.trail.note(self.run.clock, self.run.pedro.body.feet());
        self.run.no_damage = self.no_damage;
        self.run.step(input, events);
        for index in 0..events.len() {
            match events[index] {
                Event::HatFound { number, .. } => self.keep_hat(number, events),
                Event::Arrived(DoorKind::Lift | DoorKind::Corridor) => {
                    self.checkpoint = Some(self.run.clone())
                }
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
        let Some(act) = self.act() else { return };
        let hats = &mut self.progress.wards.entry(act.ward()).or_default().hats;
        if hats.get_mut(usize::from(number)).is_some_and(|hat| !mem::replace(hat, true)) {
            events.push(Event::Asked(Request::Save));
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        let mut results = Results { rank: self.run.rank(), is_best_time: false };
        let record = match self.stage {
            Stage::Act(act) => Some(self.progress.acts.entry(act).or_default()),
            _ => self.map_key.clone().map(|key| self.progress.maps.entry(key).or_default()),
        };
        if let Some(record) = record {
            record.unseen |= self.run.is_unseen();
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
        run.score.alarms = self.run.score.alarms;
        self.run = run;
        events.push(Event::Started);
    }

    /// Starts any act, open or not.
    pub(crate) fn start_act(&mut self, act: Act, events: &mut Vec<Event>) {
        self.start_map(Stage::Act(act), &MapFiles::of_act(act), None, events);
    }

    /// A map that cannot be played changes nothing. The shelf has already said why.
    fn start_map(
        &mut self,
        stage: Stage,
        files: &MapFiles,
        key: Option<String>,
        events: &mut Vec<Event>,
    ) {
        let Ok(map) = Map::of(files) else { return };
        let warnings = Arc::new(map.report.warnings.clone());
        if let Ok(level) = map.into_level() {
            (self.stage, self.map_key, self.map_warnings) = (stage, key, warnings);
            self.start(Arc::new(level), events);
        }
    }
}
