//! The smallest game: it walks, counts shots, and says what it was told.

use anyhow::Result;
use fyrox::scene::Scene;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shared::{
    data::{DataError, DataFiles},
    host::{
        Asking, Frame, Gesture, Outcome, Output, Press, Question, Request, ScreenButton, Skill,
    },
    input::{
        Action, ActionId, Binding, Joystick, Key, LocalSeat, Look, PadButton, PadStick, Scheme,
        SeatControls, Way,
    },
    locale::{Lang, Locales, Texts},
    save::{Merge, Part, SaveFormat},
};

use crate::runtime::{
    any_game::{AnyGame, Erased},
    catalog::Catalog,
    game::{Fixtures, Game, GameInfo, SetupContext, Stats, View},
    standing::{Figure, Record, Standing},
};

pub const TOY: &dyn AnyGame = &Erased::<Toy>::NEW;
pub const FIRE_BUTTON: egui::Pos2 = egui::pos2(1100.0, 600.0);
pub const PAUSE_BUTTON: egui::Pos2 = egui::pos2(1200.0, 40.0);
/// The toy panics at this shot.
pub const FATAL_SHOT: u32 = 1000;

pub const WALK: [ActionId; 4] = [ActionId(0), ActionId(1), ActionId(2), ActionId(3)];
pub const FIRE: ActionId = ActionId(4);

const SCHEME: Scheme = {
    const fn stick(way: Way) -> Binding {
        Binding::Stick(PadStick::Left, way)
    }
    Scheme {
        actions: &[
            Action { name: "up", defaults: &[Binding::Key(Key::KeyW), stick(Way::Up)] },
            Action { name: "down", defaults: &[Binding::Key(Key::KeyS), stick(Way::Down)] },
            Action { name: "left", defaults: &[Binding::Key(Key::KeyA), stick(Way::Left)] },
            Action { name: "right", defaults: &[Binding::Key(Key::KeyD), stick(Way::Right)] },
            Action {
                name: "fire",
                defaults: &[Binding::Key(Key::Space), Binding::Pad(PadButton::South)],
            },
        ],
        walk: WALK,
        joystick: Joystick::LeftHalf,
        look: Look::Captured,
        halves: Some([
            &[
                Action { name: "up", defaults: &[Binding::Key(Key::KeyW)] },
                Action { name: "right", defaults: &[Binding::Key(Key::KeyD)] },
                Action { name: "fire", defaults: &[Binding::Key(Key::Space)] },
            ],
            &[
                Action { name: "down", defaults: &[Binding::Key(Key::ArrowDown)] },
                Action { name: "left", defaults: &[Binding::Key(Key::ArrowLeft)] },
                Action { name: "fire", defaults: &[Binding::Key(Key::Enter)] },
            ],
        ]),
    }
};

#[derive(Clone, Serialize)]
pub struct Toy {
    stride: i32,
    x: i32,
    turn: i32,
    shots: Shots,
    firing_ticks: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shots(u32);

impl SaveFormat for Shots {
    const VERSION: u32 = 1;
}

impl Merge for Shots {
    fn merged(&self, other: &Self) -> Self {
        Self(self.0.max(other.0))
    }

    fn parts(&self) -> Vec<Part> {
        vec![Part::new("shots", self.0)]
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ToyInput {
    walk: i8,
    turn: i16,
    shoots: bool,
    is_firing: bool,
    restarts: bool,
}

impl Game for Toy {
    const INFO: GameInfo = GameInfo {
        id: "toy",
        ticks_per_second: 60,
        default_seconds: 10,
        rules_version: 1,
        data: &[("stride.ron", "1")],
        locales: Locales([""; Lang::COUNT]),
        fonts: &[],
        poster: &[],
        colour: [0; 3],
        scheme: &SCHEME,
        options: &[],
    };

    type Progress = Shots;
    type Setup = Shots;
    type Input = ToyInput;
    type Event = Request;
    type Bot = ();
    type View = ToyView;

    fn catalog(_: &DataFiles) -> Result<Catalog> {
        Ok(Catalog::default())
    }

    fn setup(context: SetupContext<Shots>, _: &DataFiles) -> Result<Shots> {
        Ok(context.progress)
    }

    fn start(shots: &Shots, data: &DataFiles) -> Result<Self> {
        Ok(Self {
            stride: data.parse("stride.ron")?,
            x: 0,
            turn: 0,
            shots: shots.clone(),
            firing_ticks: 0,
        })
    }

    fn reload(&mut self, data: &DataFiles) -> Result<(), DataError> {
        data.parse("stride.ron").map(|stride| self.stride = stride)
    }

    fn step(&mut self, input: &ToyInput) -> Vec<Request> {
        self.x = if input.restarts { 0 } else { self.x + i32::from(input.walk) * self.stride };
        self.turn += i32::from(input.turn);
        self.firing_ticks += u32::from(input.is_firing);
        self.shots.0 += u32::from(input.shoots);
        assert!(self.shots.0 != FATAL_SHOT, "the toy broke");
        input.shoots.then_some(Request::Save).into_iter().collect()
    }

    fn restart(&self) -> ToyInput {
        ToyInput { restarts: true, ..ToyInput::default() }
    }

    fn question(&self, _: &ToyInput, _: Asking) -> Option<Question> {
        None
    }

    fn request(event: &Request) -> Option<Request> {
        Some(*event)
    }

    fn rumble(&self, _: &Request, _: LocalSeat) -> f32 {
        0.5
    }

    fn progress(&self) -> Shots {
        self.shots.clone()
    }

    fn standing(shots: &Shots, _: &Texts) -> Standing {
        let (id, figure) = ("shots".to_owned(), Figure::Count(shots.0.into()));
        Standing {
            line: shots.0.to_string(),
            trophies: [3, 30, 300].map(|goal| shots.0 >= goal),
            souvenirs: [false; 2],
            records: vec![Record { label: id.clone(), id, figure }],
        }
    }

    fn progress_stats(_: &Shots) -> Stats {
        Stats::new()
    }

    fn outcome(&self) -> Outcome {
        Outcome::Unfinished
    }

    fn stats(&self) -> Stats {
        let stats = [
            ("x", json!(self.x)),
            ("turn", json!(self.turn)),
            ("shots", json!(self.shots.0)),
            ("firing_ticks", json!(self.firing_ticks)),
        ];
        stats.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn bot(&self, _: Skill, _: u64) {}

    fn bot_input(&self, (): &mut ()) -> ToyInput {
        ToyInput { walk: 1, shoots: true, ..ToyInput::default() }
    }
}

impl Fixtures for Toy {
    type Screen = &'static str;

    fn screens() -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    fn open_screen(&mut self, _: &str) {}

    fn busiest(_: u64, data: &DataFiles) -> Result<Self> {
        Self::start(&Shots(0), data)
    }

    fn crowd(&self) -> Stats {
        Stats::new()
    }
}

pub struct ToyView;

impl View<Toy> for ToyView {
    fn new(_: &Toy, _: &mut Scene, _: Option<&str>) -> Self {
        Self
    }

    fn input(&mut self, _: &Toy, seats: &SeatControls) -> ToyInput {
        let controls = seats.first();
        ToyInput {
            walk: controls.stick(WALK)[0].round() as i8,
            turn: controls.look[0] as i16,
            shoots: controls.pressed(FIRE),
            is_firing: controls.held(FIRE),
            restarts: false,
        }
    }

    fn observe(&mut self, _: &Toy, _: &[Request]) {}

    fn draw(&mut self, _: &Toy, frame: &Frame, _: &mut Scene, ui: &egui::Context) -> Output {
        let hint = format!("{} fires; touch {}", frame.prompts.label(FIRE), frame.touch);
        let (font, painter) =
            (egui::FontId::default(), ui.layer_painter(egui::LayerId::background()));
        painter.text(
            egui::pos2(20.0, 300.0),
            egui::Align2::LEFT_TOP,
            hint,
            font,
            egui::Color32::WHITE,
        );
        let button = |press, centre: egui::Pos2| ScreenButton {
            press,
            gesture: Gesture::Press,
            centre: centre.into(),
            radius: 30.0,
        };
        let buttons =
            vec![button(Press::Action(FIRE), FIRE_BUTTON), button(Press::Pause, PAUSE_BUTTON)];
        Output { buttons, ..Output::default() }
    }

    fn in_menu(&self, _: &Toy) -> bool {
        false
    }

    fn back(&mut self, _: &Toy) -> bool {
        false
    }
}

impl super::player::Player {
    pub fn with_toy() -> Self {
        let mut player = Self::new();
        player.start_toy();
        player
    }

    pub fn start_toy(&mut self) {
        self.start(TOY, None, &[]);
        self.wait(0.5);
    }

    pub fn stat(&mut self, name: &str) -> i64 {
        self.shell.playing().unwrap().session.report().unwrap().stats[name].as_i64().unwrap()
    }
}
