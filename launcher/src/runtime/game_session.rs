//! A running game: its state, whoever plays it, its recording and, in a window, its view.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, ensure};
use fyrox::scene::Scene;
use shared::{
    data::{DataFiles, DataOverrides},
    host::{Asking, Frame, Outcome, Output, Request, Skill},
    input::{Controls, LocalSeat, MAX_SEATS, SeatControls, Seating},
};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    catalog::UsageError,
    crash,
    game::{Game, NetSession, Stats, View},
    launch::LaunchOptions,
    menu_theme::MenuTheme,
    other_profiles::{ProfileAnswer, ProfileNeed},
    practice::{self, Saving},
    progress::{self, AnyProgress},
    recording::{Header, Playback, Played, Recorder, Recording, RulesId, SharedRecorder},
    session::{Report, Session, Tick},
};

pub struct GameSession<G: Game> {
    game: G,
    view: Option<G::View>,
    driver: Driver<G>,
    net_session: Option<Box<dyn NetSession<G>>>,
    is_recordable: bool,
    recorder: SharedRecorder,
    seed: u64,
    screen: Option<G::Screen>,
    outside_files: Vec<PathBuf>,
    ticks: u64,
    saving: Saving,
    has_no_damage: bool,
    rumble: [f32; MAX_SEATS],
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

impl<G: Game> GameSession<G> {
    pub fn start(options: &LaunchOptions, progress: G::Progress) -> Result<Self> {
        let has_bot = G::HAS_MASHER || options.bot != Some(Skill::Masher);
        ensure!(has_bot, UsageError(format!("{} has no masher bot", G::INFO.id)));
        let (setup, saving) = practice::set_up::<G>(options, &progress)?;
        let screen = options.screen().filter(|name| G::screen_named(name).is_some());
        let mut run = Self::from_header(Header {
            screen: screen.map(str::to_owned),
            overrides: options.overrides.clone(),
            setup: postcard::to_stdvec(&setup)?,
            ..Self::plain_header(options.seed)
        })?;
        run.saving = saving;
        run.net_session = run.game.net_session(options)?;
        if let Some(skill) = options.bot {
            run.driver = Driver::Bot(run.game.bot(skill, options.seed));
        }
        Ok(run)
    }

    pub fn replay(recording: Recording) -> Result<Self> {
        let (theirs, ours) = (recording.header.rules, RulesId::of(&G::INFO));
        ensure!(
            theirs == ours,
            "the recording was made under {}, and this program has {}",
            theirs.name(G::INFO.id),
            ours.name(G::INFO.id),
        );
        let run = Self::from_header(recording.header.clone())?;
        Ok(Self { driver: Driver::Recording(recording.into_playback()), ..run })
    }

    pub fn busiest(seed: u64) -> Result<Self> {
        let game = G::busiest(seed, &DataFiles::new(G::INFO.data))?;
        let driver = Driver::Bot(game.bot(Skill::Good, seed));
        Ok(Self { driver, ..Self::new(game, Self::plain_header(seed)) })
    }

    /// Play starts from the packed setup too, so it cannot differ from its replay.
    fn from_header(header: Header) -> Result<Self> {
        let setup = postcard::from_bytes(&header.setup).context("cannot unpack the setup")?;
        let mut game = G::start(&setup, &Self::data(&header.overrides))?;
        let named =
            |name| G::screen_named(name).with_context(|| format!("no screen is named {name}"));
        let screen = header.screen.as_deref().map(named).transpose()?;
        if let Some(screen) = screen {
            game.open_screen(screen);
        }
        let run =
            Self { screen, outside_files: G::outside_files(&setup), ..Self::new(game, header) };
        crash::follow(&run.recorder);
        Ok(run)
    }

    fn new(game: G, header: Header) -> Self {
        Self {
            game,
            view: None,
            driver: Driver::Player,
            net_session: None,
            is_recordable: true,
            seed: header.seed,
            screen: None,
            recorder: Arc::new(Mutex::new(Recorder::new(header))),
            outside_files: Vec::new(),
            ticks: 0,
            saving: Saving::Off,
            has_no_damage: false,
            rumble: [0.0; MAX_SEATS],
            ordered: None,
            held: None,
            agreed: None,
        }
    }

    fn plain_header(seed: u64) -> Header {
        Header {
            game: G::INFO.id.to_owned(),
            rules: RulesId::of(&G::INFO),
            seed,
            screen: None,
            overrides: DataOverrides::default(),
            setup: Vec::new(),
        }
    }

    fn data(overrides: &DataOverrides) -> DataFiles {
        DataFiles::new(G::INFO.data).with_overrides(overrides.clone())
    }

    fn recorder(&self) -> MutexGuard<'_, Recorder> {
        self.recorder.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&mut self, seats: &SeatControls) -> Result<Next<G::Input>> {
        // The view hears the controls whoever plays, so that its camera can be turned.
        let players = self.view.as_mut().map(|view| view.input(&self.game, seats));
        Ok(match (&mut self.driver, self.agreed.take(), self.ordered.take()) {
            (Driver::Recording(playback), ..) => {
                Next::Settled(playback.advance().context("the recording is damaged")?)
            }
            (_, Some(agreed), _) => Next::Settled(Played::Tick(agreed)),
            (_, _, Some(ordered)) => Next::FromPerson(ordered),
            (Driver::Bot(bot), ..) if self.game.outcome() == Outcome::Unfinished => {
                Next::Settled(Played::Tick(match &mut self.net_session {
                    Some(net_session) => net_session.bot_input(&mut self.game, bot),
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
            Next::Settled(Played::NoDamage(is_on)) => self.set_no_damage(is_on).map(|_| None),
        }
    }

    fn play(&mut self, input: G::Input) -> Result<Option<Request>> {
        let events = self.step(input)?;
        self.ticks += 1;
        if let Some(view) = &mut self.view {
            view.observe(&self.game, &events);
            for (seat, most) in LocalSeat::ALL.into_iter().zip(&mut self.rumble) {
                *most = events.iter().map(|it| self.game.rumble(it, seat)).fold(*most, f32::max);
            }
        }
        Ok(events.iter().filter_map(G::request).max_by_key(|&request| request == Request::Leave))
    }

    /// An input is recorded first, so that the replay of a crash includes the tick that caused it.
    fn step(&mut self, input: G::Input) -> Result<Vec<G::Event>> {
        let Some(net_session) = &mut self.net_session else {
            self.recorder().tick(&input)?;
            return Ok(self.game.step(&input));
        };
        let mut recorded = Ok(());
        let stepped = net_session.step(&mut self.game, input, &mut |input| {
            if self.is_recordable {
                recorded = self.recorder.lock().unwrap_or_else(PoisonError::into_inner).tick(input);
            }
        });
        self.is_recordable = stepped.is_recordable;
        recorded.map(|()| stepped.events)
    }
}

impl<G: Game> Session for GameSession<G> {
    fn tick(&mut self, controls: &Controls) -> Result<Option<Request>> {
        let next = self.next(&controls.clone().into())?;
        self.play_next(next)
    }

    fn tick_or_ask(&mut self, seats: &SeatControls, asking: Asking) -> Result<Tick> {
        let next = self.next(seats)?;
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

    fn play_last_input(&mut self) -> Result<()> {
        let is_live = !matches!(self.driver, Driver::Recording(_));
        self.game
            .last_input()
            .filter(|_| is_live)
            .map_or(Ok(()), |input| self.play(input).map(drop))
    }

    fn reload(&mut self, overrides: DataOverrides) -> Result<()> {
        ensure!(!self.is_shared(), "a group's data cannot change while it plays");
        self.game.reload(&Self::data(&overrides))?;
        self.recorder().reload(overrides)
    }

    fn set_no_damage(&mut self, is_on: bool) -> Result<bool> {
        if let Some(set) = G::SET_NO_DAMAGE.filter(|_| is_on != self.has_no_damage) {
            self.recorder().no_damage(is_on)?;
            set(&mut self.game, is_on);
            self.has_no_damage = is_on;
        }
        Ok(self.has_no_damage)
    }

    fn take_rumble(&mut self) -> [f32; MAX_SEATS] {
        std::mem::take(&mut self.rumble)
    }

    fn outside_files(&self) -> Vec<PathBuf> {
        self.outside_files.clone()
    }

    fn is_shared(&self) -> bool {
        self.net_session.as_ref().is_some_and(|net_session| net_session.is_shared())
    }

    fn wait_for_peers(&mut self) -> Result<Option<Request>> {
        self.net_session
            .as_mut()
            .map_or(Ok(None), |net_session| net_session.wait_for_peers(&mut self.game))
    }

    fn finish(&mut self) -> Result<()> {
        self.net_session.as_mut().map_or(Ok(()), |net_session| net_session.finish(&mut self.game))
    }

    fn hang_up(&mut self) {
        self.net_session = None;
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

    fn saves(&self) -> bool {
        self.saving == Saving::On
    }

    fn progress_to_save(&self) -> Option<Box<dyn AnyProgress>> {
        self.saves().then(|| progress::erase::<G>(self.game.progress()))
    }

    fn other_progress_to_save(&self) -> Vec<(String, Box<dyn AnyProgress>)> {
        let seated = self.game.other_profiles().into_iter().filter(|_| self.saves());
        seated.map(|(name, it)| (name.to_owned(), progress::erase::<G>(it.clone()))).collect()
    }

    fn other_profiles(&self) -> Vec<String> {
        self.game.other_profiles().into_iter().map(|(name, _)| name.to_owned()).collect()
    }

    fn profile_need(&self) -> Option<ProfileNeed> {
        self.game.profile_need().filter(|_| !matches!(self.driver, Driver::Recording(_)))
    }

    fn tell_of_profiles(&mut self, answer: ProfileAnswer<Box<dyn AnyProgress>>) -> Result<()> {
        let input = match answer {
            ProfileAnswer::Names { open, others } => {
                G::profile_input(ProfileAnswer::Names { open, others })
            }
            ProfileAnswer::Progress(name, found) => {
                let found = found.as_deref().and_then(progress::restore::<G>);
                G::profile_input(ProfileAnswer::Progress(name, found))
            }
        };
        self.play(input).map(drop)
    }

    #[cfg(all(test, feature = "sangre"))]
    fn game(&self) -> &dyn std::any::Any {
        &self.game
    }

    fn crowd(&self) -> Stats {
        self.game.crowd()
    }

    fn hash(&self) -> Result<u64> {
        Ok(xxh3_64(&postcard::to_stdvec(&self.game).context("cannot hash the game's state")?))
    }

    fn report(&self) -> Result<Report> {
        let seconds = self.ticks as f64 / f64::from(G::INFO.ticks_per_second);
        let mut stats = self.game.stats();
        stats.extend(
            self.net_session.iter().flat_map(|net_session| net_session.stats(&self.game, seconds)),
        );
        Ok(Report {
            game: G::INFO.id,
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
        self.view = Some(G::View::new(&self.game, scene, self.screen));
        G::View::USES_SCENE
    }

    fn draw(&mut self, frame: &Frame, scene: &mut Scene, ui: &egui::Context) -> Output {
        self.view.as_mut().map(|view| view.draw(&self.game, frame, scene, ui)).unwrap_or_default()
    }

    fn seating(&self) -> Seating {
        self.view.as_ref().map_or(Seating::ALONE, |view| view.seating(&self.game))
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

    fn menu_theme(&self) -> Option<MenuTheme> {
        self.view.as_ref()?.menu_theme()
    }

    fn has_pause_page(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.has_pause_page(&self.game))
    }

    fn pause_page(&mut self, frame: &Frame, ui: &mut egui::Ui) -> bool {
        self.view.as_mut().is_some_and(|view| view.pause_page(&self.game, frame, ui))
    }
}
