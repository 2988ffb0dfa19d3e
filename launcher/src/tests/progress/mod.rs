//! No press, key or file costs a player their progress, in any of the four games.

mod practice;
mod questions;
mod released;

use std::{collections::BTreeMap, fs, path::PathBuf};

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use shared::save::Store;
use tempfile::TempDir;

use super::player::Player;
use crate::{
    games::{self, GAMES},
    runtime::any_game::AnyGame,
};

/// A data folder and an export, as each release wrote them.
static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/samples");

/// A copy of the first release's data folder. Ana has played all four games, and Beto has finished
/// Hielo.
struct Sample(TempDir);

impl Sample {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        SAMPLES.extract(folder.path()).unwrap();
        Self(folder)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join("3174d2e").join(file)
    }

    fn store(&self) -> Store {
        Store::on_disk(self.path("")).with_games(games::codecs())
    }

    /// Ana's files, by name.
    fn saves(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = fs::read_dir(self.path("profiles/1")).unwrap().map(|it| it.unwrap().path());
        files.map(|file| (file.clone(), fs::read(file).unwrap())).collect()
    }

    /// In the room as Ana, in English.
    fn player(&self) -> Player {
        let mut player = Player::with_store(&self.store());
        player.shell.open_profile(Some("Ana".parse().unwrap()));
        player.shell.preferences.forced_lang = Some(shared::locale::Lang::En);
        player
    }
}

/// What `profile show` gives of each game.
fn figures(store: &Store, name: &str) -> Value {
    let profile = store.inspect(&name.parse().unwrap()).unwrap();
    let of = |cabinet: &&dyn AnyGame| {
        let loaded = cabinet.load(&profile).unwrap();
        assert_eq!(loaded.recovery, None);
        (cabinet.info().id, loaded.value.stats())
    };
    json!(GAMES.iter().map(of).collect::<BTreeMap<_, _>>())
}

fn game(id: &str) -> &'static dyn AnyGame {
    games::find(id).unwrap()
}
