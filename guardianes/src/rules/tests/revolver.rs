use glam::{Vec2, vec2};

use super::{FIRE, Scenario};
use crate::{
    data::Kind,
    rules::{Event, Input, Mode, Who},
};

#[test]
fn holding_fire_shoots_every_280_ms() {
    let mut night = Scenario::new();
    let shots: Vec<_> = (0..100).filter(|_| !night.tap(FIRE).is_empty()).collect();
    assert_eq!(shots, [0, 28, 56, 84]);
}

#[test]
fn tapping_is_no_faster_than_holding() {
    let mut night = Scenario::new();
    let mut tap_and_release = || [night.tap(FIRE), night.wait(0.01)].concat().len();
    assert_eq!((0..50).map(|_| tap_and_release()).sum::<usize>(), 4);
}

#[test]
fn a_shot_kills_the_nearest_alien_even_behind_him() {
    let mut night = Scenario::new()
        .cowboy_at(Vec2::ZERO)
        .with(Kind::Alien, vec2(0.0, 6.0))
        .with(Kind::Alien, vec2(0.0, -4.0))
        .with(Kind::Alien, vec2(5.0, 0.0));
    night.tap(FIRE);
    let left: Vec<_> = night.enemies.iter().map(|enemy| enemy.id.0).collect();
    assert_eq!((left, night.kills), (vec![0, 2], 1));
}

#[test]
fn a_shot_reaches_eight_units_and_no_further() {
    let shoot_at = |distance: f32| {
        Scenario::new().cowboy_at(Vec2::ZERO).with(Kind::Alien, Vec2::X * distance).tap(FIRE)
    };
    assert!(matches!(
        shoot_at(7.99)[..],
        [Event::Fired { .. }, Event::Hit { .. }, Event::Killed { .. }]
    ));
    assert_eq!(shoot_at(8.01), [Event::Fired { who: Who::First, target: None }]);
}

#[test]
fn the_boss_falls_to_the_eighth_shot() {
    let mut night = Scenario::in_wave(Mode::Story, 5).with(Kind::Boss, vec2(0.0, -6.0));
    assert_eq!(night.shots_in(Input::default(), 7.0 * 0.28), 7);
    assert_eq!(night.enemies[0].hit_points, 1);
    night.tap(FIRE);
    assert_eq!(night.kills, 1);
}
