//! The menus of the camp, and the pages that the interface can open at.

use super::{
    menu::Menu,
    menus::{
        achievements::Achievements, challenges::ChallengesMenu, codex::CodexMenu, lobby::LobbyMenu,
        night::NightMenu, plan::Planner, story::StoryMenu, well::Well,
    },
    refuge::RefugeMenu,
};
use crate::{
    game::Game,
    state::{Quest, Term},
};

/// Where the interface opens when a player has not come there through the menus.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// Whatever the game's phase shows.
    Current,
    Story,
    Survivor,
    Destination,
    /// The destination, with some mutators chosen.
    Mutators,
    /// The destination that this week's contract fixes.
    Contract,
    Well {
        tab: usize,
    },
    Achievements {
        tab: usize,
    },
    /// The map, or the story with that place in the table.
    Night {
        story: Option<usize>,
    },
    Challenges {
        tab: usize,
    },
    Codex {
        tab: usize,
    },
    Refuge,
    Lobby,
    LobbyCode,
    LobbyRelay,
    LobbyLink,
    Map,
    Offering,
}

impl Page {
    /// The menu that it has over the title.
    pub(super) fn open(self, game: &Game) -> Option<(MenuId, Box<dyn Menu>)> {
        let usual = |id: MenuId| Some((id, id.open(game)?));
        let destination = |purpose| -> (_, Box<dyn Menu>) {
            (MenuId::Plan(purpose), Box::new(Planner::at_destination(purpose)))
        };
        Some(match self {
            Self::Current | Self::Map | Self::Offering => return None,
            Self::Story => usual(MenuId::Story { goes_on: true })?,
            Self::Survivor => usual(MenuId::Plan(Purpose::Solo))?,
            Self::Destination | Self::Mutators => destination(Purpose::Solo),
            Self::Contract => destination(Purpose::Quest(Quest::Contract(
                game.contracts()[Term::Weekly as usize],
            ))),
            Self::Well { tab } => (MenuId::Well, Box::new(Well::new(game, tab))),
            Self::Achievements { tab } => (MenuId::Achievements, Box::new(Achievements::new(tab))),
            Self::Night { story } => (MenuId::Night, Box::new(NightMenu::showing(game, story)?)),
            Self::Challenges { tab } => (MenuId::Challenges, Box::new(ChallengesMenu::new(tab))),
            Self::Codex { tab } => (MenuId::Codex, Box::new(CodexMenu::new(tab))),
            Self::Refuge => usual(MenuId::Refuge)?,
            Self::Lobby => usual(MenuId::Lobby)?,
            Self::LobbyCode => (MenuId::Lobby, Box::new(LobbyMenu::new(game).typing_code())),
            Self::LobbyLink => (MenuId::Lobby, Box::new(LobbyMenu::new(game).showing_link())),
            Self::LobbyRelay => (MenuId::Lobby, Box::new(LobbyMenu::new(game).typing_relay())),
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuId {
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
    Codex,
    Refuge,
    Lobby,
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

impl MenuId {
    pub fn open(self, game: &Game) -> Option<Box<dyn Menu>> {
        Some(match self {
            Self::Title => return None,
            Self::Story { goes_on } => Box::new(StoryMenu { goes_on }),
            Self::Plan(purpose) if game.sofa().is_some() => {
                Box::new(Planner::at_destination(purpose))
            }
            Self::Plan(purpose) => Box::new(Planner::new(purpose)),
            Self::Well => Box::new(Well::new(game, 0)),
            Self::Achievements => Box::new(Achievements::new(0)),
            Self::Night => Box::new(NightMenu::new(game)?),
            Self::Challenges => Box::new(ChallengesMenu::new(0)),
            Self::Codex => Box::new(CodexMenu::new(0)),
            Self::Refuge => Box::<RefugeMenu>::default(),
            Self::Lobby => Box::new(LobbyMenu::new(game)),
        })
    }

    /// Whether it is still there after an expedition begun from it.
    pub fn is_returned_to(self) -> bool {
        matches!(self, Self::Title | Self::Night | Self::Challenges | Self::Lobby)
    }
}
