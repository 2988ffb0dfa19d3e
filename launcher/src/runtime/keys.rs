//! Reads the command line's `--set` pairs for a game.

use anyhow::Result;
use shared::{
    data::{DataFiles, DataOverrides},
    host::{Entry, Skill},
};

use super::{
    any_game::AnyGame,
    catalog::{Catalog, Values},
    launch::LaunchOptions,
    watch,
};

/// The launcher's menus that `--set screen=` can open over any game.
pub const GAME_SCREENS: [&str; 3] = ["pause", "options", "controls"];

/// Straight into play, with `--set` pairs that are yet to be checked.
pub fn launch_options(
    game: &dyn AnyGame,
    seed: u64,
    bot: Option<Skill>,
    pairs: &[(String, String)],
) -> Result<LaunchOptions> {
    let (catalog, overrides) = catalog(game, pairs)?;
    let sets = catalog.check(pairs)?;
    let is_trial = bot.is_some() || sets.get("screen").or(sets.get("unlock")).is_some();
    Ok(LaunchOptions {
        seed,
        entry: Entry::Play,
        bot,
        sets,
        overrides,
        is_trial,
        ..LaunchOptions::from_room()
    })
}

/// The game's catalog with the launcher's keys. It depends on `--set data`, which is read here.
pub fn catalog(game: &dyn AnyGame, pairs: &[(String, String)]) -> Result<(Catalog, DataOverrides)> {
    let info = game.info();
    let overrides = match pairs.iter().rfind(|(key, _)| key == "data") {
        Some((_, folder)) => watch::read_overrides(folder.as_ref(), info.data)?,
        None => DataOverrides::default(),
    };
    let data = DataFiles::new(info.data).with_overrides(overrides.clone());
    let mut catalog = game.catalog(&data)?;
    let screens = game.screens();
    let menus = GAME_SCREENS.iter().filter(|menu| !screens.contains(menu));
    catalog.keys.insert("screen", Values::one_of(screens.iter().chain(menus)));
    catalog.keys.insert("data", Values::Free("DIR"));
    Ok((catalog, overrides))
}
