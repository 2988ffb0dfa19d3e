//! A profile as one file, to carry to another machine.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{
    Part, ProfileName, SaveError, Source, Store, format,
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
pub(super) struct Export {
    version: u32,
    pub name: ProfileName,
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
    /// A copy of the export, for whatever of it the merge had to leave out.
    pub export_copy: Option<PathBuf>,
    /// By game, for those whose two saves differed.
    pub games: BTreeMap<String, GameMerge>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GameMerge {
    /// With the parts in which the two copies differed.
    Joined(Vec<(Source, Part)>),
    /// This program lacks the game, so one of its saves is kept whole.
    Unknown(Source),
}

impl Store {
    /// Works on a profile in use too. For a damaged save it takes the last good copy.
    pub fn export(&self, name: &ProfileName) -> Result<Vec<u8>, SaveError> {
        Ok(self.export_of(name, &self.existing(name)?)?.to_text()?.into_bytes())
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
    /// If any two saves cannot be joined, nothing changes.
    pub fn merge(&self, bytes: &[u8], as_name: Option<&ProfileName>) -> Result<Merged, SaveError> {
        let export = read_export(bytes)?;
        let name = as_name.unwrap_or(&export.name).clone();
        let _lock = self.lock(&name)?;
        let Some(old_folder) = self.find(&name)? else {
            let imported = self.put(name, &export.games, None)?;
            return Ok(Merged { imported, export_copy: None, games: BTreeMap::new() });
        };
        let ours = self.saves_in(&old_folder)?;
        let (mut saves, mut games) = (ours.clone(), BTreeMap::new());
        for game in ours.keys().chain(export.games.keys()).collect::<BTreeSet<_>>() {
            let [ours, theirs] = [&ours, &export.games].map(|it| it.get(game).map(String::as_str));
            let (text, outcome) = match (self.codecs.get(game.as_str()), ours, theirs) {
                _ if ours == theirs => continue,
                // Nothing comes in, so a save from a newer version is no obstacle.
                (Some(codec), _, None) => match (codec.join)(game, ours, None) {
                    Ok((_, parts)) => (None, GameMerge::Joined(parts)),
                    Err(_) => (None, GameMerge::Unknown(Source::Profile)),
                },
                (Some(codec), ..) => {
                    let (text, parts) = (codec.join)(game, ours, theirs)?;
                    (Some(text), GameMerge::Joined(parts))
                }
                (None, Some(_), _) => (None, GameMerge::Unknown(Source::Profile)),
                (None, None, _) => (theirs.map(str::to_owned), GameMerge::Unknown(Source::Export)),
            };
            saves.extend(text.map(|text| (game.clone(), text)));
            games.insert(game.clone(), outcome);
        }
        let is_whole = export.games.iter().all(|(game, text)| saves.get(game) == Some(text));
        let keeps_copy = !is_whole && !self.is_cramped;
        let export_copy =
            keeps_copy.then(|| self.back_up(&name, &export.to_text()?)).transpose()?;
        Ok(Merged { imported: self.put(name, &saves, Some(old_folder))?, export_copy, games })
    }

    /// Makes a profile of these saves, in one step. The caller holds the lock of its name.
    fn put(
        &self,
        name: ProfileName,
        games: &Saves,
        old_folder: Option<PathBuf>,
    ) -> Result<Imported, SaveError> {
        let back_up = |old| self.back_up(&name, &self.export_of(&name, old)?.to_text()?);
        let backup = old_folder.as_deref().map(back_up).transpose()?;
        self.create(&name, games)?;
        if let Some((old_folder, backup)) = old_folder.zip(backup.as_ref()) {
            // It may hold damaged saves, which the backup leaves out. The new folder already
            // hides it, so the import stands even if this fails.
            let _ = if self.is_cramped {
                self.files.remove(&old_folder)
            } else {
                self.files.rename(&old_folder, &backup.with_extension("files"))
            };
        }
        Ok(Imported { name, backup })
    }

    pub(super) fn export_of(&self, name: &ProfileName, folder: &Path) -> Result<Export, SaveError> {
        Ok(Export { version: VERSION, name: name.clone(), games: self.saves_in(folder)? })
    }

    fn saves_in(&self, folder: &Path) -> Result<Saves, SaveError> {
        let entries = self.files.list(folder)?;
        let stems = entries
            .iter()
            .filter_map(|entry| entry.strip_suffix(".ron").or(entry.strip_suffix(".ron.bak")));
        let mut games = Saves::new();
        for game in stems.collect::<BTreeSet<_>>() {
            let Ok(file) = save_file(folder, game) else { continue };
            let text = match self.undamaged(game, &file)? {
                None => self.undamaged(game, &copy_of(&file))?,
                text => text,
            };
            games.extend(text.map(|text| (game.to_owned(), text)));
        }
        Ok(games)
    }

    /// A save from a newer version is not damaged.
    fn undamaged(&self, game: &str, file: &Path) -> Result<Option<String>, SaveError> {
        let is_sound = |text: &String| match self.codecs.get(game) {
            Some(codec) => !matches!((codec.check)(file, text), Err(SaveError::Invalid(_))),
            None => format::version_of(LABEL, text).is_ok(),
        };
        match self.files.text(file) {
            Err(SaveError::Invalid(_)) => Ok(None),
            text => Ok(text?.filter(is_sound)),
        }
    }
}

impl Export {
    pub(super) fn to_text(&self) -> Result<String, SaveError> {
        let text = format::to_ron(LABEL, self, PrettyConfig::new().escape_strings(false))?;
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(data::too_large(LABEL).into());
        }
        Ok(text)
    }
}

/// Whose profile these bytes are, if they can be imported.
pub fn name_in_export(bytes: &[u8]) -> Result<ProfileName, SaveError> {
    Ok(read_export(bytes)?.name)
}

/// Saves and settings have versions too, and must not pass for a newer export.
#[derive(Deserialize)]
struct Header {
    version: u32,
    save: Option<IgnoredAny>,
    settings: Option<IgnoredAny>,
}

pub(super) fn read_export(bytes: &[u8]) -> Result<Export, SaveError> {
    let text = data::decode(LABEL, bytes)?;
    let header: Header = data::parse(LABEL, &text)?;
    if header.save.is_some() || header.settings.is_some() {
        return Err(DataError::invalid(LABEL, "this is one game's save, or the settings").into());
    }
    format::refuse_newer(Path::new(LABEL), header.version, VERSION)?;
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
