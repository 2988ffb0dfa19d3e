//! The adapters of the games that this build holds.

#[cfg(feature = "guardianes")]
mod guardianes;
#[cfg(feature = "hielo")]
mod hielo;
#[cfg(feature = "pedro")]
pub mod pedro;
#[cfg(feature = "sangre")]
mod sangre;

use shared::save::Codec;

#[cfg(any(test, target_family = "wasm"))]
use crate::runtime::showcase::Showcase;
use crate::runtime::{any_game::AnyGame, play_log::PlayLog};

/// As they stand in the room, from left to right.
pub const GAMES: &[&dyn AnyGame] = &[
    #[cfg(feature = "guardianes")]
    guardianes::GAME,
    #[cfg(feature = "pedro")]
    pedro::GAME,
    #[cfg(feature = "sangre")]
    sangre::GAME,
    #[cfg(feature = "hielo")]
    hielo::GAME,
];

/// The same games, for the site's front page.
#[cfg(any(test, target_family = "wasm"))]
pub const SHOWCASES: &[Showcase] = &[
    #[cfg(feature = "guardianes")]
    Showcase::of::<::guardianes::game::Game>(),
    #[cfg(feature = "pedro")]
    Showcase::of::<::pedro::game::Game>(),
    #[cfg(feature = "sangre")]
    Showcase::of::<::sangre::Game>(),
    #[cfg(feature = "hielo")]
    Showcase::of::<::hielo::game::Game>(),
];

/// The game of a package that holds nothing else.
pub fn solo() -> Option<&'static dyn AnyGame> {
    match GAMES {
        [only] if cfg!(feature = "solo") => Some(*only),
        _ => None,
    }
}

pub fn ids() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|game| game.info().id)
}

pub fn find(id: &str) -> Option<&'static dyn AnyGame> {
    GAMES.iter().copied().find(|game| game.info().id == id)
}

/// For a store, so that it can check and join a profile's saves.
pub fn codecs() -> impl Iterator<Item = (&'static str, Codec)> {
    let games = GAMES.iter().map(|game| (game.info().id, game.codec()));
    games.chain([(PlayLog::ID, Codec::of::<PlayLog>())])
}
