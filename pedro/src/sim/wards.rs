//! The six levels that come with the game.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::map::{MapError, MapFiles};

const MAPS: [(&str, &str); 6] = [
    ("1-psychiatry.tmx", include_str!("../../levels/1-psychiatry.tmx")),
    ("2-radiology.tmx", include_str!("../../levels/2-radiology.tmx")),
    ("3-dermatology.tmx", include_str!("../../levels/3-dermatology.tmx")),
    ("4-morgue.tmx", include_str!("../../levels/4-morgue.tmx")),
    ("5-vertigo.tmx", include_str!("../../levels/5-vertigo.tmx")),
    ("6-emergency.tmx", include_str!("../../levels/6-emergency.tmx")),
];

/// One of the six levels, numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Ward(u8);

impl Ward {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(MAPS.len() as u8);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn previous(self) -> Option<Self> {
        Self::try_from(self.0 - 1).ok()
    }

    pub fn file_name(self) -> &'static str {
        MAPS[self.index()].0
    }

    pub fn level(self) -> Result<Level, MapError> {
        let (name, text) = MAPS[self.index()];
        MapFiles::single(name, text).level()
    }
}

impl From<Ward> for u8 {
    fn from(ward: Ward) -> Self {
        ward.0
    }
}

impl TryFrom<u8> for Ward {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let exists = (Self::FIRST.0..=Self::LAST.0).contains(&number);
        if exists { Ok(Self(number)) } else { Err("levels are numbered from 1 to 6") }
    }
}
