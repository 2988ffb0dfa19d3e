//! Screens, restarts, records and saves.

use pedro::{
    bot::Tape,
    data::{DoorKind, Ward},
    fixtures::{self, Screen},
    game::{Game, Phase, Setup, Tale},
    meta::{Progress, Record},
    rules::{Command, Event, Input, Rank},
};
use shared::{
    data::{DataFiles, DataOverrides},
    host::{Entry, Outcome, Request, Skill},
};

use crate::{
    scenario::{ENTER, NOTHING, RIGHT, Sketch},
    wards::{game_of, in_crate, let_play},
};

fn ward(number: u8) -> Ward {
    number.try_into().unwrap()
}

fn at_title(progress: Progress) -> Game {
    let setup = Setup { entry: Entry::Title, progress, ward: None, map: None };
    Game::new(&setup, &DataFiles::new(pedro::DATA)).unwrap()
}

fn choose(game: &mut Game, command: Command) -> Phase {
    game.step(&command.into());
    game.phase()
}

fn step_until(game: &mut Game, input: Input, event: Event) -> usize {
    1 + (0..3000).position(|_| game.step(&input).contains(&event)).expect("it happens")
}

#[test]
fn the_game_runs_from_the_opening_through_six_wards_to_the_ending() {
    let mut game = at_title(Progress::default());
    for page in 0..Tale::PAGES {
        assert_eq!(choose(&mut game, Command::Continue), Phase::Tale { tale: Tale::Opening, page });
    }
    for ward in Ward::all() {
        assert_eq!(
            (choose(&mut game, Command::Continue), game.ward()),
            (Phase::Playing, Some(ward))
        );
        assert!(!game.progress().trophies()[1]);
        assert_eq!(let_play(&mut game, Skill::Good, 180), Outcome::Won);
    }
    assert_eq!(choose(&mut game, Command::Continue), Phase::Tale { tale: Tale::Ending, page: 0 });
    assert_eq!(choose(&mut game, Command::SkipTale), Phase::Wards);
    assert_eq!(game.progress().trophies(), [true, true, false]);
    for ward in Ward::all() {
        choose(&mut game, Command::Play(ward));
        let text = std::fs::read_to_string(in_crate(&format!("runs/{}-hats.txt", ward.number())));
        text.unwrap().parse::<Tape>().unwrap().0.iter().for_each(|input| _ = game.step(input));
    }
    assert_eq!(game.progress().trophies(), [true; 3]);
}

#[test]
fn a_ward_opens_when_the_one_before_is_cleared() {
    let mut progress = Progress { has_seen_opening: true, ..Progress::default() };
    progress.wards.insert(ward(1), Record { best_ticks: Some(5000), ..Record::default() });
    let mut game = at_title(progress);
    assert_eq!(choose(&mut game, Command::Play(ward(3))), Phase::Title);
    assert_eq!(
        (choose(&mut game, Command::Continue), game.ward()),
        (Phase::Playing, Some(ward(2)))
    );
}

fn lift_then_staff() -> Game {
    let sketch = Sketch::hall(5.0).with("lift", 5.0, "to=3").with("lift", 30.0, "to=2");
    game_of(None, Some(sketch.with("enemy", 45.0, "").files()))
}

#[test]
fn capture_restarts_the_level_in_under_a_second() {
    let mut game = lift_then_staff();
    step_until(&mut game, ENTER, Event::Arrived(DoorKind::Lift));
    step_until(&mut game, RIGHT, Event::Captured);
    assert_eq!(game.outcome(), Outcome::Lost);
    assert!(step_until(&mut game, NOTHING, Event::Started) < 60);
    let run = game.run();
    assert_eq!((run.pedro.body.position.x, run.pedro.lives, run.clock), (5.0, 3, 0));
}

#[test]
fn the_assist_restarts_at_the_last_lift_with_the_clock_running() {
    let mut game = lift_then_staff();
    step_until(&mut game, ENTER, Event::Arrived(DoorKind::Lift));
    for falls in 1..=2 {
        step_until(&mut game, RIGHT, Event::Captured);
        let clock = game.run().clock;
        step_until(&mut game, Input { assist: true, ..NOTHING }, Event::Started);
        let run = game.run();
        assert_eq!((run.pedro.body.position.x, run.pedro.lives, run.clock), (30.0, 3, clock));
        assert_eq!(run.score.hits_taken, falls);
    }
}

#[test]
fn only_a_faster_run_replaces_the_time_and_the_ghost_which_retraces_it() {
    let mut game = game_of(Some(ward(1)), None);
    let mut places = Vec::new();
    for input in &Tape::of(ward(1)).0 {
        places.push(game.run().pedro.body.feet());
        let saves = game.step(input).contains(&Event::Asked(Request::Save));
        assert!(saves || game.outcome() != Outcome::Won);
    }
    let best = game.progress().wards[&ward(1)].clone();
    assert_eq!((best.best_ticks, best.best_rank), (Some(places.len() as u32), Some(Rank::S)));
    for clock in (0..places.len() - 8).step_by(4) {
        assert!(best.ghost.at(clock as f32).unwrap().0.distance(places[clock]) < 0.05);
    }
    choose(&mut game, Command::Restart);
    (0..600).for_each(|_| _ = game.step(&NOTHING));
    assert_eq!(let_play(&mut game, Skill::Good, 200), Outcome::Won);
    let after = &game.progress().wards[&ward(1)];
    assert_eq!((after.best_ticks, &after.ghost), (best.best_ticks, &best.ghost));
}

#[test]
fn a_hat_is_saved_at_once_and_kept_after_a_restart() {
    let mut game = game_of(Some(ward(1)), None);
    let tape: Tape = std::fs::read_to_string(in_crate("runs/1-hats.txt")).unwrap().parse().unwrap();
    tape.0.iter().find(|input| game.step(input).contains(&Event::Asked(Request::Save))).unwrap();
    choose(&mut game, Command::Restart);
    assert_eq!((game.progress().hats(), game.progress().cleared()), (1, 0));
}

#[test]
fn a_save_of_the_first_format_opens_and_survives_a_round_trip() {
    let progress: Progress = shared::data::parse("v1.ron", include_str!("samples/v1.ron")).unwrap();
    let record = &progress.wards[&ward(1)];
    assert_eq!(
        (record.best_ticks, record.best_rank, progress.hats()),
        (Some(5400), Some(Rank::A), 3)
    );
    assert_eq!(record.ghost.at(2.0).unwrap().0, glam::vec2(1.5, 4.0));
    assert_eq!(progress.trophies(), [true, false, false]);
    assert_eq!(shared::data::parse("", &ron::to_string(&progress).unwrap()), Ok(progress));
    assert!(shared::data::parse::<Progress>("", "(wards: {7: ()})").is_err());
}

#[test]
fn edited_tuning_applies_at_once_and_a_mistake_changes_nothing() {
    let edited = |to: &str| {
        let (_, tuning_file) = pedro::DATA[0];
        let text = tuning_file.replace("speed: 9,", to);
        DataFiles::new(pedro::DATA)
            .with_overrides(DataOverrides([("tuning.ron".into(), text)].into()))
    };
    let mut game = game_of(None, None);
    game.reload(&edited("speed: 5,")).unwrap();
    let error = game.reload(&edited("speed: -1,")).unwrap_err().to_string();
    assert_eq!(error, "tuning.ron:3: this number must be from 0 to 500");
    (0..20).for_each(|_| _ = game.step(&RIGHT));
    assert_eq!(game.run().pedro.body.velocity.x, 5.0);
}

#[test]
fn the_busiest_scene_is_crowded_and_the_good_bot_carries_on_from_it() {
    let mut game = game_of(Some(Ward::LAST), None);
    fixtures::open_busiest(&mut game);
    assert!(fixtures::crowd(game.run()).enemies >= 6);
    assert_eq!(let_play(&mut game, Skill::Good, 5), Outcome::Unfinished);
    assert_eq!(let_play(&mut game, Skill::Good, 120), Outcome::Won);
}

#[test]
fn the_caught_screen_shows_him_caught_a_second_later() {
    let mut game = game_of(None, None);
    fixtures::open(&mut game, Screen::Caught);
    (0..60).for_each(|_| _ = game.step(&Input::default()));
    assert_eq!(game.outcome(), Outcome::Lost);
}

#[test]
fn the_results_screen_shows_a_run_that_was_finished() {
    let mut game = game_of(None, None);
    fixtures::open(&mut game, Screen::Results);
    assert!(matches!(game.phase(), Phase::Results(_)));
    assert_eq!(game.progress().wards[&Ward::FIRST].best_ticks, Some(game.run().clock));
}

#[test]
fn each_page_of_both_tales_has_a_screen() {
    for page in 0..Tale::PAGES {
        let screens =
            [(Screen::Opening { page }, Tale::Opening), (Screen::Ending { page }, Tale::Ending)];
        for (screen, tale) in screens {
            assert!(Screen::ALL.iter().any(|&(_, listed)| listed == screen), "{screen:?}");
            let mut game = game_of(None, None);
            fixtures::open(&mut game, screen);
            assert_eq!(game.phase(), Phase::Tale { tale, page });
        }
    }
}
