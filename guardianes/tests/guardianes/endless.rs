use std::collections::BTreeSet;

use guardianes::{
    data::Kind,
    game::{Game, Setup},
    rules::{Day, Event, Input, Mode, Phase},
};
use shared::host::Skill;

use super::{DATA, bot, play, quick, seeded_bot, start};

/// Who is planned for a wave, the first squad included.
fn roll_call(mode: Mode, seed: u64, first_wave: u32) -> (Game, Vec<Kind>) {
    let mut game = start(&Setup { first_wave, ..Setup::quick(mode, seed) });
    game.step(Input::default());
    let night = game.night();
    let kinds = night.enemies.iter().map(|it| it.kind).chain(night.coming.iter().map(|it| it.kind));
    let kinds = kinds.collect();
    (game, kinds)
}

#[test]
fn it_brings_every_kind_with_another_boss_in_every_fifth_wave() {
    let waves: Vec<_> = (1..=45).map(|wave| roll_call(Mode::Endless, 1, wave).1).collect();
    let first_with = |kind| waves.iter().position(|wave| wave.contains(&kind)).unwrap() + 1;
    assert_eq!([Kind::Runner, Kind::Armoured, Kind::Spitter].map(first_with), [2, 3, 4]);
    assert!([Kind::Mole, Kind::Sniper, Kind::Saucer].map(first_with).iter().all(|&it| it <= 8));
    assert_eq!(
        [Kind::Boss, Kind::Bull, Kind::Eye, Kind::Mothership].map(first_with),
        [5, 10, 15, 20]
    );
    assert!(first_with(Kind::Nest) > 5);
    for (number, wave) in (1..).zip(&waves) {
        // A nest or a boss has had no time to add to them.
        assert_eq!(wave.len(), 2 + 2 * number);
        assert_eq!(wave.iter().any(|kind| kind.is_boss()), number % 5 == 0);
    }
}

#[test]
fn every_five_waves_bring_a_new_twist_in_an_order_that_the_seed_picks() {
    let twists = |seed| {
        let game = quick(Mode::Endless, seed);
        (1..=45).map(|wave| game.night().setting_of(wave, &DATA)).collect::<Vec<_>>()
    };
    let order = twists(1);
    assert_eq!(order[0], None);
    assert!(order.chunks(5).all(|waves| waves == [waves[0]; 5]));
    assert_eq!(order.iter().collect::<BTreeSet<_>>().len(), 9);
    assert_ne!(order, twists(2));
}

#[test]
fn a_twist_changes_the_ground_under_a_night_in_play() {
    let mut game = start(&Setup { first_wave: 5, ..Setup::quick(Mode::Endless, 1) });
    let mut player = bot(Skill::Good);
    let is_twist = |event: &Event| matches!(event, Event::Twisted(_));
    assert!((0..20_000).any(|_| game.step(player(&game)).iter().any(is_twist)));
    let night = game.night();
    let map = &DATA.night(night.setting.unwrap()).map;
    assert_eq!((night.wave, night.girl), (6, map.girl));
    assert!(map.arena.is_free(night.cowboys[0].at, 0.44));
}

#[test]
fn a_day_gives_everyone_the_same_waves_and_first_cards_however_they_play() {
    let opening = |day, seed, skill| {
        let (mut game, mut player) = (quick(Mode::Daily(Day(day)), seed), seeded_bot(skill, seed));
        while game.night().phase.is_live() {
            game.step(player(&game));
        }
        assert!(matches!(game.night().phase, Phase::Choosing(_)));
        let (late, kinds) = roll_call(Mode::Daily(Day(day)), seed, 12);
        (game.night().phase.clone(), late.night().setting, kinds)
    };
    assert_eq!(opening(20_000, 1, Skill::Good), opening(20_000, 2, Skill::Masher));
    assert_ne!(opening(20_000, 1, Skill::Good), opening(20_001, 1, Skill::Good));
    assert_eq!([86_399, 86_400, -5].map(Day::at), [Day(0), Day(1), Day(0)]);
}

#[test]
fn the_score_is_kept_for_its_day_even_if_it_ends_in_mid_wave() {
    let mut game = quick(Mode::Daily(Day(20_000)), 1);
    play(&mut game, bot(Skill::Masher));
    let (score, progress) = (game.night().score.points, game.progress());
    assert!(score > 0 && game.records().score);
    assert_eq!((progress.best_score, &progress.daily), (score, &[(Day(20_000), score)].into()));
}
