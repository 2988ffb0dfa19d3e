//! Screens, restarts, records and saves.

use shared::{
    data::{DataFiles, DataOverrides},
    host::{Entry, Outcome, Request, Skill},
    save::SaveFormat,
};

use super::{
    scenario::{ENTER, NOTHING, RIGHT, Sketch, act},
    wards::{game_of, hats_tape, let_play},
};
use crate::{
    bot::Tape,
    data::{Act, DoorKind, Outfit, Ward},
    fixtures::{self, Screen},
    game::{Game, Phase, Setup, Tale},
    meta::{Progress, Record, WardRecord},
    rules::{Command, Event, Input, Rank},
};

fn ward(number: u8) -> Ward {
    number.try_into().unwrap()
}

fn at_title(progress: Progress) -> Game {
    let setup = Setup { entry: Entry::Title, ..Setup::of(progress) };
    Game::new(&setup, &DataFiles::new(crate::DATA)).unwrap()
}

pub fn choose(game: &mut Game, command: Command) -> Phase {
    game.step(&command.into());
    game.phase()
}

fn step_until(game: &mut Game, input: Input, event: Event) -> usize {
    1 + (0..3000).position(|_| game.step(&input).contains(&event)).expect("it happens")
}

#[test]
fn the_game_runs_from_the_opening_through_six_wards_to_the_ending() {
    let mut game = at_title(Progress::default());
    for page in 0..Tale::Opening.pages() {
        assert_eq!(choose(&mut game, Command::Continue), Phase::Tale { tale: Tale::Opening, page });
    }
    for act in Act::all() {
        assert_eq!((choose(&mut game, Command::Continue), game.act()), (Phase::Playing, Some(act)));
        assert!(!game.progress().trophies()[1]);
        assert_eq!(let_play(&mut game, Skill::Good, 180), Outcome::Won);
        if act.is_boss() {
            let card = Phase::Tale { tale: Tale::Truth(act.ward()), page: 0 };
            assert_eq!(choose(&mut game, Command::Continue), card);
        }
    }
    assert_eq!(choose(&mut game, Command::Continue), Phase::Tale { tale: Tale::Ending, page: 0 });
    assert_eq!(choose(&mut game, Command::SkipTale), Phase::Wards);
    assert_eq!(game.progress().trophies(), [true, true, false]);
    for (act, tape) in Act::all().filter_map(|act| Some((act, hats_tape(act)?))) {
        choose(&mut game, Command::Play(act));
        tape.0.iter().for_each(|input| _ = game.step(input));
    }
    assert_eq!(game.progress().trophies(), [true; 3]);
    assert!(game.progress().acts[&act("4-1")].unseen);
    assert_eq!(game.progress().worn(), Outfit::Crown);
}

#[test]
fn an_act_opens_when_the_one_before_is_finished() {
    let mut progress = Progress { has_seen_opening: true, ..Progress::default() };
    progress.acts.insert(Act::FIRST, Record { best_ticks: Some(5000), ..Record::default() });
    let mut game = at_title(progress);
    assert_eq!(choose(&mut game, Command::Play(act("1-3"))), Phase::Title);
    assert_eq!(choose(&mut game, Command::Ward(ward(2))), Phase::Title);
    assert_eq!(
        (choose(&mut game, Command::Continue), game.act()),
        (Phase::Playing, Some(act("1-2")))
    );
}

#[test]
fn a_whole_ward_is_won_only_with_its_boss() {
    let setup =
        Setup { act: Some(Act::FIRST), is_whole_ward: true, ..Setup::of(Progress::default()) };
    let mut game = Game::new(&setup, &DataFiles::new(crate::DATA)).unwrap();
    assert_eq!(let_play(&mut game, Skill::Good, 300), Outcome::Won);
    assert_eq!((game.act(), game.progress().cleared()), (Some(act("1-3")), 1));
}

#[test]
fn an_outfit_can_be_worn_once_its_hats_are_found() {
    let mut game = at_title(Progress {
        wards: [(ward(1), WardRecord { hats: [true; 3], ..WardRecord::default() })].into(),
        ..Progress::default()
    });
    assert_eq!(game.progress().worn(), Outfit::Colander);
    for (chosen, worn) in [(Outfit::Aerial, Outfit::Colander), (Outfit::Foil, Outfit::Foil)] {
        choose(&mut game, Command::Wear(chosen));
        assert_eq!(game.progress().worn(), worn);
    }
}

#[test]
fn the_clock_and_the_enemies_wait_for_the_first_input() {
    let mut game = game_of(None, Some(Sketch::hall(5.0).with("enemy", 8.0, "").files()));
    (0..300).for_each(|_| _ = game.step(&Input { assist: true, ..NOTHING }));
    assert_eq!((game.run().clock, game.outcome()), (0, Outcome::Unfinished));
    game.step(&RIGHT);
    step_until(&mut game, NOTHING, Event::Captured);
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
    let mut game = game_of(Some(Act::FIRST), None);
    let mut places = Vec::new();
    for input in &Tape::of(Act::FIRST).0 {
        places.push(game.run().pedro.body.feet());
        let saves = game.step(input).contains(&Event::Asked(Request::Save));
        assert!(saves || game.outcome() != Outcome::Won);
    }
    let best = game.progress().acts[&Act::FIRST].clone();
    assert_eq!((best.best_ticks, best.best_rank), (Some(places.len() as u32), Some(Rank::S)));
    for clock in (0..places.len() - 8).step_by(4) {
        assert!(best.ghost.at(clock as f32).unwrap().0.distance(places[clock]) < 0.05);
    }
    choose(&mut game, Command::Restart);
    (0..600).for_each(|_| _ = game.step(&Input::READY));
    Tape::of(Act::FIRST).0.iter().for_each(|input| _ = game.step(input));
    assert_eq!(game.outcome(), Outcome::Won);
    let after = &game.progress().acts[&Act::FIRST];
    assert_eq!((after.best_ticks, &after.ghost), (best.best_ticks, &best.ghost));
}

#[test]
fn a_hat_is_saved_at_once_and_kept_after_a_restart() {
    let mut game = game_of(Some(Act::FIRST), None);
    let tape = hats_tape(Act::FIRST).unwrap();
    tape.0.iter().find(|input| game.step(input).contains(&Event::Asked(Request::Save))).unwrap();
    choose(&mut game, Command::Restart);
    assert_eq!((game.progress().hats(), game.progress().cleared()), (1, 0));
}

#[test]
fn a_save_of_the_first_format_keeps_its_wards_hats_trophies_and_records() {
    let progress = Progress::from_save_text(include_str!("samples/v1.ron")).unwrap();
    let record = progress.earlier(ward(1)).unwrap();
    assert_eq!((record.best_ticks, record.best_rank), (Some(5400), Some(Rank::A)));
    assert_eq!(record.ghost.at(2.0).unwrap().0, glam::vec2(1.5, 4.0));
    assert_eq!(
        (progress.cleared(), progress.hats(), progress.trophies()),
        (1, 3, [true, false, false])
    );
    assert_eq!(["1-3", "2-1", "2-2"].map(|name| progress.is_open(act(name))), [true, true, false]);
    assert_eq!(Progress::from_save_text(&progress.to_save_text().unwrap()).unwrap(), progress);
}

#[test]
fn a_first_save_that_had_every_trophy_still_has() {
    let record = |ward| {
        format!("{ward}: (best_ticks: Some(9), best_rank: Some(A), hats: (true, true, true)),")
    };
    let text =
        format!("(version: 1, save: (wards: {{{}}}))", (1..=6).map(record).collect::<String>());
    let progress = Progress::from_save_text(&text).unwrap();
    assert_eq!((progress.trophies(), progress.next_act()), ([true; 3], Some(Act::FIRST)));
}

#[test]
fn a_save_of_the_second_format_opens_and_an_act_that_does_not_exist_is_refused() {
    let text = include_str!("samples/v2.ron");
    let progress = Progress::from_save_text(text).unwrap();
    assert!(progress.acts[&act("2-1")].unseen);
    assert_eq!((progress.next_act(), progress.maps.len()), (Some(act("2-2")), 1));
    assert!(Progress::from_save_text(&text.replace("2-1", "2-4")).is_err());
}

#[test]
fn edited_tuning_applies_at_once_and_a_mistake_changes_nothing() {
    let edited = |to: &str| {
        let (_, tuning_file) = crate::DATA[0];
        let text = tuning_file.replace("speed: 9,", to);
        DataFiles::new(crate::DATA)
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
    let mut game = game_of(Some(act("6-1")), None);
    fixtures::open_busiest(&mut game);
    let crowd = fixtures::crowd(game.run());
    assert!(crowd.enemies >= 2 && crowd.enemies + crowd.furniture >= 6, "{crowd:?}");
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
    assert_eq!(game.progress().acts[&Act::FIRST].best_ticks, Some(game.run().clock));
}

#[test]
fn each_page_of_both_tales_has_a_screen() {
    for page in 0..Tale::Opening.pages() {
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
