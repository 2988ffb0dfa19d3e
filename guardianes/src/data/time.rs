//! Game time.

use serde::{Deserialize, Serialize};

/// At this rate every time in the five waves is a whole number of ticks.
pub const TICKS_PER_SECOND: u32 = 100;

/// Seconds in one tick.
pub(crate) const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A length of time. Data files give it in seconds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f32", into = "f32")]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);

    pub fn from_seconds(seconds: f32) -> Self {
        Self((seconds * TICKS_PER_SECOND as f32).round() as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    /// As a share of `whole`, from 0 to 1.
    pub fn share_of(self, whole: Self) -> f32 {
        (self.0 as f32 / whole.0.max(1) as f32).min(1.0)
    }

    /// Lets one tick pass, and says whether the time is up.
    pub(crate) fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}

impl TryFrom<f32> for Ticks {
    type Error = String;

    fn try_from(seconds: f32) -> Result<Self, Self::Error> {
        if (0.0..=86_400.0).contains(&seconds) {
            Ok(Self::from_seconds(seconds))
        } else {
            Err(format!("{seconds} is not a time from 0 to 86400 seconds"))
        }
    }
}

impl From<Ticks> for f32 {
    fn from(ticks: Ticks) -> Self {
        ticks.seconds()
    }
}
