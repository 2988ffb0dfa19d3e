//! Has the bot play many expeditions of Sangre y Ceniza, and sums them up.

mod coverage;
mod played;
mod report;
mod runner;
mod targets;
mod verdict;

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::workspace::{UsageError, Workspace};
use played::Played;
use report::Report;
pub use runner::Runner;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("check").conflicts_with_all(["runs", "danger", "bot", "mode"]))]
pub struct Options {
    /// Expeditions in all; the classes, and their specialisations, take turns
    #[arg(long, default_value_t = 36, value_parser = clap::value_parser!(u16).range(1..=1000))]
    runs: u16,
    /// Class ids with commas between, or all
    #[arg(long, default_value = "all", value_delimiter = ',')]
    classes: Vec<String>,
    #[arg(long, default_value = "cementerio")]
    biome: String,
    #[arg(long, default_value = "1")]
    danger: String,
    #[arg(long, default_value = "1")]
    players: String,
    /// good, novice, idle, or direct: the good bot, heeding only the objective
    #[arg(long, default_value = "good")]
    bot: String,
    #[arg(long, default_value = "standard")]
    mode: String,
    /// The first run's seed; each further run takes the next
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// One of the game's `--set` keys, such as handicap=no_dodge
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// A folder of data files to use in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Expeditions played at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
    /// Check the design's targets for wins, deaths and durations
    #[arg(long, group = "check")]
    targets: bool,
    /// Check that every class wins in every biome, and that every objective is completed
    #[arg(long, group = "check")]
    coverage: bool,
    /// Check each weapon's damage at equal level
    #[arg(long, group = "check")]
    weapons: bool,
}

#[derive(Deserialize)]
struct Content {
    classes: Vec<Class>,
    biomes: Vec<String>,
    objectives: Vec<String>,
}

#[derive(Clone, Deserialize)]
struct Class {
    id: String,
    specs: Vec<String>,
}

/// Plays sets of expeditions, each on a seed that none before it had.
struct Lab {
    runner: Runner,
    /// Of the classes, only those asked for.
    content: Content,
    orders: Orders,
    jobs: NonZero<usize>,
}

struct Orders {
    seed: u64,
    /// What a set may change, and what overrides it.
    usual: String,
    overriding: String,
}

pub fn run(workspace: &Workspace, game: &str, options: &Options) -> Result<()> {
    let runner = Runner::build(workspace, game, options.data.as_deref())?;
    let mut content: Content =
        runner.ask("list", &[])?.pop().context("the runner listed nothing")?;
    content.classes = chosen(content.classes, &options.classes)?;
    let jobs = options.jobs.or(thread::available_parallelism().ok());
    let jobs = jobs.unwrap_or(NonZero::<usize>::MIN);
    let mut lab = Lab { runner, content, orders: Orders::of(options), jobs };
    let verdicts = match options {
        Options { targets: true, .. } => targets::check(&mut lab)?,
        Options { coverage: true, .. } => coverage::expeditions(&mut lab)?,
        Options { weapons: true, .. } => coverage::weapons(&lab)?,
        _ => {
            print!("{}", Report(&lab.play(options.runs.into(), "")?));
            Vec::new()
        }
    };
    verdict::pronounce(&verdicts)
}

fn chosen(classes: Vec<Class>, ids: &[String]) -> Result<Vec<Class>> {
    if ids == ["all"] {
        return Ok(classes);
    }
    let find = |id: &String| {
        classes.iter().find(|class| class.id == *id).cloned().ok_or_else(|| {
            let valid: Vec<_> = classes.iter().map(|class| class.id.as_str()).collect();
            UsageError(format!("invalid class '{id}'; valid values: {}", valid.join(", "))).into()
        })
    };
    ids.iter().map(find).collect()
}

impl Class {
    fn hero(&self, round: usize) -> String {
        format!("class={} spec={}", self.id, self.specs[round % self.specs.len()])
    }
}

/// The classes in turn, each with another specialisation every time round.
fn heroes(classes: &[Class], runs: usize) -> Vec<String> {
    (0..runs).map(|run| classes[run % classes.len()].hero(run / classes.len())).collect()
}

impl Lab {
    fn play(&mut self, runs: usize, sets: &str) -> Result<Vec<Played>> {
        self.play_each(heroes(&self.content.classes, runs), sets)
    }

    fn play_each(&mut self, heroes: Vec<String>, sets: &str) -> Result<Vec<Played>> {
        let orders: Vec<_> = heroes.iter().map(|hero| self.orders.next(hero, sets)).collect();
        self.runner.play(&orders, self.jobs)
    }
}

impl Orders {
    fn of(options: &Options) -> Self {
        let Options { biome, danger, players, bot, mode, .. } = options;
        let usual =
            format!("biome={biome} danger={danger} players={players} bot={bot} mode={mode}");
        Self { seed: options.seed.into(), usual, overriding: options.set.join(" ") }
    }

    /// The last value of a key is the one that counts.
    fn next(&mut self, hero: &str, sets: &str) -> String {
        self.seed += 1;
        format!("seed={} {hero} {} {sets} {}", self.seed - 1, self.usual, self.overriding)
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        options: Options,
    }

    fn classes() -> Vec<Class> {
        let class =
            |id: &str| Class { id: id.into(), specs: vec![format!("{id}1"), format!("{id}2")] };
        vec![class("a"), class("b")]
    }

    #[test]
    fn classes_and_their_specialisations_take_turns() {
        let turns = ["a1", "b1", "a2", "b2", "a1"];
        assert_eq!(heroes(&classes(), 5), turns.map(|it| format!("class={} spec={it}", &it[..1])));
    }

    #[test]
    fn an_unknown_class_is_answered_with_the_valid_ones() {
        let error = chosen(classes(), &["c".to_owned()]).err().unwrap();
        assert_eq!(error.to_string(), "invalid class 'c'; valid values: a, b");
    }

    #[test]
    fn every_option_reaches_the_runner_and_no_seed_comes_twice() {
        let line = "balance --danger 3 --players 2 --bot novice --seed 9 --set handicap=no_cards";
        let mut orders = Orders::of(&Line::parse_from(line.split(' ')).options);
        assert_eq!(
            orders.next("class=a", "stage=2"),
            "seed=9 class=a biome=cementerio danger=3 players=2 bot=novice mode=standard stage=2 \
             handicap=no_cards"
        );
        assert!(orders.next("class=a", "").starts_with("seed=10 "));
    }

    #[test]
    fn a_check_refuses_the_options_that_it_fixes_itself() {
        let parses = |line: &str| Line::try_parse_from(line.split(' ')).is_ok();
        assert!(parses("balance --targets --seed 1001 --biome minas"));
        assert!(!parses("balance --targets --runs 3") && !parses("balance --targets --weapons"));
    }
}
