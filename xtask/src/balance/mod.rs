//! Has the bot play many expeditions of Sangre y Ceniza, and sums them up.

mod report;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{
    cuarto::Cuarto,
    process::Run,
    workspace::{UsageError, Workspace},
};
use report::{Played, Report};

const GAME: &str = "sangre";

#[derive(clap::Args)]
pub struct Options {
    /// Expeditions in all, shared among the classes
    #[arg(long, default_value_t = 36, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Class ids with commas between, or all
    #[arg(long, default_value = "all", value_delimiter = ',')]
    classes: Vec<String>,
    #[arg(long, default_value = "cementerio")]
    biome: String,
    #[arg(long, default_value = "1")]
    danger: String,
    #[arg(long, default_value = "1")]
    players: String,
    /// good, novice or idle
    #[arg(long, default_value = "good")]
    bot: String,
    #[arg(long, default_value = "standard")]
    mode: String,
    /// The first run's seed; each further run takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Passed on to `cuarto sim`, such as handicap=no_dodge
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Play no expedition: report each weapon's damage at equal level
    #[arg(long)]
    weapons: bool,
}

pub fn run(workspace: &Workspace, game: &str, options: &Options) -> Result<()> {
    if game != GAME {
        return Err(UsageError::unknown(game, [GAME].into_iter()).into());
    }
    if options.weapons {
        let example = ["run", "--quiet", "--package", GAME, "--example", "weapons"];
        return workspace.cargo().args(example).run();
    }
    let cuarto = Cuarto::build(workspace, Some(workspace.game(GAME)?))?;
    let classes =
        if options.classes == ["all"] { classes(&cuarto)? } else { options.classes.clone() };
    let (mut played, mut seed) = (Vec::new(), options.seed);
    for (class, runs) in classes.iter().zip(shares(options.runs, classes.len() as u32)) {
        let output = cuarto.command().args(options.arguments(class, runs, seed)).read()?;
        for line in output.lines() {
            played
                .push(serde_json::from_str::<Played>(line).context("cannot read a run's figures")?);
        }
        seed = seed.wrapping_add(runs.into());
    }
    print!("{}", Report(&played));
    Ok(())
}

fn classes(cuarto: &Cuarto) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct List {
        classes: Vec<String>,
    }
    let list = cuarto.command().args(["list", GAME]).read()?;
    Ok(serde_json::from_str::<List>(&list).context("cannot read the list of classes")?.classes)
}

/// `total` split as evenly as it can be, leaving out the parts that get nothing.
fn shares(total: u32, parts: u32) -> impl Iterator<Item = u32> {
    (0..parts)
        .map(move |part| total / parts + u32::from(part < total % parts))
        .filter(|&share| share > 0)
}

impl Options {
    fn arguments(&self, class: &str, runs: u32, seed: u64) -> Vec<String> {
        let Self { biome, danger, players, bot, mode, .. } = self;
        let own = [
            format!("class={class}"),
            format!("biome={biome}"),
            format!("danger={danger}"),
            format!("players={players}"),
            format!("mode={mode}"),
        ];
        let sets = own.iter().chain(&self.set).map(|set| format!("--set={set}"));
        let flags = [format!("--bot={bot}"), format!("--runs={runs}"), format!("--seed={seed}")];
        ["sim".to_owned(), GAME.to_owned()].into_iter().chain(flags).chain(sets).collect()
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

    #[test]
    fn runs_are_shared_evenly_and_none_is_lost() {
        assert_eq!(shares(8, 3).collect::<Vec<_>>(), [3, 3, 2]);
        assert_eq!(shares(2, 3).collect::<Vec<_>>(), [1, 1]);
    }

    #[test]
    fn every_option_reaches_the_simulation() {
        let line = "balance --danger 3 --players 2 --bot novice --set handicap=no_cards";
        assert_eq!(
            Line::parse_from(line.split(' ')).options.arguments("monarca", 4, 9).join(" "),
            "sim sangre --bot=novice --runs=4 --seed=9 --set=class=monarca --set=biome=cementerio \
             --set=danger=3 --set=players=2 --set=mode=standard --set=handicap=no_cards"
        );
    }
}
