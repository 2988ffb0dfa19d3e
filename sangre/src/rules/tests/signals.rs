//! Pings and phrases.

use glam::Vec2;

use super::Arena;
use crate::{
    data::Loot,
    math::{Cell, cell_of, centre_of},
    rules::loot::drops,
    state::{Event, Phrase, Rank, Refusal, Seat, SeatInput, Signal, Subject, Tile},
};

const FIRST: Seat = Seat::FIRST;
const HELP: Signal = Signal::Say(Phrase::Help);

impl Arena {
    /// The event that answers a signal.
    fn signal(&mut self, seat: Seat, signal: Signal) -> Event {
        self.heard.clear();
        self.send_from(seat, SeatInput { signal: Some(signal), ..SeatInput::default() });
        let is_answer = |it: &&Event| {
            matches!(it, Event::Pinged { .. } | Event::Said { .. } | Event::Refused { .. })
        };
        self.heard.iter().find(is_answer).unwrap().clone()
    }

    fn marked(&mut self, signal: Signal) -> (Vec2, Subject) {
        self.stage.director.signals_rested = Default::default();
        match self.signal(FIRST, signal) {
            Event::Pinged { at, subject, .. } => (at, subject),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_ping_ahead_takes_the_nearest_thing_that_is_faced_or_else_the_floor() {
    let mut arena = Arena::bare("players=2");
    arena.player().body.facing = Vec2::X;
    let [soul, chest, key, behind] = [(4.0, 0.0), (6.0, 2.0), (8.0, 0.0), (-5.0, 0.0)]
        .map(|(east, south)| arena.near(east, south));
    drops::place(&mut arena.stage, Loot::BlueSoul, 1.0, soul);
    drops::place(&mut arena.stage, Loot::Chest, 1.0, behind);
    arena.dummy(3.0, 0.0);
    let floor = centre_of(cell_of(arena.near(3.0, 0.0)));
    assert_eq!(arena.marked(arena.ping_ahead(FIRST)), (floor, Subject::Place));

    drops::place(&mut arena.stage, Loot::Key, 1.0, key);
    let uid = drops::place(&mut arena.stage, Loot::Chest, 1.0, chest).uid;
    assert_eq!(arena.marked(arena.ping_ahead(FIRST)), (chest, Subject::Loot(uid, Loot::Chest)));
}

#[test]
fn a_ping_finds_a_foe_that_has_moved_and_keeps_the_place_of_one_that_is_gone() {
    let mut arena = Arena::bare("players=2");
    let (seen, now) = (arena.near(5.0, 0.0), arena.near(5.0, 4.0));
    let foe = arena.dummy(5.0, 0.0);
    foe.rank = Rank::Elite;
    let subject = Subject::Enemy(foe.uid, foe.kind);
    let ping = arena.ping_on_thing(FIRST, seen + Vec2::X * 0.5).unwrap();
    arena.stage.enemies[0].at = now;
    assert_eq!(arena.marked(ping), (now, subject));
    arena.stage.enemies.clear();
    assert_eq!(arena.marked(ping), (centre_of(cell_of(seen)), Subject::Place));
}

#[test]
fn a_ping_names_a_buried_vein_only_during_a_pulse() {
    let mut arena = Arena::bare("players=2");
    let cell = arena.wall(5, 0, Tile::Iron);
    let ping = Signal::Ping { cell, thing: None };
    assert_eq!(arena.marked(ping).1, Subject::Vein(Loot::Iron));
    for (east, south) in [(4, 0), (6, 0), (5, 1), (5, -1)] {
        arena.wall(east, south, Tile::Soft);
    }
    assert_eq!(arena.marked(ping).1, Subject::Place);
    arena.player().charges.astral = 1.0;
    assert_eq!(arena.marked(ping).1, Subject::Vein(Loot::Iron));
}

#[test]
fn each_seat_may_signal_three_times_at_once_and_then_every_two_seconds() {
    let mut arena = Arena::bare("players=2");
    let passed = |arena: &mut Arena, seat, tries| {
        let refused = Event::Refused { seat, why: Refusal::TooSoon };
        (0..tries).filter(|_| arena.signal(seat, HELP) != refused).count()
    };
    assert_eq!(passed(&mut arena, FIRST, 10), 3);
    assert_eq!(passed(&mut arena, Seat::new(1), 10), 3);
    assert_eq!(passed(&mut arena, FIRST, 300), 5);
    arena.wait(20.0);
    assert_eq!(passed(&mut arena, FIRST, 10), 3);
}

#[test]
fn the_fallen_can_call_for_help() {
    let mut arena = Arena::bare("players=2");
    arena.player().body.life = 0.0;
    assert_eq!(arena.signal(FIRST, HELP), Event::Said { seat: FIRST, phrase: Phrase::Help });
}

#[test]
fn a_signal_is_refused_to_a_lone_player_and_off_the_map() {
    let refused = Event::Refused { seat: FIRST, why: Refusal::NotNow };
    assert_eq!(Arena::bare("").signal(FIRST, HELP), refused);
    let mut arena = Arena::bare("players=2");
    for x in [-1, arena.stage.map.side, i32::MAX, i32::MIN] {
        assert_eq!(
            arena.signal(FIRST, Signal::Ping { cell: Cell::new(x, 3), thing: None }),
            refused
        );
    }
    let beyond = arena.ping_on_place(Vec2::new(-40.0, 3.5));
    assert_eq!(arena.marked(beyond), (Vec2::new(0.5, 3.5), Subject::Place));
}
