use glam::Vec2;
use guardianes::{
    game::Setup,
    rules::{Command, Input, Mode},
};
use proptest::{
    prelude::{Just, Strategy, any, prop},
    prop_assert, prop_assert_eq, prop_oneof, proptest,
    test_runner::{Config, RngSeed},
};

use super::{DATA, night, start};

/// An input, and the ticks for which it is held.
fn any_press() -> impl Strategy<Value = (Input, u32)> {
    let command = prop_oneof![
        40 => Just(None),
        20 => (0..5u8).prop_map(|card| Some(Command::Pick(card))),
        1 => Just(Some(Command::Again)),
        1 => Just(Some(Command::Title)),
        1 => Just(Some(Command::Nights)),
        1 => Just(Some(Command::Retry)),
        2 => Just(Some(Command::Start(Mode::Endless))),
        4 => (1..=10u8).prop_map(|number| Some(Command::Start(night(number)))),
    ];
    (any::<[f32; 2]>(), any::<[bool; 3]>(), command, 1..150u32).prop_map(
        |(walk, [fire, dash, build], command, ticks)| {
            (Input { walk: Vec2::from(walk).into(), fire, dash, build, command }, ticks)
        },
    )
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_play_keeps_the_night_sound_and_plays_back_the_same(
        seed: u64,
        first_wave in 1..40u32,
        presses in prop::collection::vec(any_press(), 1..60),
    ) {
        let setup = Setup { first_wave, ..Setup::quick(Mode::Endless, seed) };
        let (mut game, mut twin) = (start(&setup), start(&setup));
        for (input, ticks) in presses {
            for tick in 0..ticks {
                let input = Input { command: input.command.filter(|_| tick == 0), ..input };
                prop_assert_eq!(game.step(input), twin.step(input));
                let night = game.night();
                prop_assert!(night.life <= 100);
                let arena = night.arena(&DATA);
                prop_assert!(arena.is_free(night.cowboys[0].at, 0.44));
                prop_assert!(night.is_girl_aloft() || arena.is_free(night.girl, 0.44));
                prop_assert!(night.enemies.is_sorted_by(|a, b| a.id < b.id));
                for enemy in &night.enemies {
                    prop_assert!(enemy.hit_points > 0 && enemy.at.is_finite());
                    prop_assert!(!enemy.is_solid(&DATA) || arena.is_free(enemy.at, 0.3));
                }
            }
        }
        prop_assert_eq!(ron::to_string(&game).unwrap(), ron::to_string(&twin).unwrap());
    }
}
