//! How the horde closes in.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::{Arena, assert_near};
use crate::{
    math::{Cell, DT, cell_of, centre_of},
    state::{Activity, Map, Rank, Source, Tile},
};

#[test]
fn the_steady_stream_comes_from_every_side() {
    let mut arena = Arena::real("class=campesino").immortal().unarmed().on_bare_floor();
    arena.skip_to(200.0);
    let (here, mut octants) = (arena.near(0.0, 0.0), [0; 8]);
    for _ in 0..20 {
        arena.wait(0.5);
        for enemy in arena.stage.enemies.drain(..) {
            assert!(enemy.at.distance(here) > 7.0, "it rose in the player's face");
            octants[(((enemy.at - here).to_angle() + PI) / TAU * 8.0) as usize % 8] += 1;
        }
    }
    assert!(octants.iter().all(|&count| count > 0), "{octants:?}");
}

#[test]
fn a_pack_fans_out_on_its_way() {
    let mut arena = Arena::bare("class=campesino").immortal();
    for place in 0..10 {
        let at = arena.near(9.0 + 0.6 * place as f32, 0.0);
        arena.enemy("zombi", Rank::Horde, at);
    }
    arena.wait(4.0);
    let aside = || arena.stage.enemies.iter().map(|enemy| enemy.at.y);
    let width = aside().fold(f32::MIN, f32::max) - aside().fold(f32::MAX, f32::min);
    assert!(width > 5.0, "{width}");
    arena.wait(20.0);
    assert!(arena.stage.enemies.iter().all(|enemy| enemy.at.distance(arena.near(0.0, 0.0)) < 3.0));
}

#[test]
fn those_left_far_behind_rise_ahead_with_their_wounds() {
    let mut arena = Arena::bare("class=campesino").immortal();
    arena.hold(Vec2::X, 0.5);
    for place in 0..8 {
        let at = arena.near(-26.0, place as f32 - 4.0);
        arena.enemy("zombi", Rank::Horde, at).life = 1.0;
    }
    arena.hold(Vec2::X, 0.6);
    let here = arena.near(0.0, 0.0);
    assert_eq!(arena.stage.enemies.len(), 8);
    let ahead: Vec<f32> = arena.stage.enemies.iter().map(|enemy| enemy.at.x - here.x).collect();
    assert!(ahead.iter().sum::<f32>() / 8.0 > 2.0, "{ahead:?}");
    for enemy in &arena.stage.enemies {
        assert_eq!(enemy.life, 1.0);
        assert!(matches!(enemy.activity, Activity::Rising { .. }));
    }
}

#[test]
fn a_player_who_digs_soft_rock_outpaces_skeletons_in_the_tunnel() {
    let mut arena = Arena::bare("class=monarca");
    let start = cell_of(arena.stage.map.start);
    arena.stage.map = Map::filled(61, Tile::Soft);
    (-4..=0).for_each(|step| arena.stage.map.set(start + Cell::X * step, Tile::Floor));
    arena.enemy("esqueleto", Rank::Horde, centre_of(start - Cell::X * 4));
    arena.hold(Vec2::X, 10.0);
    assert!(arena.player().tally.walls > 10);
    assert_eq!(arena.player().tally.damage_taken, 0.0);
}

#[test]
fn the_crowd_is_the_median_within_10_metres_after_the_first_minute() {
    let mut arena = Arena::bare("class=campesino").immortal();
    for east in [3.0, 6.0, 9.9, 10.1] {
        arena.dummy(east, 0.0);
    }
    arena.skip_to(58.0);
    arena.wait(2.0 - DT);
    assert_eq!(arena.game.stats().crowd, [0]);
    arena.wait(4.5);
    arena.stage.enemies.clear();
    arena.wait(3.0);
    assert_eq!(arena.game.stats().crowd, [3]);
    arena.wait(3.0);
    assert_eq!(arena.game.stats().crowd, [0]);
}

#[test]
fn each_danger_brings_at_least_a_twelfth_more_life_and_numbers() {
    let at = |danger: u8| Arena::bare(&format!("danger={danger}")).pressure();
    assert_near(at(1).numbers, 1.0, 1e-6);
    for danger in 2..=5 {
        let (below, here) = (at(danger - 1), at(danger));
        assert!(here.life > below.life * 1.08 && here.numbers > below.numbers * 1.08, "{danger}");
    }
}

#[test]
fn all_of_the_first_stages_horde_leave_souls_and_fewer_of_the_later_ones() {
    let souls = |stage: u8| {
        let mut arena = Arena::bare(&format!("stage={stage}")).immortal();
        for _ in 0..200 {
            let at = arena.near(9.0, 0.0);
            arena.enemy("zombi", Rank::Horde, at);
            let last = arena.stage.enemies.len() - 1;
            arena.wound(last, 1e9, Source::default());
        }
        arena.stage.pickups.iter().filter(|pickup| pickup.loot.is_soul()).count()
    };
    assert!(matches!([1, 3, 5].map(souls), [200, 55..100, 5..40]));
}
