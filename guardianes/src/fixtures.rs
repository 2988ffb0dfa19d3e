//! The screens of `--set screen=` and the benchmark scene. A bot plays to each, so each is a real
//! state.

use shared::host::Skill;

use crate::{
    bot::Bot,
    data::{Kind, TICKS_PER_SECOND},
    game::Game,
    rules::{Command, Enemy, Mode, Night, Phase},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    Wave,
    Boss,
    Victory,
    Defeat,
    Horde,
    Cards,
    EndlessDefeat,
}

impl Screen {
    /// With the names that `--set screen=` takes.
    pub const ALL: &[(&str, Self)] = &[
        ("title", Self::Title),
        ("wave", Self::Wave),
        ("boss", Self::Boss),
        ("victory", Self::Victory),
        ("defeat", Self::Defeat),
        ("horde", Self::Horde),
        ("cards", Self::Cards),
        ("endless-defeat", Self::EndlessDefeat),
    ];
}

/// With edited data a screen may never come.
const PATIENCE: u32 = 600 * TICKS_PER_SECOND;
const NIGHTS_TO_TRY: u32 = 2000;

/// Brings the game to a screen. The profile earns nothing on the way.
pub fn open(game: &mut Game, screen: Screen) {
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
        Screen::Title => drop(game.step(Command::Title.into())),
        Screen::Wave => play(game, Mode::Story, last.min(4), Skill::Idle, closer_than(5.0, 2)),
        Screen::Boss => {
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
        Screen::Victory => play(game, Mode::Story, 1, Skill::Good, over),
        Screen::Defeat => {
            play(game, Mode::Story, 1, Skill::Good, |night| night.wave >= last.min(3));
            play_on(game, Skill::Idle, over);
        }
        Screen::Horde => play(game, Mode::Endless, 10, Skill::Idle, closer_than(4.5, 3)),
        Screen::Cards => play(game, Mode::Endless, 4, Skill::Good, |night| {
            matches!(night.phase, Phase::Choosing(_))
        }),
        Screen::EndlessDefeat => play(game, Mode::Endless, 12, Skill::Novice, over),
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
