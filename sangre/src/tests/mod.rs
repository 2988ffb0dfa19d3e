//! The crate as the launcher sees it: whole expeditions, saves, data and text.

mod data;
mod home_merging;
mod home_sets;
mod maps;
mod runs;
mod saves;
mod suspending;
mod timelines;
mod words;

use std::sync::{Arc, LazyLock};

use crate::{
    data::Data,
    game::{Game, Setup, SetupError},
    meta::Progress,
};
use shared::{data::DataFiles, host::Entry};

pub(crate) static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Data::load(&DataFiles::new(crate::DATA)).unwrap());

/// `sets` is `--set` pairs with spaces between.
pub(crate) fn setup(
    seed: u64,
    entry: Entry,
    may_skip_locks: bool,
    sets: &str,
) -> Result<Setup, SetupError> {
    let set =
        |key: &str| sets.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
    Setup::new(seed, entry, Progress::default(), may_skip_locks, &DATA, set)
}

fn game(seed: u64, sets: &str) -> Game {
    Game::new(&setup(seed, Entry::Play, true, sets).unwrap(), DATA.clone()).unwrap()
}

/// The same few cases on every run.
fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(3);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
