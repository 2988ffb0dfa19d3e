use glam::{Vec2, vec2};

use super::{FIRE, REST, Scenario, assert_near, walk};
use crate::{
    data::{Deed, Kind},
    rules::{Event, Phase, Who},
};

fn seized() -> Scenario {
    let mut night = Scenario::night(4).with(Kind::Saucer, vec2(0.0, 13.0));
    night.until(FIRE, |event| *event == Event::Seized);
    night
}

#[test]
fn a_saucer_cannot_be_hurt_until_its_beam_is_on() {
    let night = seized();
    assert_eq!(night.enemies[0].hit_points, night.enemies[0].full_hit_points);
}

#[test]
fn a_saucer_that_reaches_the_rim_wins_the_night() {
    let mut night = seized();
    let seconds = night.until(REST, |event| *event == Event::Lost);
    assert_near(seconds, 1.3 + 15.5 / 1.5, 0.05);
    assert!(night.girl.abs_diff_eq(vec2(0.0, 15.5), 0.01) && night.is_girl_aloft());
    assert_eq!((night.life, night.count(Deed::SecondAloft)), (0, 10));
}

#[test]
fn a_saucer_is_shot_only_from_under_it_and_before_anything_else() {
    let mut night = seized().cowboy_at(vec2(0.0, -4.1)).with(Kind::Nest, vec2(-3.0, -4.0));
    assert_eq!(night.target(Who::First, night.0.data()).unwrap().kind, Kind::Nest);
    night = night.cowboy_at(vec2(0.0, -3.9));
    assert_eq!(night.target(Who::First, night.0.data()).unwrap().kind, Kind::Saucer);
}

#[test]
fn dropped_over_hay_she_lands_on_the_floor_and_runs_back() {
    let mut night = seized();
    night.wait(1.3 + 4.0);
    assert!(!night.arena(night.0.data()).is_free(night.girl, 0.1));
    (night.cowboys[0].at, night.enemies[0].hit_points) = (vec2(0.0, 8.0), 1);
    night.until(FIRE, |event| *event == Event::Freed);
    assert!(night.arena(night.0.data()).is_free(night.girl, 0.44));
    night.wait(4.0);
    assert_eq!((night.girl, night.life), (Vec2::ZERO, 100));
}

#[test]
fn nobody_can_strike_her_in_the_air() {
    let mut night = seized();
    night.wait(1.4);
    night = night.with(Kind::Alien, vec2(1.0, 0.0));
    night.wait(5.0);
    assert_eq!((night.life, night.phase == Phase::Lost), (100, false));
}

#[test]
fn a_sniper_knocks_him_down_from_afar_unless_a_cube_hides_him() {
    let knockdowns = |cowboy| {
        let mut night = Scenario::night(2).cowboy_at(cowboy).with(Kind::Sniper, vec2(0.0, 14.0));
        assert_near(night.until(FIRE, |event| matches!(event, Event::Sniped { .. })), 1.7, 0.02);
        night.count(Deed::Knockdown)
    };
    assert_eq!([vec2(9.0, 0.0), vec2(4.7, 2.2)].map(knockdowns), [1, 0]);
}

#[test]
fn a_mole_tunnels_under_hay_and_bites_where_no_shot_reaches() {
    let mut night = Scenario::night(6).cowboy_at(vec2(-1.5, 0.0)).with(Kind::Mole, vec2(8.0, 10.0));
    let seconds = night.until(FIRE, |event| matches!(event, Event::GirlHurt { .. }));
    assert_near(seconds, (vec2(8.0, 10.0).length() - 1.65) / 1.6 + 1.1, 0.05);
    assert_eq!(night.enemies[0].hit_points, 2);
}

#[test]
fn running_over_a_mound_brings_the_mole_up_to_be_shot() {
    let mut night = Scenario::night(6).cowboy_at(vec2(3.0, 0.0)).with(Kind::Mole, vec2(9.0, 0.0));
    night.until(walk(1.0, 0.0), |event| matches!(event, Event::Stomped { .. }));
    night.hold(FIRE, 0.6);
    assert_eq!((night.kills, night.count(Deed::EarlyStomp)), (1, 1));
}

#[test]
fn a_nest_hatches_aliens_that_give_no_score() {
    let mut night = Scenario::night(9).with(Kind::Nest, vec2(0.0, 13.0)).fighting();
    night.hold(FIRE, 20.0);
    assert_eq!(night.enemies[0].at, vec2(0.0, 13.0));
    assert_eq!((night.count(Deed::Brood), night.kills as usize + night.enemies.len()), (4, 9));
    assert!(night.kills > 0 && night.score.points == 0);
}
