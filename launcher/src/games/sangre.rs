//! Sangre y Ceniza in its cabinet.

mod session;

use std::{rc::Rc, time::Instant};

use anyhow::Result;
use fyrox::scene::Scene;
use sangre::{
    Bot, Command, Data, Event, Input, Mode, Progress, SetValues, Setup,
    fixtures::{self, Screen},
    hud::{self, Hud, Material},
    view,
};
use serde_json::json;
use shared::{
    data::{DataError, DataFiles},
    host::{Asking, Entry, Frame, Outcome, Output, Question, Request, Skill},
    input::{LocalSeat, Prompts, SeatControls, Seating},
    locale::Texts,
};

use crate::{
    net::{self, LobbyOptions},
    runtime::{
        any_game::{AnyGame, Erased},
        catalog::{Catalog, Sets, UsageError, Values},
        game::{
            Fixtures, Game, GameInfo, NetSession, Pipeline, SceneTimer, SetupContext, Stats, View,
            to_stats,
        },
        launch::LaunchOptions,
        menu_theme::{MenuTheme, Surface},
        other_profiles::{ProfileAnswer, ProfileNeed},
        standing::{Record, Standing},
    },
};

pub const GAME: &dyn AnyGame = &Erased::<sangre::Game>::NEW;

impl Game for sangre::Game {
    const INFO: GameInfo = GameInfo {
        id: "sangre",
        ticks_per_second: sangre::TICKS_PER_SECOND,
        default_seconds: 3600,
        rules_version: sangre::RULES_VERSION,
        data: sangre::DATA,
        locales: sangre::LOCALES,
        fonts: view::FONTS,
        poster: view::POSTER,
        colour: [226, 44, 44],
        scheme: &hud::SCHEME,
        options: hud::OPTIONS,
    };
    const HAS_MASHER: bool = true;
    const SET_NO_DAMAGE: Option<fn(&mut Self, bool)> = Some(Self::set_no_damage);

    type Progress = Progress;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Bot = Bot;
    type View = view::View;

    fn catalog(data: &DataFiles) -> Result<Catalog> {
        let data = Data::load(data)?;
        let keys = sangre::set_keys(&data).into_iter().map(|(key, values)| match values {
            SetValues::OneOf(ids) => (key, Values::OneOf(ids)),
            SetValues::Whole(range) => (key, Values::Whole(range)),
            SetValues::Free(what) => (key, Values::Free(what)),
        });
        let keys = keys.chain(net::keys());
        Ok(Catalog { content: sangre::content(&data).into_iter().collect(), keys: keys.collect() })
    }

    fn is_menu_choice(key: &str, sets: &Sets) -> bool {
        const HERO: [&str; 4] = ["class", "spec", "body", "sigils"];
        const PLAN: [&str; 8] =
            ["biome", "danger", "mutators", "mode", "place", "contract", "trial", "anomaly"];
        const GROUP: [&str; 5] = ["host", "join", "net", "relay", "site"];
        match key {
            // Outside a lobby, it seats allies that no menu offers.
            "players" => sets.get("host").is_some() || sets.get(key) == Some("1"),
            // It only holds the bot back.
            "handicap" => true,
            _ => HERO.contains(&key) || PLAN.contains(&key) || GROUP.contains(&key),
        }
    }

    fn setup(context: SetupContext<Progress>, data: &DataFiles) -> Result<Setup> {
        let SetupContext { seed, entry, progress, sets, may_skip_locks, now, neighbours, .. } =
            context;
        let at_title = sets.get("screen").and_then(Screen::named).is_some_and(Screen::is_in_camp);
        let at_title = at_title || LobbyOptions::of(&sets)? != LobbyOptions::default();
        let (entry, data) = (if at_title { Entry::Title } else { entry }, Data::load(data)?);
        let setup = Setup::new(seed, entry, progress, may_skip_locks, &data, |key| sets.get(key));
        Ok(setup.map_err(|error| UsageError(error.to_string()))?.dated(now, &neighbours))
    }

    fn start(setup: &Setup, data: &DataFiles) -> Result<Self> {
        Ok(Self::new(setup, Data::load(data)?)?)
    }

    fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        self.reload(Data::load(data)?)
    }

    fn net_session(&mut self, start: &LaunchOptions) -> Result<Option<Box<dyn NetSession<Self>>>> {
        Ok(Some(Box::new(session::LinkedSession::new(self, start)?)))
    }

    fn step(&mut self, input: &Input) -> Vec<Event> {
        self.step(input)
    }

    /// An expedition that is given up shows its results, which offer another.
    fn restart(&self) -> Input {
        let is_tutorial = self.plan().mode == Mode::Tutorial;
        if self.is_under_way() && !is_tutorial { Command::Abandon } else { Command::Again }.into()
    }

    fn give_up(&self) -> Option<Input> {
        self.has_expedition_to_lose().then(|| Command::Abandon.into())
    }

    fn question(&self, input: &Input, asking: Asking) -> Option<Question> {
        hud::question(self, input.0[0].command.as_ref()?, asking)
    }

    /// A tutorial that is left unfinished is offered again.
    fn last_input(&self) -> Option<Input> {
        let counts =
            |it: &sangre::Expedition| it.results.is_none() && it.plan.mode != Mode::Tutorial;
        self.expedition().is_some_and(counts).then(|| Command::Leave.into())
    }

    fn request(event: &Event) -> Option<Request> {
        if let Event::Request(request) = event { Some(*request) } else { None }
    }

    fn rumble(&self, event: &Event, device: LocalSeat) -> f32 {
        let is_own = |seat| self.devices().any(|it| it == (seat, device));
        match *event {
            Event::Downed { seat } if is_own(seat) => 1.0,
            Event::BellLanded { .. } | Event::BossPhase { .. } => 0.7,
            Event::Hurt { seat, .. } if is_own(seat) => 0.45,
            Event::Refused { .. }
            | Event::StageBegan { .. }
            | Event::WaveCame { .. }
            | Event::StageEventBegan(_)
            | Event::ObjectiveAdvanced { .. }
            | Event::ObjectiveDone
            | Event::CartBroke { .. }
            | Event::SecondaryDone
            | Event::Woke { .. }
            | Event::ImpatienceRose { .. }
            | Event::Burrowed { .. }
            | Event::Teleported { .. }
            | Event::Warded { .. }
            | Event::ReliquaryAppeared { .. }
            | Event::EggDelivered { .. }
            | Event::LessonBegan(_)
            | Event::Sabotaged { .. }
            | Event::Chimed { .. }
            | Event::BellCalled { .. }
            | Event::Extracted
            | Event::ForgeOpened
            | Event::Checkpointed
            | Event::Ended(_)
            | Event::Fired { .. }
            | Event::Struck { .. }
            | Event::EnemyHit { .. }
            | Event::EnemyDied { .. }
            | Event::EnemyWindsUp { .. }
            | Event::EnemyShot { .. }
            | Event::HazardStruck { .. }
            | Event::Summoned { .. }
            | Event::Hurt { .. }
            | Event::Blocked { .. }
            | Event::Charmed { .. }
            | Event::Healed { .. }
            | Event::Downed { .. }
            | Event::Revived { .. }
            | Event::Left { .. }
            | Event::Rejoined { .. }
            | Event::SigilUsed { .. }
            | Event::Offered { .. }
            | Event::AbilityUsed { .. }
            | Event::AstralPulse { .. }
            | Event::FlareThrown { .. }
            | Event::Pinged { .. }
            | Event::Said { .. }
            | Event::LevelUp { .. }
            | Event::WeaponLevelUp { .. }
            | Event::Took { .. }
            | Event::Dealt { .. }
            | Event::Dug { .. }
            | Event::WallBroke { .. }
            | Event::Collected { .. }
            | Event::Opened { .. }
            | Event::Request(_)
            | Event::Refuge(_)
            | Event::Done(_)
            | Event::Achieved(_)
            | Event::JoinedPractice => 0.0,
        }
    }

    fn progress(&self) -> Progress {
        self.progress_to_save()
    }

    fn standing(progress: &Progress, texts: &Texts) -> Standing {
        let (trophies, bests) = (progress.trophies(), &progress.records);
        let counts = [
            ("wins", progress.wins.into()),
            ("stage", progress.best_stage.into()),
            ("danger", bests.danger.into()),
            ("endless", bests.endless.into()),
            ("bosses", bests.bosses.len() as u64),
            ("achievements", progress.achievements.len() as u64),
        ];
        Standing {
            line: hud::standing(progress, texts),
            trophies,
            souvenirs: [progress.most_cleared > 0, !bests.bosses.is_empty()],
            records: Record::counts(texts, counts).collect(),
        }
    }

    fn progress_stats(progress: &Progress) -> Stats {
        let suspended = progress.suspended().next().is_some();
        to_stats(json!({ "ash": progress.ash, "wins": progress.wins, "suspended": suspended }))
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn stats(&self) -> Stats {
        to_stats(self.stats())
    }

    fn bot(&self, skill: Skill, seed: u64) -> Bot {
        self.bot(skill, seed)
    }

    fn bot_input(&self, bot: &mut Bot) -> Input {
        bot.input(self)
    }

    fn profile_need(&self) -> Option<ProfileNeed> {
        self.profile_need().map(|need| match need {
            sangre::ProfileNeed::Names => ProfileNeed::Names,
            sangre::ProfileNeed::Progress(name) => ProfileNeed::Progress(name),
        })
    }

    fn profile_input(answer: ProfileAnswer<&Progress>) -> Input {
        match answer {
            ProfileAnswer::Names { open, others } => Input::listing_profiles(open, others),
            ProfileAnswer::Progress(name, progress) => Input::bringing_profile(name, progress),
        }
    }

    fn other_profiles(&self) -> Vec<(&str, &Progress)> {
        self.other_profiles().collect()
    }
}

impl Fixtures for sangre::Game {
    type Screen = Screen;

    fn screens() -> Vec<(&'static str, Screen)> {
        Screen::ALL.map(|screen| (screen.key(), screen)).into()
    }

    fn open_screen(&mut self, screen: Screen) {
        fixtures::open(self, screen);
    }

    fn busiest(seed: u64, data: &DataFiles) -> Result<Self> {
        Ok(fixtures::busiest(seed, Data::load(data)?)?)
    }

    fn crowd(&self) -> Stats {
        let (players, enemies) =
            self.expedition().map_or((0, 0), |it| (it.players.len(), it.stage.enemies.len()));
        to_stats(json!({ "players": players, "enemies": enemies }))
    }

    fn extra_stats(frame_ms: &mut SceneTimer, data: &DataFiles) -> Result<Stats> {
        let mut time =
            |pipeline, (scene, mut pose): view::bench::Trial| frame_ms(pipeline, scene, &mut *pose);
        Ok(to_stats(json!({
            "horde_ms": time(Pipeline::Forward, view::bench::batched_horde())?,
            "node_horde_ms": time(Pipeline::Stock, view::bench::horde_of_nodes())?,
            "tick_us_470": median_tick_us(470, data)?,
            "tick_us_4700": median_tick_us(4700, data)?,
        })))
    }
}

/// Over ten seconds of play among so many enemies, without the bot's own time.
fn median_tick_us(enemies: u16, data: &DataFiles) -> Result<f64> {
    let mut game = fixtures::crowded(1, Data::load(data)?, enemies)?;
    let mut bot = game.bot(Skill::Good, 1);
    let tick = |_| {
        let input = bot.input(&game);
        let start = Instant::now();
        game.step(&input);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..10 * sangre::TICKS_PER_SECOND).map(tick).collect();
    times.sort_unstable();
    Ok(times[times.len() / 2].as_nanos() as f64 / 1000.0)
}

impl View<sangre::Game> for view::View {
    fn new(game: &sangre::Game, scene: &mut Scene, screen: Option<Screen>) -> Self {
        Self::new(game, scene, screen.map(Screen::page))
    }

    fn input(&mut self, game: &sangre::Game, seats: &SeatControls) -> Input {
        self.input(game, seats)
    }

    fn seating(&self, game: &sangre::Game) -> Seating {
        self.hud().seating(game)
    }

    fn observe(&mut self, game: &sangre::Game, events: &[Event]) {
        self.observe(game, events);
    }

    fn draw(
        &mut self,
        game: &sangre::Game,
        frame: &Frame,
        scene: &mut Scene,
        ui: &egui::Context,
    ) -> Output {
        // A group that is halted stands between no two ticks.
        let blend = if game.halt().is_some() { 1.0 } else { frame.blend };
        self.draw(game, &Frame { blend, prompts: Prompts { ..frame.prompts }, ..*frame }, scene, ui)
    }

    fn in_menu(&self, game: &sangre::Game) -> bool {
        self.hud().in_menu(game)
    }

    fn is_typing(&self, game: &sangre::Game) -> bool {
        self.hud().is_typing(game)
    }

    fn back(&mut self, game: &sangre::Game) -> bool {
        self.hud_mut().back(game)
    }

    fn menu_theme(&self) -> Option<MenuTheme> {
        let materials = self.hud().materials()?;
        let surface = move |surface, rect| {
            let material = match surface {
                Surface::Panel | Surface::Button => Material::Iron,
                Surface::Banner => Material::Parchment,
                Surface::FocusedButton => Material::Wax,
            };
            materials.plate(material, rect).into()
        };
        Some(MenuTheme {
            body_font: hud::TEXT_FONT,
            heading_font: hud::TITLE_FONT,
            text: hud::BONE,
            faint: hud::ASH,
            accent: hud::GOLD,
            warning: hud::WOUND,
            title: hud::INK,
            shade: hud::SOOT,
            surface: Rc::new(surface),
        })
    }

    fn has_pause_page(&self, game: &sangre::Game) -> bool {
        Hud::has_pause_page(game)
    }

    fn pause_page(&mut self, game: &sangre::Game, frame: &Frame, ui: &mut egui::Ui) -> bool {
        self.hud_mut().pause_page(game, frame, ui)
    }
}
