//! Opens the launcher's own screens by name, for `--set screen=`.

use std::path::PathBuf;

use shared::save::{Recovery, SaveError};

use super::{Place, Shell};
use crate::{
    runtime::{any_game::AnyGame, notice::Notice},
    ui::{
        menus::{Controls, Dialog, Menu, Naming, Options, Tab},
        room::Room,
    },
};

pub const ROOM_SCREENS: [&str; 16] = [
    "room",
    "trophies",
    "options",
    "options-sound",
    "options-picture",
    "options-game",
    "controls",
    "rebind",
    "profiles",
    "naming",
    "confirm-delete",
    "confirm-quit",
    "confirm-quit-run",
    "confirm-unsaved",
    "in-use",
    "save-recovered",
];

impl Shell {
    pub fn face(&mut self, game: &'static dyn AnyGame) {
        self.go(Place::Room(Room::new(Some(game))));
    }

    pub fn open_screen(&mut self, screen: &str) {
        match (screen, &mut self.place) {
            ("trophies", Place::Room(room)) => room.shows_every_trophy = true,
            ("profiles", _) => self.list_profiles(),
            _ => self.staged_menu(screen).into_iter().for_each(|menu| self.open(menu)),
        }
    }

    fn staged_menu(&self, screen: &str) -> Option<Menu> {
        let options = |tab| Menu::Options(Options { tab });
        let profile = self.saves.name().cloned();
        let file = PathBuf::from("example.ron");
        Some(match screen {
            "pause" => Menu::Pause,
            "options" => options(Tab::General),
            "options-sound" => options(Tab::Sound),
            "options-picture" => options(Tab::Picture),
            "options-game" => options(Tab::Game(0)),
            "controls" => Menu::Controls(Controls::new(self.game()?)),
            "rebind" => Menu::Controls(Controls::new(self.game()?).waiting()),
            "naming" => Menu::Naming(Naming::new(profile.as_ref(), &self.saves.profiles())),
            "confirm-delete" => Menu::Dialog(Dialog::delete(&self.bundles, &profile?)),
            "confirm-quit" => Menu::Dialog(Dialog::quit(&self.bundles)),
            "confirm-quit-run" => Menu::Dialog(Dialog::quit_in_mid_run(&self.bundles)),
            "confirm-unsaved" => {
                let cause = std::io::Error::from(std::io::ErrorKind::StorageFull).into();
                Menu::Dialog(Dialog::quit_unsaved(&self.bundles, &SaveError::Write { file, cause }))
            }
            "in-use" => Menu::Dialog(Dialog::notice(&self.bundles, &Notice::InUse(profile?))),
            "save-recovered" => {
                let recovery = Recovery { set_aside: file, from_backup: true };
                let notice = Notice::Recovered(self.game()?, recovery);
                Menu::Dialog(Dialog::notice(&self.bundles, &notice))
            }
            _ => return None,
        })
    }
}
