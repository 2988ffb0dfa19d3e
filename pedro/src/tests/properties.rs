use std::sync::Arc;

use glam::Vec2;
use proptest::{
    collection::vec,
    prelude::{Strategy, TestCaseError, any, prop},
    prop_assert, proptest,
    test_runner::{Config, RngSeed},
};

use super::scenario::{NOTHING, Play, RIGHT, Sketch, attack, level_of};
use crate::{
    data::Act,
    level::Level,
    map::MapFiles,
    rules::{Input, Status},
};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// Keys, each held for some ticks and pressed on the first.
fn fumbling() -> impl Strategy<Value = Vec<(Input, u32)>> {
    let keys =
        (-1i8..=1, any::<[bool; 5]>()).prop_map(|(run, [jump, hold_jump, attack, roll, enter])| {
            Input { run, jump, hold_jump, attack, roll, enter, ..NOTHING }
        });
    vec((keys, 1u32..25), 1..60)
}

fn stays_out_of_solids(play: &mut Play, keys: &[(Input, u32)]) -> Result<(), TestCaseError> {
    for &(input, ticks) in keys {
        let held = Input { jump: false, attack: false, roll: false, ..input };
        for tick in 0..ticks {
            let body = play.tick(if tick == 0 { input } else { held }).pedro().body;
            prop_assert!(
                !body.is_in_front() || play.run.terrain().is_free(body.area()),
                "{body:?}"
            );
        }
    }
    Ok(())
}

/// Plays the keys, then lets go of them: he must never be in a solid, and must end up standing.
fn stays_free(mut play: Play, keys: &[(Input, u32)]) -> Result<(), TestCaseError> {
    stays_out_of_solids(&mut play, keys)?;
    let is_settled = |play: &Play| {
        play.run.status != Status::Playing || (play.pedro().grounded && play.pedro().roll.is_none())
    };
    prop_assert!((0..300).any(|_| is_settled(play.tick(NOTHING))), "{:?}", play.pedro());
    Ok(())
}

fn warren() -> Sketch {
    let rows = [
        "##########################",
        "#........#.......#.......#",
        "#........#.......#.......#",
        "#..--....#..###.....###..#",
        "#......###..#.....#......#",
        "#...#.......#..####..#...#",
        "#...####.####.....#..#.P.#",
        "#...........###..........#",
        "##########################",
    ];
    Sketch::of(&rows).area("wall", [6.0, 7.0, 1.0, 1.0], "side_A_zone=1 side_B_zone=1")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_input_leaves_him_in_a_solid_or_stuck_among_low_ceilings(keys in fumbling(), x in 0..4usize) {
        let mut level = warren().point("enemy", [2.0, 8.0], "kind=guard facing=right").files().level().unwrap();
        level.start = [[23.5, 8.0], [3.5, 8.0], [16.5, 8.0], [10.5, 6.0]].map(Vec2::from)[x];
        stays_free(Play::of(Arc::new(level)), &keys)?;
    }

    #[test]
    fn no_input_leaves_him_in_a_solid_anywhere_in_an_act(
        keys in fumbling(),
        act in prop::sample::select(Act::all().collect::<Vec<_>>()),
        place in any::<prop::sample::Index>(),
    ) {
        let mut level = Level::clone(&level_of(act));
        let places: Vec<_> = level.furniture.iter().map(|it| it.at).chain([level.start]).collect();
        level.start = *place.get(&places);
        stays_out_of_solids(&mut Play::of(Arc::new(level)), &keys)?;
    }

    #[test]
    fn a_mangled_map_never_panics(
        edits in vec((any::<prop::sample::Index>(), "[-0-9e.]{0,11}"), 1..4),
    ) {
        let text = include_str!("../../levels/template.tmx");
        let mut parts: Vec<&str> = text.split('"').collect();
        let numbers: Vec<_> = (0..parts.len()).filter(|&at| parts[at].parse::<f32>().is_ok()).collect();
        for (place, value) in &edits {
            parts[*place.get(&numbers)] = value;
        }
        if let Ok(level) = MapFiles::single("mangled.tmx", &parts.join("\"")).level() {
            let mut play = Play::of(Arc::new(level));
            play.hold(attack(RIGHT), 400);
            prop_assert!(play.feet().is_finite());
        }
    }
}
