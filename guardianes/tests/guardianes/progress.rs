use guardianes::{
    data::{Kind, Ticks},
    fixtures::Screen,
    game::{Game, Setup, SetupError},
    meta::Progress,
    rules::{Command, Event, Input, Mode},
};
use shared::{
    host::{Entry, Outcome, Skill},
    save::Store,
};

use super::{DATA, at_screen, bot, play, quick, start, statue};

fn at_title(progress: Progress) -> Game {
    start(&Setup { entry: Entry::Title, unlocked: false, progress, ..Setup::quick(Mode::Story, 1) })
}

/// Lets her take one blow, then plays well.
fn careless() -> impl FnMut(&Game) -> Input {
    let mut good = bot(Skill::Good);
    move |game| if game.night().girl_was_hurt { good(game) } else { Input::default() }
}

#[test]
fn stars_are_for_a_win_for_no_hurt_and_for_par() {
    let stars = |player: &mut dyn FnMut(&Game) -> Input| {
        let mut game = quick(Mode::Story, 1);
        play(&mut game, player);
        (game.night().stars(&DATA), game.progress().best_stars)
    };
    assert_eq!(stars(&mut bot(Skill::Idle)), (0, 0));
    assert_eq!(stars(&mut careless()), (1, 1));
    assert_eq!(stars(&mut statue()), (2, 2));
    assert_eq!(stars(&mut bot(Skill::Good)), (3, 3));
}

#[test]
fn a_worse_win_keeps_the_best_stars_and_time() {
    let mut game = quick(Mode::Story, 1);
    let log = play(&mut game, bot(Skill::Good));
    assert_eq!(log.last().unwrap().1, Event::Progressed);
    let best = game.night().clock;
    game.step(Command::Again.into());
    play(&mut game, careless());
    let expected =
        Progress { wins: 2, clean_waves: 5, best_stars: 3, best_time: Some(best), best_wave: 0 };
    assert_eq!((game.progress(), game.records().time), (&expected, false));
}

#[test]
fn the_first_win_opens_the_endless_night() {
    let mut game = at_title(Progress::default());
    assert_eq!(game.step(Command::Start(Mode::Endless).into()), []);
    game.step(Command::Start(Mode::Story).into());
    play(&mut game, bot(Skill::Good));
    assert!(game.records().first_win);
    game.step(Command::Start(Mode::Endless).into());
    assert_eq!((game.night().mode, game.in_menu()), (Mode::Endless, false));
}

#[test]
fn a_locked_mode_or_a_wave_that_is_not_there_is_refused() {
    let locked = Setup { unlocked: false, ..Setup::quick(Mode::Endless, 1) };
    assert_eq!(locked.check(&DATA), Err(SetupError::Locked));
    let sixth = Setup { first_wave: 6, ..Setup::quick(Mode::Story, 1) };
    assert_eq!(sixth.check(&DATA), Err(SetupError::NoSuchWave { wave: 6, last: 5 }));
}

#[test]
fn the_best_wave_is_saved_as_it_begins() {
    let mut game = quick(Mode::Endless, 1);
    let log = play(&mut game, statue());
    let when = |wanted: fn(&Event) -> bool| -> Vec<_> {
        log.iter().filter(|(_, event)| wanted(event)).map(|entry| entry.0).collect()
    };
    assert_eq!(when(|it| *it == Event::Progressed), when(|it| matches!(it, Event::WaveBegan(_))));
    assert_eq!(game.progress().best_wave, game.night().wave);
}

#[test]
fn a_night_that_skips_waves_sets_no_record() {
    for mode in Mode::ALL {
        let mut game = start(&Setup { first_wave: 5, ..Setup::quick(mode, 1) });
        let log = play(&mut game, bot(Skill::Good));
        assert!(log.iter().any(|(_, it)| matches!(it, Event::Killed { kind: Kind::Boss, .. })));
        assert_eq!(game.progress(), &Progress::default());
    }
}

#[test]
fn playing_to_a_screen_earns_nothing() {
    for &(name, screen) in Screen::ALL {
        assert_eq!(at_screen(screen).progress(), &Progress::default(), "{name}");
    }
}

#[test]
fn three_waves_with_her_unhurt_earn_the_first_trophy_even_in_a_defeat() {
    for (waves, earned) in [(2, false), (3, true)] {
        let (mut game, mut good) = (quick(Mode::Story, 1), bot(Skill::Good));
        play(
            &mut game,
            |game| if game.night().wave <= waves { good(game) } else { Input::default() },
        );
        assert_eq!(game.progress().trophies(), [earned, false, false]);
    }
}

#[test]
fn the_other_trophies_are_for_a_win_and_for_three_stars_with_wave_15() {
    let trophies = |best_stars, best_wave| {
        Progress { wins: 1, best_stars, best_wave, ..Progress::default() }.trophies()
    };
    assert_eq!(trophies(2, 15), [false, true, false]);
    assert_eq!(trophies(3, 14), [false, true, false]);
    assert_eq!(trophies(3, 15), [false, true, true]);
}

#[test]
fn back_at_the_title_the_latest_match_still_counts_as_won() {
    let mut game = at_screen(Screen::Victory);
    let summary = game.summary();
    game.step(Command::Title.into());
    assert_eq!((game.summary(), summary.outcome), (summary, Outcome::Won));
}

#[test]
fn a_save_of_version_1_opens_and_is_written_back_the_same() {
    let sample = include_str!("../saves/version-1.ron");
    let folder = tempfile::tempdir().unwrap();
    let profile = Store::on_disk(folder.path().into()).open(&"Ana".parse().unwrap()).unwrap();
    let expected = Progress {
        wins: 4,
        clean_waves: 5,
        best_stars: 3,
        best_time: Some(Ticks(3187)),
        best_wave: 12,
    };
    profile.save("guardianes", &expected).unwrap();
    let file = folder.path().join("profiles/1/guardianes.ron");
    assert_eq!(std::fs::read_to_string(file).unwrap(), sample);
    assert_eq!(profile.load::<Progress>("guardianes").unwrap().value, expected);
}
