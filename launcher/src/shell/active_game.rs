//! A game in the window: its clock, its input, and the files that it follows.

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use shared::{
    host::{Asking, Question, Request, ScreenButton},
    input::Bindings,
    settings::Assists,
};
use web_time::Instant;

use crate::{
    input::{Mode, Seats, Vacancy},
    runtime::{
        any_game::AnyGame,
        clock::Clock,
        launch::LaunchOptions,
        session::{Session, Tick},
        watch::{self, Watch},
    },
};

/// How long after a menu cuts into play a press is taken to be meant for the game.
const SUDDEN: Duration = Duration::from_millis(350);

/// A game to be played.
#[derive(Clone)]
pub struct Launch {
    pub game: &'static dyn AnyGame,
    /// `None` for a session made elsewhere, such as a replay. Those never save.
    pub options: Option<LaunchOptions>,
    pub speed: f64,
    pub record: Option<PathBuf>,
}

impl Launch {
    pub fn new(game: &'static dyn AnyGame, options: Option<LaunchOptions>) -> Self {
        Self { game, options, speed: 1.0, record: None }
    }
}

pub struct ActiveGame {
    pub launch: Launch,
    pub session: Box<dyn Session>,
    pub seats: Seats,
    /// The one that the players have been told of.
    pub vacancy: Option<Vacancy>,
    pub clock: Clock,
    /// As the view last drew them.
    pub buttons: Vec<ScreenButton>,
    /// What the last frame's ticks took, for `bench` to tell them from the view.
    pub time_ticking: Duration,
    /// Whether any play since the game was entered has had an assist.
    pub had_assists: bool,
    /// What the assists leave of the game's speed.
    pace: f64,
    /// Not yet in the play log.
    played: Duration,
    since_play: Duration,
    data: Watch,
    outside: Watch,
}

/// What a frame's ticks leave for the launcher to do.
#[derive(Default)]
pub struct Advanced {
    pub request: Option<Request>,
    pub question: Option<Question>,
}

pub enum Edit {
    Data(Result<()>),
    /// A file that the game was set up from, so it must start again.
    Outside,
}

impl ActiveGame {
    pub fn new(launch: Launch, session: Box<dyn Session>, bindings: Bindings) -> Self {
        let info = launch.game.info();
        let folder = launch.options.as_ref().and_then(LaunchOptions::data_folder);
        let data =
            folder.iter().flat_map(|folder| info.data.iter().map(|file| folder.join(file.0)));
        let outside = launch.options.as_ref().map(|_| session.outside_files());
        Self {
            seats: Seats::new(bindings),
            vacancy: None,
            clock: Clock::new(info.ticks_per_second),
            buttons: Vec::new(),
            time_ticking: Duration::ZERO,
            had_assists: false,
            pace: 1.0,
            played: Duration::ZERO,
            since_play: SUDDEN,
            data: Watch::new(data.collect()),
            outside: Watch::new(outside.unwrap_or_default()),
            launch,
            session,
        }
    }

    /// A game held still for a picture still lets its view ease in.
    pub fn view_speed(&self) -> f32 {
        if self.launch.speed > 0.0 { (self.launch.speed * self.pace) as f32 } else { 1.0 }
    }

    pub fn take_seconds_played(&mut self) -> u64 {
        let seconds = self.played.as_secs();
        self.played -= Duration::from_secs(seconds);
        seconds
    }

    /// They are for one person alone, and leave menus at full speed. A replay has its own.
    fn apply(&mut self, assists: Assists) -> Result<()> {
        if !self.session.has_player() {
            return Ok(());
        }
        let assists = if self.session.is_shared() { Assists::NONE } else { assists };
        let (is_safe, is_in_play) =
            (self.session.set_no_damage(assists.no_damage)?, !self.session.in_menu());
        self.pace = if is_in_play { f64::from(assists.speed) / 100.0 } else { 1.0 };
        self.had_assists |= is_in_play && (is_safe || self.pace < 1.0);
        Ok(())
    }

    pub fn mode(&self) -> Mode {
        match self.session.in_menu() {
            false => Mode::Play,
            true if self.session.is_typing() => Mode::Typing,
            true if self.since_play < SUDDEN => Mode::SuddenMenu,
            true => Mode::Menu,
        }
    }

    /// Runs the ticks that fall due, up to one that asks to leave or asks the player.
    pub fn advance(&mut self, dt: Duration, asking: Asking, assists: Assists) -> Result<Advanced> {
        self.apply(assists)?;
        self.played += dt;
        self.since_play =
            if self.session.in_menu() { self.since_play + dt } else { Duration::ZERO };
        let (began, mut advanced) = (Instant::now(), Advanced::default());
        for _ in 0..self.clock.advance(dt.mul_f64(self.launch.speed * self.pace)) {
            let must_stop = advanced.request == Some(Request::Leave) || advanced.question.is_some();
            if must_stop || self.session.is_over() {
                break;
            }
            match self.session.tick_or_ask(&self.seats.take(), asking)? {
                Tick::Played(request) => advanced.request = request.or(advanced.request),
                Tick::Asks(question) => advanced.question = Some(question),
            }
            self.seats.confirm(self.session.seating());
        }
        self.time_ticking = began.elapsed();
        advanced.request.take_if(|_| self.launch.options.is_none());
        Ok(advanced)
    }

    pub fn follow_files(&mut self, dt: Duration) -> Option<Edit> {
        if self.outside.has_changed(dt) {
            return Some(Edit::Outside);
        }
        let options = self.launch.options.as_mut().filter(|_| self.data.has_changed(dt))?;
        let read = watch::read_overrides(&options.data_folder()?, self.launch.game.info().data);
        Some(Edit::Data(read.and_then(|overrides| {
            self.session.reload(overrides.clone())?;
            options.overrides = overrides;
            Ok(())
        })))
    }

    pub fn write_recording(&self) -> Result<()> {
        self.launch.record.as_ref().map_or(Ok(()), |file| self.session.recording()?.write(file))
    }
}
