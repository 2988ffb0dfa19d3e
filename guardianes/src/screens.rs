//! Ways to every screen, for `--set screen=`. A bot plays there, so each is a real state.

use shared::host::Skill;

use crate::{
    bot::Bot,
    sim::{Command, Game, Input, Kind, Mode, Night, Phase, TICKS_PER_SECOND},
};

pub const SCREENS: &[&str] =
    &["title", "wave", "boss", "victory", "defeat", "horde", "cards", "endless-defeat"];

/// With edited data a screen may never come.
const PATIENCE: u32 = 600 * TICKS_PER_SECOND;

/// Brings the game to one of [`SCREENS`]. Any other name changes nothing.
pub fn open(game: &mut Game, screen: &str) {
    let last = game.data().waves.count;
    let girl = game.data().girl.at;
    let closer_than = move |distance: f32, count: usize| {
        move |night: &Night| {
            night.enemies.iter().filter(|it| it.at.distance(girl) < distance).count() >= count
        }
    };
    let over = |night: &Night| night.phase.is_over();
    match screen {
        "title" => drop(game.step(Command::Title.into())),
        "wave" => play(game, Mode::Story, last.min(4), Skill::Idle, closer_than(5.0, 2)),
        "boss" => {
            play(game, Mode::Story, last, Skill::Idle, closer_than(5.0, 1));
            hold_fire_for_boss(game);
        }
        "victory" => play(game, Mode::Story, 1, Skill::Good, over),
        "defeat" => play(game, Mode::Story, last.min(3), Skill::Idle, over),
        "horde" => play(game, Mode::Endless, 10, Skill::Idle, closer_than(4.5, 3)),
        "cards" => play(game, Mode::Endless, 4, Skill::Good, |night| {
            matches!(night.phase, Phase::Choosing(_))
        }),
        "endless-defeat" => play(game, Mode::Endless, 12, Skill::Novice, over),
        _ => {}
    }
}

/// The last of the five waves, with everyone on the field and nobody shot yet.
pub fn open_busiest(game: &mut Game) {
    let last = game.data().waves.count;
    play(game, Mode::Story, last, Skill::Idle, |night| {
        night.phase.is_fighting() && night.coming.is_empty()
    });
}

fn play(game: &mut Game, mode: Mode, wave: u32, skill: Skill, until: impl Fn(&Night) -> bool) {
    game.begin(mode, wave);
    let mut bot = Bot::new(skill, 0);
    for _ in 0..PATIENCE {
        if until(game.night()) {
            return;
        }
        game.step(bot.input(game));
    }
}

/// Stands by the girl and shoots only what comes close, until the boss is near her too.
fn hold_fire_for_boss(game: &mut Game) {
    let girl = game.data().girl.at;
    for _ in 0..PATIENCE {
        let night = game.night();
        let near =
            |distance| night.enemies.iter().filter(move |it| it.at.distance(girl) < distance);
        if night.phase.is_over() || near(6.0).any(|enemy| enemy.kind == Kind::Boss) {
            return;
        }
        let fire = near(2.0).next().is_some();
        game.step(Input { fire, ..Default::default() });
    }
}
