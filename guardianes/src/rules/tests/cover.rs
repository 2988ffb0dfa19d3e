use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{FIRE, REST, Scenario, assert_near, walk};
use crate::{
    data::{Deed, Kind},
    rules::{Activity, Event, Mode},
};

#[test]
fn a_cube_stops_a_shot_but_not_in_the_five_waves() {
    let kills = |night: Scenario| {
        let cube = night.arena(night.0.data()).cubes[0].at;
        let across = cube.normalize().perp() * 2.5;
        let mut night = night.cowboy_at(cube - across).with(Kind::Alien, cube + across);
        night.tap(FIRE);
        night.kills
    };
    assert_eq!([Scenario::new(), Scenario::endless(), Scenario::night(2)].map(kills), [1, 0, 0]);
}

#[test]
fn hay_stops_his_feet_but_not_his_shots() {
    let mut night = Scenario::night(6).cowboy_at(vec2(4.0, 1.0)).with(Kind::Alien, vec2(4.0, 6.0));
    night.hold(walk(0.0, 1.0), 0.6);
    assert_near(night.cowboys[0].at.y, 3.0 - 0.45, 0.001);
    night.tap(FIRE);
    assert_eq!(night.kills, 1);
}

#[test]
fn he_slides_along_a_wall_without_catching_on_its_joints() {
    let mut night = Scenario::night(6).cowboy_at(vec2(9.0, 2.5));
    night.hold(walk(-1.0, 1.0), 1.5);
    assert!(night.cowboys[0].at.x < 9.0 - 1.4 * 6.0 * 0.707, "{}", night.cowboys[0].at);
}

#[test]
fn on_every_map_a_walker_of_any_size_finds_her_from_any_side() {
    for (number, kind) in (1..=10).flat_map(|it| [(it, Kind::Alien), (it, Kind::Boss)]) {
        for hour in 0..12u8 {
            let start = Vec2::from_angle((f32::from(hour) + 0.3) / 12.0 * TAU) * 15.0;
            let mut night = Scenario::night(number).with(kind, start);
            // As in the five waves, the boss only walks.
            (night.mode, night.enemies[0].speed) = (Mode::Story, 4.0);
            let seconds = night.until(REST, |event| matches!(event, Event::Attacked { .. }));
            assert!(seconds < 9.0, "night {number}: {kind:?} from {start} took {seconds} s");
        }
    }
}

#[test]
fn a_runner_that_rolls_into_a_cube_dies() {
    let mut night =
        Scenario::night(2).cowboy_at(vec2(4.0, 2.0)).with_arriving(Kind::Runner, vec2(4.0, -2.0));
    night.wait(0.7);
    night.hold(walk(1.0, 0.0), 0.4);
    night.until(REST, |event| matches!(event, Event::Crashed { .. }));
    assert_eq!((night.kills, night.count(Deed::Crash), night.count(Deed::Knockdown)), (1, 1, 0));
}

#[test]
fn a_runner_needs_a_run_up() {
    let mut night =
        Scenario::night(1).cowboy_at(vec2(4.0, 2.0)).with_arriving(Kind::Runner, vec2(4.0, 9.0));
    night.wait(1.0);
    assert_eq!(night.enemies[0].activity, Activity::Walking);
    night.until(REST, |event| matches!(event, Event::Charged { .. }));
}

#[test]
fn a_runner_does_not_see_the_cube_that_he_hides_behind() {
    let night = Scenario::night(2).cowboy_at(vec2(4.0, 2.3));
    let mut night = night.with_arriving(Kind::Runner, vec2(4.0, 14.0));
    night.until(REST, |event| matches!(event, Event::Crashed { .. }));
    assert_eq!((night.kills, night.count(Deed::Knockdown)), (1, 0));
}
