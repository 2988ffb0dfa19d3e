use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{GIRL, Scenario, assert_near, walk};
use crate::{data::Kind, rules::Activity};

#[test]
fn the_disc_is_32_across_and_he_cannot_leave_it() {
    let mut night = Scenario::new().cowboy_at(Vec2::ZERO);
    assert_eq!(night.0.data().arena.radius, 16.0);
    night.hold(walk(1.0, 0.0), 10.0);
    assert_near(night.cowboys[0].at.x, 16.0 - 0.45, 0.001);
}

#[test]
fn each_of_eight_cubes_stops_him() {
    let cubes = Scenario::new().0.data().arena.cubes.clone();
    assert_eq!(cubes.len(), 8);
    for cube in cubes {
        let mut night = Scenario::new().cowboy_at(cube.outward * 9.0);
        night.hold(walk(cube.outward.x, cube.outward.y), 1.5);
        assert_near(night.cowboys[0].at.length(), 12.6 - 0.95 - 0.45, 0.01);
    }
}

#[test]
fn he_cannot_walk_through_the_girl() {
    let mut night = Scenario::new().cowboy_at(Vec2::ZERO);
    night.hold(walk(0.0, 1.0), 2.0);
    assert_near(night.cowboys[0].at.distance(GIRL), 0.9, 0.001);
}

#[test]
fn a_diagonal_is_no_faster() {
    let mut night = Scenario::new();
    night.hold(walk(1.0, -1.0), 0.5);
    assert_near(night.cowboys[0].velocity.length(), 6.0, 0.01);
}

#[test]
fn from_anywhere_behind_a_cube_an_enemy_slides_round_it() {
    let cubes = Scenario::new().0.data().arena.cubes.clone();
    let behind = cubes.iter().flat_map(|cube| {
        let in_line = cube.at + (cube.at - GIRL).normalize() * 2.2;
        let along_face =
            (-5..=5i8).map(|step| cube.outward.rotate(vec2(14.4, f32::from(step) * 0.25)));
        along_face.chain([in_line])
    });
    for (start, kind) in behind.flat_map(|start| [(start, Kind::Alien), (start, Kind::Boss)]) {
        let mut night = Scenario::new().with(kind, start);
        let straight = (start.distance(GIRL) - 1.65) / night.enemies[0].speed;
        while night.enemies[0].activity == Activity::Walking {
            night.wait(0.01);
            let radius = night.0.data().enemy(kind).radius;
            assert!(night.0.data().arena.is_free(night.enemies[0].at, radius - 0.01));
            assert!(night.clock.seconds() < straight * 1.3, "{kind:?} from {start} is stuck");
        }
    }
}

#[test]
fn a_crowd_spreads_round_her_instead_of_piling_up() {
    let mut night = Scenario::new();
    for place in 0..6u8 {
        night =
            night.with(Kind::Alien, GIRL + Vec2::from_angle(f32::from(place) * TAU / 90.0) * 9.0);
    }
    night.life = u32::MAX;
    night.wait(20.0);
    for (index, one) in night.enemies.iter().enumerate() {
        assert!(night.enemies[..index].iter().all(|other| other.at.distance(one.at) > 0.7));
        assert!(matches!(one.activity, Activity::Attacking(_)));
    }
}

#[test]
fn the_boss_shoulders_him_aside_without_slowing() {
    let mut night = Scenario::new().cowboy_at(vec2(0.3, -3.0)).with(Kind::Boss, vec2(0.0, -5.0));
    night.wait(4.0);
    assert!(night.enemies[0].at.abs_diff_eq(vec2(0.0, -5.0 + 4.0 * 0.62), 0.001));
    assert!(night.cowboys[0].at.distance(night.enemies[0].at) > 1.18);
}
