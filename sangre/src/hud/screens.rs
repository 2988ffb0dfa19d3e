//! The screens of the camp, and the names that open any screen directly.

use super::{
    menu::Menu,
    menus::{
        achievements::Achievements, challenges::ChallengesMenu, night::NightMenu, plan::Planner,
        room::RoomMenu, story::StoryMenu, well::Well,
    },
};
use crate::{
    game::Game,
    state::{Contract, Quest, Term},
};

macro_rules! screens {
    (camp: $($camp:literal)*; expedition: $($other:literal)*) => {
        /// The screens that come before an expedition.
        pub const TITLE_SCREENS: &[&str] = &[$($camp),*];
        /// All that can be opened directly.
        pub const SCREENS: &[&str] = &[$($camp,)* $($other),*];
    };
}

screens! {
    camp:
    "title" "title-new" "title-resume" "story" "plan" "descent" "mutators" "quest"
    "well" "well-sigils" "well-pieces"
    "achievements" "achievements-relics" "achievements-figures"
    "night" "scene-0" "scene-1" "scene-2" "scene-3" "scene-4"
    "challenges" "challenges-trials" "challenges-anomalies"
    "refuge" "refuge-barrel" "refuge-tavern" "refuge-bells" "refuge-over"
    "group" "group-code" "group-relay" "group-trouble" "group-host" "group-guest";

    expedition:
    "lesson" "sigils" "team"
    "map" "opening" "astral" "horde" "cards" "overcharge" "chest" "guardian" "bell" "boss"
    "forge" "won" "lost" "offering" "cards-group" "forge-group" "won-group" "halt"
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    /// `goes_on` to the tutorial, rather than back to the title.
    Story {
        goes_on: bool,
    },
    Plan(Purpose),
    Well,
    Achievements,
    Night,
    Challenges,
    Refuge,
    Room,
}

/// What the expedition screen is opened for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To go down alone, at once.
    Solo,
    /// To choose what a quest leaves open.
    Quest(Quest),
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
            "plan" | "descent" | "mutators" => Self::Plan(Purpose::Solo),
            "quest" => Self::Plan(Purpose::Quest(Quest::Contract(Contract::at(Term::Weekly, 0)))),
            "well" => Self::Well,
            "achievements" => Self::Achievements,
            "night" | "scene" => Self::Night,
            "challenges" => Self::Challenges,
            "refuge" => Self::Refuge,
            "group" => Self::Room,
            _ => return None,
        })
    }

    /// `staged` is the name that it is opened by, if it is opened directly.
    pub fn open(self, game: &Game, staged: Option<&str>) -> Option<Box<dyn Menu>> {
        Some(match self {
            Self::Title => return None,
            Self::Story { goes_on } => Box::new(StoryMenu { goes_on }),
            Self::Plan(purpose) => Box::new(Planner::new(purpose, staged)),
            Self::Well => Box::new(Well::new(game, staged)),
            Self::Achievements => Box::new(Achievements::new(staged)),
            Self::Night => Box::new(NightMenu::new(game, staged)?),
            Self::Challenges => Box::new(ChallengesMenu::new(staged)),

            Self::Refuge => Box::<super::refuge::RefugeMenu>::default(),

            Self::Room => Box::new(RoomMenu::new(game, staged)),
        })
    }

    /// Whether it is still there after an expedition begun from it.
    pub fn is_returned_to(self) -> bool {
        matches!(self, Self::Title | Self::Night | Self::Challenges | Self::Room)
    }
}
