use glam::{Vec2, vec2};

use super::{GIRL, Scenario, assert_near, walk};
use crate::{
    data::Kind,
    rules::{Event, Input, Mode, Phase},
};

fn distance_walked_in_a_second(kind: Kind, wave: u32) -> f32 {
    let start = vec2(0.0, -10.0);
    let mut night = Scenario::in_wave(Mode::Story, wave).with(kind, start);
    night.wait(1.0);
    assert_eq!(night.enemies[0].facing, Vec2::Y);
    night.enemies[0].at.distance(start)
}

#[test]
fn an_alien_walks_to_her_faster_in_each_wave() {
    for (wave, speed) in [(1, 1.12), (2, 1.19), (3, 1.26), (4, 1.33), (5, 1.40)] {
        assert_near(distance_walked_in_a_second(Kind::Alien, wave), speed, 0.001);
    }
}

#[test]
fn the_boss_walks_at_0_62() {
    assert_near(distance_walked_in_a_second(Kind::Boss, 5), 0.62, 0.001);
}

#[test]
fn an_enemy_stops_1_65_from_her() {
    for kind in [Kind::Alien, Kind::Boss] {
        let mut night = Scenario::new().with(kind, GIRL + vec2(2.0, 1.0));
        night.wait(2.0);
        assert_near(night.enemies[0].at.distance(GIRL), 1.65, 0.001);
    }
}

/// The ticks between her wounds, and their sizes.
fn blows(kind: Kind) -> Vec<(u32, u32)> {
    let mut night = Scenario::new().with(kind, GIRL + Vec2::X * 1.65);
    night.wait(0.01);
    let mut next_blow = || {
        let (clock, life) = (night.clock.0, night.life);
        while night.life == life {
            night.wait(0.01);
        }
        (night.clock.0 - clock, life - night.life)
    };
    vec![next_blow(), next_blow(), next_blow()]
}

#[test]
fn an_alien_takes_four_life_every_700_ms() {
    assert_eq!(blows(Kind::Alien), [(70, 4); 3]);
}

#[test]
fn the_boss_takes_ten_life_every_550_ms() {
    assert_eq!(blows(Kind::Boss), [(55, 10); 3]);
}

#[test]
fn at_no_life_the_night_is_lost_and_everything_stops() {
    let mut night = Scenario::new().with(Kind::Boss, GIRL + Vec2::X * 1.65);
    assert_eq!(night.life, 100);
    assert_eq!(night.wait(6.0).last(), Some(&Event::Lost));
    assert_eq!((night.life, &night.phase), (0, &Phase::Lost));

    let (clock, cowboy) = (night.clock, night.cowboys[0].at);
    assert_eq!(night.hold(Input { fire: true, ..walk(1.0, 0.0) }, 2.0), []);
    assert_eq!((night.clock, night.cowboys[0].at), (clock, cowboy));
}
