//! The targets for wins, deaths, durations, the horde and builds.

use std::collections::BTreeSet;

use anyhow::Result;

use super::{
    lab::Lab,
    played::{BotKind, Played, PlayedStage, mean, median},
    verdict::Verdict,
};
use crate::state::WEAPON_SLOTS;

/// Expeditions at each danger level, and in each of the longer or lesser sets.
const MANY: usize = 36;
const FEW: usize = 12;
const FINAL_STAGE: u8 = 5;

struct Sets {
    easy: Vec<Played>,
    novice: Vec<Played>,
    hard: Vec<Played>,
    /// The good bot's at danger 2, where the horde and the builds are measured.
    usual: Vec<Played>,
    masher: Vec<Played>,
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
        usual: play(MANY, BotKind::Good, "2", "standard")?,
        masher: play(FEW, BotKind::Masher, "2", "standard")?,
        endless: [
            play(FEW, BotKind::Novice, "2", "endless")?,
            play(FEW, BotKind::Good, "2", "endless")?,
        ],
    };
    Ok(sets.verdicts())
}

impl Sets {
    fn verdicts(&self) -> Vec<Verdict> {
        let parts = [self.wins(), self.deaths(), self.durations(), self.grip(), self.endless()];
        parts.into_iter().flatten().collect()
    }

    fn wins(&self) -> Vec<Verdict> {
        let wins = |runs: &[Played]| runs.iter().filter(|run| run.is_won()).count();
        vec![
            Verdict::count("wins of 36, good bot, danger 1", wins(&self.easy), 32.0..=36.0),
            Verdict::count("wins of 36, novice, danger 2", wins(&self.novice), 26.0..=35.0),
            Verdict::count("wins of 36, good bot, danger 3", wins(&self.hard), 22.0..=32.0),
            Verdict::count("wins of 12, masher, danger 2", wins(&self.masher), 0.0..=1.0),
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

    /// That the horde closes in, builds unfold and altars fall soon.
    fn grip(&self) -> Vec<Verdict> {
        let runs = || self.usual.iter();
        let crowds = [(1, 35.0), (3, 60.0), (5, 75.0)].map(|(stage, least)| {
            let found = median(runs().filter_map(|run| run.crowd(stage)));
            Verdict::new(format!("median crowd in stage {stage}"), found, least..=f64::INFINITY)
        });
        let full = runs().filter(|run| run.early_weapons == WEAPON_SLOTS).count();
        let share = median(runs().map(Played::best_share));
        let altar =
            median(runs().flat_map(|run| &run.stages).filter_map(PlayedStage::seconds_an_altar));
        let others = [
            Verdict::count("runs of 36 with four weapons at minute 4", full, 0.0..=6.0),
            Verdict::new("median % of weapon damage from the best weapon", share, 0.0..=45.0),
            Verdict::new("median seconds beside an altar", altar, 10.0..=20.0),
        ];
        crowds.into_iter().chain(others).collect()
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
            usual: set(&[]),
            masher: vec![run("bruja", 1, false); 12],
            endless: [15, 20].map(|stage| vec![run("bruja", stage, false)]),
        };
        // No weapon of theirs carries the build.
        sets.usual.iter_mut().for_each(|run| run.stats.weapons.push(("daga".to_owned(), 3, 300)));
        change(&mut sets);
        sets.verdicts().into_iter().filter(|it| !it.passes()).map(|it| it.what).collect()
    }

    #[test]
    fn figures_within_every_target_pass() {
        assert!(missed(|_| ()).is_empty());
    }

    #[test]
    fn each_miss_is_named() {
        assert_eq!(missed(|it| it.novice = set(&[])), ["wins of 36, novice, danger 2"]);
        assert_eq!(missed(|it| it.hard = set(&[1; 9])), ["% of those deaths in stage 1"]);
        assert_eq!(missed(|it| it.masher = set(&[1; 34])), ["wins of 12, masher, danger 2"]);
        assert_eq!(
            missed(|it| it.usual.iter_mut().for_each(|run| run.stats.crowd[2] = 59)),
            ["median crowd in stage 3"]
        );
        assert_eq!(
            missed(|it| it.usual.iter_mut().for_each(|run| _ = run.stats.weapons.pop())),
            ["median % of weapon damage from the best weapon"]
        );
        assert_eq!(
            missed(|it| it.endless[1].extend([20, 41].map(|stage| run("bruja", stage, false)))),
            ["deepest endless stage"]
        );
    }
}
