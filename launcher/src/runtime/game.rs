//! What the launcher needs of a game. Each has a thin adapter under `games/`.

use std::path::PathBuf;

use anyhow::Result;
use fyrox::scene::Scene;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use shared::{
    data::{DataError, DataFiles, EmbeddedData},
    host::{Asking, Entry, Frame, Outcome, Output, Question, Request, Skill},
    input::{LocalSeat, Scheme, SeatControls, Seating},
    locale::{Locales, Texts},
    save::Merge,
    settings::GameOption,
};

use crate::runtime::{
    catalog::{Catalog, Sets},
    launch::LaunchOptions,
    menu_theme::MenuTheme,
    other_profiles::{ProfileAnswer, ProfileNeed},
    standing::Standing,
};

/// What is known of a game without starting it.
pub struct GameInfo {
    /// Its name on the command line, in files and in the room's art.
    pub id: &'static str,
    pub ticks_per_second: u32,
    /// Where `sim` stops unless told otherwise, in seconds of game time.
    pub default_seconds: u32,
    /// Rises whenever the code plays the same inputs differently. Data is compared by itself.
    pub rules_version: u32,
    pub data: EmbeddedData,
    /// Besides the game's own keys: `title`, `tagline`, `touch-help` and `trophy-1` to `trophy-3`.
    pub locales: Locales,
    /// Font families by name, as TTF. The room writes the game's title in the first.
    pub fonts: &'static [(&'static str, &'static [u8])],
    /// A frame of the game for its cabinet at rest, as a 512×384 PNG.
    pub poster: &'static [u8],
    /// Its cabinet's glow, in sRGB.
    pub colour: [u8; 3],
    pub scheme: &'static Scheme,
    pub options: &'static [GameOption],
}

/// All that may decide how a game starts.
#[cfg_attr(feature = "solo", allow(dead_code, reason = "no game alone reads them all"))]
pub struct SetupContext<P> {
    pub seed: u64,
    pub entry: Entry,
    pub progress: P,
    /// The `--set` values, already checked against the game's [`Catalog`].
    pub sets: Sets,
    /// Whether `sets` may name content that the profile has not earned.
    pub may_skip_locks: bool,
    /// Seconds since 1970 in UTC; always the same in a trial, so that it can be repeated.
    pub now: i64,
    /// The other profiles of this machine, by name, for comparing records.
    pub neighbours: Vec<(String, P)>,
    /// The data folder, where there is one that a player can put files in.
    pub data_dir: Option<PathBuf>,
}

pub type Stats = Map<String, Value>;

/// The fields of a struct, or of a `json!` object.
pub fn to_stats(object: impl Serialize) -> Stats {
    match serde_json::to_value(object) {
        Ok(Value::Object(fields)) => fields,
        _ => Stats::new(),
    }
}

/// A game's simulation, from entering it to leaving it. What it serialises is what is hashed.
pub trait Game: Fixtures + Clone + Serialize + 'static {
    const INFO: GameInfo;
    /// Whether it has a bot of [`Skill::Masher`].
    const HAS_MASHER: bool = false;

    /// The assist that keeps the player from harm, for a game in which something can do any.
    const SET_NO_DAMAGE: Option<fn(&mut Self, bool)> = None;

    type Progress: Merge + Clone + Send;
    /// With the inputs, this is a recording, so it must suit postcard.
    type Setup: Clone + Serialize + DeserializeOwned;
    /// All that the players did in one tick, menu choices included.
    type Input: Clone + Default + PartialEq + Serialize + DeserializeOwned;
    type Event;
    type Bot;
    type View: View<Self>;

    /// The content that `list` prints, and the game's own `--set` keys.
    fn catalog(data: &DataFiles) -> Result<Catalog>;
    /// Whether a `--set` key only chooses what the game's menus could. A run with any other key is
    /// practice, and keeps nothing.
    fn is_menu_choice(_key: &str, _sets: &Sets) -> bool {
        false
    }
    fn setup(context: SetupContext<Self::Progress>, data: &DataFiles) -> Result<Self::Setup>;
    fn start(setup: &Self::Setup, data: &DataFiles) -> Result<Self>;
    /// Takes edited data while running, or changes nothing and says why.
    fn reload(&mut self, data: &DataFiles) -> Result<(), DataError>;
    /// An error in the player's language, if it is one of this game's.
    fn explain(_error: &anyhow::Error, _texts: &Texts) -> Option<String> {
        None
    }
    /// Files that the setup was read from; the game starts again when one changes.
    fn outside_files(_setup: &Self::Setup) -> Vec<PathBuf> {
        Vec::new()
    }

    /// For a game just started that can be played with other machines.
    fn net_session(&mut self, _start: &LaunchOptions) -> Result<Option<Box<dyn NetSession<Self>>>> {
        Ok(None)
    }

    fn step(&mut self, input: &Self::Input) -> Vec<Self::Event>;
    /// The input of the pause menu's «restart».
    fn restart(&self) -> Self::Input;
    /// The input that gives up the run under way, if leaving the game would end that run.
    fn give_up(&self) -> Option<Self::Input> {
        None
    }
    /// What a person must agree to before this input ends a run, erases something or buys unread.
    fn question(&self, input: &Self::Input, asking: Asking) -> Option<Question>;
    /// A last input before the game is left, if it has an account to settle.
    fn last_input(&self) -> Option<Self::Input> {
        None
    }
    fn request(event: &Self::Event) -> Option<Request>;

    /// How hard an event shakes a seat's gamepad, from 0 to 1.
    fn rumble(&self, event: &Self::Event, seat: LocalSeat) -> f32;
    fn progress(&self) -> Self::Progress;
    fn standing(progress: &Self::Progress, texts: &Texts) -> Standing;
    /// What `profile show` prints.
    fn progress_stats(progress: &Self::Progress) -> Stats;
    /// How the latest match ended. `sim` stops when it is decided.
    fn outcome(&self) -> Outcome;
    fn stats(&self) -> Stats;

    fn bot(&self, skill: Skill, seed: u64) -> Self::Bot;
    fn bot_input(&self, bot: &mut Self::Bot) -> Self::Input;

    /// These three are for a game that seats the machine's other profiles.
    fn profile_need(&self) -> Option<ProfileNeed> {
        None
    }
    fn profile_input(_answer: ProfileAnswer<&Self::Progress>) -> Self::Input {
        Self::Input::default()
    }
    /// Those that are seated, by name. They stay open, and are saved whenever the open one is.
    fn other_profiles(&self) -> Vec<(&str, &Self::Progress)> {
        Vec::new()
    }
}

/// Staged screens and benchmark scenes: what `--set screen` and `bench` need of a game.
pub trait Fixtures: Sized {
    type Screen: Copy;

    /// With the name that `--set screen=` takes.
    fn screens() -> Vec<(&'static str, Self::Screen)>;
    /// Brings a game just started to a screen.
    fn open_screen(&mut self, screen: Self::Screen);

    fn screen_named(name: &str) -> Option<Self::Screen> {
        Self::screens().into_iter().find(|found| found.0 == name).map(|found| found.1)
    }

    /// The game at its busiest, which the good bot keeps busy for five seconds or more.
    fn busiest(seed: u64, data: &DataFiles) -> Result<Self>;
    /// What is on the field, such as `enemies`, for `bench`.
    fn crowd(&self) -> Stats;
    /// Figures of its own for `bench`. `frame_ms` times a scene at 64×36, posed before each frame.
    fn extra_stats(_frame_ms: &mut SceneTimer, _data: &DataFiles) -> Result<Stats> {
        Ok(Stats::new())
    }
}

/// Stands between a player and their game, and brings in the other machines if there are any.
pub trait NetSession<G: Game> {
    /// Takes the place of [`Game::step`]. `record` is shown each input before the game is given it.
    fn step(
        &mut self,
        game: &mut G,
        input: G::Input,
        record: &mut dyn FnMut(&G::Input),
    ) -> Stepped<G::Event>;
    /// Takes the place of [`Game::bot_input`].
    fn bot_input(&mut self, game: &mut G, bot: &mut G::Bot) -> G::Input;
    /// Whether others count on its ticks, so that no menu may stop them.
    fn is_shared(&self) -> bool;
    /// For `sim`, which is not paced by frames: waits until the others are ready for the next tick.
    /// It returns sooner with a request, and is then to be called again.
    fn wait_for_peers(&mut self, game: &mut G) -> Result<Option<Request>>;
    /// For `sim`: waits for the last messages, and fails if the group had broken up.
    fn finish(&mut self, game: &mut G) -> Result<()>;
    /// To be added to the game's, after so many seconds of game time.
    fn stats(&self, game: &G, seconds: f64) -> Stats;
}

pub struct Stepped<E> {
    pub events: Vec<E>,
    /// `false` once the game has changed in a way that its inputs do not tell.
    pub is_recordable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "sangre"), allow(dead_code, reason = "no other game times a scene"))]
pub enum Pipeline {
    /// The one pass that the games are drawn with.
    Forward,
    /// Plain Fyrox.
    Stock,
}

pub type SceneTimer<'a> =
    dyn FnMut(Pipeline, Scene, &mut dyn FnMut(&mut Scene)) -> Result<f64> + 'a;

/// Shows a game. It never changes the game except through [`View::input`].
pub trait View<G: Game> {
    /// `false` for a game drawn with the interface's painter alone.
    const USES_SCENE: bool = true;

    /// Fills an empty scene, for a game in any state. `screen` is the one that it was staged at.
    fn new(game: &G, scene: &mut Scene, screen: Option<G::Screen>) -> Self;
    /// Turns a tick's controls, and any menu choice made since the last, into the game's input.
    fn input(&mut self, game: &G, seats: &SeatControls) -> G::Input;
    /// Who plays at this machine, and whether another may join.
    fn seating(&self, _game: &G) -> Seating {
        Seating::ALONE
    }
    /// Called after every tick.
    fn observe(&mut self, game: &G, events: &[G::Event]);
    /// Called once a frame: poses the scene, and draws the HUD and menus.
    fn draw(&mut self, game: &G, frame: &Frame, scene: &mut Scene, ui: &egui::Context) -> Output;
    /// Whether a menu is up: devices then move its focus, and the cursor is free.
    fn in_menu(&self, game: &G) -> bool;
    /// Whether letters are being typed into that menu.
    fn is_typing(&self, _game: &G) -> bool {
        false
    }
    /// Esc or the gamepad's east button in a menu. `false` leaves it to pause the game.
    fn back(&mut self, game: &G) -> bool;
    /// Whether the pause menu offers [`View::pause_page`], under the game's text `pause-page`.
    fn has_pause_page(&self, _game: &G) -> bool {
        false
    }
    /// With none, the pause menu and the options look like the room's.
    fn menu_theme(&self) -> Option<MenuTheme> {
        None
    }

    /// The game's own page of the pause menu. `true` resumes the game.
    fn pause_page(&mut self, _game: &G, _frame: &Frame, _ui: &mut egui::Ui) -> bool {
        false
    }
}
