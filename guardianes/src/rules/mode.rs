//! The ways to play.

use serde::{Deserialize, Serialize};

use crate::data::{Data, NightNumber};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// The five waves.
    Story,
    /// One of the ten nights.
    Night(NightNumber),
    /// Noche sin fin.
    Endless,
    /// The endless night that everyone gets on this day.
    Daily(Day),
}

impl Mode {
    /// One of each, for a night and a day.
    pub fn all(night: NightNumber, day: Day) -> [Self; 4] {
        [Self::Story, Self::Night(night), Self::Endless, Self::Daily(day)]
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Story => "story",
            Self::Night(_) => "nights",
            Self::Endless => "endless",
            Self::Daily(_) => "daily",
        }
    }

    pub fn is_endless(self) -> bool {
        matches!(self, Self::Endless | Self::Daily(_))
    }

    /// The number of waves, unless there is no end to them.
    pub fn last_wave(self, data: &Data) -> Option<u32> {
        match self {
            Self::Story => Some(data.waves.count),
            Self::Night(number) => Some(data.night(number).waves.len() as u32),
            Self::Endless | Self::Daily(_) => None,
        }
    }

    pub fn night(self) -> Option<NightNumber> {
        match self {
            Self::Night(number) => Some(number),
            Self::Story | Self::Endless | Self::Daily(_) => None,
        }
    }
}

/// Days since 1970, in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Day {
    /// The day of a time in seconds since 1970.
    pub fn at(seconds: i64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(0))
    }
}
