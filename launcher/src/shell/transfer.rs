//! Exporting, importing and merging profiles from the menu.

use std::path::PathBuf;

use shared::save::{ExportFile, Merged, ProfileName};

use super::{Place, Shell};
use crate::{
    runtime::notice::Notice,
    ui::menus::{Dialog, Imports, Menu},
};

impl Shell {
    pub(super) fn export(&mut self, name: &ProfileName) {
        match self.saves.export(name) {
            Ok(file) => self.report("exported", name, Some(file)),
            Err(cause) => self.notify(&Notice::CannotExport(cause)),
        }
    }

    pub(super) fn list_exports(&mut self) {
        self.open(Menu::Imports(Imports::new(self.saves.exports(), &self.saves.exports_folder())));
    }

    /// Also for a file dropped on the window. A game that is being played keeps its profile.
    pub fn offer_import(&mut self, file: PathBuf) {
        let Place::Room(_) = self.place else { return };
        let export = match ExportFile::open(file) {
            Ok(export) => export,
            Err(cause) => return self.notify(&Notice::CannotImport(cause)),
        };
        let all = self.saves.profiles();
        let namesake = all.iter().find(|&name| *name == export.name);
        let existing = namesake.or(self.saves.name()).cloned();
        let fresh = export.name.unused_among(&all);
        self.open(Menu::Dialog(Dialog::import(&self.bundles, export, fresh, existing)));
    }

    pub(super) fn import(&mut self, export: &ExportFile, into: &ProfileName) {
        let merged = self.saves.import(export, into);
        self.read_standings();
        self.list_profiles();
        match merged {
            Ok(Merged { imported, .. }) => {
                let key = if imported.backup.is_some() { "merged" } else { "imported" };
                self.report(key, into, imported.backup);
            }
            Err(cause) => self.notify(&Notice::CannotImport(cause)),
        }
    }

    fn report(&mut self, key: &'static str, name: &ProfileName, file: Option<PathBuf>) {
        let file = file.map(|file| file.display().to_string()).unwrap_or_default();
        self.open(Menu::Dialog(Dialog::report(&self.bundles, key, name.as_str(), file)));
    }
}
