//! The open profile, and the latest progress in each of its games.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    mem,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use shared::{
    locale::Texts,
    save::{ExportFile, Merged, Profile, ProfileName, SaveError, Store, download_folders},
};

use super::writer::{GameId, Job, Save, Writer, Written};
use crate::runtime::{
    any_game::AnyGame,
    notice::Notice,
    play_log::{GameLog, PlayLog},
    progress::AnyProgress,
};

const RETRY_PERIOD: Duration = Duration::from_secs(10);

/// The profile last picked, or any other, or the name for a first one.
pub fn usual_profile(store: &Store, last: Option<&str>, texts: &Texts) -> ProfileName {
    let mut all = store.profiles().unwrap_or_default();
    all.sort_by_key(|name| Some(name.as_str()) != last);
    let first = || texts.get("first-profile").parse().expect("the text is a valid name");
    all.into_iter().next().unwrap_or_else(first)
}

pub struct SaveService {
    store: Store,
    /// `None` while the one asked for cannot be opened.
    profile: Option<Arc<Profile>>,
    /// What could not be written stays here, so that the games go on from it.
    latest: BTreeMap<GameId, Box<dyn AnyProgress>>,
    /// `None` if the profile's cannot be opened. It is then left as it is.
    log: Option<PlayLog>,
    unwritten: BTreeMap<GameId, SaveError>,
    since_retry: Duration,
    writer: Writer,
    notices: Vec<Notice>,
    /// The profiles of the other players at this machine, each held open by a service of its own.
    others: Vec<SaveService>,
}

impl SaveService {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            profile: None,
            latest: BTreeMap::new(),
            log: None,
            unwritten: BTreeMap::new(),
            since_retry: Duration::ZERO,
            writer: Writer::spawn(),
            notices: Vec::new(),
            others: Vec::new(),
        }
    }

    pub fn name(&self) -> Option<&ProfileName> {
        self.profile.as_deref().map(Profile::name)
    }

    pub fn data_dir(&self) -> Option<PathBuf> {
        self.store.folder_on_disk().map(Into::into)
    }

    pub fn profiles(&self) -> Vec<ProfileName> {
        self.store.profiles().unwrap_or_default()
    }

    pub fn usual(&self, last: Option<&str>, texts: &Texts) -> ProfileName {
        usual_profile(&self.store, last, texts)
    }

    /// Makes the profile if it is new. On any failure the open one stays open.
    pub fn open(&mut self, name: &ProfileName) -> Result<(), SaveError> {
        if self.name() == Some(name) {
            return Ok(());
        }
        self.flush()?;
        self.others.clear();
        let profile = self.store.open(name)?;
        let loaded = profile.load::<PlayLog>(PlayLog::ID);
        self.notices.extend(match &loaded {
            Ok(loaded) => loaded.recovery.clone().map(Notice::LogRecovered),
            Err(cause) => Some(Notice::CannotLoadLog(cause.clone())),
        });
        self.log = loaded.ok().map(|loaded| loaded.value);
        self.profile = Some(Arc::new(profile));
        self.latest.clear();
        Ok(())
    }

    /// Opens a profile beside the open one. It must exist, and be free.
    pub fn open_other(&mut self, name: &ProfileName) -> Result<&mut Self, SaveError> {
        if let Some(place) = self.others.iter().position(|it| it.name() == Some(name)) {
            return Ok(&mut self.others[place]);
        }
        if !self.profiles().contains(name) {
            return Err(SaveError::NoSuchProfile(name.clone()));
        }
        let (mut other, place) = (Self::new(self.store.clone()), self.others.len());
        other.open(name)?;
        self.others.push(other);
        Ok(&mut self.others[place])
    }

    pub fn other(&mut self, name: &str) -> Option<&mut Self> {
        self.others.iter_mut().find(|it| it.name().is_some_and(|it| it.as_str() == name))
    }

    /// One with anything unwritten stays open, and goes on being tried.
    pub fn close_others_but(&mut self, names: &[String]) {
        self.others.retain(|other| {
            let is_wanted =
                names.iter().any(|it| other.name().is_some_and(|own| own.as_str() == it));
            is_wanted || !other.writer.is_idle() || !other.unwritten.is_empty()
        });
    }

    pub fn rename(&mut self, old: &ProfileName, new: &ProfileName) -> Result<(), SaveError> {
        let was_open = self.close_if(old)?;
        let renamed = self.store.rename(old, new);
        if was_open {
            self.open(if renamed.is_ok() { new } else { old })?;
        }
        renamed
    }

    /// Deleting the open profile leaves none open.
    pub fn delete(&mut self, name: &ProfileName) -> Result<(), SaveError> {
        let was_open = self.close_if(name)?;
        let deleted = self.store.delete(name);
        if was_open && deleted.is_err() {
            self.open(name)?;
        }
        deleted
    }

    /// Returns the file.
    pub fn export(&mut self, name: &ProfileName) -> Result<PathBuf, SaveError> {
        self.flush()?;
        self.store.export_to_file(name)
    }

    pub fn exports_folder(&self) -> PathBuf {
        self.store.exports_folder()
    }

    /// Those in the data folder, and among the player's downloads.
    pub fn exports(&self) -> Vec<ExportFile> {
        let folders = self.data_dir().map(|_| [vec![self.exports_folder()], download_folders()]);
        ExportFile::find(&folders.unwrap_or_default().concat())
    }

    /// Adds an export's progress to a profile, which is made if it is new.
    pub fn import(&mut self, export: &ExportFile, into: &ProfileName) -> Result<Merged, SaveError> {
        let (bytes, was_open) = (export.bytes()?, self.close_if(into)?);
        let merged = self.store.merge(&bytes, Some(into));
        if was_open {
            self.open(into)?;
        }
        merged
    }

    pub fn log(&self, game: GameId) -> GameLog {
        self.log.as_ref().map(|log| log.of(game)).unwrap_or_default()
    }

    pub fn save_log(&mut self, game: GameId, entry: GameLog) {
        if let Some(log) = self.log.as_mut().filter(|log| log.of(game) != entry) {
            log.set(game, entry);
            self.write(PlayLog::ID);
        }
    }

    /// Read from the profile when first asked for.
    pub fn progress(&mut self, game: &dyn AnyGame) -> Result<&dyn AnyProgress, SaveError> {
        let info = game.info();
        let progress = match (self.latest.entry(info.id), &self.profile) {
            (Entry::Occupied(known), _) => known.into_mut(),
            (Entry::Vacant(place), None) => place.insert(game.new_progress()),
            (Entry::Vacant(place), Some(profile)) => {
                let loaded = game.load(profile)?;
                self.notices.extend(loaded.recovery.map(|how| Notice::Recovered(info, how)));
                place.insert(loaded.value)
            }
        };
        Ok(&**progress)
    }

    pub fn other_saves(&self, game: GameId) -> Vec<(ProfileName, String)> {
        let others = self.profiles().into_iter().filter(|name| Some(name) != self.name());
        let peek = |name| self.store.peek(&name, game).ok()?.map(|text| (name, text));
        others.filter_map(peek).collect()
    }

    /// Returns at once; a failure comes back as a notice.
    pub fn save(&mut self, game: &dyn AnyGame, progress: Box<dyn AnyProgress>) {
        self.latest.insert(game.info().id, progress);
        self.write(game.info().id);
    }

    /// Hears how the writes went, and tries failed ones again now and then.
    pub fn poll(&mut self, dt: Duration) {
        while let Some(written) = self.writer.finished() {
            self.note(written);
        }
        self.since_retry += dt;
        if self.since_retry >= RETRY_PERIOD {
            self.retry();
        }
        for other in &mut self.others {
            other.poll(dt);
            self.notices.append(&mut other.notices);
        }
    }

    /// Waits until all progress is on disk, or says why some is not.
    pub fn flush(&mut self) -> Result<(), SaveError> {
        self.retry();
        while let Some(written) = self.writer.wait() {
            self.note(written);
        }
        let others: Vec<_> = self.others.iter_mut().filter_map(|it| it.flush().err()).collect();
        let Some(cause) = self.unwritten.values().chain(&others).next().cloned() else {
            return Ok(());
        };
        // The caller has the failure now, and tells of it.
        self.notices.retain(|notice| !matches!(notice, Notice::CannotSave(_)));
        Err(cause)
    }

    pub fn add_notices(&mut self, notices: impl IntoIterator<Item = Notice>) {
        self.notices.extend(notices);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    fn close_if(&mut self, name: &ProfileName) -> Result<bool, SaveError> {
        if self.name() != Some(name) {
            return Ok(false);
        }
        self.flush()?;
        (self.profile, self.log) = (None, None);
        self.latest.clear();
        Ok(true)
    }

    fn retry(&mut self) {
        self.since_retry = Duration::ZERO;
        for game in self.unwritten.keys().copied().collect::<Vec<_>>() {
            self.write(game);
        }
    }

    fn write(&mut self, game: GameId) {
        let save: Save = match (self.latest.get(game).map(|it| it.copy()), self.log.clone()) {
            (Some(progress), _) => Box::new(move |profile| progress.save(profile)),
            (None, Some(log)) => Box::new(move |profile| profile.save(PlayLog::ID, &log)),
            (None, None) => return,
        };
        if let Some(profile) = self.profile.clone() {
            self.writer.start(Job { game, profile, save });
        }
    }

    fn note(&mut self, Written { game, result }: Written) {
        match result {
            Ok(()) => drop(self.unwritten.remove(game)),
            Err(cause) => {
                if self.unwritten.is_empty() {
                    self.notices.push(Notice::CannotSave(cause.clone()));
                }
                self.unwritten.insert(game, cause);
            }
        }
    }
}
