//! One expedition by the bot, on a new profile with all content open, and what it measured.

use std::{collections::BTreeMap, sync::Arc};

use shared::host::{Entry, Outcome, Skill};

use crate::{
    bot::{Bot, PlayStyle},
    data::Data,
    game::{Game, RunStats, Setup, SetupError},
    math::DT,
    meta::Progress,
    state::{Enemy, Event, Expedition, Objective, Rank},
};

/// A stage that lasts this long is stuck, and ends the run as unfinished.
pub const STUCK_SECONDS: f32 = 3600.0;
/// So does an endless one that gets past this stage.
const DEEPEST: u8 = 40;
/// Minute 4.
const EARLY_SECONDS: f32 = 240.0;
/// A player this near an altar is fighting it.
const ALTAR_RANGE: f32 = 6.0;

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum BotKind {
    Good,
    Novice,
    Idle,
    /// Circles in one place, and takes the first card
    Masher,
    /// The good bot, heeding only the objective
    Direct,
}

pub struct Run {
    pub seed: u64,
    pub bot: BotKind,
    pub sets: BTreeMap<String, String>,
}

#[derive(Clone)]
pub struct Played {
    pub seed: u64,
    pub biome: String,
    pub outcome: Outcome,
    pub seconds: f64,
    pub stats: RunStats,
    pub stages: Vec<PlayedStage>,
    /// How many weapons the first player held at [`EARLY_SECONDS`].
    pub early_weapons: usize,
}

/// Times count from the stage's start, and life is the first player's.
#[derive(Clone, Default)]
pub struct PlayedStage {
    pub number: u8,
    pub objective: &'static str,
    /// The second at which the objective was done.
    pub objective_done: Option<f64>,
    /// Its length, if it was cleared.
    pub cleared_in: Option<f64>,
    /// As shares of the maximum.
    pub starting_life: f64,
    pub lowest_life: f64,
    /// When it ended.
    pub weapons: usize,
    pub level: u16,
    /// The seconds spent beside altars, and how many fell.
    pub altar_seconds: f64,
    pub altars: u16,
}

pub fn play(data: &Arc<Data>, &Run { seed, bot, ref sets }: &Run) -> Result<Played, SetupError> {
    let set = |key: &str| sets.get(key).map(String::as_str);
    let setup = Setup::new(seed, Entry::Play, Progress::default(), true, data, set)?;
    let mut game = Game::new(&setup, data.clone())?;
    let mut bot = match bot {
        BotKind::Good => game.bot(Skill::Good, seed),
        BotKind::Novice => game.bot(Skill::Novice, seed),
        BotKind::Idle => game.bot(Skill::Idle, seed),
        BotKind::Masher => game.bot(Skill::Masher, seed),
        BotKind::Direct => Bot::new(PlayStyle { strays: false, ..Skill::Good.into() }, seed),
    };
    let (mut stages, mut ticks, mut early_weapons) = (Vec::new(), 0_u32, 0);
    while game.outcome() == Outcome::Unfinished {
        let events = game.step(&bot.input(&game));
        let Some(expedition) = game.expedition() else { break };
        if expedition.stage.seconds() > STUCK_SECONDS || expedition.stage.number > DEEPEST {
            break;
        }
        record(&mut stages, expedition, &events);
        if ticks as f32 * DT <= EARLY_SECONDS {
            early_weapons = expedition.players[0].build.weapons.len();
        }
        ticks += 1;
    }
    let (biome, seconds) =
        (data.biomes[game.plan().biome].id.clone(), f64::from(ticks) * f64::from(DT));
    Ok(Played {
        seed,
        biome,
        outcome: game.outcome(),
        seconds,
        stats: game.stats(),
        stages,
        early_weapons,
    })
}

fn record(stages: &mut Vec<PlayedStage>, expedition: &Expedition, events: &[Event]) {
    let (stage, player) = (&expedition.stage, &expedition.players[0]);
    if stages.last().is_none_or(|last| last.number != stage.number) {
        let (number, objective) = (stage.number, stage.objective.kind.key());
        let starting_life = player.life_share().into();
        stages.push(PlayedStage { number, objective, starting_life, ..PlayedStage::default() });
    }
    let Some(played) = stages.last_mut() else { return };
    let now = Some(stage.seconds().into());
    if events.contains(&Event::ObjectiveDone) {
        played.objective_done = now;
    }
    if events.contains(&Event::Extracted) {
        played.cleared_in = now;
    }
    played.lowest_life = player.tally.lowest_life.last().copied().unwrap_or(1.0).into();
    if played.cleared_in.is_none() {
        (played.weapons, played.level) = (player.build.weapons.len(), expedition.xp.level);
    }
    if stage.objective.kind == Objective::Altars && !expedition.is_waiting() {
        let is_fought =
            |it: &Enemy| it.rank == Rank::Altar && it.at.distance(player.body.at) <= ALTAR_RANGE;
        played.altar_seconds += if stage.enemies.iter().any(is_fought) { DT.into() } else { 0.0 };
        played.altars = stage.objective.done;
    }
}

impl PlayedStage {
    pub fn seconds_an_altar(&self) -> Option<f64> {
        (self.altars > 0).then(|| self.altar_seconds / f64::from(self.altars))
    }
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    pub fn is_decided(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    /// `stats.crowd`, for a stage that lasted long enough to have one.
    pub fn crowd(&self, number: u8) -> Option<f64> {
        let place = self.stages.iter().position(|stage| stage.number == number)?;
        self.stats.crowd.get(place).filter(|&&crowd| crowd > 0).map(|&crowd| crowd.into())
    }

    /// The percentage of the held weapons' damage that the best of them dealt.
    pub fn best_share(&self) -> f64 {
        let damage = || self.stats.weapons.iter().map(|weapon| weapon.2 as f64);
        100.0 * damage().fold(0.0, f64::max) / damage().sum::<f64>().max(1.0)
    }

    pub fn stage(&self, number: u8) -> Option<&PlayedStage> {
        self.stages.iter().find(|stage| stage.number == number)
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
    pub fn run(class: &str, stages: u8, won: bool) -> Played {
        let stage = |number| {
            let cleared = won || number < stages;
            PlayedStage {
                number,
                objective: "altares",
                objective_done: cleared.then_some(250.0),
                cleared_in: cleared.then_some(300.0),
                starting_life: 1.0,
                lowest_life: if cleared { 0.6 } else { 0.0 },
                weapons: 2,
                level: 10,
                altar_seconds: 105.0,
                altars: 7,
            }
        };
        let weapons = vec![("arco".to_owned(), 3, 300), ("hoz".to_owned(), 2, 100)];
        Played {
            seed: 1,
            biome: "minas".to_owned(),
            outcome: if won { Outcome::Won } else { Outcome::Lost },
            seconds: 300.0 * f64::from(stages),
            stats: RunStats {
                class: class.to_owned(),
                stage: stages,
                damage_taken: 100.0,
                weapons,
                crowd: vec![80; stages.into()],
                ..RunStats::default()
            },
            stages: (1..=stages).map(stage).collect(),
            early_weapons: 2,
        }
    }

    #[test]
    fn a_median_is_the_middle_value_or_halfway_between_two() {
        let medians = [&[9.0, 1.0, 2.0][..], &[9.0, 1.0, 2.0, 3.0], &[]];
        assert_eq!(medians.map(|all| median(all.iter().copied())), [Some(2.0), Some(2.5), None]);
    }
}
