//! A link that cannot carry all the snapshots.

use super::wire::{CLEAR, Weather, Wire};
use crate::math::{DT, TICKS_PER_SECOND};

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
