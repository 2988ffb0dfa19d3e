//! The tables that sum up a set of expeditions.

use std::{collections::BTreeMap, fmt};

use serde::Deserialize;
use shared::host::Outcome;

/// One line of `cuarto sim`.
#[derive(Deserialize)]
pub struct Played {
    seed: u64,
    outcome: Outcome,
    seconds: f64,
    stats: Stats,
}

#[derive(Deserialize)]
struct Stats {
    class: String,
    stage: usize,
    stage_seconds: Vec<f64>,
    damage_taken: f64,
    lowest_life: Vec<f64>,
    starting_life: Vec<f64>,
    /// Id, level and damage dealt.
    weapons: Vec<(String, u8, f64)>,
}

impl Played {
    fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// How long a stage took, if it was cleared. Stages count from 0 here.
    fn cleared_in(&self, stage: usize) -> Option<f64> {
        let cleared = self.is_won() || stage + 1 < self.stats.lowest_life.len();
        self.stats.stage_seconds.get(stage).copied().filter(|_| cleared)
    }
}

pub struct Report<'a>(pub &'a [Played]);

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.classes(f)?;
        self.stages(f)?;
        self.weapons(f)?;
        for run in self.0.iter().filter(|run| !run.is_won()) {
            let (how, Stats { class, stage, .. }) = (run.outcome, &run.stats);
            writeln!(f, "{how:?} in stage {stage}: {class}, seed {}", run.seed)?;
        }
        Ok(())
    }
}

impl Report<'_> {
    fn classes(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut by_class: BTreeMap<&str, Vec<&Played>> = BTreeMap::new();
        self.0.iter().for_each(|run| by_class.entry(&run.stats.class).or_default().push(run));
        writeln!(f, "class             wins  minutes to win  damage a minute  below half life")?;
        for (class, runs) in by_class.into_iter().chain([("all", self.0.iter().collect())]) {
            let won = runs.iter().filter(|run| run.is_won());
            let wins = format!("{}/{}", won.clone().count(), runs.len());
            let minutes = mean(won.map(|run| run.seconds / 60.0), 1);
            let damage =
                mean(runs.iter().map(|run| run.stats.damage_taken * 60.0 / run.seconds), 1);
            let pressed =
                runs.iter().filter(|run| run.stats.lowest_life.iter().any(|&life| life < 0.5));
            writeln!(f, "{class:<14}{wins:>8}{minutes:>16}{damage:>17}{:>17}", pressed.count())?;
        }
        writeln!(f)
    }

    fn stages(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "stage  reached  lost  seconds  life at start %  lowest life %")?;
        let deepest = self.0.iter().map(|run| run.stats.lowest_life.len()).max().unwrap_or(0);
        for stage in 0..deepest {
            let runs = self.0.iter().filter(|run| stage < run.stats.lowest_life.len());
            let lost = runs
                .clone()
                .filter(|run| run.outcome == Outcome::Lost && run.cleared_in(stage).is_none());
            // A run may have been told to start deeper than the first stage.
            let number = runs
                .clone()
                .map(|run| run.stats.stage + stage + 1 - run.stats.lowest_life.len())
                .max();
            writeln!(
                f,
                "{:<5}{:>9}{:>6}{:>9}{:>17}{:>15}",
                number.unwrap_or(0),
                runs.clone().count(),
                lost.count(),
                mean(runs.clone().filter_map(|run| run.cleared_in(stage)), 0),
                mean(
                    runs.clone()
                        .filter_map(|run| Some(run.stats.starting_life.get(stage)? * 100.0)),
                    0
                ),
                mean(runs.map(|run| run.stats.lowest_life[stage] * 100.0), 0),
            )?;
        }
        writeln!(f)
    }

    fn weapons(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shares: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        for Stats { weapons, .. } in self.0.iter().map(|run| &run.stats) {
            let total: f64 = weapons.iter().map(|weapon| weapon.2).sum();
            for (id, _, damage) in weapons {
                shares.entry(id).or_default().push(100.0 * damage / total.max(1.0));
            }
        }
        writeln!(f, "weapon               held  share of damage %")?;
        for (id, shares) in shares {
            writeln!(f, "{id:<20}{:>5}{:>19}", shares.len(), mean(shares.into_iter(), 0))?;
        }
        writeln!(f)
    }
}

/// A dash if there is nothing to average.
fn mean(values: impl Iterator<Item = f64>, decimals: usize) -> String {
    match values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1)) {
        (_, 0) => "-".to_owned(),
        (sum, count) => format!("{:.decimals$}", sum / f64::from(count)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_and_a_loss_are_summed_up() {
        let runs = r#"[
            {"seed": 1, "outcome": "won", "seconds": 600, "stats": {"class": "monarca", "stage": 2,
             "stage_seconds": [280, 320], "damage_taken": 100, "lowest_life": [0.8, 0.6],
             "starting_life": [1, 0.9], "weapons": [["arco", 3, 300], ["hoz", 2, 100]]}},
            {"seed": 2, "outcome": "lost", "seconds": 360, "stats": {"class": "campesino", "stage": 2,
             "stage_seconds": [300, 60], "damage_taken": 180, "lowest_life": [0.4, 0],
             "starting_life": [1, 0.7], "weapons": [["hoz", 4, 50]]}}
        ]"#;
        let runs: Vec<Played> = serde_json::from_str(runs).unwrap();
        let report = Report(&runs).to_string();
        let rows: Vec<_> = report
            .lines()
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        for row in [
            "monarca 1/1 10.0 10.0 0",
            "campesino 0/1 - 30.0 1",
            "all 1/2 10.0 20.0 1",
            "1 2 0 290 100 60",
            "2 2 1 320 80 30",
            "arco 1 75",
            "Lost in stage 2: campesino, seed 2",
        ] {
            assert!(rows.iter().any(|found| found == row), "no '{row}' in\n{report}");
        }
    }
}
