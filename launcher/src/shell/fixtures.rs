//! Opens the launcher's own screens by name, for `--set screen=`.

use std::path::PathBuf;

use shared::{
    input::Device,
    save::{ExportFile, Recovery, SaveError},
};

use super::{Place, Shell};
use crate::{
    runtime::{any_game::AnyGame, notice::Notice},
    ui::{
        menus::{Controls, Dialog, Menu, Naming, Options, Tab},
        room::Room,
    },
};

pub const ROOM_SCREENS: [&str; 23] = [
    "room",
    "trophies",
    "shelf",
    "options",
    "options-sound",
    "options-picture",
    "options-assists",
    "options-game",
    "controls",
    "controls-gamepad",
    "controls-touch",
    "confirm-reset",
    "rebind",
    "profiles",
    "imports",
    "confirm-import",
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
            ("trophies", Place::Room(room)) => room.shows_every_prize = true,
            ("shelf", Place::Room(_)) => self.open_shelf(),
            ("imports", _) => self.list_exports(),
            ("profiles", _) => self.list_profiles(),
            _ => self.staged_menu(screen).into_iter().for_each(|menu| self.open(menu)),
        }
    }

    fn open_shelf(&mut self) {
        self.read_standings();
        if let Place::Room(room) = &self.place {
            self.open(room.shelf(room.chosen));
        }
    }

    fn staged_menu(&self, screen: &str) -> Option<Menu> {
        let options = |tab| Menu::Options(Options { tab });
        let profile = self.saves.name().cloned();
        let file = PathBuf::from("example.ron");
        Some(match screen {
            "pause" => Menu::Pause,
            "game-page" => Menu::GamePage,
            "options" => options(Tab::General),
            "options-sound" => options(Tab::Sound),
            "options-picture" => options(Tab::Picture),
            "options-game" => options(Tab::Game(0)),
            "options-assists" => options(Tab::Assists),
            "controls" => Menu::Controls(Controls::new(self.game()?, Device::Keyboard)),
            "controls-gamepad" => Menu::Controls(Controls::new(self.game()?, Device::Gamepad)),
            "controls-touch" => Menu::Controls(Controls::new(self.game()?, Device::Touch)),
            "confirm-reset" => Menu::Dialog(Dialog::reset(&self.bundles, self.game()?)),
            "confirm-import" => {
                let export = ExportFile { file, name: profile.clone()? };
                Menu::Dialog(Dialog::import(&self.bundles, export, profile.clone()?, profile))
            }
            "rebind" => Menu::Controls(Controls::new(self.game()?, Device::Keyboard).waiting()),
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
