//! Whole matches of two players.

use glam::Vec2;
use guardianes::{
    bot::Bots,
    camera::{Camera, lift},
    data::{Deed, Ticks},
    game::{Game, Page, Setup},
    rules::{Command, Input, Inputs, Mode, Night, Phase, Players},
};
use shared::host::{Entry, Skill};

use super::{DATA, night, start};

fn of_two(mode: Mode, seed: u64) -> Game {
    start(&Setup { players: Players::Two, ..Setup::quick(mode, seed) })
}

fn played(mut game: Game, skill: Skill, seed: u64) -> Game {
    let mut bots = Bots::new(skill, seed);
    for _ in 0..Ticks::from_seconds(1800.0).0 {
        if game.night().phase.is_over() {
            return game;
        }
        game.step(bots.inputs(&game));
    }
    panic!("the night did not end in half an hour");
}

fn nights(mode: Mode, skill: Skill, count: u64) -> Vec<Night> {
    (0..count).map(|seed| played(of_two(mode, seed), skill, seed).night().clone()).collect()
}

#[test]
fn a_second_player_joins_only_in_the_lobby_and_stays_from_night_to_night() {
    let mut game = start(&Setup { entry: Entry::Title, ..Setup::quick(Mode::Story, 1) });
    game.step(Command::Seat(Players::Two));
    assert_eq!(game.players(), Players::One);
    let way =
        [Command::Lobby, Command::Seat(Players::Two), Command::Title, Command::Start(night(1))];
    for command in
        way.into_iter().chain([Command::Lobby, Command::Seat(Players::One), Command::Again])
    {
        game.step(command);
    }
    assert_eq!((game.players(), game.page()), (Players::Two, None));
    for command in [Command::Title, Command::Lobby, Command::Seat(Players::One)] {
        game.step(command);
    }
    assert_eq!((game.players(), game.page()), (Players::One, Some(Page::Lobby)));
}

#[test]
fn both_start_on_free_ground_in_every_mode() {
    for mode in (1..=10).map(night).chain([Mode::Story, Mode::Endless]) {
        let game = of_two(mode, 1);
        let (night, [first, second]) = (game.night(), &game.night().cowboys[..]) else { panic!() };
        assert!(night.arena(&DATA).is_free(second.at, 0.44), "{mode:?}");
        assert!(second.at.distance(first.at).min(second.at.distance(night.girl)) > 0.9, "{mode:?}");
    }
}

#[test]
fn two_good_bots_win_larger_waves_for_the_profile_and_idle_ones_lose() {
    let game = played(of_two(Mode::Story, 1), Skill::Good, 1);
    assert_eq!((game.night().kills, game.progress().wins), (100, 1));
    assert!(nights(Mode::Story, Skill::Idle, 3).iter().all(|night| night.phase == Phase::Lost));
}

#[test]
fn the_endless_night_lasts_two_about_as_long_as_one() {
    let median = |nights: &[Night]| {
        let mut waves: Vec<_> = nights.iter().map(|night| night.wave).collect();
        waves.sort();
        waves[waves.len() / 2]
    };
    let good = nights(Mode::Endless, Skill::Good, 3);
    assert!((15..=28).contains(&median(&good)), "{}", median(&good));
    assert!(good.iter().any(|night| night.count(Deed::Rescue) > 0));
    assert!(median(&nights(Mode::Endless, Skill::Masher, 5)) <= 8);
}

#[test]
fn the_camera_keeps_both_and_the_girl_in_view_however_far_they_part() {
    for way in [Vec2::X, Vec2::Y, Vec2::ONE] {
        let mut game = of_two(Mode::Story, 1);
        game.set_no_damage(true);
        let mut camera = Camera::new(&game);
        let [first, second] = [way, -way].map(|way| Input { walk: way.into(), ..Input::default() });
        for _ in 0..400 {
            game.step(Inputs { first, second });
            camera.follow(&game);
            let night = game.night();
            for aspect in [390.0 / 844.0, 16.0 / 9.0, 2560.0 / 1080.0] {
                let lens = camera.lens(1.0, 0.0, aspect);
                let places = [night.cowboys[0].at, night.cowboys[1].at, night.girl];
                for point in places.into_iter().flat_map(|at| [lift(at, 0.0), lift(at, 2.0)]) {
                    let seen = lens.project(point).unwrap();
                    assert!(seen.abs().max_element() < 0.95, "{seen} at {aspect}");
                }
            }
        }
        assert!(game.night().cowboys[0].at.distance(game.night().cowboys[1].at) > 20.0);
        assert_eq!(camera.yaw(), 0.0);
    }
}
