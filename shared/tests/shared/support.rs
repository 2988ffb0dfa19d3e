use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use proptest::test_runner::{Config, RngSeed};
use serde::{Deserialize, Serialize};
use shared::save::{Loaded, Merge, Part, Profile, ProfileName, SaveFormat, Store};
use tempfile::TempDir;

pub const GAME: &str = "tennis";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stars {
    pub stars: u32,
}

impl SaveFormat for Stars {
    const VERSION: u32 = 1;
}

impl Merge for Stars {
    fn merged(&self, other: &Self) -> Self {
        Self { stars: self.stars.max(other.stars) }
    }

    fn parts(&self) -> Vec<Part> {
        vec![Part::new("stars", self.stars)]
    }
}

pub fn name(text: &str) -> ProfileName {
    text.parse().unwrap()
}

pub fn names(store: &Store) -> Vec<String> {
    store.profiles().unwrap().into_iter().map(String::from).collect()
}

pub fn save(profile: &Profile, stars: u32) {
    profile.save(GAME, &Stars { stars }).unwrap();
}

/// The stars of a profile whose save is sound.
pub fn stars_of(store: &Store, profile: &str) -> u32 {
    let loaded: Loaded<Stars> = store.open(&name(profile)).unwrap().load(GAME).unwrap();
    assert_eq!(loaded.recovery, None);
    loaded.value.stars
}

pub fn seeded() -> Config {
    Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A real data folder.
pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a profile, Ana, that has saved each of these in turn.
    pub fn with_saves(saves: &[u32]) -> Self {
        let folder = Self::empty();
        let ana = folder.ana();
        saves.iter().for_each(|&stars| save(&ana, stars));
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn store(&self) -> Store {
        Store::on_disk(self.root().to_owned())
    }

    pub fn ana(&self) -> Profile {
        self.store().open(&name("Ana")).unwrap()
    }

    /// A file of the first profile.
    pub fn file(&self, name: &str) -> PathBuf {
        self.root().join("profiles/1").join(name)
    }

    /// Every file but the locks, by its path inside the folder.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = walk(self.root()).into_iter().filter(|path| path.is_file());
        files
            .map(|file| {
                (file.strip_prefix(self.root()).unwrap().to_owned(), fs::read(file).unwrap())
            })
            .filter(|(file, _)| !file.starts_with("locks"))
            .collect()
    }
}

/// The path and all that is under it.
pub fn walk(path: &Path) -> Vec<PathBuf> {
    let inside = fs::read_dir(path).into_iter().flatten();
    inside.flat_map(|entry| walk(&entry.unwrap().path())).chain([path.to_owned()]).collect()
}
