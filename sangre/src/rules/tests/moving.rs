use glam::Vec2;

use super::{Arena, assert_lasts, assert_near};
use crate::{
    data::{Modifier, Stat},
    math::{Cell, DT, cell_of, centre_of},
    state::{Prop, Purse, Rank, Seat, Tile},
};

#[test]
fn speed_comes_and_goes_over_a_fifth_of_a_second() {
    let mut arena = Arena::bare("");
    assert_lasts(arena.hold_until(Vec2::X, |arena| arena.players[0].body.velocity.x >= 3.99), 0.2);
    assert_lasts(arena.until(|arena| arena.players[0].body.velocity == Vec2::ZERO), 0.2);
}

#[test]
fn a_diagonal_is_no_faster() {
    let mut arena = Arena::bare("");
    arena.hold(Vec2::ONE, 1.0);
    assert_near(arena.player().body.velocity.length(), 4.0, 0.02);
}

#[test]
fn facing_turns_right_round_without_a_jump() {
    let mut arena = Arena::bare("");
    for _ in 0..10 {
        let before = arena.player().body.facing;
        arena.hold(Vec2::NEG_Y, DT);
        assert!(before.angle_to(arena.player().body.facing).abs() < 0.45);
    }
    assert_near(arena.player().body.facing.y, -1.0, 1e-3);
}

#[test]
fn mud_slows() {
    let mut arena = Arena::bare("");
    (0..8).for_each(|east| _ = arena.wall(east, 0, Tile::Mud));
    arena.hold(Vec2::X, 1.0);
    assert_near(arena.player().body.velocity.x, 2.8, 0.02);
}

fn seconds_to_dig(arena: &mut Arena, tile: Tile) -> f32 {
    let cell = arena.wall(1, 0, tile);
    arena.hold_until(Vec2::X, |arena| arena.players[0].body.digging.is_some());
    arena.hold_until(Vec2::X, |arena| arena.stage.map.is_open(cell))
}

#[test]
fn hard_rock_takes_longer_than_soft_and_the_stat_shortens_both() {
    let mut arena = Arena::bare("");
    assert_lasts(seconds_to_dig(&mut arena, Tile::Soft), 0.55);
    assert_lasts(seconds_to_dig(&mut arena, Tile::Hard), 1.7);
    arena.boost(Modifier::Add(Stat::Digging, 1.0));
    assert_lasts(seconds_to_dig(&mut arena, Tile::Hard), 0.85);
}

#[test]
fn walking_along_a_wall_does_not_dig_it() {
    let mut arena = Arena::bare("");
    (-1..12).for_each(|east| _ = arena.wall(east, 1, Tile::Soft));
    arena.hold(Vec2::new(1.0, 0.4), 2.0);
    assert!(arena.stage.map.cracks.iter().all(|&crack| crack == 0.0));
}

#[test]
fn nothing_breaks_the_border() {
    let mut arena = Arena::bare("");
    arena.hold(Vec2::NEG_X, 20.0);
    let at = arena.player().body.at;
    arena.blast_walls(Seat::FIRST, at, 3.0, 2);
    assert_near(at.x, 1.3, 0.01);
    assert_eq!(arena.stage.map.tile(cell_of(at) - Cell::X), Tile::Border);
}

/// What each of many veins, broken by a blast far from the player, brings to the purse.
fn vein_pay(arena: &mut Arena, tile: Tile) -> Vec<f32> {
    let total = |arena: &mut Arena| {
        let Purse { gold, iron, blood } = arena.player().wallet.purse;
        gold + iron + blood
    };
    let pay = (0..60).map(|_| {
        let (before, cell) = (total(arena), arena.wall(12, 0, tile));
        arena.blast_walls(Seat::FIRST, centre_of(cell), 0.5, 1);
        arena.wait(1.5);
        (total(arena) - before).round()
    });
    let mut pay: Vec<f32> = pay.collect();
    pay.sort_by(f32::total_cmp);
    pay.dedup();
    pay
}

#[test]
fn a_vein_pays_by_its_kind_and_its_pay_flies_to_whoever_broke_it() {
    let mut arena = Arena::bare("class=prisionero");
    assert_eq!(vein_pay(&mut arena, Tile::Gold), [4.0, 5.0, 6.0, 7.0]);
    assert_eq!(vein_pay(&mut arena, Tile::Iron), [2.0, 3.0]);
    assert_eq!(vein_pay(&mut arena, Tile::Blood), [1.0, 2.0, 3.0]);
    arena.boost(Modifier::Add(Stat::Veins, 1.0));
    assert_eq!(vein_pay(&mut arena, Tile::Iron), [4.0, 6.0]);
}

#[test]
fn a_solid_prop_blocks_until_it_is_dug_and_a_torch_goes_with_its_wall() {
    let mut arena = Arena::bare("");
    let cell = cell_of(arena.near(1.0, 0.0));
    arena.stage.map.props = vec![
        Prop { cell, decor: 0, back: Cell::ZERO },
        Prop { cell: cell + Cell::Y, decor: 0, back: Cell::NEG_Y },
        Prop { cell: cell + Cell::X, decor: 0, back: Cell::ZERO },
    ];
    assert_lasts(seconds_to_dig(&mut arena, Tile::Prop), 0.9);
    assert_eq!(arena.stage.map.props.len(), 1);
}

#[test]
fn hundreds_go_round_a_wall_and_take_a_passage_once_it_is_dug() {
    let arrival = |dug: bool| {
        let mut arena = Arena::bare("").immortal();
        (-12..=12).for_each(|south| _ = arena.wall(3, south, Tile::Hard));
        for place in 0..200 {
            let at = arena.near(6.0 + (place % 10) as f32 * 0.6, (place / 10) as f32 * 0.6 - 6.0);
            arena.enemy("esqueleto", Rank::Horde, at);
        }
        arena.wait(1.0);
        if dug {
            let at = arena.near(3.0, 0.0);
            arena.blast_walls(Seat::FIRST, at, 1.1, 2);
        }
        let at = arena.player().body.at;
        let seconds = arena
            .until(|arena| arena.stage.enemies.iter().any(|enemy| enemy.at.distance(at) < 1.0));
        arena.wait(40.0);
        let map = &arena.stage.map;
        assert!(
            arena
                .stage
                .enemies
                .iter()
                .all(|enemy| map.is_open(cell_of(enemy.at)) && enemy.at.distance(at) < 9.0)
        );
        seconds
    };
    // The farthest rise again nearer, so the long way is not walked whole.
    assert!(arrival(false) > 4.0);
    assert!(arrival(true) < 3.0);
}

#[test]
fn enemies_on_one_spot_spread_out() {
    let mut arena = Arena::bare("").immortal();
    let at = arena.near(8.0, 0.0);
    (0..6).for_each(|_| _ = arena.enemy("zombi", Rank::Horde, at));
    arena.wait(10.0);
    for (place, one) in arena.stage.enemies.iter().enumerate() {
        assert!(arena.stage.enemies[..place].iter().all(|other| one.at.distance(other.at) > 0.3));
    }
}

#[test]
fn crows_fly_over_walls() {
    let mut arena = Arena::bare("");
    (-29..=29).for_each(|south| _ = arena.wall(3, south, Tile::Hard));
    let at = arena.near(6.0, 0.0);
    arena.enemy("cuervo", Rank::Horde, at);
    assert!(arena.until(|arena| arena.players[0].life_share() < 1.0) < 4.0);
}
