//! Whole matches, played through the public interface.

#[cfg(feature = "hud")]
mod animation;
mod bots;
mod camera;
mod data;
mod endless;
#[cfg(feature = "hud")]
mod host;
#[cfg(feature = "hud")]
mod hud;
mod merging;
mod nights;
mod pair;
mod progress;
mod properties;
mod timelines;
mod waves;

use std::sync::{Arc, LazyLock};

use guardianes::{
    bot::Bot,
    data::{Data, NightNumber, Ticks},
    fixtures::{self, Screen},
    game::{Game, Setup},
    rules::{Event, Input, Mode},
};
use shared::{data::DataFiles, host::Skill};

static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Data::load(&DataFiles::new(guardianes::DATA)).unwrap());

fn start(setup: &Setup) -> Game {
    Game::new(setup, DATA.clone()).unwrap()
}

fn quick(mode: Mode, seed: u64) -> Game {
    start(&Setup::quick(mode, seed))
}

fn night(number: u8) -> Mode {
    Mode::Night(NightNumber::try_from(number).unwrap())
}

fn at_screen(screen: Screen) -> Game {
    let mut game = quick(Mode::Story, 1);
    fixtures::open(&mut game, screen);
    game
}

/// Plays to the night's end, and returns each event with its time.
fn play(game: &mut Game, mut player: impl FnMut(&Game) -> Input) -> Vec<(Ticks, Event)> {
    let mut log = Vec::new();
    for _ in 0..Ticks::from_seconds(1800.0).0 {
        if game.night().phase.is_over() {
            return log;
        }
        let events = game.step(player(game));
        log.extend(events.into_iter().map(|event| (game.night().clock, event)));
    }
    panic!("the night did not end in half an hour");
}

fn bot(skill: Skill) -> impl FnMut(&Game) -> Input {
    seeded_bot(skill, 1)
}

fn seeded_bot(skill: Skill, seed: u64) -> impl FnMut(&Game) -> Input {
    let mut bot = Bot::new(skill, seed);
    move |game| bot.input(game)
}

/// Holds fire and never moves, but picks cards as well as the good bot.
fn statue() -> impl FnMut(&Game) -> Input {
    bot(Skill::Masher)
}
