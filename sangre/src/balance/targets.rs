//! The targets for wins, deaths and durations.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::{
    lab::Lab,
    played::{BotKind, Played, mean, median},
    verdict::Verdict,
};

/// Expeditions at each danger level, and in each of the longer or lesser sets.
const MANY: usize = 36;
const FEW: usize = 12;
const FINAL_STAGE: u8 = 5;

struct Sets {
    easy: Vec<Played>,
    novice: Vec<Played>,
    hard: Vec<Played>,
    direct: Vec<Played>,
    /// The novice's, and the good bot's.
    endless: [Vec<Played>; 2],
}

pub fn check(lab: &mut Lab) -> Result<Vec<Verdict>> {
    let mut play = |runs, bot, danger, mode| {
        eprintln!("playing {runs} expeditions: {bot:?} bot, danger {danger}, {mode}");
        lab.play(runs, bot, &[("danger", danger), ("mode", mode)])
    };
    let sets = Sets {
        easy: play(MANY, BotKind::Good, "1", "standard")?,
        novice: play(MANY, BotKind::Novice, "2", "standard")?,
        hard: play(MANY, BotKind::Good, "3", "standard")?,
        direct: play(2 * FEW, BotKind::Direct, "1", "standard")?,
        endless: [
            play(FEW, BotKind::Novice, "2", "endless")?,
            play(FEW, BotKind::Good, "2", "endless")?,
        ],
    };
    Ok(sets.verdicts())
}

impl Sets {
    fn verdicts(&self) -> Vec<Verdict> {
        let parts = [self.wins(), self.deaths(), self.durations(), self.haste(), self.endless()];
        parts.into_iter().flatten().collect()
    }

    fn wins(&self) -> Vec<Verdict> {
        let wins = |runs: &[Played]| runs.iter().filter(|run| run.is_won()).count();
        vec![
            Verdict::count("wins of 36, good bot, danger 1", wins(&self.easy), 32.0..=36.0),
            Verdict::count("wins of 36, novice, danger 2", wins(&self.novice), 26.0..=35.0),
            Verdict::count("wins of 36, good bot, danger 3", wins(&self.hard), 22.0..=32.0),
        ]
    }

    fn deaths(&self) -> Vec<Verdict> {
        let runs = || self.novice.iter().chain(&self.hard);
        let deaths = || runs().filter(|run| !run.is_won()).map(|run| run.stats.stage);
        let stages = deaths().collect::<BTreeSet<_>>().len();
        let early = percent(deaths().map(|stage| stage == 1));
        let finals = runs().filter_map(|run| run.stage(FINAL_STAGE));
        let tight = percent(finals.map(|stage| (0.02..=0.5).contains(&stage.lowest_life)));
        vec![
            Verdict::count("stages with a death, dangers 2 and 3", stages, 3.0..=f64::INFINITY),
            Verdict::new("% of those deaths in stage 1", early, 0.0..=50.0),
            Verdict::new("% of their final stages with lowest life 2-50 %", tight, 30.0..=70.0),
        ]
    }

    fn durations(&self) -> Vec<Verdict> {
        let runs = || self.easy.iter().chain(&self.novice).chain(&self.hard);
        let lengths = |number| runs().filter_map(move |run| run.stage(number)?.cleared_in);
        let ordinary = (1..FINAL_STAGE).map(|stage| {
            let what = format!("mean seconds of stage {stage}");
            Verdict::new(what, mean(lengths(stage)).map(f64::round), 270.0..=420.0)
        });
        let last = median(lengths(FINAL_STAGE)).map(f64::round);
        let won = mean(runs().filter(|run| run.is_won()).map(|run| run.seconds / 60.0));
        let whole = [
            Verdict::new("median seconds of the final stage", last, 240.0..=420.0),
            Verdict::new("mean minutes of a won expedition", won, 24.0..=36.0),
        ];
        ordinary.chain(whole).collect()
    }

    /// How long each objective takes a bot that heeds nothing else. One that was still undone at
    /// the bell took at least the whole stage.
    fn haste(&self) -> Vec<Verdict> {
        let mut times: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        let stages = self.direct.iter().flat_map(|run| &run.stages);
        for stage in stages.filter(|stage| stage.number < FINAL_STAGE) {
            times
                .entry(stage.objective)
                .or_default()
                .extend(stage.objective_done.or(stage.cleared_in));
        }
        let verdict = |(objective, times): (&str, Vec<f64>)| {
            let least = times.iter().copied().fold(f64::INFINITY, f64::min);
            let what = format!("mean seconds straight to {objective} (least {least:.0})");
            Verdict::new(what, mean(times.into_iter()).map(f64::round), 180.0..=f64::INFINITY)
        };
        times.into_iter().map(verdict).collect()
    }

    fn endless(&self) -> Vec<Verdict> {
        let stages = |set: usize| self.endless[set].iter().map(|run| f64::from(run.stats.stage));
        let undecided = self.endless.iter().flatten().filter(|run| !run.is_decided()).count();
        let deepest = stages(0).chain(stages(1)).reduce(f64::max);
        vec![
            Verdict::new("median endless stage, novice, danger 2", median(stages(0)), 12.0..=24.0),
            Verdict::new("median endless stage, good bot", median(stages(1)), 12.0..=30.0),
            Verdict::new("deepest endless stage", deepest, 0.0..=40.0),
            Verdict::count("endless runs that did not end", undecided, 0.0..=0.0),
        ]
    }
}

fn percent(cases: impl Iterator<Item = bool>) -> Option<f64> {
    mean(cases.map(|holds| if holds { 100.0 } else { 0.0 }))
}

#[cfg(test)]
mod tests {
    use super::{super::played::tests::run, *};

    /// 36 runs, lost in those stages. Every other win is a close one.
    fn set(deaths: &[u8]) -> Vec<Played> {
        let wins = (deaths.len()..36).map(|place| {
            let mut won = run("bruja", 5, true);
            won.stages[4].lowest_life = if place % 2 == 0 { 0.3 } else { 0.9 };
            won
        });
        deaths.iter().map(|&stage| run("bruja", stage, false)).chain(wins).collect()
    }

    fn missed(change: fn(&mut Sets)) -> Vec<String> {
        let mut sets = Sets {
            easy: set(&[]),
            novice: set(&[1, 2, 3, 5, 5]),
            hard: set(&[1, 1, 2, 2, 3, 4, 5, 5, 5]),
            direct: set(&[]),
            endless: [15, 20].map(|stage| vec![run("bruja", stage, false)]),
        };
        change(&mut sets);
        sets.verdicts().into_iter().filter(|it| !it.passes()).map(|it| it.what).collect()
    }

    #[test]
    fn figures_within_every_target_pass() {
        assert!(missed(|_| ()).is_empty());
    }

    #[test]
    fn an_objective_that_outlasts_its_stage_is_not_a_quick_one() {
        let undone = |sets: &mut Sets| {
            let stages = sets.direct.iter_mut().flat_map(|run| &mut run.stages);
            stages.for_each(|stage| stage.objective_done = None);
        };
        assert!(missed(undone).is_empty());
    }

    #[test]
    fn each_miss_is_named() {
        assert_eq!(missed(|it| it.novice = set(&[])), ["wins of 36, novice, danger 2"]);
        assert_eq!(missed(|it| it.hard = set(&[1; 9])), ["% of those deaths in stage 1"]);
        assert_eq!(
            missed(|it| it.direct.iter_mut().for_each(|run| {
                run.stages.iter_mut().for_each(|stage| stage.objective_done = Some(179.0));
            })),
            ["mean seconds straight to altares (least 179)"]
        );
        assert_eq!(
            missed(|it| it.endless[1].extend([20, 41].map(|stage| run("bruja", stage, false)))),
            ["deepest endless stage"]
        );
    }
}
