//! The six wards that come with the game, and their acts.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the six wards, numbered from 1.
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

    pub fn acts(self) -> [Act; 3] {
        [1, 2, 3].map(|number| Act { ward: self, number })
    }

    pub fn first_act(self) -> Act {
        self.acts()[0]
    }

    pub fn boss(self) -> Act {
        self.acts()[2]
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

/// One of a ward's three maps, of which the last is its boss's. It is written as `4-2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Act {
    ward: Ward,
    number: u8,
}

impl Act {
    pub const FIRST: Self = Self { ward: Ward::FIRST, number: 1 };
    pub const LAST: Self = Self { ward: Ward::LAST, number: 3 };
    pub const COUNT: usize = 18;

    pub fn new(ward: Ward, number: u8) -> Option<Self> {
        ward.acts().into_iter().find(|act| act.number == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Ward::all().flat_map(Ward::acts)
    }

    pub fn ward(self) -> Ward {
        self.ward
    }

    pub fn number(self) -> u8 {
        self.number
    }

    pub fn is_boss(self) -> bool {
        self == self.ward.boss()
    }

    pub fn index(self) -> usize {
        3 * self.ward.index() + usize::from(self.number - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.index() + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().nth(self.index().checked_sub(1)?)
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.ward.0, self.number)
    }
}

impl From<Act> for String {
    fn from(act: Act) -> Self {
        act.to_string()
    }
}

impl TryFrom<String> for Act {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::all().find(|act| act.to_string() == text).ok_or("acts go from 1-1 to 6-3")
    }
}
