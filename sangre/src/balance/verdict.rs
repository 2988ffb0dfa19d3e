//! A figure beside the range that it should lie in.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};

pub struct Verdict {
    pub what: String,
    /// None if no run gave anything to measure, which fails.
    pub found: Option<f64>,
    pub wanted: RangeInclusive<f64>,
}

impl Verdict {
    pub fn new(what: impl Into<String>, found: Option<f64>, wanted: RangeInclusive<f64>) -> Self {
        Self { what: what.into(), found, wanted }
    }

    pub fn count(what: impl Into<String>, found: usize, wanted: RangeInclusive<f64>) -> Self {
        Self::new(what, Some(found as f64), wanted)
    }

    pub fn passes(&self) -> bool {
        self.found.is_some_and(|found| self.wanted.contains(&found))
    }

    fn row(&self) -> String {
        let short = |figure: f64| ((figure * 100.0).round() / 100.0).to_string();
        let (least, most) = (*self.wanted.start(), *self.wanted.end());
        let wanted = match (least, most) {
            (_, f64::INFINITY) => format!("at least {}", short(least)),
            (0.0, _) => format!("at most {}", short(most)),
            _ if least == most => short(least),
            _ => format!("{} to {}", short(least), short(most)),
        };
        let (mark, found) = (if self.passes() { "pass" } else { "FAIL" }, self.found.map(short));
        format!("{mark}  {:<58}{:>8}  {wanted}", self.what, found.as_deref().unwrap_or("-"))
    }
}

/// Prints them all, and fails if any does.
pub fn print(verdicts: &[Verdict]) -> Result<()> {
    verdicts.iter().for_each(|verdict| println!("{}", verdict.row()));
    let missed = verdicts.iter().filter(|verdict| !verdict.passes()).count();
    ensure!(missed == 0, "{missed} of {} targets missed", verdicts.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_out_of_range_or_missing_fails_the_command() {
        let verdict = |found| [Verdict::new("wins", found, 26.0..=35.0)];
        let passed = [Some(26.0), Some(35.0), Some(36.0), None];
        assert_eq!(passed.map(|it| print(&verdict(it)).is_ok()), [true, true, false, false]);
    }
}
