//! A profile as one file, to carry to another machine.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::{
    ProfileName, SaveError, Store, format,
    profile::{check_game_name, copy_of, save_file},
    store::Saves,
};
use crate::data::{self, DataError, MAX_FILE_BYTES};

const VERSION: u32 = 1;
/// What errors call the file, whose path is not known here.
const LABEL: &str = "profile export";
const MAX_GAMES: usize = 256;

/// Saves travel as their exact text, so those of unknown games and newer versions survive.
#[derive(Serialize, Deserialize)]
struct Export {
    version: u32,
    name: ProfileName,
    games: Saves,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Imported {
    pub name: ProfileName,
    /// An export of the profile as it was before.
    pub backup: Option<PathBuf>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Merged {
    pub imported: Imported,
    /// The games whose two saves differ and cannot be joined. The profile keeps its own.
    pub kept: Vec<String>,
}

impl Store {
    /// Works on a profile in use too. For a damaged save it takes the last good copy.
    pub fn export(&self, name: &ProfileName) -> Result<Vec<u8>, SaveError> {
        Ok(self.export_folder(name, &self.existing(name)?)?.into_bytes())
    }

    /// Makes a profile from an export, under its own name unless `as_name` gives another.
    pub fn import(
        &self,
        bytes: &[u8],
        as_name: Option<&ProfileName>,
        replace: bool,
    ) -> Result<Imported, SaveError> {
        let export = read_export(bytes)?;
        let name = as_name.cloned().unwrap_or(export.name);
        let lock = self.lock(&name);
        let old_folder = self.find(&name)?;
        if old_folder.is_some() && !replace {
            return Err(SaveError::NameTaken(name));
        }
        let _lock = lock?;
        self.put(name, &export.games, old_folder)
    }

    /// Like [`Self::import`], but a profile of that name gains the export's progress and loses none.
    /// `join` is given a game's name, the profile's save and the export's, as for
    /// [`SaveFormat::merge_texts`](super::SaveFormat::merge_texts). If it fails, nothing changes.
    pub fn merge(
        &self,
        bytes: &[u8],
        as_name: Option<&ProfileName>,
        join: impl Fn(&str, &str, &str) -> Result<Option<String>, SaveError>,
    ) -> Result<Merged, SaveError> {
        let export = read_export(bytes)?;
        let name = as_name.cloned().unwrap_or(export.name);
        let _lock = self.lock(&name)?;
        let old_folder = self.find(&name)?;
        let mut games = old_folder.as_deref().map_or(Ok(Saves::new()), |it| self.saves_in(it))?;
        let mut kept = Vec::new();
        for (game, theirs) in export.games {
            let joined = match games.get(&game) {
                Some(ours) if *ours != theirs => join(&game, ours, &theirs)?,
                _ => Some(theirs),
            };
            match joined {
                Some(text) => _ = games.insert(game, text),
                None => kept.push(game),
            }
        }
        Ok(Merged { imported: self.put(name, &games, old_folder)?, kept })
    }

    /// Makes a profile of these saves, in one step. The caller holds the lock of its name.
    fn put(
        &self,
        name: ProfileName,
        games: &Saves,
        old_folder: Option<PathBuf>,
    ) -> Result<Imported, SaveError> {
        let backup = old_folder.as_deref().map(|old| self.back_up(&name, old)).transpose()?;
        self.create(&name, games)?;
        if let Some((old_folder, backup)) = old_folder.zip(backup.as_ref()) {
            // It may hold damaged saves, which the backup leaves out. The new folder already
            // hides it, so the import stands even if this fails.
            let _ = self.files.rename(&old_folder, &backup.with_extension("files"));
        }
        Ok(Imported { name, backup })
    }

    fn back_up(&self, name: &ProfileName, folder: &Path) -> Result<PathBuf, SaveError> {
        let numbered = |number| format!("{}-{number}.ron", name.digest());
        let backup = self.files.unused(&self.root.join("backups"), numbered)?;
        self.files.replace(&backup, &self.export_folder(name, folder)?)?;
        Ok(backup)
    }

    fn export_folder(&self, name: &ProfileName, folder: &Path) -> Result<String, SaveError> {
        let export = Export { version: VERSION, name: name.clone(), games: self.saves_in(folder)? };
        let text = format::to_ron(LABEL, &export, PrettyConfig::new().escape_strings(false))?;
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(data::too_large(LABEL).into());
        }
        Ok(text)
    }

    fn saves_in(&self, folder: &Path) -> Result<Saves, SaveError> {
        let entries = self.files.list(folder)?;
        let stems = entries
            .iter()
            .filter_map(|entry| entry.strip_suffix(".ron").or(entry.strip_suffix(".ron.bak")));
        let mut games = Saves::new();
        for game in stems.collect::<BTreeSet<_>>() {
            let Ok(file) = save_file(folder, game) else { continue };
            let text = match self.well_formed(&file)? {
                None => self.well_formed(&copy_of(&file))?,
                text => text,
            };
            games.extend(text.map(|text| (game.to_owned(), text)));
        }
        Ok(games)
    }

    fn well_formed(&self, file: &Path) -> Result<Option<String>, SaveError> {
        match self.files.text(file) {
            Err(SaveError::Invalid(_)) => Ok(None),
            text => Ok(text?.filter(|text| format::version_of(LABEL, text).is_ok())),
        }
    }
}

fn read_export(bytes: &[u8]) -> Result<Export, SaveError> {
    let text = data::decode(LABEL, bytes)?;
    format::refuse_newer(Path::new(LABEL), format::version_of(LABEL, &text)?, VERSION)?;
    let export: Export = data::parse(LABEL, &text)?;
    if export.games.len() > MAX_GAMES {
        return Err(DataError::invalid(LABEL, format!("more than {MAX_GAMES} games")).into());
    }
    for (game, save) in &export.games {
        check_game_name(LABEL, game)?;
        format::version_of(&format!("{LABEL}, save of {game}"), save)?;
    }
    Ok(export)
}
