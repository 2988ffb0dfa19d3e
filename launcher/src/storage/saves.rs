//! The open profile, and the latest progress in each of its games.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    mem,
    sync::Arc,
    time::Duration,
};

use shared::{
    locale::Texts,
    save::{Profile, ProfileName, SaveError, Store},
};

use super::writer::{GameId, Job, Writer, Written};
use crate::runtime::{any_game::AnyGame, notice::Notice, progress::AnyProgress};

const RETRY_PERIOD: Duration = Duration::from_secs(10);

pub struct SaveService {
    store: Store,
    /// `None` while the one asked for cannot be opened.
    profile: Option<Arc<Profile>>,
    /// What could not be written stays here, so that the games go on from it.
    latest: BTreeMap<GameId, Box<dyn AnyProgress>>,
    unwritten: BTreeMap<GameId, SaveError>,
    since_retry: Duration,
    writer: Writer,
    notices: Vec<Notice>,
}

impl SaveService {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            profile: None,
            latest: BTreeMap::new(),
            unwritten: BTreeMap::new(),
            since_retry: Duration::ZERO,
            writer: Writer::spawn(),
            notices: Vec::new(),
        }
    }

    pub fn name(&self) -> Option<&ProfileName> {
        self.profile.as_deref().map(Profile::name)
    }

    pub fn data_dir(&self) -> Option<std::path::PathBuf> {
        self.store.folder_on_disk().map(Into::into)
    }

    pub fn profiles(&self) -> Vec<ProfileName> {
        self.store.profiles().unwrap_or_default()
    }

    /// The profile last picked, or any other, or the name for a first one.
    pub fn usual(&self, last: Option<&str>, texts: &Texts) -> ProfileName {
        let mut all = self.profiles();
        all.sort_by_key(|name| Some(name.as_str()) != last);
        let first = || texts.get("first-profile").parse().expect("the text is a valid name");
        all.into_iter().next().unwrap_or_else(first)
    }

    /// Makes the profile if it is new. On any failure the open one stays open.
    pub fn open(&mut self, name: &ProfileName) -> Result<(), SaveError> {
        if self.name() == Some(name) {
            return Ok(());
        }
        self.flush()?;
        self.profile = Some(Arc::new(self.store.open(name)?));
        self.latest.clear();
        Ok(())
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
    }

    /// Waits until all progress is on disk, or says why some is not.
    pub fn flush(&mut self) -> Result<(), SaveError> {
        self.retry();
        while let Some(written) = self.writer.wait() {
            self.note(written);
        }
        let Some(cause) = self.unwritten.values().next().cloned() else { return Ok(()) };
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
        self.profile = None;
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
        if let Some((profile, progress)) = self.profile.clone().zip(self.latest.get(game)) {
            self.writer.start(Job { game, profile, progress: progress.copy() });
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
