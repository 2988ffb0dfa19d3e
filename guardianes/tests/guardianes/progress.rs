use guardianes::{
    data::{Kind, NightNumber, Ticks},
    fixtures::Screen,
    game::{Game, Setup, SetupError},
    meta::{NightRecord, Progress},
    rules::{Command, Day, Event, Input, Mode},
};
use shared::{
    host::{Entry, Outcome, Skill},
    save::{SaveFormat, Store},
};

use super::{DATA, at_screen, bot, play, quick, start, statue};

fn at_title(progress: Progress) -> Game {
    start(&Setup { entry: Entry::Title, unlocked: false, progress, ..Setup::quick(Mode::Story, 1) })
}

/// Lets her take one blow, then plays well.
fn careless() -> impl FnMut(&Game) -> Input {
    let mut good = bot(Skill::Good);
    move |game| if game.night().girl_was_hurt() { good(game) } else { Input::default() }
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
    game.step(Command::Again);
    play(&mut game, careless());
    let expected = Progress {
        wins: 2,
        clean_waves: 5,
        best_stars: 3,
        best_time: Some(best),
        ..Progress::default()
    };
    assert_eq!((game.progress(), game.records().time), (&expected, false));
}

#[test]
fn the_first_win_opens_the_endless_night() {
    let mut game = at_title(Progress::default());
    assert_eq!(game.step(Command::Start(Mode::Endless)), []);
    game.step(Command::Start(Mode::Story));
    play(&mut game, bot(Skill::Good));
    assert!(game.records().first_win);
    game.step(Command::Start(Mode::Endless));
    assert_eq!((game.night().mode, game.in_menu()), (Mode::Endless, false));
}

#[test]
fn a_locked_mode_or_a_wave_that_is_not_there_is_refused() {
    let locked = Setup { unlocked: false, ..Setup::quick(Mode::Endless, 1) };
    assert_eq!(locked.check(&DATA), Err(SetupError::Locked("endless")));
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
    assert_eq!(
        when(|it| *it == Event::Progressed),
        when(|it| matches!(it, Event::WaveBegan(_) | Event::Lost))
    );
    assert_eq!(game.progress().best_wave, game.night().wave);
}

#[test]
fn a_night_that_skips_waves_sets_no_record() {
    for mode in Mode::all(NightNumber::FIRST, Day(1)) {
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
fn holding_fire_through_the_five_waves_wins_no_trophy() {
    let mut game = quick(Mode::Story, 1);
    play(&mut game, statue());
    let progress = game.progress();
    assert_eq!((progress.wins, progress.clean_waves, progress.trophies()), (1, 5, [false; 3]));
}

#[test]
fn trophies_are_for_three_nights_for_the_tenth_and_for_25_stars_with_wave_15() {
    let trophies = |nights: usize, perfect: u8, best_wave| {
        let record = |number: NightNumber| {
            let stars = [true, true, number.get() <= perfect];
            (number, NightRecord { stars, best_time: Ticks(15_000) })
        };
        let nights = NightNumber::all().take(nights).map(record).collect();
        Progress { nights, best_wave, ..Progress::default() }.trophies()
    };
    assert_eq!([trophies(2, 2, 0), trophies(3, 0, 0)], [[false; 3], [true, false, false]]);
    assert_eq!(
        [trophies(9, 0, 0), trophies(10, 0, 0)],
        [[true, false, false], [true, true, false]]
    );
    assert_eq!([trophies(10, 4, 15), trophies(10, 5, 14)], [[true, true, false]; 2]);
    assert_eq!(trophies(10, 5, 15), [true; 3]);
}

#[test]
fn back_at_the_title_the_latest_match_still_counts_as_won() {
    let mut game = at_screen(Screen::Victory);
    let summary = game.summary();
    game.step(Command::Title);
    assert_eq!((game.summary(), summary.outcome), (summary, Outcome::Won));
}

fn veteran() -> Progress {
    Progress {
        wins: 4,
        clean_waves: 5,
        best_stars: 3,
        best_time: Some(Ticks(3187)),
        best_wave: 12,
        kept_trophies: [true, true, false],
        ..Progress::default()
    }
}

#[test]
fn a_save_of_version_1_keeps_its_records_and_the_trophies_that_they_had_won() {
    let sample = include_str!("../saves/version-1.ron");
    assert_eq!(Progress::from_save_text(sample).unwrap(), veteran());
    let trophies =
        |old, new| Progress::from_save_text(&sample.replace(old, new)).unwrap().trophies();
    assert_eq!(trophies("best_wave: 12", "best_wave: 15"), [true; 3]);
    assert_eq!(trophies("clean_waves: 5", "clean_waves: 2"), [false, true, false]);
    assert_eq!(trophies("wins: 4", "wins: 0"), [true, false, false]);
}

#[test]
fn a_save_of_version_2_opens_and_is_written_back_the_same() {
    let sample = include_str!("../saves/version-2.ron");
    let folder = tempfile::tempdir().unwrap();
    let profile = Store::on_disk(folder.path().into()).open(&"Ana".parse().unwrap()).unwrap();
    let record = NightRecord { stars: [true, false, true], best_time: Ticks(15_125) };
    let expected = Progress {
        best_score: 9340,
        nights: [(NightNumber::FIRST, record)].into(),
        daily: [(Day(20_818), 4120)].into(),
        ..veteran()
    };
    profile.save("guardianes", &expected).unwrap();
    let file = folder.path().join("profiles/1/guardianes.ron");
    assert_eq!(std::fs::read_to_string(file).unwrap(), sample);
    assert_eq!(profile.load::<Progress>("guardianes").unwrap().value, expected);
    assert!(Progress::from_save_text(&sample.replace("1: (", "11: (")).is_err());
}
