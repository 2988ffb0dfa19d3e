//! Guardianes de la Noche in its cabinet.

use anyhow::Result;
use fyrox::scene::Scene;
use guardianes::{
    bot::Bots,
    controls,
    data::{Data, Deed, Evolution, Kind, NightNumber, TICKS_PER_SECOND, Ticks, Upgrade},
    fixtures::{self, Screen},
    game::{self, Setup},
    hud,
    meta::Progress,
    rules::{Command, Day, Event, Inputs, Mode, Players, Prize, Who},
    view,
};
use serde_json::json;
use shared::{
    data::{DataError, DataFiles},
    host::{Asking, Frame, Outcome, Output, Question, Request, Skill},
    input::{LocalSeat, SeatControls, Seating},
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
        id: "guardianes",
        ticks_per_second: TICKS_PER_SECOND,
        default_seconds: 1800,
        rules_version: guardianes::RULES_VERSION,
        data: guardianes::DATA,
        locales: guardianes::LOCALES,
        fonts: hud::FONTS,
        poster: view::POSTER,
        colour: [64, 214, 255],
        scheme: &controls::SCHEME,
        options: controls::OPTIONS,
    };
    const HAS_MASHER: bool = true;
    const SET_NO_DAMAGE: Option<fn(&mut Self, bool)> = Some(Self::set_no_damage);

    type Progress = Progress;
    type Setup = Setup;
    type Input = Inputs;
    type Event = Event;
    type Bot = Bots;
    type View = view::View;

    fn catalog(_: &DataFiles) -> Result<Catalog> {
        let ids = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect();
        let content = [
            ("enemies", ids(&Kind::ALL.map(Kind::key))),
            ("evolutions", ids(&Evolution::ALL.map(Evolution::key))),
            ("nights", NightNumber::all().map(|night| night.get().to_string()).collect()),
            ("pickups", ids(&Prize::ALL.map(Prize::key))),
            ("upgrades", ids(&Upgrade::ALL.map(Upgrade::key))),
        ];
        let keys = [
            ("mode", Values::one_of(Mode::all(NightNumber::FIRST, Day(0)).map(Mode::key))),
            ("night", Values::Whole(1..=NightNumber::LAST.get().into())),
            ("players", Values::Whole(1..=2)),
            ("unlock", Values::one_of(["all"])),
            ("wave", Values::Whole(1..=Setup::LAST_FIRST_WAVE.into())),
        ];
        Ok(Catalog { content: content.into(), keys: keys.into() })
    }

    fn is_menu_choice(key: &str, _: &Sets) -> bool {
        // `setup` checks the locks.
        matches!(key, "mode" | "night" | "players")
    }

    fn setup(context: SetupContext<Progress>, data: &DataFiles) -> Result<Setup> {
        let night = context.sets.parsed::<u8>("night").and_then(|number| number.try_into().ok());
        let modes = Mode::all(night.unwrap_or(context.progress.next_night()), Day::at(context.now));
        let named = modes.into_iter().find(|mode| context.sets.get("mode") == Some(mode.key()));
        let mode = named.or(night.map(Mode::Night));
        if night.is_some() && mode.and_then(Mode::night).is_none() {
            return Err(UsageError("night goes only with mode=nights".to_owned()).into());
        }
        let setup = Setup {
            seed: context.seed,
            entry: context.entry,
            mode: mode.unwrap_or(Mode::Story),
            first_wave: context.sets.parsed("wave").unwrap_or(1),
            progress: context.progress,
            unlocked: context.may_skip_locks
                && (mode.is_some() || context.sets.get("unlock").is_some()),
            players: if context.sets.parsed("players") == Some(2) {
                Players::Two
            } else {
                Players::One
            },
        };
        setup.check(&*Data::load(data)?).map_err(|error| UsageError(error.to_string()))?;
        Ok(setup)
    }

    fn start(setup: &Setup, data: &DataFiles) -> Result<Self> {
        Ok(Self::new(setup, Data::load(data)?)?)
    }

    fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        Data::load(data).map(|data| self.reload(data))
    }

    fn step(&mut self, input: &Inputs) -> Vec<Event> {
        self.step(*input)
    }

    /// A night that is given up shows its results, which offer another.
    fn restart(&self) -> Inputs {
        self.give_up().unwrap_or(Command::Again.into())
    }

    fn give_up(&self) -> Option<Inputs> {
        self.has_night_to_lose().then(|| Command::GiveUp.into())
    }

    fn question(&self, input: &Inputs, asking: Asking) -> Option<Question> {
        (input.first.command == Some(Command::GiveUp))
            .then(|| Question::of(asking.texts, "give-up"))
    }

    fn request(event: &Event) -> Option<Request> {
        match event {
            Event::Progressed => Some(Request::Save),
            Event::Left => Some(Request::Leave),
            _ => None,
        }
    }

    fn rumble(&self, event: &Event, seat: LocalSeat) -> f32 {
        match event {
            Event::Lost => 1.0,
            Event::Stunned(who) if seat == (*who).into() => 0.7,
            Event::Crashed { .. } => 0.7,
            Event::GirlHurt { .. } | Event::Blast { .. } => 0.4,
            Event::NightBegan(_)
            | Event::WaveBegan(_)
            | Event::WaveCleared(_)
            | Event::Won
            | Event::Arrived { .. }
            | Event::Fired { .. }
            | Event::Hit { .. }
            | Event::Blocked { .. }
            | Event::Killed { .. }
            | Event::Attacked { .. }
            | Event::GirlHealed { .. }
            | Event::Charged { .. }
            | Event::Stunned(_)
            | Event::Rescued(_)
            | Event::Splashed
            | Event::Dashed(_)
            | Event::Built { .. }
            | Event::Broken { .. }
            | Event::Collected { .. }
            | Event::CardsDealt
            | Event::Picked(..)
            | Event::Twisted(_)
            | Event::Announced { .. }
            | Event::Glared { .. }
            | Event::Falling { .. }
            | Event::Landed { .. }
            | Event::Sighted { .. }
            | Event::Sniped { .. }
            | Event::Stomped { .. }
            | Event::Seized
            | Event::Freed
            | Event::Kicked { .. }
            | Event::Lit { .. }
            | Event::LassoCracked(_)
            | Event::Progressed
            | Event::Left => 0.0,
        }
    }

    fn progress(&self) -> Progress {
        self.progress().clone()
    }

    fn standing(progress: &Progress, texts: &Texts) -> Standing {
        Standing {
            line: hud::standing(progress, texts),
            trophies: progress.trophies(),
            souvenirs: [progress.has_opened(Mode::Endless), progress.nights.len() >= 5],
            records: records(progress, texts),
        }
    }

    fn progress_stats(progress: &Progress) -> Stats {
        to_stats(json!({
            "wins": progress.wins,
            "best_wave": progress.best_wave,
            "best_score": progress.best_score,
            "nights": progress.nights.len(),
            "night_stars": progress.night_stars(),
        }))
    }

    fn outcome(&self) -> Outcome {
        self.summary().outcome
    }

    fn stats(&self) -> Stats {
        let mut stats = to_stats(self.summary());
        let night = self.night();
        stats.insert("cowboy_at".to_owned(), json!(night.cowboys[Who::First].at));
        if let Some(partner) = night.partner_of(Who::First) {
            stats.extend(to_stats(json!({
                "players": night.cowboys.len(),
                "partner_at": partner.at,
                "falls": night.count(Deed::Knockdown),
                "rescues": night.count(Deed::Rescue),
            })));
        }
        stats
    }

    fn bot(&self, skill: Skill, seed: u64) -> Bots {
        Bots::new(skill, seed)
    }

    fn bot_input(&self, bots: &mut Bots) -> Inputs {
        bots.inputs(self)
    }
}

fn records(progress: &Progress, texts: &Texts) -> Vec<Record> {
    let time = |id, label, Ticks(ticks)| Record {
        id,
        label,
        figure: Figure::of_ticks(ticks.into(), TICKS_PER_SECOND),
    };
    let counts = [
        ("stars", progress.night_stars()),
        ("wave", progress.best_wave),
        ("score", progress.best_score),
        ("wins", progress.wins),
    ];
    let counts = Record::counts(texts, counts.map(|(id, count)| (id, count.into())));
    let waves = progress.best_time.map(|it| time("time".to_owned(), texts.get("record-time"), it));
    let nights = progress.nights.iter().map(|(night, record)| {
        let label = texts.with("record-night", &[("night", night.get().into())]);
        time(format!("night-{}", night.get()), label, record.best_time)
    });
    counts.chain(waves).chain(nights).collect()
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
        let mut game = Self::start(&Setup::quick(Mode::Story, seed), data)?;
        fixtures::open_busiest(&mut game);
        Ok(game)
    }

    fn crowd(&self) -> Stats {
        to_stats(json!({ "enemies": self.night().enemies.len() }))
    }
}

impl View<game::Game> for view::View {
    fn new(game: &game::Game, scene: &mut Scene, _screen: Option<Screen>) -> Self {
        Self::new(game, scene)
    }

    fn input(&mut self, game: &game::Game, seats: &SeatControls) -> Inputs {
        self.input(game, seats)
    }

    fn seating(&self, game: &game::Game) -> Seating {
        hud::seating(game)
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
        game.in_menu()
    }

    fn back(&mut self, game: &game::Game) -> bool {
        self.back(game)
    }

    fn has_pause_page(&self, game: &game::Game) -> bool {
        game.night().cowboys.iter().any(|cowboy| cowboy.upgrades.owned().next().is_some())
    }

    fn pause_page(&mut self, game: &game::Game, frame: &Frame, ui: &mut egui::Ui) -> bool {
        hud::show_upgrades(game, frame, ui);
        false
    }
}
