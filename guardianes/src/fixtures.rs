//! The screens of `--set screen=` and the benchmark scene. A bot plays to each, so each is a real
//! state.

use shared::host::Skill;

use crate::{
    bot::Bots,
    data::{Attack, Kind, NightNumber, TICKS_PER_SECOND},
    game::Game,
    rules::{Activity, Card, Command, Enemy, KegState, Mode, Night, Phase, Players, Who},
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
    Nights,
    Corral,
    Bull,
    Kegs,
    Saucer,
    Glare,
    Moles,
    Blackout,
    Meteors,
    Nests,
    Mothership,
    NightVictory,
    Abducted,
    Dawn,
    Evolution,
    Lobby,
    Pair,
    Rescue,
    PairCards,
    PairVictory,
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
        ("nights", Self::Nights),
        ("corral", Self::Corral),
        ("bull", Self::Bull),
        ("kegs", Self::Kegs),
        ("saucer", Self::Saucer),
        ("glare", Self::Glare),
        ("moles", Self::Moles),
        ("blackout", Self::Blackout),
        ("meteors", Self::Meteors),
        ("nests", Self::Nests),
        ("mothership", Self::Mothership),
        ("night-victory", Self::NightVictory),
        ("abducted", Self::Abducted),
        ("dawn", Self::Dawn),
        ("evolution", Self::Evolution),
        ("lobby", Self::Lobby),
        ("pair", Self::Pair),
        ("rescue", Self::Rescue),
        ("pair-cards", Self::PairCards),
        ("pair-victory", Self::PairVictory),
    ];
}

/// With edited data a screen may never come.
const PATIENCE: u32 = 600 * TICKS_PER_SECOND;
const NIGHTS_TO_TRY: u32 = 2000;
const ATTEMPTS: u32 = 10;

/// Brings the game to a screen. The profile earns nothing on the way.
pub fn open(game: &mut Game, screen: Screen) {
    let earned = game.progress().clone();
    let last = game.data().waves.count;
    let girl = game.data().girl.at;
    let closer_than = move |distance: f32, count: usize| {
        move |night: &Night| {
            night.enemies.iter().filter(|it| it.at.distance(night.girl) < distance).count() >= count
        }
    };
    let over = |night: &Night| night.phase.is_over();
    match screen {
        Screen::Title => drop(game.step(Command::Title)),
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
        Screen::Evolution => {
            let offers_one = |night: &Night| matches!(&night.phase, Phase::Choosing(hands) if matches!(hands.of(Who::First)[0], Card::Evolution(_)));
            keep_trying(game, |game| play(game, Mode::Endless, 9, Skill::Good, offers_one));
        }
        Screen::Nights => drop([Command::Title, Command::Nights].map(|it| game.step(it))),
        Screen::Corral => play(game, night(1), 3, Skill::Idle, closer_than(7.5, 3)),
        Screen::Bull => play(
            game,
            night(2),
            5,
            Skill::Good,
            anyone(|it| it.kind == Kind::Bull && matches!(it.activity, Activity::Aiming { .. })),
        ),
        Screen::Kegs => play(game, night(3), 4, Skill::Good, |night| {
            night.kegs.iter().any(|keg| matches!(keg.state, KegState::Rolling { .. }))
        }),
        Screen::Saucer => play(game, night(4), 2, Skill::Idle, |night| {
            night.is_girl_aloft() && night.girl.length() > 2.0
        }),
        Screen::Glare => play(
            game,
            night(5),
            5,
            Skill::Good,
            anyone(|it| matches!(it.activity, Activity::Announcing { attack: Attack::Glare, .. })),
        ),
        Screen::Moles => play(game, night(6), 4, Skill::Idle, closer_than(6.0, 2)),
        Screen::Blackout => {
            play(game, night(7), 5, Skill::Novice, |night| night.enemies.len() >= 14)
        }
        Screen::Meteors => play(game, night(8), 3, Skill::Good, |night| {
            night.clock.seconds() > 7.0 && !night.strikes.is_empty()
        }),
        Screen::Nests => play(game, night(9), 5, Skill::Idle, closer_than(9.0, 3)),
        Screen::Mothership => {
            play(game, night(10), 5, Skill::Good, |night| night.strikes.len() > 1)
        }
        Screen::NightVictory => play(game, night(1), 1, Skill::Good, over),
        Screen::Abducted => play(game, night(4), 1, Skill::Masher, over),
        Screen::Dawn => play(game, night(10), 5, Skill::Good, over),
        Screen::Lobby => drop([Command::Title, Command::Lobby].map(|it| game.step(it))),
        Screen::Pair => {
            game.seat(Players::Two);
            play(game, Mode::Story, last.min(4), Skill::Good, |night| night.kills >= 4);
        }
        Screen::Rescue => {
            game.seat(Players::Two);
            let is_helped = |night: &Night| {
                night
                    .cowboys
                    .iter()
                    .any(|it| it.rescue.is_some_and(|helped| helped.seconds() > 0.3))
            };
            keep_trying(game, |game| play(game, Mode::Endless, 9, Skill::Good, is_helped));
        }
        Screen::PairCards => {
            game.seat(Players::Two);
            open(game, Screen::Cards);
        }
        Screen::PairVictory => {
            game.seat(Players::Two);
            open(game, Screen::Victory);
        }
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

fn night(number: u8) -> Mode {
    Mode::Night(number.try_into().unwrap_or(NightNumber::FIRST))
}

fn anyone(is_wanted: fn(&Enemy) -> bool) -> impl Fn(&Night) -> bool {
    move |night| night.enemies.iter().any(is_wanted)
}

/// Plays again while a night ends before its screen has come.
fn keep_trying(game: &mut Game, attempt: impl Fn(&mut Game)) {
    for _ in 0..ATTEMPTS {
        attempt(game);
        if !game.night().phase.is_over() {
            return;
        }
    }
}

fn play(game: &mut Game, mode: Mode, wave: u32, skill: Skill, until: impl Fn(&Night) -> bool) {
    game.begin(mode, wave.min(mode.last_wave(game.data()).unwrap_or(wave)));
    play_on(game, skill, until);
}

fn play_on(game: &mut Game, skill: Skill, until: impl Fn(&Night) -> bool) {
    let mut bot = Bots::new(skill, 0);
    for _ in 0..PATIENCE {
        if until(game.night()) || game.night().phase.is_over() {
            return;
        }
        game.step(bot.inputs(game));
    }
}
