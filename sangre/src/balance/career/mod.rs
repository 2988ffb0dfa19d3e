//! A new profile played to every class, biome and Puerta, by a player's commands alone.

mod choices;
mod log;
mod spending;

use std::{fs, path::PathBuf, sync::Arc};

use crate::{
    data::Data,
    game::{Game, Setup},
    math::DT,
    meta::Progress,
    state::{Command, Event},
};
use choices::Choices;
use log::Log;
use shared::{
    host::{Entry, Outcome, Skill},
    save::SaveFormat,
};

use super::played::STUCK_SECONDS;
use anyhow::{Result, bail, ensure};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value = "good")]
    bot: Player,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after so many hours of play. Without --save, that is a failure
    #[arg(long, default_value_t = 120)]
    hours: u16,
    /// Go on until every level of the Pozo is bought
    #[arg(long)]
    pozo: bool,
    /// Write the profile's save to this file at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Player {
    Good,
    Novice,
}

pub fn run(data: &Arc<Data>, options: &Options) -> Result<()> {
    let &Options { seed, hours, pozo: fills_well, .. } = options;
    let is_complete = |game: &Game| {
        let has_opened_all = log::tallies(game).iter().all(|tally| tally.1.is_met());
        has_opened_all && (!fills_well || spending::well_levels(game).is_met())
    };
    let skill = match options.bot {
        Player::Good => Skill::Good,
        Player::Novice => Skill::Novice,
    };
    let setup = Setup::new(seed, Entry::Title, Progress::default(), false, data, |_| None)?;
    let mut game = Game::new(&setup, data.clone())?;
    let (mut choices, mut log) = (Choices::default(), Log::open());
    while !is_complete(&game) && log.hours() < hours.into() {
        let expedition = choices.next(&game);
        send(&mut game, expedition)?;
        let seconds = play_expedition(&mut game, skill, seed)?;
        spending::offer(&mut game)?;
        choices.learn(&game);
        log.write(&game, seconds);
        send(&mut game, Command::ToTitle)?;
        spending::visit_camp(&mut game)?;
    }
    log.close(&game);
    match &options.save {
        Some(file) => fs::write(file, game.progress().to_save_text()?)?,
        None => ensure!(is_complete(&game), "the career is not complete after {hours} hours"),
    }
    Ok(())
}

fn send(game: &mut Game, command: Command) -> Result<()> {
    let refusal = game.step(&command.clone().into()).into_iter().find_map(|event| match event {
        Event::Refused { why, .. } => Some(why),
        _ => None,
    });
    refusal.map_or(Ok(()), |why| bail!("{command:?} was refused: {why:?}"))
}

/// Plays to the results, and returns the seconds that it took.
fn play_expedition(game: &mut Game, skill: Skill, seed: u64) -> Result<f32> {
    let (mut bot, mut ticks) = (game.bot(skill, seed), 0u32);
    while game.outcome() == Outcome::Unfinished {
        if game.expedition().is_none_or(|it| it.stage.seconds() > STUCK_SECONDS) {
            bail!("the bot is stuck: {:?}", game.stats());
        }
        game.step(&bot.input(game));
        ticks += 1;
    }
    Ok(ticks as f32 * DT)
}
