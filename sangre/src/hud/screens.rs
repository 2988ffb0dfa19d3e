//! The screens of the camp, and the names that open any screen directly.

use super::{
    menu::Menu,
    menus::{plan::Planner, title::Story},
};
use crate::sim::Game;

/// The screens that come before an expedition.
pub const TITLE_SCREENS: [&str; 4] = ["title", "story", "plan", "mutators"];
/// What can be opened directly: [`TITLE_SCREENS`], the large map, and the rules' staged scenes.
#[rustfmt::skip]
pub const SCREENS: &[&str] = &[
    "title", "story", "plan", "mutators",
    "map", "opening", "astral", "horde", "cards", "overcharge", "chest", "guardian", "bell", "boss",
    "forge", "won", "lost",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    /// `goes_on` to the plan, rather than back to the title.
    Story {
        goes_on: bool,
    },
    Plan(Purpose),
    Refuge,
    Room,
}

/// What the expedition screen is opened for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To go down alone, at once.
    Solo,
    /// To choose for a group, and go back to its room.
    Host,
    /// To choose only who one is and what one carries.
    Guest,
}

impl Screen {
    /// The screen of the camp that a name of [`SCREENS`] shows. A suffix is for the screen to read.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.split('-').next()? {
            "story" => Self::Story { goes_on: true },
            "plan" | "mutators" => Self::Plan(Purpose::Solo),
            "refuge" => Self::Refuge,
            "group" => Self::Room,
            _ => return None,
        })
    }

    /// `staged` is the name that it is opened by, if it is opened directly.
    pub fn open(self, game: &Game, staged: Option<&str>) -> Option<Box<dyn Menu>> {
        Some(match self {
            Self::Title => return None,
            Self::Story { goes_on } => Box::new(Story { goes_on }),
            Self::Plan(purpose) => Box::new(Planner::new(game, purpose, staged)),

            Self::Refuge => return None,

            Self::Room => return None,
        })
    }

    /// Whether it is still there after an expedition begun from it.
    pub fn is_returned_to(self) -> bool {
        matches!(self, Self::Title | Self::Room)
    }
}
