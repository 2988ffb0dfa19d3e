//! A new profile played to every class, biome and Puerta, by a player's commands alone.

mod choices;
mod diary;
mod spending;

use std::sync::Arc;

use choices::Choices;
use diary::Diary;
use sangre::{
    data::Data,
    game::{Game, Setup},
    math::DT,
    meta::Progress,
    state::{Command, Event},
};
use shared::host::{Entry, Outcome, Skill};

use crate::{
    Result,
    runs::{STUCK_SECONDS, pairs},
};

/// Whether it got there within its hours. `order` may set `bot`, `seed`, `hours` and `pozo`.
pub fn play(data: &Arc<Data>, order: &str) -> Result<bool> {
    let sets = pairs(order)?;
    let seed: u64 = sets.get("seed").map_or(Ok(1), |it| it.parse())?;
    let hours: f32 = sets.get("hours").map_or(Ok(f32::MAX), |it| it.parse())?;
    let fills_well: bool = sets.get("pozo").map_or(Ok(false), |it| it.parse())?;
    let is_complete = |game: &Game| {
        let has_opened_all = diary::tallies(game).iter().all(|tally| tally.1.is_met());
        has_opened_all && (!fills_well || spending::well_levels(game).is_met())
    };
    let skill = match sets.get("bot").copied().unwrap_or("good") {
        "good" => Skill::Good,
        "novice" => Skill::Novice,
        other => return Err(format!("unknown bot '{other}'; valid: good, novice").into()),
    };
    let setup = Setup::new(seed, Entry::Title, Progress::default(), false, data, |_| None)?;
    let mut game = Game::new(&setup, data.clone())?;
    let (mut choices, mut diary) = (Choices::default(), Diary::open());
    while !is_complete(&game) && diary.hours() < hours {
        let descent = choices.next(&game);
        obey(&mut game, descent)?;
        let seconds = descend(&mut game, skill, seed)?;
        spending::offer(&mut game)?;
        choices.learn(&game);
        diary.write(&game, seconds);
        obey(&mut game, Command::ToTitle)?;
        spending::visit_camp(&mut game)?;
    }
    diary.close(&game);
    Ok(is_complete(&game))
}

fn obey(game: &mut Game, command: Command) -> Result<()> {
    let refusal = game.step(&command.clone().into()).into_iter().find_map(|event| match event {
        Event::Refused { why, .. } => Some(why),
        _ => None,
    });
    refusal.map_or(Ok(()), |why| Err(format!("{command:?} was refused: {why:?}").into()))
}

/// Plays to the results, and returns the seconds that it took.
fn descend(game: &mut Game, skill: Skill, seed: u64) -> Result<f32> {
    let (mut bot, mut ticks) = (game.bot(skill, seed), 0u32);
    while game.outcome() == Outcome::Unfinished {
        if game.expedition().is_none_or(|it| it.stage.seconds() > STUCK_SECONDS) {
            return Err(format!("the bot is stuck: {:?}", game.stats()).into());
        }
        game.step(&bot.input(game));
        ticks += 1;
    }
    Ok(ticks as f32 * DT)
}
