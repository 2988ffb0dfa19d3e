//! Whether a run is honest play, and so may be saved. Nothing else decides it.

use anyhow::Result;
use shared::data::DataFiles;

use super::{
    game::{Game, SetupContext},
    launch::LaunchOptions,
};

/// Whether a run's progress goes to the profile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    On,
    Off,
}

/// Sets a game up. The run saves if the game's menus could have started it, with every lock in force.
pub fn set_up<G: Game>(
    options: &LaunchOptions,
    progress: &G::Progress,
) -> Result<(G::Setup, Saving)> {
    let data = DataFiles::new(G::INFO.data).with_overrides(options.overrides.clone());
    let set_up = |may_skip_locks| {
        let context = SetupContext {
            seed: options.seed,
            entry: options.entry,
            progress: progress.clone(),
            sets: options.sets.clone(),
            may_skip_locks,
            now: options.now(),
            neighbours: options.neighbours(),
            data_dir: options.data_dir.clone(),
        };
        G::setup(context, &data)
    };
    if !options.is_practice && options.sets.keys().all(|key| G::is_menu_choice(key, &options.sets))
    {
        match set_up(false) {
            Ok(setup) => return Ok((setup, Saving::On)),
            Err(locked) if !options.is_trial => return Err(locked),
            Err(_) => {}
        }
    }
    Ok((set_up(options.is_trial)?, Saving::Off))
}
