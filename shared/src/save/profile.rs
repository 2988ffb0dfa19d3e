//! Loading and saving one profile's games.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{Lock, ProfileName, SaveError, SaveFormat, Store, format, store::Saves};
use crate::data::DataError;

/// An open profile. No other instance can open it until this is dropped.
pub struct Profile {
    store: Store,
    name: ProfileName,
    /// `None` until it could be made. The mutex also keeps two threads' saves apart.
    folder: Mutex<Option<PathBuf>>,
    /// Without the lock nothing is written, for another instance may take it at any time.
    lock: Result<Lock, SaveError>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Loaded<T> {
    pub value: T,
    /// What the player must be told, if the save was damaged.
    pub recovery: Option<Recovery>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recovery {
    /// Where the damaged file is now. In a read-only folder it stays where it was.
    pub set_aside: PathBuf,
    /// Whether the last good copy opened. If not, the game starts afresh.
    pub from_backup: bool,
}

/// What is in the place of a save, or of its last good copy.
enum Found<T> {
    Nothing,
    Damaged(DataError),
    Good { value: T, text: String },
}

impl Profile {
    pub(super) fn new(
        store: Store,
        name: ProfileName,
        folder: Option<PathBuf>,
        lock: Result<Lock, SaveError>,
    ) -> Self {
        Self { store, name, folder: Mutex::new(folder), lock }
    }

    pub fn name(&self) -> &ProfileName {
        &self.name
    }

    /// A game that was never saved gets its default.
    pub fn load<T: SaveFormat>(&self, game: &str) -> Result<Loaded<T>, SaveError> {
        let folder = self.folder();
        let Some(folder) = folder.as_deref() else {
            return Ok(Loaded { value: T::default(), recovery: None });
        };
        let file = save_file(folder, game)?;
        let current = self.examine::<T>(&file)?;
        if let Found::Good { value, .. } = current {
            return Ok(Loaded { value, recovery: None });
        }

        let copy_file = copy_of(&file);
        let copy = self.examine::<T>(&copy_file)?;
        let set_aside = [self.rescue(&file, &current), self.rescue(&copy_file, &copy)];
        let from_backup = matches!(copy, Found::Good { .. });
        let value = match copy {
            Found::Good { value, text } => {
                // Should this fail, the copy is found again next time.
                if self.lock.is_ok() && set_aside[0].as_ref() != Some(&file) {
                    let _ = self.store.files.replace(&file, &text);
                }
                value
            }
            _ => T::default(),
        };
        let set_aside = set_aside.into_iter().flatten().next();
        Ok(Loaded {
            value,
            recovery: set_aside.map(|set_aside| Recovery { set_aside, from_backup }),
        })
    }

    /// Stopped at any point, this leaves either the old save or the new one to be loaded.
    pub fn save<T: SaveFormat>(&self, game: &str, value: &T) -> Result<(), SaveError> {
        self.lock.as_ref().map_err(Clone::clone)?;
        let mut folder = self.folder();
        let folder = match &mut *folder {
            Some(folder) => folder,
            unmade => unmade.insert(match self.store.find(&self.name)? {
                Some(folder) => folder,
                None => self.store.create(&self.name, &Saves::new())?,
            }),
        };
        let files = &self.store.files;
        let file = save_file(folder, game)?;
        let copy_file = copy_of(&file);
        let text = format::encode(&file.display().to_string(), value)?;

        let current = self.examine::<T>(&file)?;
        if let Found::Good { .. } = current {
            return files.replace_after(&file, &text, || files.rename(&file, &copy_file));
        }
        let copy = self.examine::<T>(&copy_file)?;
        for (path, found) in [(&file, &current), (&copy_file, &copy)] {
            if let Found::Damaged(_) = found {
                files.set_aside(path)?;
            }
        }
        files.replace(&file, &text)?;
        // A first save gets a copy too, if there is room for one.
        if !matches!(copy, Found::Good { .. }) {
            let _ = files.replace(&copy_file, &text);
        }
        Ok(())
    }

    fn folder(&self) -> MutexGuard<'_, Option<PathBuf>> {
        self.folder.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A file that is newer or cannot be read is an error, not damage: it must stay where it is.
    fn examine<T: SaveFormat>(&self, file: &Path) -> Result<Found<T>, SaveError> {
        let found = self.store.files.text(file).and_then(|text| match text {
            Some(text) => Ok(Found::Good { value: format::decode(file, &text)?, text }),
            None => Ok(Found::Nothing),
        });
        match found {
            Err(SaveError::Invalid(mistake)) => Ok(Found::Damaged(mistake)),
            other => other,
        }
    }

    /// Sets the file aside if it is damaged, and says where it then is.
    fn rescue<T>(&self, file: &Path, found: &Found<T>) -> Option<PathBuf> {
        let Found::Damaged(mistake) = found else { return None };
        tracing::warn!(%mistake, "damaged save");
        let moved = self.lock.as_ref().ok().and_then(|_| self.store.files.set_aside(file).ok());
        Some(moved.unwrap_or_else(|| file.to_owned()))
    }
}

impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Profile").field(&self.name).finish()
    }
}

pub(super) fn save_file(folder: &Path, game: &str) -> Result<PathBuf, DataError> {
    check_game_name(&folder.display().to_string(), game)?;
    Ok(folder.join(format!("{game}.ron")))
}

pub(super) fn copy_of(save_file: &Path) -> PathBuf {
    save_file.with_added_extension("bak")
}

/// A game's name becomes a file's, so it must be a plain one on every system.
pub(super) fn check_game_name(file: &str, game: &str) -> Result<(), DataError> {
    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    let stem = game.trim_end_matches(|c: char| c.is_ascii_digit());
    let windows_device = ["aux", "com", "con", "lpt", "nul", "prn"].contains(&stem);
    if (1..=40).contains(&game.len()) && game.bytes().all(plain) && !windows_device {
        return Ok(());
    }
    let shown: String = game.chars().take(60).collect();
    Err(DataError::invalid(file, format!("{shown:?} cannot be the name of a game")))
}
