//! The maps that come with the game.

use super::MapFiles;
use crate::data::Act;

macro_rules! maps {
    ($($name:literal),+ $(,)?) => {
        [$((concat!($name, ".tmx"), include_str!(concat!("../../levels/", $name, ".tmx")))),+]
    };
}

const MAPS: [(&str, &str); Act::COUNT] = maps![
    "1-1-psychiatry",
    "1-2-psychiatry",
    "1-3-psychiatry-boss",
    "2-1-radiology",
    "2-2-radiology",
    "2-3-radiology-boss",
    "3-1-dermatology",
    "3-2-dermatology",
    "3-3-dermatology-boss",
    "4-1-morgue",
    "4-2-morgue",
    "4-3-morgue-boss",
    "5-1-vertigo",
    "5-2-vertigo",
    "5-3-vertigo-boss",
    "6-1-emergency",
    "6-2-emergency",
    "6-3-emergency-boss"
];

impl MapFiles {
    pub fn of_act(act: Act) -> Self {
        let (name, text) = MAPS[act.index()];
        Self::single(name, text)
    }
}
