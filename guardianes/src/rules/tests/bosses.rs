use glam::{Vec2, vec2};

use super::{FIRE, REST, Scenario, assert_near, walk};
use crate::{
    data::{Attack, Deed, Kind},
    rules::{Event, Input, Who},
};

fn announced(mut night: Scenario, wanted: Attack) -> Scenario {
    night
        .until(REST, |event| matches!(event, Event::Announced { attack, .. } if *attack == wanted));
    night
}

fn hit_points_lost(night: &Scenario) -> u32 {
    night.enemies[0].full_hit_points - night.enemies[0].hit_points
}

#[test]
fn the_boss_of_the_five_waves_only_walks() {
    let mut night = Scenario::new().with(Kind::Boss, vec2(0.0, -10.0));
    assert_eq!(night.wait(15.0), []);
}

#[test]
fn every_blow_of_every_boss_comes_over_a_second_after_its_announcement() {
    for kind in Kind::ALL.into_iter().filter(|kind| kind.is_boss()) {
        let mut night = Scenario::night(2).cowboy_at(vec2(8.0, 3.0)).with(kind, vec2(5.0, 12.0));
        let (mut warned_at, mut blows) = (None, 0);
        for _ in 0..1500 {
            for event in night.tap(REST) {
                if let Event::Announced { .. } = event {
                    warned_at = Some(night.clock.seconds());
                } else if event == Event::Stunned(Who::First) {
                    assert!(night.clock.seconds() - warned_at.unwrap() > 1.0, "{kind:?}");
                    blows += 1;
                }
            }
        }
        assert!(blows > 0, "{kind:?}");
    }
}

#[test]
fn a_leap_lands_where_he_stood_and_hurts_her_if_that_was_beside_her() {
    let after_leap = |cowboy, escape: Input| {
        let night = Scenario::night(2).cowboy_at(cowboy).with(Kind::Boss, vec2(5.0, 12.0));
        let mut night = announced(night, Attack::Leap);
        night.until(escape, |event| matches!(event, Event::Landed { .. }));
        assert!(night.enemies[0].at.abs_diff_eq(cowboy, 0.01));
        (night.count(Deed::Knockdown), night.life)
    };
    assert_eq!(after_leap(vec2(0.0, -6.0), REST), (1, 100));
    assert_eq!(after_leap(vec2(0.0, -6.0), walk(1.0, 0.0)), (0, 100));
    assert_eq!(after_leap(Vec2::ZERO, walk(0.0, -1.0)), (0, 88));
}

#[test]
fn the_bull_can_be_shot_only_after_it_crashes() {
    let mut night =
        Scenario::night(2).cowboy_at(vec2(-4.0, 8.0)).with(Kind::Bull, vec2(-4.0, 13.0));
    night.hold(FIRE, 1.0);
    assert_eq!(hit_points_lost(&night), 0);
    night = announced(night, Attack::Charge);
    night.hold(walk(1.0, 0.0), 0.6);
    night.until(REST, |event| matches!(event, Event::Crashed { .. }));
    night.hold(FIRE, 5.0);
    assert_eq!(hit_points_lost(&night), 15);
}

#[test]
fn the_bull_runs_her_over_once_and_goes_on() {
    let night = Scenario::night(2).cowboy_at(vec2(-6.0, 2.0)).with(Kind::Bull, vec2(9.0, 2.0));
    let mut night = announced(night, Attack::Charge);
    night.until(REST, |event| *event == Event::Stunned(Who::First));
    assert_eq!(night.life, 88);
}

#[test]
fn a_cube_hides_him_from_the_glare_which_leaves_the_eye_open() {
    let after_glare = |cowboy| {
        let night = Scenario::night(2).cowboy_at(cowboy).with(Kind::Eye, vec2(6.0, 11.0));
        let mut night = announced(night, Attack::Glare);
        assert_near(night.until(FIRE, |event| matches!(event, Event::Glared { .. })), 2.4, 0.01);
        assert!(hit_points_lost(&night) == 0 && !night.enemies[0].is_shut());
        night.count(Deed::Knockdown)
    };
    assert_eq!([vec2(7.0, 4.0), vec2(3.6, 2.2)].map(after_glare), [1, 0]);
}

#[test]
fn bombs_follow_him_and_miss_him_if_he_runs() {
    let night =
        Scenario::night(2).cowboy_at(vec2(-9.0, -2.0)).with(Kind::Mothership, vec2(0.0, 11.0));
    let mut night = announced(night, Attack::Bombs);
    let events = night.hold(walk(1.0, 0.0), 3.2);
    assert_eq!(events.iter().filter(|it| matches!(it, Event::Landed { .. })).count(), 4);
    assert_eq!(night.count(Deed::Knockdown), 0);
}

#[test]
fn the_mothership_sends_a_saucer_from_a_marked_place() {
    let night =
        Scenario::night(2).cowboy_at(vec2(0.0, -6.0)).with(Kind::Mothership, vec2(0.0, 11.0));
    let mut night = announced(night.fighting(), Attack::Summon(1, Kind::Saucer));
    assert_eq!(
        night.marked_gates(night.0.data()),
        [(night.enemies[0].at.normalize() * 12.5, Kind::Saucer)]
    );
    night.until(REST, |event| *event == Event::Seized);
}

#[test]
fn a_boss_does_not_soak_up_the_shots_while_an_alien_is_at_her() {
    let target = |night: Scenario| {
        let girl = night.girl;
        let mut night = night.cowboy_at(girl - Vec2::Y * 3.0);
        night = night.with(Kind::Boss, girl - Vec2::Y * 5.0).with(Kind::Alien, girl + Vec2::X);
        night.wait(0.1);
        night.target(Who::First, night.0.data()).unwrap().kind
    };
    assert_eq!([Scenario::night(1), Scenario::new()].map(target), [Kind::Alien, Kind::Boss]);
}
