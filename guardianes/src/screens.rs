//! Ways to every screen, for `--set screen=`. A bot plays there, so each is a real state.

use shared::host::Skill;

use crate::{
    bot::Bot,
    sim::{Command, Enemy, Game, Kind, Mode, Night, Phase, TICKS_PER_SECOND},
};

pub const SCREENS: &[&str] =
    &["title", "wave", "boss", "victory", "defeat", "horde", "cards", "endless-defeat"];

/// With edited data a screen may never come.
const PATIENCE: u32 = 600 * TICKS_PER_SECOND;
const NIGHTS_TO_TRY: u32 = 2000;

/// Brings the game to one of [`SCREENS`]. Any other name changes nothing.
pub fn open(game: &mut Game, screen: &str) {
    let earned = game.progress().clone();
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
            // The camera starts by looking past the girl, so that is where the boss should be.
            let is_ahead = |it: &Enemy| {
                it.kind == Kind::Boss
                    && it.at.distance(girl) < 6.0
                    && (0.3..0.6).contains(&girl.angle_to(it.at))
            };
            for _ in 0..NIGHTS_TO_TRY {
                play(game, Mode::Story, last, Skill::Idle, closer_than(1.7, 3));
                if game.night().enemies.iter().any(is_ahead) {
                    break;
                }
            }
        }
        "victory" => play(game, Mode::Story, 1, Skill::Good, over),
        "defeat" => {
            play(game, Mode::Story, 1, Skill::Good, |night| night.wave >= last.min(3));
            play_on(game, Skill::Idle, over);
        }
        "horde" => play(game, Mode::Endless, 10, Skill::Idle, closer_than(4.5, 3)),
        "cards" => play(game, Mode::Endless, 4, Skill::Good, |night| {
            matches!(night.phase, Phase::Choosing(_))
        }),
        "endless-defeat" => play(game, Mode::Endless, 12, Skill::Novice, over),
        _ => {}
    }
    game.restore(earned);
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
    play_on(game, skill, until);
}

fn play_on(game: &mut Game, skill: Skill, until: impl Fn(&Night) -> bool) {
    let mut bot = Bot::new(skill, 0);
    for _ in 0..PATIENCE {
        if until(game.night()) || game.night().phase.is_over() {
            return;
        }
        game.step(bot.input(game));
    }
}
