use std::collections::BTreeSet;

use guardianes::{
    data::{Kind, NightNumber},
    game::{Game, Setup, SetupError},
    rules::{Command, Event, Mode, Phase},
};
use shared::host::{Entry, Skill};

use super::{DATA, bot, night, play, quick, start};

/// The nights were tuned on seeds under 100.
const FRESH_SEEDS: std::ops::Range<u64> = 5000..5004;

fn played(number: NightNumber, skill: Skill) -> impl Iterator<Item = Game> {
    FRESH_SEEDS.map(move |seed| {
        let mut game = quick(Mode::Night(number), seed);
        play(&mut game, bot(skill));
        game
    })
}

#[test]
fn the_good_bot_wins_each_night_at_least_half_the_time_in_two_to_four_minutes() {
    for number in NightNumber::all() {
        let wins = played(number, Skill::Good).filter(|game| game.night().phase == Phase::Won);
        let times: Vec<_> = wins.map(|game| game.night().clock.seconds()).collect();
        assert!(2 * times.len() >= FRESH_SEEDS.count(), "{number:?}");
        assert!(times.iter().all(|time| (120.0..240.0).contains(time)), "{number:?}: {times:?}");
    }
}

#[test]
fn the_masher_loses_every_night_from_the_third() {
    for number in NightNumber::all().skip(2) {
        assert!(played(number, Skill::Masher).all(|game| game.night().phase == Phase::Lost));
    }
}

#[test]
fn each_night_has_its_own_cover_and_together_they_have_every_kind() {
    let nights = || NightNumber::all().map(|number| DATA.night(number));
    let cover = |map: &guardianes::data::Map| -> BTreeSet<_> {
        map.arena
            .cubes
            .iter()
            .chain(&map.arena.bales)
            .map(|it| it.at.as_ivec2().to_array())
            .collect()
    };
    let covers: Vec<_> = nights().map(|night| cover(&night.map)).collect();
    for (index, one) in covers.iter().enumerate() {
        for other in &covers[..index] {
            assert!(2 * one.intersection(other).count() < one.union(other).count());
        }
    }
    let kinds: BTreeSet<_> = nights().flat_map(|it| it.waves.concat()).map(|it| it.kind).collect();
    assert_eq!(kinds, Kind::ALL.into());
    // Any twist may meet the bull or the Eye, whose answer is a cube.
    assert!(nights().all(|night| night.map.arena.cubes.len() >= 4));
}

#[test]
fn every_squad_s_place_is_marked_before_it_beams_in() {
    let (mut game, mut player) = (quick(night(1), 1), bot(Skill::Good));
    let mut marked = Vec::new();
    while game.night().wave < 4 {
        let now = game.night().clock.0;
        marked.extend(game.night().marked_gates(&DATA).into_iter().map(|(at, _)| (now, at)));
        for event in game.step(player(&game)) {
            let Event::Arrived { at, .. } = event else { continue };
            assert!(
                marked.iter().any(|&(when, gate)| now - when == 150 && gate.distance(at) < 4.5)
            );
        }
    }
}

#[test]
fn a_win_opens_the_next_night_and_the_endless_one() {
    let setup = Setup { entry: Entry::Title, unlocked: false, ..Setup::quick(Mode::Story, 1) };
    assert_eq!(
        Setup { mode: night(2), ..setup.clone() }.check(&DATA),
        Err(SetupError::NightLocked(2))
    );
    let mut game = start(&setup);
    assert_eq!(game.step(Command::Start(night(2))), []);
    game.step(Command::Start(night(1)));
    play(&mut game, bot(Skill::Good));
    assert_eq!([night(2), night(3), Mode::Endless].map(|it| game.is_open(it)), [true, false, true]);
    assert_eq!((game.progress().next_night().get(), game.progress().wins), (2, 0));
}

#[test]
fn stars_are_for_a_win_for_her_life_and_for_the_feat_and_a_worse_win_takes_none_away() {
    let mut game = quick(night(1), 1);
    let mut win_after_losing = |life: u32| {
        let mut good = bot(Skill::Good);
        game.step(Command::Again);
        play(&mut game, |game| {
            let night = game.night();
            // He lets the last alien at her.
            let is_last = night.wave == 5 && night.coming.is_empty() && night.enemies.len() == 1;
            let is_waiting = is_last && night.life > 100 - life;
            if is_waiting { Default::default() } else { good(game) }
        });
        (game.night().stars_won(&DATA), game.progress().nights[&NightNumber::FIRST].stars)
    };
    assert_eq!(win_after_losing(1), ([true, true, false], [true, true, false]));
    assert_eq!(win_after_losing(0), ([true; 3], [true; 3]));
    assert_eq!(win_after_losing(30), ([true, false, false], [true; 3]));
}

#[test]
fn a_lost_wave_can_be_tried_again_for_the_first_star_alone() {
    let (mut game, mut good) = (quick(night(1), 1), bot(Skill::Good));
    game.step(Command::Retry);
    play(&mut game, |game| if game.night().wave < 5 { good(game) } else { Default::default() });
    let lost_at = game.night().clock;
    game.step(Command::Retry);
    assert_eq!((game.night().wave, game.night().life), (5, 100));
    play(&mut game, bot(Skill::Good));
    let record = game.progress().nights[&NightNumber::FIRST];
    assert!(record.stars == [true, false, false] && record.best_time > lost_at);

    let mut story = quick(Mode::Story, 1);
    play(&mut story, |game| if game.night().wave < 2 { good(game) } else { Default::default() });
    assert_eq!(story.step(Command::Retry), []);
}
