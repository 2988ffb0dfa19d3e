//! The profiles of one data folder.
//!
//! Each is a numbered folder with its name in a file, so renaming is one atomic write and no
//! name ever becomes a path. Whoever changes a profile holds the lock of its name.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Codec, Disk, Lock, Profile, ProfileName, SaveError, Storage,
    files::Files,
    memory::Memory,
    profile::{copy_of, save_file},
};

const NAME_FILE: &str = "name.txt";

/// Save files' text, by the game's name.
pub(super) type Saves = BTreeMap<String, String>;

/// A data folder. Nothing is created in it until something is written.
#[derive(Clone)]
pub struct Store {
    pub(super) files: Files,
    pub(super) root: PathBuf,
    pub(super) codecs: BTreeMap<&'static str, Codec>,
    /// A browser has little room, so an import keeps no copy but the backup of the profile.
    pub(super) is_cramped: bool,
    is_on_disk: bool,
}

impl Store {
    pub fn new(storage: impl Storage + 'static, root: PathBuf) -> Self {
        let files = Files(Arc::new(storage));
        Self { files, root, codecs: BTreeMap::new(), is_cramped: false, is_on_disk: false }
    }

    /// Names the games whose saves an export checks and a merge joins.
    pub fn with_games(self, codecs: impl IntoIterator<Item = (&'static str, Codec)>) -> Self {
        Self { codecs: codecs.into_iter().collect(), ..self }
    }

    pub fn on_disk(dir: PathBuf) -> Self {
        Self { is_on_disk: true, ..Self::new(Disk, dir) }
    }

    /// Its folder, if a player could put files there.
    pub fn folder_on_disk(&self) -> Option<&std::path::Path> {
        self.is_on_disk.then_some(&self.root)
    }

    pub fn in_memory() -> Self {
        Self::new(Memory::default(), PathBuf::from("memory"))
    }

    /// In alphabetical order.
    pub fn profiles(&self) -> Result<Vec<ProfileName>, SaveError> {
        let mut names: Vec<_> = self.folders()?.into_iter().map(|(name, _)| name).collect();
        names.sort_by_cached_key(|name| (name.as_str().to_lowercase(), name.clone()));
        names.dedup();
        Ok(names)
    }

    /// Opens a profile for playing, making it if it is new.
    ///
    /// In a folder that cannot be written it still opens, and each save reports the failure.
    pub fn open(&self, name: &ProfileName) -> Result<Profile, SaveError> {
        let lock = match self.lock(name) {
            Err(in_use @ SaveError::InUse(_)) => return Err(in_use),
            lock => lock,
        };
        let mut folder = self.find(name)?;
        if folder.is_none() && lock.is_ok() {
            folder = self.create(name, &Saves::new()).ok();
        }
        Ok(Profile::new(self.clone(), name.clone(), folder, lock))
    }

    /// Opens a profile that exists. If it is in use it can still be read, but nothing is written.
    pub fn inspect(&self, name: &ProfileName) -> Result<Profile, SaveError> {
        let folder = self.existing(name)?;
        Ok(Profile::new(self.clone(), name.clone(), Some(folder), self.lock(name)))
    }

    /// The text of a profile's save in a game, even while it is in use. Nothing is changed.
    pub fn peek(&self, name: &ProfileName, game: &str) -> Result<Option<String>, SaveError> {
        self.files.text(&save_file(&self.existing(name)?, game)?)
    }

    pub fn delete(&self, name: &ProfileName) -> Result<(), SaveError> {
        let _lock = self.lock(name)?;
        self.existing(name)?;
        for (_, folder) in self.folders()?.iter().filter(|(found, _)| found == name) {
            // Moved out of sight first, so that half a profile is never listed.
            let scratch = self.empty_scratch(name)?;
            self.files.rename(folder, &scratch)?;
            self.files.remove(&scratch)?;
        }
        Ok(())
    }

    pub fn rename(&self, old: &ProfileName, new: &ProfileName) -> Result<(), SaveError> {
        let _old_lock = self.lock(old)?;
        let folder = self.existing(old)?;
        if old == new {
            return Ok(());
        }
        let new_lock = self.lock(new);
        if self.find(new)?.is_some() {
            return Err(SaveError::NameTaken(new.clone()));
        }
        let _new_lock = new_lock?;
        self.files.replace(&folder.join(NAME_FILE), &format!("{new}\n"))
    }

    pub(super) fn lock(&self, name: &ProfileName) -> Result<Lock, SaveError> {
        let file = self.root.join("locks").join(name.digest());
        self.files.try_lock(&file)?.ok_or_else(|| SaveError::InUse(name.clone()))
    }

    /// An interrupted import can leave two folders with one name; the later one is the profile.
    pub(super) fn find(&self, name: &ProfileName) -> Result<Option<PathBuf>, SaveError> {
        Ok(self.folders()?.into_iter().rfind(|(found, _)| found == name).map(|(_, folder)| folder))
    }

    pub(super) fn existing(&self, name: &ProfileName) -> Result<PathBuf, SaveError> {
        self.find(name)?.ok_or_else(|| SaveError::NoSuchProfile(name.clone()))
    }

    /// Builds a whole profile aside, then makes it appear in one step.
    pub(super) fn create(&self, name: &ProfileName, saves: &Saves) -> Result<PathBuf, SaveError> {
        let scratch = self.empty_scratch(name)?;
        self.files.write(&scratch.join(NAME_FILE), &format!("{name}\n"))?;
        for (game, text) in saves {
            let file = save_file(&scratch, game)?;
            self.files.write(&file, text)?;
            self.files.write(&copy_of(&file), text)?;
        }
        loop {
            let last = self.numbers()?.pop().unwrap_or(0);
            let number = last.saturating_add(1);
            let folder = self.folder(number);
            match self.files.rename(&scratch, &folder) {
                // Another instance took the number first.
                Err(_) if number > last && self.is_someone_elses(&folder, name) => {}
                moved => return moved.map(|()| folder),
            }
        }
    }

    fn is_someone_elses(&self, folder: &Path, name: &ProfileName) -> bool {
        self.name_in(folder).is_some_and(|found| found != *name)
    }

    fn empty_scratch(&self, name: &ProfileName) -> Result<PathBuf, SaveError> {
        let scratch = self.root.join("profiles").join(format!("scratch-{}", name.digest()));
        self.files.remove(&scratch)?;
        Ok(scratch)
    }

    /// Oldest first. A profile whose name cannot be read goes by its number.
    fn folders(&self) -> Result<Vec<(ProfileName, PathBuf)>, SaveError> {
        let named = self.numbers()?.into_iter().map(|number| {
            let folder = self.folder(number);
            (self.name_in(&folder).unwrap_or_else(|| ProfileName::numbered(number)), folder)
        });
        Ok(named.collect())
    }

    fn name_in(&self, folder: &Path) -> Option<ProfileName> {
        self.files.text(&folder.join(NAME_FILE)).ok()??.parse().ok()
    }

    fn numbers(&self) -> Result<Vec<u32>, SaveError> {
        let entries = self.files.list(&self.root.join("profiles"))?;
        let number = |entry: &String| entry.parse().ok().filter(|n: &u32| n.to_string() == *entry);
        let mut numbers: Vec<u32> = entries.iter().filter_map(number).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    fn folder(&self, number: u32) -> PathBuf {
        self.root.join("profiles").join(number.to_string())
    }
}
