//! Paranoid Pedro in its cabinet.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use fyrox::scene::Scene;
use pedro::{
    bot::Bot,
    controls,
    data::{
        Act, BossKind, Decor, EnemyKind, Furniture, HazardKind, LooseKind, Named, Paper,
        TICKS_PER_SECOND, Ward, Wash,
    },
    fixtures::{self, Screen, scaling},
    game::{self, Setup},
    hud,
    map::{Map, MapError, MapFiles, message::Words, shelf::Shelf},
    meta::Progress,
    rules::{Command, Event, Input},
    view,
};
use serde_json::{Value, json};
use shared::{
    data::{DataError, DataFiles},
    host::{Asking, Frame, Outcome, Output, Question, Request, Skill},
    input::{LocalSeat, SeatControls},
    locale::{Lang, Texts},
};

use crate::runtime::{
    any_game::{AnyGame, Erased},
    catalog::{Catalog, Sets, UsageError, Values},
    game::{Fixtures, Game, GameInfo, SceneTimer, SetupContext, Stats, View, to_stats},
    standing::{Figure, Record, Standing},
};

pub const GAME: &dyn AnyGame = &Erased::<game::Game>::NEW;

/// Gives `print` the report of `cuarto map`, and fails if the map cannot be played.
pub fn check_map(path: &Path, lang: Lang, print: impl Fn(&Value) -> Result<()>) -> Result<()> {
    let texts = Texts::new(&pedro::LOCALES, lang);
    let report = Map::open(path).map_err(|error| anyhow!(error.words(&texts)))?.report;
    print(&report.to_json(&texts))?;
    let file = path.display().to_string();
    ensure!(report.errors.is_empty(), texts.with("map-unplayable", &[("file", file.into())]));
    Ok(())
}

/// Fails on a faulty map here, since the files that it leaves out cannot say what was wrong.
fn playable_map(path: &Path) -> Result<MapFiles, MapError> {
    let map = Map::open(path)?;
    map.report.error().map_or(Ok(map.files), Err)
}

impl Game for game::Game {
    const INFO: GameInfo = GameInfo {
        id: "pedro",
        ticks_per_second: TICKS_PER_SECOND,
        default_seconds: 300,
        rules_version: pedro::RULES_VERSION,
        data: pedro::DATA,
        locales: pedro::LOCALES,
        fonts: hud::FONTS,
        poster: view::POSTER,
        colour: [255, 176, 64],
        scheme: &controls::SCHEME,
        options: controls::OPTIONS,
    };
    const HAS_MASHER: bool = true;
    const SET_NO_DAMAGE: Option<fn(&mut Self, bool)> = Some(Self::set_no_damage);

    type Progress = Progress;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Bot = Bot;
    type View = view::View;

    fn catalog(_: &DataFiles) -> Result<Catalog> {
        let content = [
            ("levels", Ward::all().map(|ward| ward.number().to_string()).collect()),
            ("enemies", names::<EnemyKind>()),
            ("furniture", names::<Furniture>()),
            ("trolleys", names::<LooseKind>()),
            ("decor", names::<Decor>()),
            ("hazards", names::<HazardKind>()),
            ("bosses", names::<BossKind>()),
            ("papers", names::<Paper>()),
            ("colours", names::<Wash>()),
        ];
        let levels = Ward::FIRST.number().into()..=Ward::LAST.number().into();
        let keys = [
            ("level", Values::Whole(levels)),
            ("act", Values::Whole(1..=3)),
            ("map", Values::Free("FILE")),
        ];
        Ok(Catalog { content: content.into(), keys: keys.into() })
    }

    fn is_menu_choice(key: &str, _: &Sets) -> bool {
        // A map named by its file sets no record, and `setup` checks the locks of the others.
        matches!(key, "level" | "act" | "map")
    }

    fn setup(context: SetupContext<Progress>, _: &DataFiles) -> Result<Setup> {
        // Nothing in the game is random: the seed matters only to the novice bot.
        let _ = context.seed;
        let ward = context.sets.parsed::<u8>("level").and_then(|number| number.try_into().ok());
        let (number, file) =
            (context.sets.parsed::<u8>("act"), context.sets.get("map").map(Path::new));
        let is_named = ward.is_some() || number.is_some();
        if is_named && file.is_some() {
            return Err(UsageError("set either level or map, not both".to_owned()).into());
        }
        let act = Act::new(ward.unwrap_or(Ward::FIRST), number.unwrap_or(1)).filter(|_| is_named);
        if let Some(act) =
            act.filter(|&it| !context.may_skip_locks && !context.progress.is_open(it))
        {
            let level = act.ward().number();
            let why = if context.progress.is_open(act.ward().first_act()) {
                format!(
                    "act {} of level {level} is locked: finish act {} first",
                    act.number(),
                    act.number() - 1
                )
            } else {
                format!("level {level} is locked: finish level {} first", level - 1)
            };
            return Err(UsageError(why).into());
        }
        Ok(Setup {
            entry: context.entry,
            progress: context.progress,
            act,
            is_whole_ward: ward.is_some() && number.is_none(),
            map: file.map(playable_map).transpose()?,
            shelf: context.data_dir.as_deref().map(Shelf::read),
        })
    }

    fn start(setup: &Setup, data: &DataFiles) -> Result<Self> {
        Ok(Self::new(setup, data)?)
    }

    fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        self.reload(data)
    }

    fn explain(error: &anyhow::Error, texts: &Texts) -> Option<String> {
        Some(error.downcast_ref::<MapError>()?.words(texts))
    }

    fn outside_files(setup: &Setup) -> Vec<PathBuf> {
        setup.map.as_ref().map(MapFiles::paths).unwrap_or_default()
    }

    fn step(&mut self, input: &Input) -> Vec<Event> {
        self.step(input)
    }

    fn restart(&self) -> Input {
        Command::Restart.into()
    }

    fn give_up(&self) -> Option<Input> {
        self.has_run_to_lose().then(|| Command::Leave.into())
    }

    fn question(&self, input: &Input, asking: Asking) -> Option<Question> {
        let ends_run = input.command.is_some() && self.has_run_to_lose();
        ends_run.then(|| Question::of(asking.texts, "give-up"))
    }

    fn request(event: &Event) -> Option<Request> {
        if let Event::Asked(request) = event { Some(*request) } else { None }
    }

    fn rumble(&self, event: &Event, _: LocalSeat) -> f32 {
        match event {
            Event::Captured | Event::OutOfLives => 1.0,
            Event::Hurt | Event::WallBroken { .. } => 0.6,
            Event::Felled { .. } | Event::Clanged { .. } => 0.25,
            Event::Started
            | Event::Jumped
            | Event::WallJumped(_)
            | Event::Landed { .. }
            | Event::Rolled
            | Event::Swung(_)
            | Event::Smashed { .. }
            | Event::Launched { .. }
            | Event::Combo(_)
            | Event::ZoneOpened(_)
            | Event::Alerted { .. }
            | Event::LookedAway { .. }
            | Event::Charging { .. }
            | Event::Fired { .. }
            | Event::Restless
            | Event::KeyTaken { .. }
            | Event::Unlocked { .. }
            | Event::Locked { .. }
            | Event::HatFound { .. }
            | Event::Entered(_)
            | Event::Arrived(_)
            | Event::Bounced { .. }
            | Event::Boosted(_)
            | Event::Mounted
            | Event::Dismounted
            | Event::Missed
            | Event::PutBack
            | Event::TideRose
            | Event::BellRang
            | Event::Hid
            | Event::AlarmRaised
            | Event::Gripped
            | Event::Noise { .. }
            | Event::BossWarned(_)
            | Event::BossActed(_)
            | Event::BossOpened
            | Event::BossHurt { .. }
            | Event::BossBeaten { .. }
            | Event::Finished
            | Event::PageTurned
            | Event::Asked(_) => 0.0,
        }
    }

    fn progress(&self) -> Progress {
        self.progress().clone()
    }

    fn standing(progress: &Progress, texts: &Texts) -> Standing {
        let line = match (progress.cleared(), progress.hats()) {
            (0, 0) => texts.get("standing-new"),
            (wards, hats) => {
                texts.with("standing", &[("wards", wards.into()), ("hats", hats.into())])
            }
        };
        let souvenirs = [progress.hats() > 0, progress.cleared() >= 3];
        Standing {
            line,
            trophies: progress.trophies(),
            souvenirs,
            records: records(progress, texts),
        }
    }

    fn progress_stats(progress: &Progress) -> Stats {
        to_stats(json!({ "wards_cleared": progress.cleared(), "hats": progress.hats() }))
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn stats(&self) -> Stats {
        to_stats(self.stats())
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

    fn busiest(_seed: u64, data: &DataFiles) -> Result<Self> {
        let setup = Setup { act: Some(Ward::LAST.first_act()), ..Setup::of(Progress::default()) };
        let mut game = Self::new(&setup, data)?;
        fixtures::open_busiest(&mut game);
        Ok(game)
    }

    fn crowd(&self) -> Stats {
        to_stats(fixtures::crowd(self.run()))
    }

    fn extra_stats(_: &mut SceneTimer, data: &DataFiles) -> Result<Stats> {
        Ok(to_stats(scaling::measure(data)?))
    }
}

fn records(progress: &Progress, texts: &Texts) -> Vec<Record> {
    let time = |id, label, ticks: Option<u32>| {
        let figure = Figure::of_ticks(ticks?.into(), TICKS_PER_SECOND);
        Some(Record { id, label, figure })
    };
    let acts = progress.acts.iter().filter_map(|(act, record)| {
        let label = texts.with("record-act", &[("act", act.to_string().into())]);
        time(format!("act-{act}"), label, record.best_ticks)
    });
    let wards = progress.wards.iter().filter_map(|(ward, record)| {
        let label = texts.with("record-ward", &[("ward", ward.number().into())]);
        time(format!("ward-{}", ward.number()), label, record.best_ticks)
    });
    let counts = [("wards", progress.cleared() as u64), ("hats", progress.hats() as u64)];
    Record::counts(texts, counts).chain(acts).chain(wards).collect()
}

fn names<K: Named>() -> Vec<String> {
    K::ALL.iter().map(|kind| kind.name().to_owned()).collect()
}

impl View<game::Game> for view::View {
    const USES_SCENE: bool = false;

    fn new(game: &game::Game, _: &mut Scene, screen: Option<Screen>) -> Self {
        if screen == Some(Screen::Plan) { Self::plan(game) } else { Self::new(game) }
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
        _: &mut Scene,
        ui: &egui::Context,
    ) -> Output {
        self.draw(game, frame, ui)
    }

    fn in_menu(&self, game: &game::Game) -> bool {
        self.in_menu(game)
    }

    fn back(&mut self, game: &game::Game) -> bool {
        self.back(game)
    }

    fn has_pause_page(&self, game: &game::Game) -> bool {
        !self.in_menu(game)
    }

    fn pause_page(&mut self, game: &game::Game, frame: &Frame, ui: &mut egui::Ui) -> bool {
        self.pause_page(game, frame, ui)
    }
}
