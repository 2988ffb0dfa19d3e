use hielo::{
    bot::Bot,
    data::{FreePool, IceKind},
    fixtures::{self, Screen},
    game::{Game, Handicap, Setup},
    rules::{Event, Input},
};
use shared::host::{Outcome, Skill};

use crate::scenario::{DATA, Scenario};

#[test]
fn the_bot_finishes_the_game_at_the_pace_meant() {
    let mut pool = Scenario::new();
    pool.let_the_bot_play(3.0 * 3600.0, |game| game.outcome() == Outcome::Won);
    let stats = pool.world().stats();
    assert_eq!(
        (pool.game.outcome(), stats.modules, stats.fish, stats.bones, stats.objects, stats.tools),
        (Outcome::Won, 6, 24, 14, 36, 5)
    );
    assert!(stats.module_seconds.iter().sum::<u64>() >= 5400, "{stats:?}");
    assert!((600..=1200).contains(&stats.module_seconds[0]), "{stats:?}");
    assert!((60..=180).contains(&stats.first_trip_seconds.unwrap()), "{stats:?}");
    assert_eq!(stats.trips_to_first_upgrade, Some(1));
    let rate = |index: usize| u64::from(DATA.modules[index].litres) / stats.module_seconds[index];
    assert!(rate(5) > 2 * rate(0), "the last module melts over twice as fast: {stats:?}");
    assert!(stats.module_seconds.iter().all(|&seconds| seconds <= 1800), "{stats:?}");
    assert!(stats.longest_wait_seconds <= 300 && stats.working_percent >= 70, "{stats:?}");
    pool.assert_sound();
}

/// A whole game with each handicap takes minutes, so this plays one free pool that has it all.
#[test]
fn the_bot_is_a_fifth_slower_with_one_width_or_with_no_gadgets() {
    let has_black = |seed: &u64| DATA.recipe(FreePool::Numbered(*seed)).ice[0].0 == IceKind::Black;
    let free_pool = (1..).find(has_black).map(FreePool::Numbered);
    let play = |handicap, seconds| {
        let mut pool = Scenario::from_setup(&Setup { free_pool, handicap, ..Setup::new(1) });
        pool.let_the_bot_play(seconds, |game| game.outcome() == Outcome::Won);
        pool.game.free_run().unwrap().result
    };
    let seconds = play(None, 900.0).unwrap().seconds() as f32;
    for (name, handicap) in Handicap::ALL {
        assert_eq!(play(Some(handicap), 1.2 * seconds), None, "{name} against {seconds} s");
    }
}

#[test]
fn the_first_trips() {
    let mut game = Game::new(&Setup::new(1), DATA.clone()).unwrap();
    let mut bot = Bot::new(Skill::Good, 1);
    let mut timeline = Vec::new();
    while game.world().tally.trips < 2 {
        for event in game.step(&bot.input(&game)) {
            let what = match event {
                Event::Collected(find) => format!("vacuums {}", find.name()),
                Event::Sold { litres } => format!("sells {litres} L"),
                Event::CaveOpened { .. } => "opens a cave".to_owned(),
                Event::LiftStarted
                | Event::HotTankEmptied
                | Event::VacuumTankFilled
                | Event::Bought(_) => format!("{event:?}"),
                _ => continue,
            };
            timeline.push(format!("{:3} s  {what}", game.world().ticks / 60));
        }
    }
    insta::assert_snapshot!(timeline.join("\n"));
}

#[test]
fn the_idle_bot_does_nothing() {
    assert_eq!(Bot::new(Skill::Idle, 1).input(&Scenario::new().game), Input::default());
}

#[test]
fn the_bot_keeps_the_busiest_scene_busy() {
    let mut pool = Scenario::new();
    fixtures::open(&mut pool.game, Screen::Busiest);
    let hot = pool.world().tanks.hot;
    pool.let_the_bot_play(0.8, |_| false);
    assert_eq!((pool.world().rays.len(), pool.world().gadgets.len()), (4, 3));
    pool.let_the_bot_play(4.2, |_| false);
    assert!(hot - pool.world().tanks.hot > 250);
    assert!(pool.world().balls.as_slice().len() > 350, "{}", pool.world().balls.as_slice().len());
    pool.assert_sound();
}
