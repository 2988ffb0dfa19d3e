//! Who gets a seat, who gets it back, and whom the host keeps out.

use super::wire::{CLEAR, HOST, Machine, STORM, Wire, code};
use crate::{
    game::{LobbyError, LobbyState, Network, Rejection},
    meta::Progress,
    state::{HostKey, LobbyCommand, NetMode, Phase, Seat, TransportError},
};

/// Starts a guest's profile in another program. The old one may still be running.
fn start_again(wire: &mut Wire, guest: usize) -> usize {
    let saved = wire.machines[guest].game.progress().clone();
    let token = 40 + wire.machines.len() as u64;
    wire.join(Machine::new("Beto", token, saved, &[]))
}

fn newcomer(wire: &mut Wire) -> usize {
    let token = 40 + wire.machines.len() as u64;
    wire.join(Machine::new("Eva", token, Progress::default(), &[]))
}

#[track_caller]
fn is_refused(wire: &mut Wire, guest: usize, why: Rejection) {
    wire.until(12.0, |it| {
        it.machines[guest].state() == LobbyState::Failed(LobbyError::Refused(why))
    });
}

#[track_caller]
fn gets_in(wire: &mut Wire, guest: usize) {
    wire.until(5.0, |wire| wire.machines[guest].state() == LobbyState::Inside);
}

fn members(wire: &Wire) -> usize {
    wire.host().game.lobby().roster.members.len()
}

#[test]
fn a_guest_killed_and_started_at_once_has_the_same_seat_in_the_lobby_a_stage_and_the_forge() {
    for phase in [Phase::Title, Phase::Stage, Phase::Forge] {
        let mut wire = Wire::lobby(3, STORM, &[]);
        if phase != Phase::Title {
            wire.descend();
        }
        if phase == Phase::Forge {
            wire.reach_the_forge();
        }
        let mut guest = 1;
        for _ in 0..2 {
            wire.machines[guest].is_unplugged = true;
            guest = start_again(&mut wire, guest);
            gets_in(&mut wire, guest);
            wire.until(3.0, |wire| wire.machines[guest].game.phase() == phase);
            let game = &wire.machines[guest].game;
            assert_eq!((members(&wire), game.lobby().own), (3, 1), "{phase:?}");
            assert!(phase == Phase::Title || game.local() == Seat::new(1));
            assert!(wire.host().game.halt().is_none());
        }
    }
}

#[test]
fn a_profile_open_in_two_programs_has_one_seat_and_the_newer_keeps_it() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    let newer = start_again(&mut wire, 1);
    is_refused(&mut wire, 1, Rejection::Replaced);
    wire.wait(8.0);
    assert_eq!((members(&wire), wire.machines[newer].state()), (2, LobbyState::Inside));
}

#[test]
fn a_guest_comes_back_to_its_first_host_and_to_no_other_who_has_the_code() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    let real = std::mem::replace(&mut wire.host_key, HostKey([2; 32]));
    wire.machines[1].is_unplugged = true;
    wire.wait(7.0);
    wire.machines[1].is_unplugged = false;
    wire.wait(7.0);
    assert!(matches!(wire.machines[1].state(), LobbyState::Rejoining { .. }));
    wire.machines[1].is_unplugged = true;
    let back = start_again(&mut wire, 1);
    wire.wait(7.0);
    assert_eq!(wire.machines[back].state(), LobbyState::Joining);
    wire.host_key = real;
    gets_in(&mut wire, back);
}

#[test]
fn a_guest_keeps_looking_and_says_why_until_it_is_in_or_cancels() {
    let mut wire = Wire::lobby(1, CLEAR, &[]);
    wire.machines[HOST].is_unplugged = true;
    let [patient, other] = [(); 2].map(|()| newcomer(&mut wire));
    wire.wait(150.0);
    let lobby = wire.machines[patient].game.lobby();
    assert_eq!((lobby.state, lobby.trouble), (LobbyState::Joining, Some(TransportError::NoLobby)));
    wire.request(other, LobbyCommand::Leave);
    wire.machines[HOST].is_unplugged = false;
    gets_in(&mut wire, patient);
    wire.wait(5.0);
    assert_eq!((members(&wire), wire.machines[patient].game.lobby().trouble), (2, None));
}

#[test]
fn a_removed_guest_is_paid_and_told_and_stays_out_after_a_restart() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.reach_the_forge();
    [0, 9, 1].into_iter().for_each(|place| wire.request(HOST, LobbyCommand::Remove(place)));
    is_refused(&mut wire, 1, Rejection::Removed);
    let removed = &wire.machines[1].game;
    assert!(removed.progress().ash > 0 && removed.way_back().is_none());
    assert_eq!((wire.host().game.halt(), wire.machines[2].state()), (None, LobbyState::Inside));
    let again = start_again(&mut wire, 1);
    is_refused(&mut wire, again, Rejection::Removed);
}

#[test]
fn a_locked_room_lets_in_only_those_who_have_been_in_it() {
    let mut wire = Wire::lobby(2, CLEAR, &[]);
    wire.request(HOST, LobbyCommand::Lock(true));
    wire.request(1, LobbyCommand::Lock(false));
    let eva = newcomer(&mut wire);
    is_refused(&mut wire, eva, Rejection::Locked);
    wire.machines[1].is_unplugged = true;
    wire.until(20.0, |wire| members(wire) == 1);
    let back = start_again(&mut wire, 1);
    gets_in(&mut wire, back);
    wire.request(HOST, LobbyCommand::Lock(false));
    wire.request(eva, LobbyCommand::Join(vec![NetMode::Local], code()));
    gets_in(&mut wire, eva);
}

#[test]
fn a_guest_looks_wherever_it_may_unless_the_invitation_names_a_relay() {
    use NetMode::{Internet, Lan, Local};
    let relay = || NetMode::Relay("relay.test".to_owned());
    let desktop = Network { allows_internet: true, ..Network::default() };
    assert_eq!(desktop.ways(None, Some("relay.test")), [Lan, relay(), Internet]);
    assert_eq!(desktop.ways(Some("relay.test"), None), [relay()]);
    assert_eq!(Network { is_browser: true, ..desktop }.ways(None, None), [Internet]);
    let told = |way| Network { only: Some(way), ..Network::default() };
    assert_eq!(told(Local).ways(None, None), [Local]);
    assert_eq!(told(relay()).ways(None, Some("relay.test")), [relay()]);
}
