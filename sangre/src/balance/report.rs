//! The tables that sum up a set of expeditions.

use std::{collections::BTreeMap, fmt};

use super::played::{self, Played};
use crate::{game::RunStats, state::Ending};

pub struct Report<'a>(pub &'a [Played]);

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.classes(f)?;
        self.stages(f)?;
        self.objectives(f)?;
        self.weapons(f)?;
        for run in self.0.iter().filter(|run| !run.is_won()) {
            let (how, RunStats { class, stage, ending, .. }) = (run.outcome, &run.stats);
            let late = if *ending == Some(Ending::MissedBell) { ", missed the bell" } else { "" };
            writeln!(
                f,
                "{how:?} in stage {stage}: {class}, {}, seed {}{late}",
                run.biome, run.seed
            )?;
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
            let damage = mean(
                runs.iter().map(|run| f64::from(run.stats.damage_taken) * 60.0 / run.seconds),
                1,
            );
            let pressed =
                runs.iter().filter(|run| run.stages.iter().any(|stage| stage.lowest_life < 0.5));
            writeln!(f, "{class:<14}{wins:>8}{minutes:>16}{damage:>17}{:>17}", pressed.count())?;
        }
        writeln!(f)
    }

    fn stages(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut by_number: BTreeMap<u8, Vec<_>> = BTreeMap::new();
        for stage in self.0.iter().flat_map(|run| &run.stages) {
            by_number.entry(stage.number).or_default().push(stage);
        }
        writeln!(
            f,
            "stage  reached  lost  seconds  life at start %  lowest life %  crowd  level  weapons"
        )?;
        for (number, stages) in by_number {
            writeln!(
                f,
                "{number:<5}{:>9}{:>6}{:>9}{:>17}{:>15}{:>7}{:>7}{:>9}",
                stages.len(),
                stages.iter().filter(|stage| stage.cleared_in.is_none()).count(),
                mean(stages.iter().filter_map(|stage| stage.cleared_in), 0),
                mean(stages.iter().map(|stage| stage.starting_life * 100.0), 0),
                mean(stages.iter().map(|stage| stage.lowest_life * 100.0), 0),
                median(self.0.iter().filter_map(|run| run.crowd(number))),
                mean(stages.iter().map(|stage| stage.level.into()), 0),
                mean(stages.iter().map(|stage| stage.weapons as f64), 1),
            )?;
        }
        writeln!(f)
    }

    fn objectives(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut by_kind: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for stage in self.0.iter().flat_map(|run| &run.stages) {
            by_kind.entry(stage.objective).or_default().push(stage);
        }
        writeln!(f, "objective          played  lost  done  seconds to it  to the bell")?;
        for (kind, stages) in &by_kind {
            writeln!(
                f,
                "{kind:<18}{:>7}{:>6}{:>6}{:>15}{:>13}",
                stages.len(),
                stages.iter().filter(|stage| stage.cleared_in.is_none()).count(),
                stages.iter().filter(|stage| stage.objective_done.is_some()).count(),
                mean(stages.iter().filter_map(|stage| stage.objective_done), 0),
                mean(stages.iter().filter_map(|stage| stage.cleared_in), 0),
            )?;
        }
        let altars =
            |number| self.0.iter().filter_map(move |run| run.stage(number)?.seconds_an_altar());
        let by_stage = [1, 2, 3, 4].map(|number| median(altars(number)));
        writeln!(f, "seconds beside an altar, by stage: {}\n", by_stage.join(" "))
    }

    fn weapons(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut shares: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        for RunStats { weapons, .. } in self.0.iter().map(|run| &run.stats) {
            let total: f64 = weapons.iter().map(|weapon| weapon.2 as f64).sum();
            for (id, _, damage) in weapons {
                shares.entry(id).or_default().push(100.0 * *damage as f64 / total.max(1.0));
            }
        }
        writeln!(f, "weapon                   held  share of damage %")?;
        for (id, shares) in shares {
            writeln!(f, "{id:<24}{:>5}{:>19}", shares.len(), mean(shares.into_iter(), 0))?;
        }
        writeln!(f, "median share of the best: {}\n", median(self.0.iter().map(Played::best_share)))
    }
}

/// A dash if there is nothing to average.
fn mean(values: impl Iterator<Item = f64>, decimals: usize) -> String {
    played::mean(values).map_or("-".to_owned(), |mean| format!("{mean:.decimals$}"))
}

fn median(values: impl Iterator<Item = f64>) -> String {
    played::median(values).map_or("-".to_owned(), |median| format!("{median:.0}"))
}

#[cfg(test)]
mod tests {
    use super::{played::tests::run, *};

    #[test]
    fn a_win_and_a_loss_are_summed_up() {
        let report = Report(&[run("monarca", 2, true), run("campesino", 2, false)]).to_string();
        let rows: Vec<_> = report
            .lines()
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        for row in [
            "monarca 1/1 10.0 10.0 0",
            "campesino 0/1 - 10.0 1",
            "all 1/2 10.0 10.0 1",
            "1 2 0 300 100 60 80 10 2.0",
            "2 2 1 300 100 30 80 10 2.0",
            "altares 4 1 3 250 300",
            "seconds beside an altar, by stage: 15 15 - -",
            "median share of the best: 75",
            "arco 2 75",
            "Lost in stage 2: campesino, minas, seed 1",
        ] {
            assert!(rows.iter().any(|found| found == row), "no '{row}' in\n{report}");
        }
    }
}
