use glam::Vec2;

use super::{
    data,
    wire::{CLEAR, HOST, STORM, Wire},
};
use crate::{
    data::{Loot, Sigil},
    math::{Cell, DT, cell_of},
    net::{
        TransportEvent,
        channel::pack,
        message::{self, InputBatch, Packet},
    },
    state::{Claim, Event, HeldSigil, Pickup, Seat, SeatInput, Stick, Tile, Uid},
};

#[test]
fn in_a_storm_a_guest_walks_exactly_as_the_host_does_with_no_delay() {
    let mut wire = Wire::playing(2, STORM, &[("class", "campesino")]);
    wire.clear_the_ground();
    let starts = [HOST, 1].map(|machine| wire.machines[machine].me().body.at);
    for tick in 0..150 {
        let stick = Stick::new(Vec2::from_angle((tick / 20) as f32 * 2.0));
        wire.machines.iter_mut().for_each(|machine| machine.held.stick = stick);
        wire.tick();
        let [host, guest] = [HOST, 1].map(|it| wire.machines[it].me().body.at - starts[it]);
        assert!(guest != Vec2::ZERO && guest.distance(host) < 0.02, "tick {tick}: {guest} {host}");
    }
    wire.machines[1].held.stick = Stick::default();
    wire.wait(1.5);
    assert!(
        wire.host().expedition().players[1].body.at.distance(wire.machines[1].me().body.at) < 0.02
    );
}

#[test]
fn a_guest_digs_through_rock_in_a_storm() {
    let mut wire = Wire::playing(2, STORM, &[]);
    wire.clear_the_ground();
    let wall = cell_of(wire.machines[1].me().body.at) + Cell::X * 2;
    (-3..=3).for_each(|aside| wire.world().stage.map.set(wall + Cell::Y * aside, Tile::Soft));
    wire.wait(1.0);
    wire.machines[1].held.stick = Stick::new(Vec2::X);
    wire.until(4.0, |wire| wire.host().expedition().players[1].body.at.x > wall.x as f32 + 2.0);
    assert!(wire.machines[1].events.contains(&Event::WallBroke { cell: wall, was: Tile::Soft }));
}

#[test]
fn a_guest_whom_the_host_moves_follows_without_a_jolt() {
    let mut wire = Wire::playing(2, STORM, &[]);
    wire.clear_the_ground();
    let to = wire.machines[1].me().body.at + Vec2::X * 3.0;
    (wire.world().players[1].body.at, wire.world().players[1].prediction.overridden) = (to, 0.6);
    for _ in 0..60 {
        wire.tick();
        assert!(wire.machines[1].me().body.at.distance(wire.machines[1].me().body.was) < 1.0);
    }
    assert!(
        [wire.machines[1].me(), &wire.host().expedition().players[1]].iter().all(|it| it
            .body
            .at
            .distance(to)
            < 0.02)
    );
}

#[test]
fn a_claim_to_be_faster_or_beyond_a_wall_gains_next_to_nothing() {
    for is_walled in [false, true] {
        let mut wire = Wire::playing(2, CLEAR, &[]);
        wire.clear_the_ground();
        let (start, peer) = (wire.machines[1].me().body.at, wire.peer_of(1));
        let wall = cell_of(start).x + 2;
        let map = &mut wire.world().stage.map;
        map.cells()
            .filter(|cell| is_walled && cell.x == wall)
            .for_each(|it| map.set(it, Tile::Hard));
        wire.machines[1].is_unplugged = true;
        for tick in 0..90 {
            let at = wire.host().expedition().players[1].body.at;
            wire.tap = Some(Vec::new());
            wire.wait(4.0 * DT);
            let told = wire.tapped(HOST).find_map(|message| match message {
                Packet::ToGuest(told) => told.snapshot,
                _ => None,
            });
            let lie =
                SeatInput { claim: Some(Claim::new(at + Vec2::X * 2.0)), ..SeatInput::default() };
            let correction = told.map(|snapshot| snapshot.input_ack.correction);
            let inputs =
                InputBatch { first: 1000 + 4 * tick, correction, inputs: vec![Some(lie); 4] };
            let message =
                message::ToHost { segment: Default::default(), host_tick: 0, seen: None, inputs };
            wire.deliver(HOST, TransportEvent::Received(peer, pack(&Packet::ToHost(message))));
        }
        let gained = wire.host().expedition().players[1].body.at.x - start.x;
        let most = if is_walled { 2.0 } else { 12.0 * data().tuning.player.speed / 2.0 };
        assert!(gained < most, "{gained}");
    }
}

#[test]
fn a_guest_s_pulse_sigil_and_click_are_applied_and_charged_by_the_host_once() {
    let mut wire = Wire::playing(2, STORM, &[]);
    wire.clear_the_ground();
    let world = wire.world();
    world.players[1].build.sigils =
        vec![HeldSigil { kind: Sigil::Compass, charge: 1.0, seconds_left: 0.0 }];
    let (uid, at) = (Uid(60_000), world.players[1].body.at + Vec2::X * 5.0);
    world.stage.pickups.push(Pickup { uid, loot: Loot::Key, at, was: at, ..Pickup::default() });
    let cost = world.pulse_cost(Seat::new(1)) + world.sigil_cost(Seat::new(1), Sigil::Compass);
    let life = world.players[1].body.life - cost;
    wire.machines[1].held =
        SeatInput { astral: true, sigils: [true, false], click: Some(uid), ..SeatInput::default() };
    wire.tick();
    wire.machines[1].held = SeatInput::default();
    wire.wait(3.0);
    let guest = &wire.machines[1];
    let uses = guest
        .events
        .iter()
        .filter(|it| matches!(it, Event::AstralPulse { .. } | Event::SigilUsed { .. }));
    assert_eq!((uses.count(), guest.me().wallet.keys), (2, 1));
    assert!(
        cost > 10.0 && (guest.me().body.life - life).abs() < 3.0,
        "{} {life}",
        guest.me().body.life
    );
    assert!(guest.me().body.at.distance(wire.host().expedition().players[1].body.at) < 0.05);
}
