//! What the runner tells of one expedition.

use serde::Deserialize;
use shared::host::Outcome;

#[derive(Clone, Deserialize)]
pub struct Played {
    pub seed: u64,
    pub biome: String,
    pub outcome: Outcome,
    pub seconds: f64,
    pub stats: Stats,
    pub stages: Vec<Leg>,
}

#[derive(Clone, Deserialize)]
pub struct Stats {
    pub class: String,
    pub stage: usize,
    pub damage_taken: f64,
    /// Id, level and damage dealt.
    pub weapons: Vec<(String, u8, f64)>,
}

/// One stage of a run.
#[derive(Clone, Deserialize)]
pub struct Leg {
    pub number: usize,
    pub objective: String,
    /// The second at which the objective was done.
    pub objective_done: Option<f64>,
    /// Its length, if it was cleared.
    pub cleared_in: Option<f64>,
    /// As shares of the maximum.
    pub starting_life: f64,
    pub lowest_life: f64,
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub fn is_decided(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    pub fn leg(&self, number: usize) -> Option<&Leg> {
        self.stages.iter().find(|leg| leg.number == number)
    }
}

pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(values[last / 2].midpoint(values[last.div_ceil(2)]))
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A run of so many stages of 300 s each, lost in the last unless it is `won`.
    pub fn run(class: &str, stages: usize, won: bool) -> Played {
        let leg = |number| {
            let cleared = won || number < stages;
            Leg {
                number,
                objective: "altares".to_owned(),
                objective_done: cleared.then_some(250.0),
                cleared_in: cleared.then_some(300.0),
                starting_life: 1.0,
                lowest_life: if cleared { 0.6 } else { 0.0 },
            }
        };
        let weapons = vec![("arco".to_owned(), 3, 300.0), ("hoz".to_owned(), 2, 100.0)];
        Played {
            seed: 1,
            biome: "minas".to_owned(),
            outcome: if won { Outcome::Won } else { Outcome::Lost },
            seconds: 300.0 * stages as f64,
            stats: Stats { class: class.to_owned(), stage: stages, damage_taken: 100.0, weapons },
            stages: (1..=stages).map(leg).collect(),
        }
    }

    #[test]
    fn a_median_is_the_middle_value_or_halfway_between_two() {
        let medians = [&[9.0, 1.0, 2.0][..], &[9.0, 1.0, 2.0, 3.0], &[]];
        assert_eq!(medians.map(|all| median(all.iter().copied())), [Some(2.0), Some(2.5), None]);
    }
}
