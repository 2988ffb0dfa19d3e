//! The six levels that come with the game.

use serde::{Deserialize, Serialize};

/// One of the six levels, numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Ward(u8);

impl Ward {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub const fn number(self) -> u8 {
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
