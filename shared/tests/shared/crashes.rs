//! Every change to the data folder, cut short at each of its steps.

use std::{
    fs, io,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use shared::{
    save::{Codec, Disk, Lock, SaveError, Storage, Store},
    settings::Settings,
};

use crate::support::{Folder, GAME, Stars, name, names, save, stars_of};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Failure {
    /// The process dies before the step, or halfway through a write.
    Killed,
    /// One step fails, a write halfway, and the program goes on.
    DiskFull,
    /// One step takes effect but reports an error, as when its sync fails.
    SyncFails,
}

struct Failing {
    failure: Failure,
    at_step: usize,
    steps: Arc<AtomicUsize>,
}

impl Failing {
    fn step(&self, whole: impl Fn() -> io::Result<()>, half: impl Fn()) -> io::Result<()> {
        let step = self.steps.fetch_add(1, Relaxed);
        match self.failure {
            Failure::Killed if step > self.at_step => {}
            _ if step != self.at_step => return whole(),
            Failure::SyncFails => whole()?,
            Failure::Killed | Failure::DiskFull => half(),
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

impl Storage for Failing {
    fn read(&self, file: &Path) -> io::Result<Option<Vec<u8>>> {
        Disk.read(file)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        Disk.list(folder)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.step(
            || Disk.write(file, bytes),
            || Disk.write(file, &bytes[..bytes.len() / 2]).unwrap(),
        )
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step(|| Disk.rename(from, to), || {})
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step(|| Disk.remove(path), || {})
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        Disk.try_lock(file)
    }
}

/// Runs `change` once for each way of failing at each of its steps, and `check` after each. That
/// is told whether the change reported success. Returns the number of steps.
fn at_every_step(
    before: impl Fn() -> Folder,
    change: impl Fn(&Store) -> Result<(), SaveError>,
    check: impl Fn(&Folder, bool),
) -> usize {
    let attempt = |failure, at_step| {
        println!("{failure:?} at step {at_step}");
        let (folder, steps) = (before(), Arc::new(AtomicUsize::new(0)));
        let storage = Failing { failure, at_step, steps: Arc::clone(&steps) };
        let succeeded = change(&Store::new(storage, folder.root().to_owned())).is_ok();
        check(&folder, succeeded);
        steps.load(Relaxed)
    };
    let steps = attempt(Failure::Killed, usize::MAX);
    for failure in [Failure::Killed, Failure::DiskFull, Failure::SyncFails] {
        for step in 0..steps {
            attempt(failure, step);
        }
    }
    steps
}

fn save_nine(store: &Store) -> Result<(), SaveError> {
    store.open(&name("Ana"))?.save(GAME, &Stars { stars: 9 })
}

fn holds_old_or_nine(folder: &Folder, old: u32, succeeded: bool) {
    let stars = stars_of(&folder.store(), "Ana");
    assert!(stars == 9 || (stars == old && !succeeded), "{stars} stars");
    save(&folder.ana(), 10);
    assert_eq!(stars_of(&folder.store(), "Ana"), 10);
    assert_eq!(names(&folder.store()), ["Ana"]);
}

#[test]
fn a_save_leaves_the_old_progress_or_the_new() {
    let check = |folder: &Folder, succeeded| holds_old_or_nine(folder, 2, succeeded);
    assert_eq!(at_every_step(|| Folder::with_saves(&[1, 2]), save_nine, check), 3);
}

#[test]
fn the_first_save_of_a_new_profile_leaves_nothing_or_all() {
    let check = |folder: &Folder, succeeded| holds_old_or_nine(folder, 0, succeeded);
    assert_eq!(at_every_step(Folder::empty, save_nine, check), 7);
}

#[test]
fn a_failed_write_is_reported_and_names_the_file() {
    let folder = Folder::with_saves(&[1, 2]);
    let before = folder.contents();
    let full = Failing { failure: Failure::DiskFull, at_step: 0, steps: Arc::default() };
    let error = save_nine(&Store::new(full, folder.root().to_owned())).unwrap_err();
    assert!(matches!(&error, SaveError::Write { file, .. } if *file == folder.file("tennis.ron")));
    assert_eq!(folder.contents(), before);
}

#[test]
fn recovering_keeps_both_the_damaged_file_and_the_good_copy() {
    let damaged = || {
        let folder = Folder::with_saves(&[1, 2]);
        fs::write(folder.file("tennis.ron"), "(vers").unwrap();
        folder
    };
    let load = |store: &Store| store.open(&name("Ana"))?.load::<Stars>(GAME).map(drop);
    let steps = at_every_step(damaged, load, |folder, succeeded| {
        assert!(succeeded);
        assert_eq!(folder.ana().load::<Stars>(GAME).unwrap().value.stars, 1);
        assert_eq!(fs::read(folder.file("tennis.ron.damaged-1")).unwrap(), b"(vers");
    });
    assert_eq!(steps, 3);
}

#[test]
fn a_renamed_profile_has_one_name_or_the_other() {
    let rename = |store: &Store| store.rename(&name("Ana"), &name("Bea"));
    at_every_step(
        || Folder::with_saves(&[2]),
        rename,
        |folder, succeeded| {
            let names = names(&folder.store());
            assert!(names == ["Bea"] || (names == ["Ana"] && !succeeded));
            assert_eq!(stars_of(&folder.store(), &names[0]), 2);
        },
    );
}

#[test]
fn a_deleted_profile_is_whole_or_gone() {
    at_every_step(
        || Folder::with_saves(&[2]),
        |store| store.delete(&name("Ana")),
        |folder, succeeded| {
            let is_listed = !names(&folder.store()).is_empty();
            assert!(!(is_listed && succeeded));
            assert_eq!(stars_of(&folder.store(), "Ana"), if is_listed { 2 } else { 0 });
        },
    );
}

#[test]
fn an_import_replaces_nothing_before_its_backup_is_safe() {
    let export = Folder::with_saves(&[9]).store().export(&name("Ana")).unwrap();
    at_every_step(
        || Folder::with_saves(&[2]),
        |store| store.import(&export, None, true).map(drop),
        |folder, succeeded| {
            if stars_of(&folder.store(), "Ana") == 9 {
                let contents = folder.contents();
                let is_backup = |file: &Path| file.parent() == Some(Path::new("backups"));
                let (_, backup) = contents.iter().find(|(file, _)| is_backup(file)).unwrap();
                let elsewhere = Store::in_memory();
                elsewhere.import(backup, None, false).unwrap();
                assert_eq!(stars_of(&elsewhere, "Ana"), 2);
            }
            holds_old_or_nine(folder, 2, succeeded);
        },
    );
}

#[test]
fn a_merge_leaves_the_old_save_or_the_joined_one() {
    let export = Folder::with_saves(&[9]).store().export(&name("Ana")).unwrap();
    at_every_step(
        || Folder::with_saves(&[2]),
        |store| {
            store.clone().with_games([(GAME, Codec::of::<Stars>())]).merge(&export, None).map(drop)
        },
        |folder, succeeded| holds_old_or_nine(folder, 2, succeeded),
    );
}

#[test]
fn settings_are_the_old_or_the_new() {
    let at_volume = |master_volume| Settings { master_volume, ..Settings::default() };
    let before = || {
        let folder = Folder::empty();
        folder.store().save_settings(&at_volume(1)).unwrap();
        folder
    };
    at_every_step(
        before,
        |store| store.save_settings(&at_volume(2)),
        |folder, succeeded| {
            let volume = folder.store().load_settings().unwrap().master_volume;
            assert!(volume == 2 || (volume == 1 && !succeeded));
        },
    );
}
