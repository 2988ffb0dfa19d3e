//! The plain data that passes between the launcher and a game.

use serde::{Deserialize, Serialize};

use crate::{
    input::{ActionId, LocalSeat, Prompts, SeatPrompts},
    locale::Texts,
    settings::{GameSettings, Quality},
};

/// Where a game opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Title,
    /// Straight into play.
    Play,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    Good,
    Novice,
    Idle,
    /// Plays one dull trick, which a good game must beat. Not every game has one.
    Masher,
}

/// What a game asks of the launcher.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Save,
    /// Save, and go back to the room.
    Leave,
}

/// What the player must agree to before an input is played. The launcher asks it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that agrees.
    pub accept: String,
    /// It only describes an exchange, such as a purchase, so agreeing is not shown as a danger.
    pub is_deal: bool,
}

impl Question {
    /// From the texts `KEY-title`, `KEY` and `KEY-accept`.
    pub fn of(texts: &Texts, key: &str) -> Self {
        let [title, text, accept] =
            ["-title", "", "-accept"].map(|suffix| texts.get(&format!("{key}{suffix}")));
        Self { title, text, accept, is_deal: false }
    }
}

/// What a game may read when it decides whether to ask a [`Question`].
#[derive(Clone, Copy)]
pub struct Asking<'a> {
    pub texts: &'a Texts,
    /// A finger cannot hover over an offer to read it, so its tap must not buy.
    pub by_touch: bool,
}

/// What a view may read while it draws.
pub struct Frame<'a> {
    /// Seconds since the last frame; 0 while paused.
    pub dt: f32,
    /// How far this frame lies from the previous tick (0) to the latest (1).
    pub blend: f32,
    /// Mouse travel that no tick has taken yet: adding it lets a camera turn without delay.
    pub pending_look: [f32; 2],
    pub texts: &'a Texts,
    pub prompts: Prompts<'a>,
    pub seats: SeatPrompts<'a>,
    pub options: &'a GameSettings,
    pub quality: Quality,
    pub shakes: bool,
    pub flashes: bool,
    /// Whether to show touch controls.
    pub touch: bool,
    /// A launcher menu covers the game: draw no menu that could take the focus.
    pub paused: bool,
    /// Seconds since 1970 in UTC. A rule learns of it only through the game's input.
    pub now: i64,
}

impl<'a> Frame<'a> {
    /// Those of a seat's own device.
    pub fn prompts_of(&self, seat: LocalSeat) -> &Prompts<'a> {
        let own = self.seats.each.iter().find(|(at, _)| *at == seat);
        own.map_or(&self.prompts, |(_, prompts)| prompts)
    }
}

/// What a view wants heard and pressable. It is filled anew on every frame.
#[derive(Debug, Default)]
pub struct Output {
    /// The music to loop; a change fades over.
    pub music: Option<Clip>,
    /// Sounds that start now. The launcher caps a crowd of the same one.
    pub sounds: Vec<Cue>,
    /// Sounds that loop for as long as they are listed, following their gain and pitch.
    pub loops: Vec<Cue>,
    /// Round buttons that the view has drawn. Each takes any finger, or the mouse.
    pub buttons: Vec<ScreenButton>,
    /// How the scene's light becomes a picture. With none, its shaders give sRGB themselves.
    pub film: Option<Film>,
    /// The player is making a choice in mid-play, so this frame says nothing of the game's speed.
    pub is_choosing: bool,
    /// The player has pressed the title's «options».
    pub opens_options: bool,
}

/// Tone mapping by the ACES curve, for a scene whose shaders give linear light from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Film {
    pub exposure: f32,
    /// The luminance above which light spills round itself, if it should.
    pub bloom: Option<f32>,
}

/// An Ogg or WAV file.
#[derive(Debug, Clone, Copy)]
pub struct Clip(pub &'static [u8]);

#[derive(Debug, Clone, Copy)]
pub struct Cue {
    pub clip: Clip,
    pub gain: f32,
    pub pitch: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
}

impl From<Clip> for Cue {
    fn from(clip: Clip) -> Self {
        Self { clip, gain: 1.0, pitch: 1.0, pan: 0.0 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ScreenButton {
    pub press: Press,
    pub gesture: Gesture,
    /// In interface points.
    pub centre: [f32; 2],
    pub radius: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Action(ActionId),
    Pause,
}

/// How a finger works a [`ScreenButton`]. A thumb can slide from one to another, and one that rests
/// for [`HOLD_SECONDS`] has it explained. The mouse just presses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// It is down while the finger is on it.
    Press,
    /// The same, but play keeps it down, so the launcher explains it only once.
    Hold,
    /// It costs something, so it acts when the finger lifts, unless it was held to be explained.
    Tap,
    /// It keeps the finger, whose travel comes as `Controls::look`.
    Wheel,
}

/// A finger that rests for this long is asking what is under it.
pub const HOLD_SECONDS: f32 = 0.5;
/// On a phone, the least side of anything that is pressed and the least size of text, in points.
pub const FINGER: f32 = 44.0;
pub const SMALLEST_TEXT: f32 = 12.0;

/// The shapes of screen that every interface is laid out for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Wide,
    /// A phone, or a narrow window.
    Upright,
    /// A phone on its side.
    Sideways,
}

impl Layout {
    /// From the screen's size in points.
    pub fn of(size: impl Into<[f32; 2]>) -> Self {
        let ([width, height], [wide, tall]) = (size.into(), Self::Wide.least());
        // A wide screen that only just fits may be a rounding short.
        match () {
            _ if width < height => Self::Upright,
            _ if width < wide - 10.0 || height < tall - 10.0 => Self::Sideways,
            _ => Self::Wide,
        }
    }

    /// The points that it needs. The launcher shrinks the interface until the screen has them.
    pub const fn least(self) -> [f32; 2] {
        match self {
            Self::Wide => [960.0, 540.0],
            Self::Upright => [360.0, 600.0],
            Self::Sideways => [740.0, 360.0],
        }
    }

    pub fn is_phone(self) -> bool {
        self != Self::Wide
    }

    pub fn pick<T>(self, wide: T, upright: T, sideways: T) -> T {
        match self {
            Self::Wide => wide,
            Self::Upright => upright,
            Self::Sideways => sideways,
        }
    }

    /// The side of something that is pressed: on a phone, at least a [`FINGER`].
    pub fn target(self, side: f32) -> f32 {
        if self.is_phone() { side.max(FINGER) } else { side }
    }

    /// The size of a text: on a phone, at least [`SMALLEST_TEXT`].
    pub fn legible(self, size: f32) -> f32 {
        if self.is_phone() { size.max(SMALLEST_TEXT) } else { size }
    }
}
