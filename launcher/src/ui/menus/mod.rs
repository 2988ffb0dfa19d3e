//! The launcher's menus. They change settings themselves, and ask for the rest by a [`Choice`].

mod controls;
pub mod cups;
mod dialog;
mod form;
mod guard;
mod imports;
mod keyboard;
pub mod layout;
mod naming;
mod options;
mod pause;
mod profiles;
mod shelf;
pub mod skin;
pub mod step;

use std::path::PathBuf;

use shared::{
    input::Device,
    save::{ExportFile, ProfileName},
};

use self::skin::Skin;
pub use self::{
    controls::Controls,
    dialog::Dialog,
    imports::Imports,
    naming::Naming,
    options::{Options, Tab},
    pause::game_page,
    profiles::Profiles,
    shelf::{Exhibit, Shelf},
};
use crate::{
    input::Mode,
    runtime::{any_game::AnyGame, game::GameInfo},
    storage::preferences::Preferences,
    ui::texts::TextBundles,
};

#[derive(Clone)]
pub enum Menu {
    Pause,
    /// The game's own page of the pause menu, which its view draws.
    GamePage,
    Options(Options),
    Controls(Controls),
    Profiles(Profiles),
    Imports(Imports),
    Shelf(Shelf),
    Naming(Naming),
    Dialog(Dialog),
}

#[derive(Clone)]
pub enum Choice {
    Open(Box<Menu>),
    Close,
    /// Glides up to a cabinet, and then plays.
    Approach(&'static dyn AnyGame),
    Play(&'static dyn AnyGame),
    /// Sets the game up anew, from files that were edited.
    StartAgain,
    Resume,
    Restart,
    /// Plays the input that a game's question held back.
    Confirm,
    /// These two ask first if a run would end.
    AskToLeave,
    AskToQuit,
    Leave,
    Quit,
    QuitUnsaved,
    ListProfiles,
    PickProfile(ProfileName),
    RenameProfile(ProfileName, ProfileName),
    DeleteProfile(ProfileName),
    Export(ProfileName),
    ListExports,
    OfferImport(PathBuf),
    /// Into a profile that is made if it is new.
    Import(ExportFile, ProfileName),
    ResetControls(&'static GameInfo),
}

/// What menus read and change.
pub struct MenuContext<'a> {
    pub preferences: &'a mut Preferences,
    pub bundles: &'a TextBundles,
    /// The game being played, or the one whose cabinet is chosen.
    pub game: Option<&'static GameInfo>,
    pub has_pause_page: bool,
    pub has_run_to_lose: bool,
    pub last_used: Device,
    pub shares_keyboard: bool,
}

impl MenuContext<'_> {
    /// The title of a menu that is about one game.
    fn heading(&self, key: &str) -> String {
        let game = self.game.map(|game| format!(" · {}", self.bundles.of(game).get("title")));
        self.bundles.texts.get(key) + &game.unwrap_or_default()
    }
}

impl Menu {
    /// As the log calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pause => "pause",
            Self::GamePage => "game-page",
            Self::Options(_) => "options",
            Self::Controls(controls) if controls.rebinding().is_some() => "rebind",
            Self::Controls(_) => "controls",
            Self::Profiles(_) => "profiles",
            Self::Imports(_) => "imports",
            Self::Shelf(_) => "shelf",
            Self::Naming(_) => "naming",
            Self::Dialog(dialog) => dialog.name(),
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Naming(_) => Mode::Typing,
            Self::Controls(controls) => controls.rebinding().map_or(Mode::Menu, Mode::Rebinding),
            _ => Mode::Menu,
        }
    }

    pub fn show(&mut self, skin: &mut Skin, context: &mut MenuContext) -> Option<Choice> {
        match self {
            Self::Pause => pause::show(skin, context),
            Self::GamePage => None,
            Self::Options(options) => options.show(skin, context),
            Self::Controls(controls) => controls.show(skin, context),
            Self::Profiles(profiles) => profiles.show(skin, context),
            Self::Imports(imports) => imports.show(skin),
            Self::Shelf(shelf) => shelf.show(skin, context),
            Self::Naming(naming) => naming.show(skin),
            Self::Dialog(dialog) => dialog.show(skin),
        }
    }

    pub fn opened(self) -> Choice {
        Choice::Open(Box::new(self))
    }
}
