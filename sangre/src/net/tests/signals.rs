use super::wire::{CLEAR, HOST, Machine, STORM, Wire};
use crate::{
    data::Loot,
    rules::loot::drops,
    state::{Event, Phrase, Refusal, Seat, Signal, Subject},
};

fn signals(machine: &Machine) -> Vec<Event> {
    let is_signal = |it: &&Event| matches!(it, Event::Pinged { .. } | Event::Said { .. });
    machine.events.iter().filter(is_signal).cloned().collect()
}

#[test]
fn in_a_storm_everyone_gets_each_ping_and_phrase_once() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.clear_the_ground();
    let (beto, cris) = (Seat::new(1), Seat::new(2));
    let at = wire.world().players[beto].body.at + glam::Vec2::X * 6.0;
    let uid = drops::place(&mut wire.world().stage, Loot::Key, 1.0, at).uid;
    wire.wait(1.5);
    let ping = wire.machines[1].expedition().ping_on_thing(beto, at).unwrap();
    for (machine, signal) in
        [(1, ping), (HOST, Signal::Say(Phrase::Coming)), (2, Signal::Say(Phrase::Thanks))]
    {
        wire.machines[machine].held.signal = Some(signal);
        wire.tick();
        wire.machines[machine].held.signal = None;
        wire.wait(1.5);
    }
    let sent = [
        Event::Pinged { seat: beto, at, subject: Subject::Loot(uid, Loot::Key) },
        Event::Said { seat: Seat::FIRST, phrase: Phrase::Coming },
        Event::Said { seat: cris, phrase: Phrase::Thanks },
    ];
    wire.machines.iter().for_each(|machine| assert_eq!(signals(machine), sent));
}

#[test]
fn the_host_holds_back_a_guest_who_signals_on_every_tick_and_tells_only_them() {
    let mut wire = Wire::playing(3, CLEAR, &[]);
    wire.protect();
    wire.machines[1].held.signal = Some(Signal::Say(Phrase::Help));
    wire.wait(5.0);
    let too_soon = Event::Refused { seat: Seat::new(1), why: Refusal::TooSoon };
    let heard = wire.machines.iter().map(|it| (signals(it).len(), it.events.contains(&too_soon)));
    assert_eq!(heard.collect::<Vec<_>>(), [(5, false), (5, true), (5, false)]);
}
