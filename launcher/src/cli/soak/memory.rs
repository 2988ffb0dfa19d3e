//! Tells a leak from caches that are still filling.

use anyhow::Result;

const REPEATS: u32 = 3;
const MOST_GROWTH: f64 = 1.1;
const FEWEST_IN_A_THIRD: usize = 4;

/// Memory that grew between the middle third of the rounds and the last.
#[derive(Debug, PartialEq)]
pub struct Growth {
    /// How many rounds a third is.
    pub rounds: usize,
    megabytes: f64,
    /// The memory after the last round.
    latest: f64,
}

impl Growth {
    /// Compares the least of each third: one round may be heavier than the next, but a leak raises
    /// them all.
    pub fn of(megabytes: &[f64]) -> Option<Self> {
        let rounds = Some(megabytes.len() / 3).filter(|&third| third >= FEWEST_IN_A_THIRD)?;
        let mut thirds = megabytes.rchunks(rounds).map(least);
        let (last, middle) = (thirds.next()?, thirds.next()?);
        let growth = Self { rounds, megabytes: last - middle, latest: *megabytes.last()? };
        (last > middle * MOST_GROWTH).then_some(growth)
    }

    /// A round that has been played before fills no cache, so only a leak keeps up its pace.
    /// `play_again` repeats the last third, and returns the memory after it. A driver's pools also
    /// grow in rare steps of their own, so the pace must hold every time.
    pub fn is_leak(&self, mut play_again: impl FnMut() -> Result<f64>) -> Result<bool> {
        let mut before = self.latest;
        for _ in 0..REPEATS {
            let after = play_again()?;
            if after - before <= self.megabytes / 2.0 {
                return Ok(false);
            }
            before = after;
        }
        Ok(true)
    }
}

fn least(megabytes: &[f64]) -> f64 {
    megabytes.iter().copied().fold(f64::NAN, f64::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn climb(rounds: std::ops::Range<u8>) -> Vec<f64> {
        rounds.map(|round| 200.0 + 10.0 * f64::from(round)).collect()
    }

    fn is_leak(first: &[f64], repeats: &[f64]) -> bool {
        let mut repeats = repeats.iter();
        Growth::of(first).unwrap().is_leak(|| Ok(*repeats.next().unwrap())).unwrap()
    }

    #[test]
    fn growth_that_goes_on_in_rounds_played_again_is_a_leak() {
        assert!(is_leak(&climb(0..12), &[350.0, 390.0, 430.0]));
    }

    #[test]
    fn growth_that_levels_off_is_none() {
        // Guardianes under Mesa's software renderer, from seed 8675309.
        let first = [261, 261, 305, 301, 304, 300, 299, 303, 302, 341, 342, 338, 338, 338, 338];
        let first = first.map(f64::from);
        assert!(!is_leak(&first, &[338.0]));
        assert!(!is_leak(&first, &[379.0, 380.0]));
    }

    #[test]
    fn a_heavy_round_or_a_short_run_shows_no_growth() {
        let mut steady = [200.0; 12];
        steady[11] = 400.0;
        assert_eq!((Growth::of(&steady), Growth::of(&climb(0..11))), (None, None));
    }
}
