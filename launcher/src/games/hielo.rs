//! Hielo in its cabinet.

use anyhow::{Result, ensure};
use fyrox::scene::Scene;
use hielo::{
    bot::Bot,
    controls,
    data::{Data, FreePool, IceKind, Kind, Tool, Upgrade},
    fixtures::{self, Screen},
    game::{self, Handicap, Phase, Setup},
    hud,
    meta::Progress,
    pool::TICKS_PER_SECOND,
    rules::{Command, Event, Input},
    view,
};
use serde_json::json;
use shared::{
    data::{DataError, DataFiles},
    host::{Asking, Frame, Outcome, Output, Question, Request, Skill},
    input::{LocalSeat, SeatControls},
    locale::Texts,
};

use crate::runtime::{
    any_game::{AnyGame, Erased},
    catalog::{Catalog, Sets, UsageError, Values},
    game::{Fixtures, Game, GameInfo, SetupContext, Stats, View, to_stats},
    standing::{Figure, Record, Standing},
};

pub const GAME: &dyn AnyGame = &Erased::<game::Game>::NEW;

impl Game for game::Game {
    const INFO: GameInfo = GameInfo {
        id: "hielo",
        ticks_per_second: TICKS_PER_SECOND,
        default_seconds: 4 * 3600,
        rules_version: hielo::RULES_VERSION,
        data: hielo::DATA,
        locales: hielo::LOCALES,
        fonts: hud::FONTS,
        poster: view::POSTER,
        colour: [150, 225, 255],
        scheme: &controls::SCHEME,
        options: controls::OPTIONS,
    };

    type Progress = Progress;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Bot = Bot;
    type View = view::View;

    fn catalog(files: &DataFiles) -> Result<Catalog> {
        let data = Data::load(files)?;
        let ids = |kinds: &[Kind]| kinds.iter().map(|kind| kind.id.to_string()).collect();
        let content = [
            ("modules", data.modules.iter().map(|module| module.id.clone()).collect()),
            ("fish", ids(&data.kinds.fish)),
            ("bones", ids(&data.kinds.bones)),
            ("minerals", ids(&data.kinds.minerals)),
            ("objects", ids(&data.kinds.objects)),
            ("sights", ids(&data.kinds.sights)),
            ("ice", IceKind::ALL.map(|kind| kind.key().to_owned()).to_vec()),
            ("tools", Tool::ALL.map(|tool| tool.key().to_owned()).to_vec()),
            ("upgrades", Upgrade::ALL.map(|upgrade| upgrade.key().to_owned()).to_vec()),
        ];
        let keys = [
            ("module", Values::Whole(1..=data.modules.len() as i64)),
            ("mode", Values::one_of(["story", "free", "daily"])),
            ("handicap", Values::one_of(Handicap::ALL.map(|(name, _)| name))),
        ];
        Ok(Catalog { content: content.into(), keys: keys.into() })
    }

    /// `setup` checks that free pools are earned, and a handicap only holds the bot back.
    fn is_menu_choice(key: &str, _: &Sets) -> bool {
        matches!(key, "mode" | "handicap")
    }

    fn setup(context: SetupContext<Progress>, data: &DataFiles) -> Result<Setup> {
        let SetupContext { seed, entry, mut progress, sets, may_skip_locks, now, .. } = context;
        let free_pool = match sets.get("mode") {
            Some("free") => Some(FreePool::Numbered(seed)),
            Some("daily") => Some(FreePool::of_the_day(now)),
            _ => None,
        };
        let refusal = |cause: &str| UsageError(cause.to_owned());
        ensure!(
            free_pool.is_none() || sets.get("module").is_none(),
            refusal("a free pool has no modules: drop --set module or --set mode")
        );
        ensure!(
            free_pool.is_none() || may_skip_locks || progress.has_free_pools(),
            refusal("free pools are locked: reach the ending first")
        );
        let handicap = sets.get("handicap").and_then(Handicap::named);
        let skip_modules = sets.parsed("module").map(|module: usize| module - 1);
        // Practice with other data gets a new pool if the profile's does not suit that data.
        if sets.get("data").is_some() && !progress.suits(&*Data::load(data)?) {
            progress.world = None;
        }
        Ok(Setup { seed, entry, progress, skip_modules, free_pool, handicap })
    }

    fn start(setup: &Setup, data: &DataFiles) -> Result<Self> {
        Ok(Self::new(setup, Data::load(data)?)?)
    }

    fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        self.reload(Data::load(data)?)
    }

    fn step(&mut self, input: &Input) -> Vec<Event> {
        self.step(input)
    }

    /// The title is where a new pool is begun, and its results where a free pool is.
    fn restart(&self) -> Input {
        self.give_up().unwrap_or(Command::Title.into())
    }

    fn give_up(&self) -> Option<Input> {
        self.is_in_free_pool().then(|| Command::GiveUp.into())
    }

    fn question(&self, input: &Input, asking: Asking) -> Option<Question> {
        hud::question(self, input.command?, asking)
    }

    fn request(event: &Event) -> Option<Request> {
        if let Event::Asked(request) = event { Some(*request) } else { None }
    }

    fn rumble(&self, event: &Event, _: LocalSeat) -> f32 {
        match event {
            Event::CaveOpened { .. } => 1.0,
            Event::Shattered { .. } | Event::Burst { .. } => 0.6,
            Event::Creaked { .. } | Event::HoseTaut => 0.25,
            Event::Jumped
            | Event::Landed { .. }
            | Event::ReeledIn
            | Event::WidthChanged
            | Event::Dripped { .. }
            | Event::Merged { .. }
            | Event::Swallowed { .. }
            | Event::HotTankEmptied
            | Event::VacuumTankFilled
            | Event::CutLoose { .. }
            | Event::Deflated { .. }
            | Event::Woke { .. }
            | Event::CrystalSpent { .. }
            | Event::Refroze { .. }
            | Event::GadgetChanged
            | Event::Threw(_)
            | Event::NoCharge
            | Event::Drained { .. }
            | Event::GadgetSpent { .. }
            | Event::ChunkDropped { .. }
            | Event::Freed { .. }
            | Event::Uncovered { .. }
            | Event::Collected(_)
            | Event::Stuck(_)
            | Event::Dropped
            | Event::NoRoom(_)
            | Event::LiftStarted
            | Event::LiftStopped
            | Event::Sold { .. }
            | Event::Refilled
            | Event::Bought(_)
            | Event::BoughtTool(_)
            | Event::Refused(_)
            | Event::Mounted(_)
            | Event::LastStretch
            | Event::ModuleDone { .. }
            | Event::Ended
            | Event::Dived
            | Event::PoolChanged
            | Event::Asked(_) => 0.0,
        }
    }

    fn progress(&self) -> Progress {
        self.progress()
    }

    fn standing(progress: &Progress, texts: &Texts) -> Standing {
        let [modules, fish, bones, objects] = progress.world.as_ref().map_or([0; 4], |world| {
            let stats = world.stats();
            [stats.modules, stats.fish, stats.bones, stats.objects].map(|count| count as u64)
        });
        let counts = [("modules", modules), ("fish", fish), ("bones", bones), ("objects", objects)];
        let pools = progress.records.iter().filter_map(|(pool, record)| {
            // A day's pool is gone the next day.
            let FreePool::Numbered(number) = pool else { return None };
            let label = texts.with("pool-numbered", &[("number", number.to_string().into())]);
            let figure = Figure::of_ticks(record.ticks, TICKS_PER_SECOND);
            Some(Record { id: format!("pool-{number}"), label, figure })
        });
        // A new pool takes no souvenir away from whoever has finished one.
        let souvenirs = [fish > 0, bones >= 4].map(|it| it || progress.trophies[1]);
        Standing {
            line: hud::standing(progress, texts),
            trophies: progress.trophies,
            souvenirs,
            records: Record::counts(texts, counts).chain(pools).collect(),
        }
    }

    fn progress_stats(progress: &Progress) -> Stats {
        let (modules, fish, bones, money) = progress.world.as_ref().map_or((0, 0, 0, 0), |world| {
            let stats = world.stats();
            (stats.modules, stats.fish, stats.bones, world.stock.money)
        });
        to_stats(json!({ "modules": modules, "fish": fish, "bones": bones, "money": money }))
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn stats(&self) -> Stats {
        let mut stats = to_stats(self.world().stats());
        let heading = f64::from(self.world().player.yaw()).to_degrees();
        stats.insert("heading_degrees".to_owned(), json!((heading * 100.0).round() / 100.0));
        stats.extend(self.free_run().map(|run| ("par_seconds".to_owned(), json!(run.par))));
        stats
    }

    fn bot(&self, skill: Skill, seed: u64) -> Bot {
        Bot::new(skill, seed)
    }

    fn bot_input(&self, bot: &mut Bot) -> Input {
        bot.input(self)
    }
}

impl Fixtures for game::Game {
    type Screen = Screen;

    fn screens() -> Vec<(&'static str, Screen)> {
        Screen::ALL.to_vec()
    }

    fn open_screen(&mut self, screen: Screen) {
        fixtures::open(self, screen);
    }

    fn busiest(seed: u64, data: &DataFiles) -> Result<Self> {
        let mut game = Self::start(&Setup::new(seed), data)?;
        fixtures::open(&mut game, Screen::Busiest);
        Ok(game)
    }

    fn crowd(&self) -> Stats {
        to_stats(json!({ "balls": self.world().balls.as_slice().len() }))
    }
}

impl View<game::Game> for view::View {
    fn new(game: &game::Game, scene: &mut Scene, _screen: Option<Screen>) -> Self {
        Self::new(game, scene)
    }

    fn input(&mut self, game: &game::Game, seats: &SeatControls) -> Input {
        self.input(game, seats.first())
    }

    fn observe(&mut self, game: &game::Game, events: &[Event]) {
        self.observe(game, events);
    }

    fn draw(
        &mut self,
        game: &game::Game,
        frame: &Frame,
        scene: &mut Scene,
        ui: &egui::Context,
    ) -> Output {
        self.draw(game, frame, scene, ui)
    }

    fn in_menu(&self, game: &game::Game) -> bool {
        game.phase() != Phase::Play
    }

    fn back(&mut self, game: &game::Game) -> bool {
        self.back(game)
    }
}
