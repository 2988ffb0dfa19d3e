use super::wire::{CLEAR, HOST, Machine, STORM, Wire, code};
use crate::{
    game::{LobbyError, LobbyState, Rejection},
    math::Cell,
    meta::Progress,
    net::channel::pack,
    state::{Command, Deal, Event, LobbyCommand, NetMode, Phase, Player, Quest, Seat, Tile},
    testing::Shortcut,
};

fn belongings(player: &Player) -> Vec<u8> {
    pack(&(
        player.hero,
        player.wallet.purse,
        &player.build.upgrades,
        &player.build.perks,
        &player.build.gear,
        player.tally.walls,
    ))
}

/// Three players in stage 2, of whom the last has just lost their connection.
fn after_a_drop() -> Wire {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.world().players[2].tally.kills = 500;
    wire.reach_the_forge();
    (0..3).for_each(|machine| wire.command(machine, Command::Forge(Deal::Ready)));
    wire.until_all(Phase::Stage);
    wire.protect();
    wire.world().players[2].wallet.purse.gold = 77.0;
    wire.wait(1.0);
    wire.machines[2].is_unplugged = true;
    wire.until(4.0, |wire| wire.machines.iter().all(|machine| machine.game.halt().is_some()));
    wire
}

#[test]
fn a_drop_halts_everyone_with_a_notice_and_a_return_within_two_minutes_keeps_everything() {
    let mut wire = after_a_drop();
    let notices = wire
        .machines
        .iter()
        .map(|it| it.game.halt().map(|halt| (halt.name, halt.may_stop_waiting)));
    assert_eq!(
        notices.flatten().collect::<Vec<_>>(),
        [("Cris", true), ("Cris", false), ("", false)]
    );
    let (tick, kept) = (wire.world().stage.tick, belongings(&wire.world().players[2]));
    wire.wait(110.0);
    assert_eq!(wire.world().stage.tick, tick);
    assert!(wire.host().game.halt().is_some_and(|halt| halt.seconds_left < 10.0));
    wire.machines[2].is_unplugged = false;
    wire.until(6.0, |wire| wire.machines.iter().all(|machine| machine.game.halt().is_none()));
    wire.wait(1.0);
    let guest = &wire.machines[2];
    assert!(guest.expedition().stage.tick > tick && belongings(guest.me()) == kept);
    assert_eq!(guest.expedition().stage.map.tiles, wire.host().expedition().stage.map.tiles);
}

#[test]
fn after_two_minutes_the_others_go_on_and_the_lost_guest_is_paid() {
    let mut wire = after_a_drop();
    wire.wait(119.0);
    let lost = &wire.machines[2];
    assert_eq!(
        (lost.state(), lost.game.phase()),
        (LobbyState::Failed(LobbyError::HostLost), Phase::Results)
    );
    assert_eq!(
        (lost.game.progress().lifetime.kills, lost.game.progress().expeditions),
        (lost.me().tally.kills, 1)
    );
    for machine in &wire.machines[..2] {
        assert!(machine.game.halt().is_none() && machine.expedition().players[2].absent);
    }
}

#[test]
fn a_guest_whose_program_restarts_rejoins_and_is_not_paid_twice() {
    let mut wire = after_a_drop();
    wire.request(HOST, LobbyCommand::StopWaiting);
    let wall = Cell::new(2, 2);
    wire.world().stage.map.set(wall, Tile::Mud);
    wire.wait(3.0);
    assert!(wire.world().players[2].absent && wire.host().game.halt().is_none());
    let saved = wire.machines[2].game.progress().clone();
    assert!(saved.lifetime.kills >= 500);
    let back = wire.join(Machine::new("Cris", 42, saved, &[]));
    wire.wait(3.0);
    let guest = &wire.machines[back];
    assert_eq!(
        (guest.game.local(), guest.me().absent, guest.me().wallet.purse.gold >= 77.0),
        (Seat::new(2), false, true)
    );
    assert_eq!(guest.expedition().stage.map.tile(wall), Tile::Mud);
    wire.command(HOST, Command::Abandon);
    wire.wait(2.0);
    let guest = &wire.machines[back];
    assert_eq!(
        (guest.game.progress().lifetime.kills, guest.game.progress().expeditions),
        (guest.me().tally.kills, 1)
    );
}

#[test]
fn a_guest_who_leaves_is_paid_and_out_and_the_others_go_on_at_once() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.reach_the_forge();
    (0..2).for_each(|machine| wire.command(machine, Command::Forge(Deal::Ready)));
    wire.command(2, Command::Abandon);
    wire.until(2.0, |wire| wire.machines[1].game.phase() == Phase::Stage);
    let left = &wire.machines[2];
    assert_eq!((left.state(), left.game.phase()), (LobbyState::Outside, Phase::Results));
    assert!(left.game.progress().ash > 0 && wire.machines[1].expedition().players[2].absent);
    wire.command(2, Command::ToTitle);
    wire.request(2, LobbyCommand::Join(vec![NetMode::Local], code()));
    wire.until(3.0, |wire| {
        wire.machines[2].state() == LobbyState::Failed(LobbyError::Refused(Rejection::UnderWay))
    });
}

#[test]
fn a_host_who_quits_in_the_forge_costs_the_guests_nothing() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.reach_the_forge();
    let banked = wire.machines[1].game.progress().ash;
    wire.quit(HOST);
    wire.wait(0.2);
    for guest in &wire.machines[1..] {
        assert_eq!(
            (guest.state(), guest.game.phase()),
            (LobbyState::Failed(LobbyError::HostLeft), Phase::Results)
        );
        assert!(guest.events.contains(&Event::Request(shared::host::Request::Save)));
    }
    assert!(banked > 0 && wire.machines[1].game.progress().ash >= banked);
    wire.command(1, Command::ToTitle);
    wire.command(1, Command::Again);
    assert_eq!(wire.machines[1].expedition().players.len(), 1);
}

#[test]
fn a_guest_who_comes_back_to_an_expedition_that_is_over_is_paid_and_in_the_room() {
    let mut wire = after_a_drop();
    wire.command(HOST, Command::Abandon);
    wire.command(HOST, Command::ToTitle);
    wire.machines[2].is_unplugged = false;
    wire.until(8.0, |wire| wire.machines[2].game.phase() == Phase::Results);
    assert_eq!(
        (wire.machines[2].state(), wire.machines[2].game.progress().expeditions),
        (LobbyState::Inside, 1)
    );
}

#[test]
fn a_bell_that_rang_as_a_guest_s_program_died_is_paid_when_it_comes_back() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    wire.machines[1].is_unplugged = true;
    wire.shortcut(Shortcut::Forge);
    wire.wait(4.0);
    let saved = wire.machines[1].game.progress().clone();
    assert_eq!(saved.ash, 0);
    let back = wire.join(Machine::new("Beto", 42, saved, &[]));
    wire.wait(1.0);
    let (host, guest) = (&wire.host().game, &wire.machines[back].game);
    assert_eq!((guest.phase(), guest.progress().most_cleared), (Phase::Forge, 1));
    assert!(guest.progress().ash > 0 && guest.progress().coins == host.progress().coins);
}

#[test]
fn a_bell_that_the_host_never_knew_to_have_arrived_is_not_paid_again() {
    let mut wire = Wire::playing(2, STORM, &[]);
    wire.shortcut(Shortcut::Forge);
    wire.until(5.0, |wire| wire.machines[1].game.progress().coins > 0);
    wire.machines[1].is_unplugged = true;
    wire.wait(4.0);
    let saved = wire.machines[1].game.progress().clone();
    let back = wire.join(Machine::new("Beto", 42, saved.clone(), &[]));
    wire.until(5.0, |wire| wire.machines[back].game.phase() == Phase::Forge);
    let now = wire.machines[back].game.progress();
    assert_eq!((now.ash, now.coins, now.expeditions), (saved.ash, saved.coins, 1));
}

#[test]
fn a_namesake_is_not_given_the_seat_of_a_guest_who_dropped() {
    let mut wire = after_a_drop();
    let other = wire.join(Machine::new("Cris", 42, Progress::default(), &[]));
    wire.until(3.0, |wire| {
        wire.machines[other].state() == LobbyState::Failed(LobbyError::Refused(Rejection::UnderWay))
    });
}

#[test]
fn a_guest_who_is_away_at_the_last_bell_is_paid_the_win_on_coming_back() {
    for (seconds_away, restarts) in [(8.0, false), (60.0, false), (60.0, true)] {
        let mut wire = Wire::playing(2, STORM, &[]);
        wire.world().begin_stage(5);
        wire.until(5.0, |wire| wire.machines[1].expedition().stage.number == 5);
        wire.machines[1].is_unplugged = true;
        wire.shortcut(Shortcut::Win);
        wire.wait(1.0);
        wire.command(HOST, Command::ToTitle);
        wire.wait(seconds_away);
        wire.machines[1].is_unplugged = restarts;
        let saved = wire.machines[1].game.progress().clone();
        let back = if restarts { wire.join(Machine::new("Beto", 42, saved, &[])) } else { 1 };
        wire.until(10.0, |wire| wire.machines[back].game.phase() == Phase::Results);
        wire.until(10.0, |wire| wire.machines[back].state() == LobbyState::Inside);
        wire.wait(1.0);
        assert_eq!(wire.machines[back].game.progress().wins, 1);
    }
}

#[test]
fn a_group_can_try_a_contract_again_on_its_one_seed() {
    let mut wire = Wire::lobby(2, CLEAR, &[]);
    let host = &wire.host().game;
    let plan = host.plan_for(Quest::Contract(host.contracts()[0]), host.plan());
    wire.request(HOST, LobbyCommand::Choose(Box::new(plan)));
    for attempts in 1..=2 {
        wire.descend();
        assert!(matches!(wire.machines[1].expedition().plan.quest, Quest::Contract(_)));
        wire.command(HOST, Command::Abandon);
        wire.until_all(Phase::Results);
        (0..2).for_each(|machine| wire.command(machine, Command::ToTitle));
        assert_eq!(wire.machines[1].game.progress().expeditions, attempts);
    }
}
