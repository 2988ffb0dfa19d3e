//! A link that cannot carry all the snapshots.

use super::wire::{CLEAR, Weather, Wire};
use crate::{
    math::{DT, TICKS_PER_SECOND},
    net::message::Packet,
    state::LobbyCommand,
};

/// The bytes a second that the guest receives, and the mean of the seconds that its picture trails the host.
fn watch(wire: &mut Wire, seconds: u32) -> (f32, f32) {
    let (before, mut behind) = (wire.machines[1].session.bytes_in(), 0);
    for _ in 0..seconds * TICKS_PER_SECOND {
        wire.tick();
        let [host, guest] = [0, 1].map(|machine| wire.machines[machine].expedition().stage.tick);
        behind += host.saturating_sub(guest);
        assert!(wire.host().game.halt().is_none());
    }
    (
        (wire.machines[1].session.bytes_in() - before) as f32 / seconds as f32,
        behind as f32 * DT * DT / seconds as f32,
    )
}

#[test]
fn on_a_link_slower_than_the_snapshots_the_delay_stays_under_a_second() {
    let mut wire = Wire::playing(4, Weather { delay: 40.0, ..CLEAR }, &[("stage", "3")]);
    wire.protect();
    wire.let_bots_play();
    wire.wait(40.0);
    let (needed, _) = watch(&mut wire, 5);
    for share in [0.75, 0.5] {
        wire.weather.rate = needed * share;
        let (_, behind) = watch(&mut wire, 15);
        let trip = std::mem::take(&mut wire.longest_trip).as_secs_f32();
        println!(
            "at {share} of {needed} bytes a second: trips up to {trip} s, picture {behind} s behind"
        );
        assert!(trip < 1.0 && behind < 1.0);
    }
    wire.weather.rate = f32::INFINITY;
    wire.wait(6.0);
    let (received, behind) = watch(&mut wire, 5);
    assert!(received > needed * 0.75 && behind < 0.5, "{received} of {needed}, {behind} s behind");
}

#[test]
fn a_queue_that_both_ends_feed_drains() {
    let mut wire = Wire::playing(2, Weather { is_shared: true, ..CLEAR }, &[("stage", "3")]);
    wire.protect();
    wire.let_bots_play();
    wire.wait(40.0);
    wire.weather.rate = 12_000.0;
    wire.wait(15.0);
    wire.longest_trip = Default::default();
    watch(&mut wire, 15);
    assert!(wire.longest_trip.as_secs_f32() < 1.0, "{:?}", wire.longest_trip);
}

#[test]
fn a_long_round_trip_does_not_multiply_what_a_guest_sends() {
    let sent = [0.0, 500.0].map(|delay| {
        let mut wire = Wire::playing(2, Weather { delay, ..CLEAR }, &[]);
        wire.let_bots_play();
        wire.tap = Some(Vec::new());
        wire.wait(5.0);
        wire.tap.iter().flatten().filter(|it| it.0 == 1).map(|it| it.1.len()).sum::<usize>()
    });
    assert!(sent[1] < 2500 * 5 && sent[1] < sent[0] * 5 / 2, "{sent:?}");
}

#[test]
fn a_press_made_while_the_link_is_down_still_arrives() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    wire.weather.loss = 1.0;
    wire.machines[1].held.ability = true;
    wire.tick();
    wire.machines[1].held.ability = false;
    wire.wait(0.6);
    wire.weather.loss = 0.0;
    wire.wait(0.5);
    assert_eq!(wire.host().recorded.iter().filter(|input| input.0[1].ability).count(), 1);
}

#[test]
fn a_choice_made_again_before_its_answer_is_one_message() {
    let mut wire = Wire::lobby(2, Weather { delay: 500.0, ..CLEAR }, &[]);
    wire.wait(2.0);
    wire.tap = Some(Vec::new());
    (0..20).for_each(|_| wire.request(1, LobbyCommand::Ready(true)));
    wire.until(2.0, |wire| wire.host().game.lobby().roster.is_ready());
    let carried = wire.tapped(1).filter_map(|packet| match packet {
        Packet::ToHost(told) => Some(told.segment.messages.len()),
        Packet::Handshake { .. } | Packet::Rejected(_) | Packet::ToGuest(_) => None,
    });
    assert_eq!(carried.max(), Some(1));
}
