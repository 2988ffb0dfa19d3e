//! Chooses the expeditions of a report, and shares them among the cores.

use std::{num::NonZero, sync::Arc, thread};

use anyhow::Result;

use super::{
    coverage, maps,
    played::{self, BotKind, Played, Run},
    report::Report,
    targets, verdict,
};
use crate::{
    data::{Class, Data, Id},
    game::{SetupError, set_keys},
};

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
    #[arg(long, default_value = "good")]
    bot: BotKind,
    #[arg(long, default_value = "standard")]
    mode: String,
    /// The first run's seed; each further run takes the next
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// One of the game's `--set` keys, such as handicap=no_dodge
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Expeditions played at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZero<usize>>,
    /// Check the targets for wins, deaths, durations, the horde and builds
    #[arg(long, group = "check")]
    targets: bool,
    /// Check that every class wins in every biome, and that every objective is completed
    #[arg(long, group = "check")]
    coverage: bool,
    /// Check each weapon's damage at equal level
    #[arg(long, group = "check")]
    weapons: bool,
    /// Print each biome's first map for the seed
    #[arg(long, group = "check")]
    maps: bool,
}

pub fn run(data: Arc<Data>, options: &Options) -> Result<()> {
    let mut lab = Lab::new(data, options)?;
    let verdicts = match options {
        Options { targets: true, .. } => targets::check(&mut lab)?,
        Options { coverage: true, .. } => coverage::expeditions(&mut lab)?,
        Options { weapons: true, .. } => coverage::weapons(&lab.data)?,
        Options { maps: true, .. } => return maps::print(&lab.data, options.seed.into()),
        _ => {
            print!("{}", Report(&lab.play(options.runs.into(), options.bot, &[])?));
            Vec::new()
        }
    };
    verdict::print(&verdicts)
}

/// Plays sets of expeditions, each on a seed that none before it had.
pub struct Lab {
    pub data: Arc<Data>,
    /// Those asked for.
    pub classes: Vec<Id<Class>>,
    next_seed: u64,
    /// The `--set` keys that a set of runs may change, and those that it may not.
    defaults: Vec<(String, String)>,
    forced: Vec<(String, String)>,
    jobs: usize,
}

impl Lab {
    fn new(data: Arc<Data>, options: &Options) -> Result<Self, SetupError> {
        let Options { biome, danger, players, mode, .. } = options;
        let defaults = [("biome", biome), ("danger", danger), ("players", players), ("mode", mode)];
        let forced: Vec<_> =
            options.set.iter().map(|pair| parse_set(&data, pair)).collect::<Result<_, _>>()?;
        Ok(Self {
            classes: choose_classes(&data, &options.classes, &forced)?,
            next_seed: options.seed.into(),
            defaults: defaults.map(|(key, value)| (key.to_owned(), value.clone())).into(),
            forced,
            jobs: options.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get),
            data,
        })
    }

    pub fn play(
        &mut self,
        runs: usize,
        bot: BotKind,
        sets: &[(&str, &str)],
    ) -> Result<Vec<Played>> {
        self.play_each(&self.turns(runs), bot, sets)
    }

    /// The classes in turn, each with the round that picks its specialisation.
    fn turns(&self, runs: usize) -> Vec<(Id<Class>, usize)> {
        let count = self.classes.len();
        (0..runs).map(|run| (self.classes[run % count], run / count)).collect()
    }

    /// The results are in the order of their seeds, however many jobs share them.
    pub fn play_each(
        &mut self,
        turns: &[(Id<Class>, usize)],
        bot: BotKind,
        sets: &[(&str, &str)],
    ) -> Result<Vec<Played>> {
        let runs: Vec<_> = turns.iter().map(|&turn| self.next_run(turn, bot, sets)).collect();
        let play_share = |job| {
            let share = runs.iter().skip(job).step_by(self.jobs);
            share.map(|run| played::play(&self.data, run)).collect::<Vec<_>>()
        };
        let mut played = thread::scope(|scope| {
            let jobs: Vec<_> =
                (0..self.jobs).map(|job| scope.spawn(move || play_share(job))).collect();
            jobs.into_iter().flat_map(|job| job.join().unwrap()).collect::<Result<Vec<_>, _>>()
        })?;
        played.sort_by_key(|run| run.seed);
        Ok(played)
    }

    fn next_run(
        &mut self,
        (class, round): (Id<Class>, usize),
        bot: BotKind,
        sets: &[(&str, &str)],
    ) -> Run {
        let class = &self.data.classes[class];
        let hero = [("class", &*class.id), ("spec", &*class.specs[round % class.specs.len()].id)];
        let chosen =
            hero.iter().chain(sets).map(|&(key, value)| (key.to_owned(), value.to_owned()));
        // The last value of a key is the one that stays in the map.
        let sets = self.defaults.iter().cloned().chain(chosen).chain(self.forced.clone()).collect();
        self.next_seed += 1;
        Run { seed: self.next_seed - 1, bot, sets }
    }
}

/// A forced class or specialisation narrows the turns, as one class's specialisation fits no other.
fn choose_classes(
    data: &Data,
    names: &[String],
    forced: &[(String, String)],
) -> Result<Vec<Id<Class>>, SetupError> {
    let value = |key: &str| forced.iter().rfind(|set| set.0 == key).map(|set| &set.1);
    let mut classes = find_classes(data, value("class").map_or(names, std::slice::from_ref))?;
    if let Some(spec) = value("spec") {
        classes.retain(|&class| data.classes[class].specs.iter().any(|it| it.id == *spec));
        if classes.is_empty() {
            return Err(SetupError(format!("none of the classes has the specialisation '{spec}'")));
        }
    }
    Ok(classes)
}

fn find_classes(data: &Data, names: &[String]) -> Result<Vec<Id<Class>>, SetupError> {
    if names == ["all"] {
        return Ok(data.classes.iter().map(|(id, _)| id).collect());
    }
    let find = |name: &String| {
        data.classes.find(name).ok_or_else(|| {
            SetupError(format!(
                "invalid class '{name}'; valid values: {}",
                data.classes.names().join(", ")
            ))
        })
    };
    names.iter().map(find).collect()
}

fn parse_set(data: &Data, pair: &str) -> Result<(String, String), SetupError> {
    let (key, value) =
        pair.split_once('=').ok_or_else(|| SetupError(format!("'{pair}' is not KEY=VALUE")))?;
    let keys: Vec<_> = set_keys(data).into_iter().map(|(key, _)| key).collect();
    if !keys.contains(&key) {
        return Err(SetupError(format!("unknown key '{key}'; valid keys: {}", keys.join(", "))));
    }
    Ok((key.to_owned(), value.to_owned()))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::tests::DATA;

    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        options: Options,
    }

    fn lab(line: &str) -> Result<Lab, SetupError> {
        Lab::new(DATA.clone(), &Line::parse_from(line.split(' ')).options)
    }

    #[test]
    fn classes_and_their_specialisations_take_turns_on_new_seeds() {
        let mut lab = lab("balance --classes monarca,campesino --seed 9").unwrap();
        let runs = lab.turns(3).into_iter().map(|turn| lab.next_run(turn, BotKind::Good, &[]));
        let runs: Vec<_> = runs.map(|run| (run.seed, run.sets["spec"].clone())).collect();
        let spec = |class, place: usize| {
            DATA.classes[DATA.classes.find(class).unwrap()].specs[place].id.clone()
        };
        assert_eq!(
            runs,
            [(9, spec("monarca", 0)), (10, spec("campesino", 0)), (11, spec("monarca", 1))]
        );
    }

    #[test]
    fn a_set_of_runs_overrides_the_options_and_set_overrides_both() {
        let mut lab = lab("balance --danger 3 --players 2 --set biome=minas").unwrap();
        let run =
            lab.next_run(lab.turns(1)[0], BotKind::Good, &[("danger", "2"), ("biome", "castillo")]);
        assert_eq!(["players", "danger", "biome"].map(|key| &*run.sets[key]), ["2", "2", "minas"]);
    }

    #[test]
    fn set_class_or_spec_plays_only_that_class() {
        let heroes = |line| {
            let mut lab = lab(line).unwrap();
            let runs = lab.turns(2).into_iter().map(|turn| lab.next_run(turn, BotKind::Good, &[]));
            runs.map(|run| format!("{} {}", run.sets["class"], run.sets["spec"]))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            heroes("balance --set class=inquisidor"),
            ["inquisidor juez", "inquisidor sanador"]
        );
        assert_eq!(heroes("balance --set spec=sanador"), ["inquisidor sanador"; 2]);
        assert!(lab("balance --set class=monarca --set spec=sanador").is_err());
    }

    #[test]
    fn a_wrong_class_or_key_is_answered_with_the_valid_ones() {
        let error = |line| lab(line).err().unwrap().0;
        assert!(
            error("balance --classes c").starts_with("invalid class 'c'; valid values: monarca")
        );
        assert!(error("balance --set k=1").starts_with("unknown key 'k'; valid keys: "));
    }

    #[test]
    fn a_check_refuses_the_options_that_it_fixes_itself() {
        let parses = |line: &str| Line::try_parse_from(line.split(' ')).is_ok();
        assert!(parses("balance --targets --seed 1001 --biome minas"));
        assert!(!parses("balance --targets --runs 3") && !parses("balance --targets --weapons"));
    }
}
