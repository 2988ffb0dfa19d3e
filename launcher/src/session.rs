//! A running game: its state, whoever plays it, its recording and, in a window, its view.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, ensure};
use fyrox::scene::Scene;
use serde::Serialize;
use shared::{
    data::{DataFiles, DataOverrides},
    host::{Asking, Frame, Outcome, Output, Question, Request, Skill},
    input::Controls,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    cabinet::{self, Progress},
    crash,
    game::{Company, Figures, Game, View},
    recording::{Header, Playback, Played, Recorder, Recording, Rules, SharedRecorder},
    start::{Saving, Start},
};

/// The line that `sim` and `replay` print.
#[derive(Debug, Serialize)]
pub struct Report {
    pub game: &'static str,
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u64,
    pub seconds: f64,
    pub hash: String,
    pub stats: Figures,
}

pub enum Tick {
    Played(Option<Request>),
    Asks(Question),
}

/// A [`Run`] of any game. Until it is shown, it acts as if its view had no menu.
pub trait Session {
    /// Plays a tick, and asks nothing.
    fn tick(&mut self, controls: &Controls) -> Result<Option<Request>>;
    /// Plays a tick, unless a person's input needs their agreement: that input is then held back.
    fn tick_or_ask(&mut self, controls: &Controls, asking: Asking) -> Result<Tick>;
    /// The next tick plays the input that was held back.
    fn confirm(&mut self);
    /// These two take effect on the next tick.
    fn restart(&mut self);
    fn give_up(&mut self);
    /// Whether leaving the game would end a person's run.
    fn has_run_to_lose(&self) -> bool;
    /// Plays the game's [`Game::farewell`], if it has one.
    fn take_leave(&mut self) -> Result<()>;
    fn reload(&mut self, overrides: DataOverrides) -> Result<()>;
    fn outside_files(&self) -> Vec<PathBuf>;

    /// These three are those of [`Company`]. Alone, they do nothing.
    fn is_shared(&self) -> bool;
    fn keep_pace(&mut self) -> Result<()>;
    fn part(&mut self) -> Result<()>;

    fn ticks(&self) -> u64;
    fn outcome(&self) -> Outcome;
    fn has_player(&self) -> bool;
    /// Whether it is a recording with nothing left to play.
    fn is_over(&self) -> bool;
    /// `None` for practice or a replay, which keep nothing.
    fn progress_to_save(&self) -> Option<Box<dyn Progress>>;
    fn crowd(&self) -> Figures;
    fn hash(&self) -> Result<u64>;
    fn report(&self) -> Result<Report>;
    fn recording(&self) -> Result<Recording>;

    /// Makes the view. Returns whether it draws in the scene.
    fn show(&mut self, scene: &mut Scene) -> bool;
    fn draw(&mut self, frame: &Frame, scene: &mut Scene, ui: &egui::Context) -> Output;
    fn in_menu(&self) -> bool;
    fn is_typing(&self) -> bool;
    fn back(&mut self) -> bool;
    fn has_pause_page(&self) -> bool;
    fn pause_page(&mut self, frame: &Frame, ui: &mut egui::Ui) -> bool;
}

pub struct Run<G: Game> {
    game: G,
    view: Option<G::View>,
    driver: Driver<G>,
    company: Option<Box<dyn Company<G>>>,
    is_recordable: bool,
    recorder: SharedRecorder,
    seed: u64,
    screen: Option<String>,
    outside_files: Vec<PathBuf>,
    ticks: u64,
    saving: Saving,
    /// From the pause menu, to be played in place of the next input.
    ordered: Option<G::Input>,
    /// The input that the player is being asked about, and then the one that they agreed to.
    held: Option<G::Input>,
    agreed: Option<G::Input>,
}

enum Driver<G: Game> {
    Player,
    Bot(G::Bot),
    Recording(Playback<G::Input>),
}

enum Next<I> {
    /// It may need their agreement.
    FromPerson(I),
    Settled(Played<I>),
}

impl<G: Game> Run<G> {
    pub fn start(start: &Start, progress: G::Progress) -> Result<Self> {
        let (setup, saving) = start.set_up::<G>(&progress)?;
        let screen = start.screen().filter(|screen| G::ABOUT.screens.contains(screen));
        let mut run = Self::from_header(Header {
            screen: screen.map(str::to_owned),
            overrides: start.overrides.clone(),
            setup: postcard::to_stdvec(&setup)?,
            ..Self::plain_header(start.seed)
        })?;
        run.saving = saving;
        run.company = run.game.company(start)?;
        if let Some(skill) = start.bot {
            run.driver = Driver::Bot(run.game.bot(skill, start.seed));
        }
        Ok(run)
    }

    pub fn replay(recording: Recording) -> Result<Self> {
        let (theirs, ours) = (recording.header.rules, Rules::of(&G::ABOUT));
        ensure!(
            theirs == ours,
            "the recording was made under {}, and this program has {}",
            theirs.name(G::ABOUT.id),
            ours.name(G::ABOUT.id),
        );
        let run = Self::from_header(recording.header.clone())?;
        Ok(Self { driver: Driver::Recording(recording.into_playback()), ..run })
    }

    pub fn busiest(seed: u64) -> Result<Self> {
        let game = G::busiest(seed, &DataFiles::new(G::ABOUT.data))?;
        let driver = Driver::Bot(game.bot(Skill::Good, seed));
        Ok(Self { driver, ..Self::new(game, Self::plain_header(seed)) })
    }

    /// Play starts from the packed setup too, so it cannot differ from its replay.
    fn from_header(header: Header) -> Result<Self> {
        let setup = postcard::from_bytes(&header.setup).context("cannot unpack the setup")?;
        let mut game = G::start(&setup, &Self::data(&header.overrides))?;
        if let Some(screen) = header.screen.as_deref() {
            ensure!(G::ABOUT.screens.contains(&screen), "there is no screen named {screen}");
            game.stage_screen(screen);
        }
        let run = Self { outside_files: G::outside_files(&setup), ..Self::new(game, header) };
        crash::follow(&run.recorder);
        Ok(run)
    }

    fn new(game: G, header: Header) -> Self {
        Self {
            game,
            view: None,
            driver: Driver::Player,
            company: None,
            is_recordable: true,
            seed: header.seed,
            screen: header.screen.clone(),
            recorder: Arc::new(Mutex::new(Recorder::new(header))),
            outside_files: Vec::new(),
            ticks: 0,
            saving: Saving::Off,
            ordered: None,
            held: None,
            agreed: None,
        }
    }

    fn plain_header(seed: u64) -> Header {
        Header {
            game: G::ABOUT.id.to_owned(),
            rules: Rules::of(&G::ABOUT),
            seed,
            screen: None,
            overrides: DataOverrides::default(),
            setup: Vec::new(),
        }
    }

    fn data(overrides: &DataOverrides) -> DataFiles {
        DataFiles::new(G::ABOUT.data).with_overrides(overrides.clone())
    }

    fn recorder(&self) -> MutexGuard<'_, Recorder> {
        self.recorder.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&mut self, controls: &Controls) -> Result<Next<G::Input>> {
        // The view hears the controls whoever plays, so that its camera can be turned.
        let players = self.view.as_mut().map(|view| view.input(&self.game, controls));
        Ok(match (&mut self.driver, self.agreed.take(), self.ordered.take()) {
            (Driver::Recording(playback), ..) => {
                Next::Settled(playback.advance().context("the recording is damaged")?)
            }
            (_, Some(agreed), _) => Next::Settled(Played::Tick(agreed)),
            (_, _, Some(ordered)) => Next::FromPerson(ordered),
            (Driver::Bot(bot), ..) if self.game.outcome() == Outcome::Unfinished => {
                Next::Settled(Played::Tick(match &mut self.company {
                    Some(company) => company.bot_input(&mut self.game, bot),
                    None => self.game.bot_input(bot),
                }))
            }
            _ => Next::FromPerson(players.unwrap_or_default()),
        })
    }

    fn play_next(&mut self, next: Next<G::Input>) -> Result<Option<Request>> {
        match next {
            Next::FromPerson(input) | Next::Settled(Played::Tick(input)) => self.play(input),
            Next::Settled(Played::Reload(overrides)) => self.reload(overrides).map(|()| None),
        }
    }

    fn play(&mut self, input: G::Input) -> Result<Option<Request>> {
        let events = self.step(input)?;
        self.ticks += 1;
        if let Some(view) = &mut self.view {
            view.observe(&self.game, &events);
        }
        Ok(events.iter().filter_map(G::request).max_by_key(|&request| request == Request::Leave))
    }

    /// An input is recorded first, so that the replay of a crash includes the tick that caused it.
    fn step(&mut self, input: G::Input) -> Result<Vec<G::Event>> {
        let Some(company) = &mut self.company else {
            self.recorder().tick(&input)?;
            return Ok(self.game.step(&input));
        };
        let mut recorded = Ok(());
        let stepped = company.step(&mut self.game, input, &mut |input| {
            if self.is_recordable {
                recorded = self.recorder.lock().unwrap_or_else(PoisonError::into_inner).tick(input);
            }
        });
        self.is_recordable = stepped.is_recordable;
        recorded.map(|()| stepped.events)
    }
}

impl<G: Game> Session for Run<G> {
    fn tick(&mut self, controls: &Controls) -> Result<Option<Request>> {
        let next = self.next(controls)?;
        self.play_next(next)
    }

    fn tick_or_ask(&mut self, controls: &Controls, asking: Asking) -> Result<Tick> {
        let next = self.next(controls)?;
        if let Next::FromPerson(input) = &next
            && let Some(question) = self.game.question(input, asking)
        {
            self.held = Some(input.clone());
            return Ok(Tick::Asks(question));
        }
        self.play_next(next).map(Tick::Played)
    }

    fn confirm(&mut self) {
        self.agreed = self.held.take();
    }

    fn restart(&mut self) {
        self.ordered = Some(self.game.restart());
    }

    fn give_up(&mut self) {
        self.ordered = self.game.give_up();
    }

    fn has_run_to_lose(&self) -> bool {
        self.has_player() && self.game.give_up().is_some()
    }

    fn take_leave(&mut self) -> Result<()> {
        let is_live = !matches!(self.driver, Driver::Recording(_));
        self.game.farewell().filter(|_| is_live).map_or(Ok(()), |input| self.play(input).map(drop))
    }

    fn reload(&mut self, overrides: DataOverrides) -> Result<()> {
        ensure!(!self.is_shared(), "a group's data cannot change while it plays");
        self.game.reload(&Self::data(&overrides))?;
        self.recorder().reload(overrides)
    }

    fn outside_files(&self) -> Vec<PathBuf> {
        self.outside_files.clone()
    }

    fn is_shared(&self) -> bool {
        self.company.as_ref().is_some_and(|company| company.is_shared())
    }

    fn keep_pace(&mut self) -> Result<()> {
        self.company.as_mut().map_or(Ok(()), |company| company.keep_pace(&mut self.game))
    }

    fn part(&mut self) -> Result<()> {
        self.company.as_mut().map_or(Ok(()), |company| company.part(&mut self.game))
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn has_player(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    fn is_over(&self) -> bool {
        matches!(&self.driver, Driver::Recording(playback) if playback.is_over())
    }

    fn progress_to_save(&self) -> Option<Box<dyn Progress>> {
        (self.saving == Saving::On).then(|| cabinet::erase::<G>(self.game.progress()))
    }

    fn crowd(&self) -> Figures {
        self.game.crowd()
    }

    fn hash(&self) -> Result<u64> {
        Ok(xxh3_64(&postcard::to_stdvec(&self.game).context("cannot hash the game's state")?))
    }

    fn report(&self) -> Result<Report> {
        let seconds = self.ticks as f64 / f64::from(G::ABOUT.ticks_per_second);
        let mut stats = self.game.stats();
        stats.extend(self.company.iter().flat_map(|company| company.stats(seconds)));
        Ok(Report {
            game: G::ABOUT.id,
            seed: self.seed,
            outcome: self.game.outcome(),
            ticks: self.ticks,
            seconds: (seconds * 1000.0).round() / 1000.0,
            hash: format!("{:016x}", self.hash()?),
            stats,
        })
    }

    fn recording(&self) -> Result<Recording> {
        ensure!(
            self.is_recordable,
            "a group's game can be recorded only by its host, from the start"
        );
        let hash = self.hash()?;
        self.recorder().recording(Some(hash))
    }

    fn show(&mut self, scene: &mut Scene) -> bool {
        self.view = Some(G::View::new(&self.game, scene, self.screen.as_deref()));
        G::View::USES_SCENE
    }

    fn draw(&mut self, frame: &Frame, scene: &mut Scene, ui: &egui::Context) -> Output {
        self.view.as_mut().map(|view| view.draw(&self.game, frame, scene, ui)).unwrap_or_default()
    }

    fn in_menu(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.in_menu(&self.game))
    }

    fn is_typing(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.is_typing(&self.game))
    }

    fn back(&mut self) -> bool {
        self.view.as_mut().is_some_and(|view| view.back(&self.game))
    }

    fn has_pause_page(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.has_pause_page(&self.game))
    }

    fn pause_page(&mut self, frame: &Frame, ui: &mut egui::Ui) -> bool {
        self.view.as_mut().is_some_and(|view| view.pause_page(&self.game, frame, ui))
    }
}
