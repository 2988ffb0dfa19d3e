//! Turns frames of any length into fixed ticks.

use std::time::Duration;

/// After a longer stall the game loses time, so that catching up cannot stall it again.
pub const LONGEST_FRAME: Duration = Duration::from_millis(250);

const NANOS_PER_SECOND: u64 = 1_000_000_000;

pub struct Clock {
    ticks_per_second: u32,
    /// Billionths of a tick that are owed. Whole numbers cannot drift.
    owed: u64,
}

impl Clock {
    pub fn new(ticks_per_second: u32) -> Self {
        Self { ticks_per_second, owed: 0 }
    }

    /// How many ticks fall due in this much game time.
    pub fn advance(&mut self, time: Duration) -> u64 {
        self.owed += time.as_nanos() as u64 * u64::from(self.ticks_per_second);
        let due = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        due
    }

    /// How much of the next tick has gone by, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}
