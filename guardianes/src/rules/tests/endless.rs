use glam::{Vec2, vec2};

use super::{ENDLESS_GIRL, FIRE, REST, Scenario, walk};
use crate::{
    data::{Kind, Ticks},
    rules::{Activity, Event, Input, Mode, Pickup, Prize, Who},
};

fn runner_aiming_at_him() -> Scenario {
    let mut night = Scenario::endless().cowboy_at(vec2(0.0, -4.0));
    night = night.with_arriving(Kind::Runner, vec2(7.0, -4.0));
    night.wait(0.7);
    assert!(matches!(night.enemies[0].activity, Activity::Aiming { .. }));
    night
}

#[test]
fn a_runner_bowls_over_a_cowboy_who_stands_and_fires() {
    let mut night = runner_aiming_at_him();
    assert!(night.hold(FIRE, 1.5).contains(&Event::Stunned(Who::First)));
    assert_eq!(night.kills, 0);
    assert_eq!(night.shots_in(Input::default(), 1.0), 0);
}

#[test]
fn a_runner_that_misses_is_dizzy_and_can_be_shot() {
    let mut night = runner_aiming_at_him();
    night.hold(walk(0.0, -1.0), 0.4);
    assert!(!night.wait(1.5).contains(&Event::Stunned(Who::First)));
    assert!(matches!(night.enemies[0].activity, Activity::Dizzy(_)));
    night.tap(FIRE);
    assert_eq!(night.kills, 1);
}

#[test]
fn a_second_runner_cannot_keep_him_stunned() {
    let mut night = runner_aiming_at_him().with_arriving(Kind::Runner, vec2(-7.0, -4.0));
    assert_eq!(
        night.wait(4.0).iter().filter(|event| **event == Event::Stunned(Who::First)).count(),
        1
    );
}

#[test]
fn a_shield_stops_shots_from_the_front_only() {
    let kills_from = |cowboy| {
        let mut night = Scenario::endless().cowboy_at(cowboy).with(Kind::Armoured, vec2(0.0, 9.0));
        night.hold(FIRE, 0.6);
        night.kills
    };
    assert_eq!([vec2(1.0, 4.0), vec2(4.0, 9.0), vec2(0.0, 11.0)].map(kills_from), [0, 1, 1]);
}

#[test]
fn he_shoots_past_a_shield_at_what_he_can_hurt() {
    let mut night =
        Scenario::endless().with(Kind::Armoured, vec2(0.0, 5.0)).with(Kind::Alien, vec2(0.0, -7.0));
    night.tap(FIRE);
    assert_eq!(night.kills, 1);
}

#[test]
fn a_spitter_hurts_her_from_where_he_cannot_answer() {
    let mut night =
        Scenario::endless().cowboy_at(ENDLESS_GIRL - Vec2::Y).with(Kind::Spitter, vec2(0.0, -12.2));
    night.hold(FIRE, 11.0);
    assert_eq!((night.life, night.enemies[0].hit_points), (85, 2));
}

#[test]
fn prizes_land_away_from_her_and_never_in_the_five_waves() {
    let drops = |mut night: Scenario| {
        let girl = night.girl;
        night = night.cowboy_at(girl - Vec2::Y).with(Kind::Boss, girl + Vec2::X * 2.0);
        night.enemies[0].hit_points = 1;
        night.tap(FIRE);
        night.pickups.iter().map(|pickup| pickup.at.distance(girl).round()).collect::<Vec<_>>()
    };
    assert_eq!(drops(Scenario::endless()), [6.0]);
    assert_eq!(drops(Scenario::new()), []);
}

fn beside(prize: Prize) -> Scenario {
    let mut night = Scenario::endless();
    let at = night.cowboys[0].at;
    night.pickups.push(Pickup { prize, at, from: at, left: Ticks(900) });
    night
}

#[test]
fn a_heart_heals_her_but_not_past_full() {
    for (before, after) in [(50, 60), (95, 100)] {
        let mut night = beside(Prize::Heart);
        night.life = before;
        night.wait(0.01);
        assert_eq!(night.life, after);
    }
}

#[test]
fn bullets_double_his_fire_for_five_seconds() {
    let mut night = beside(Prize::Bullets);
    night.wait(0.01);
    assert_eq!(night.shots_in(Input::default(), 2.8), 20);
    night.wait(2.3);
    assert_eq!(night.shots_in(Input::default(), 2.8), 10);
}

#[test]
fn a_snowflake_stops_every_enemy_for_three_seconds() {
    let start = vec2(0.0, -10.0);
    let mut night = beside(Prize::Snowflake).with(Kind::Alien, start);
    night.wait(3.0);
    assert_eq!(night.enemies[0].at, start);
    night.wait(0.01);
    assert_ne!(night.enemies[0].at, start);
}

#[test]
fn a_prize_left_lying_is_gone_in_nine_seconds() {
    let mut night = beside(Prize::Heart).cowboy_at(vec2(0.0, -8.0));
    night.wait(8.99);
    assert_eq!(night.pickups.len(), 1);
    night.wait(0.01);
    assert_eq!(night.pickups.len(), 0);
}

#[test]
fn later_waves_bring_tougher_aliens_and_bosses() {
    let hit_points = |kind, wave| {
        Scenario::in_wave(Mode::Endless, wave).with(kind, Vec2::ZERO).enemies[0].hit_points
    };
    assert_eq!([8, 9, 12, 13].map(|wave| hit_points(Kind::Alien, wave)), [1, 2, 2, 3]);
    assert_eq!([5, 10, 15].map(|wave| hit_points(Kind::Boss, wave)), [36, 44, 52]);
}

#[test]
fn ten_kills_raise_the_multiplier_until_she_is_hurt() {
    let mut night = Scenario::endless();
    for _ in 0..12 {
        night = night.with(Kind::Alien, vec2(0.0, -5.0));
        night.hold(FIRE, 0.28);
    }
    assert_eq!((night.score.points, night.score.multiplier(night.0.data())), (10 * 10 + 2 * 20, 2));
    night = night.with(Kind::Alien, ENDLESS_GIRL + Vec2::X);
    night.until(REST, |event| matches!(event, Event::GirlHurt { .. }));
    assert_eq!((night.score.points, night.score.multiplier(night.0.data())), (140, 1));
}
