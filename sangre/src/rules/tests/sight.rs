use glam::Vec2;

use super::{Arena, assert_lasts};
use crate::{
    data::Loot,
    math::{Cell, DT, cell_of},
    rules::player::sight::{Pointer, Sight},
    state::{Event, Rank, Refusal, Seat, SeatInput, SiteKind, Tile},
};

fn pulse(arena: &mut Arena) {
    arena.send(SeatInput { astral: true, ..SeatInput::default() });
}

#[test]
fn the_pulse_lasts_1_point_6_seconds_and_is_paid_once() {
    let mut arena = Arena::bare("class=campesino");
    pulse(&mut arena);
    pulse(&mut arena);
    assert_lasts(arena.until(|arena| arena.players[0].charges.astral <= 0.0), 1.6 - DT);
    assert_eq!(arena.player().body.life, 90.0);
}

#[test]
fn the_pulse_costs_10_and_5_more_each_stage_up_to_60() {
    let mut arena = Arena::bare("");
    for (stage, cost) in [(1, 10.0), (2, 15.0), (5, 30.0), (11, 60.0), (20, 60.0)] {
        arena.renumber_stage(stage);
        assert_eq!(arena.pulse_cost(Seat::FIRST), cost);
    }
}

#[test]
fn the_pulse_never_kills() {
    let mut arena = Arena::bare("");
    arena.player().body.life = 10.0;
    pulse(&mut arena);
    assert_eq!((arena.players[0].body.life, arena.players[0].charges.astral), (10.0, 0.0));
    assert_eq!(
        arena.count(|event| matches!(event, Event::Refused { why: Refusal::NoLife, .. })),
        1
    );
}

#[test]
fn the_pulse_shows_all_that_matters_within_20_metres_through_walls() {
    let mut arena = Arena::bare("");
    (-29..=29).for_each(|south| _ = arena.wall(3, south, Tile::Hard));
    arena.call_bell();
    let (near, far) = (arena.near(19.0, 0.0), arena.near(21.0, 0.0));
    for at in [near, far] {
        arena.stage.map.set(cell_of(at) + Cell::Y, Tile::Gold);
        arena.drop_loot(Loot::Chest, 1.0, at);
        arena.place_site(SiteKind::Shrine, at);
        arena.place_site(SiteKind::Bell, at);
        arena.enemy("altar_sangre", Rank::Altar, at);
    }
    assert!(arena.revealed(Seat::FIRST).is_empty());
    pulse(&mut arena);
    let sights: Vec<Sight> = arena.revealed(Seat::FIRST).into_iter().map(|seen| seen.1).collect();
    use Sight::{Bell, Objective, Site, Vein};
    assert_eq!(
        sights,
        [Vein(Tile::Gold), Sight::Loot, Site(SiteKind::Shrine), Objective, Objective, Bell]
    );
}

#[test]
fn arrows_point_only_to_the_bell_and_to_teammates() {
    let mut arena = Arena::quiet("players=2 objective=prisioneros");
    let kinds = |arena: &Arena| {
        arena.pointers(Seat::FIRST).into_iter().map(|pointer| pointer.1).collect::<Vec<_>>()
    };
    assert_eq!(kinds(&arena), [Pointer::Teammate(Seat::new(1))]);
    arena.call_bell();
    assert_eq!(kinds(&arena), [Pointer::Bell, Pointer::Teammate(Seat::new(1))]);
}

#[test]
fn a_flare_lands_before_the_wall_lights_the_map_and_comes_back() {
    let mut arena = Arena::bare("");
    let wall = arena.wall(0, 4, Tile::Hard);
    (0..4).for_each(|_| arena.send(SeatInput { flare: true, ..SeatInput::default() }));
    assert_eq!(
        arena.count(|event| matches!(event, Event::Refused { why: Refusal::NoFlares, .. })),
        1
    );
    assert_eq!(cell_of(arena.stage.flares[0].at), wall - Cell::Y);
    assert!(arena.stage.map.is_explored(wall + Cell::Y * 5));
    arena.wait(26.0);
    assert_eq!((arena.stage.flares.len(), arena.players[0].charges.flares), (0, 1));
}

#[test]
fn the_map_clears_within_7_metres_of_a_player() {
    let mut arena = Arena::bare("");
    arena.hold(Vec2::X, 1.0);
    let explored = |south| arena.stage.map.is_explored(cell_of(arena.near(0.0, south)));
    assert!(explored(6.0) && !explored(8.0));
}
