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

use crate::cabinet::Cabinet;

/// As they stand in the room, from left to right.
pub const CABINETS: &[&dyn Cabinet] = &[
    #[cfg(feature = "guardianes")]
    guardianes::CABINET,
    #[cfg(feature = "pedro")]
    pedro::CABINET,
    #[cfg(feature = "sangre")]
    sangre::CABINET,
    #[cfg(feature = "hielo")]
    hielo::CABINET,
];

/// The game of a package that holds nothing else.
pub fn solo() -> Option<&'static dyn Cabinet> {
    match CABINETS {
        [only] if cfg!(feature = "solo") => Some(*only),
        _ => None,
    }
}

pub fn ids() -> impl Iterator<Item = &'static str> {
    CABINETS.iter().map(|cabinet| cabinet.about().id)
}

pub fn find(id: &str) -> Option<&'static dyn Cabinet> {
    CABINETS.iter().copied().find(|cabinet| cabinet.about().id == id)
}

/// For a store, so that it can check and join each game's saves.
pub fn codecs() -> impl Iterator<Item = (&'static str, Codec)> {
    CABINETS.iter().map(|cabinet| (cabinet.about().id, cabinet.codec()))
}
