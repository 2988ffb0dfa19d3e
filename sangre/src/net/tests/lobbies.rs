use std::time::Duration;

use glam::Vec2;

use super::{
    data,
    wire::{BUILD, CLEAR, HOST, Machine, STORM, Wire, code},
};
use crate::{
    game::{Lobby, LobbyError, LobbyState, Member, Network, Rejection},
    meta::Progress,
    net::{Identity, Session, channel::pack, message::Packet},
    state::Event,
    state::{BodyType, Command, Hero, Input, LobbyCommand, NetMode, Phase, Seat, Stick},
};

fn newcomer(name: &str) -> Machine {
    Machine::new(name, 99, Progress::default(), &[])
}

fn trouble_of(wire: &mut Wire, guest: usize) -> LobbyError {
    wire.until(5.0, |wire| matches!(wire.machines[guest].state(), LobbyState::Failed(_)));
    let LobbyState::Failed(error) = wire.machines[guest].state() else { unreachable!() };
    error
}

#[test]
fn nothing_is_asked_of_the_carrier_until_a_room_is() {
    let Machine { mut game, mut session, .. } = newcomer("Ana");
    for input in [Input::default(), Command::Again.into(), Input::default()] {
        session.step(&mut game, input, Duration::ZERO, &mut |_| {});
    }
    assert_eq!((game.phase(), session.outbox()), (Phase::Stage, vec![]));
}

#[test]
fn everyone_sees_who_is_in_with_their_class_readiness_and_delay() {
    let mut wire = Wire::lobby(4, STORM, &[]);
    wire.request(2, LobbyCommand::Ready(true));
    wire.wait(4.0);
    for (place, machine) in wire.machines.iter().enumerate() {
        let Lobby { roster, own, code: shown, .. } = machine.game.lobby();
        let row =
            |it: &Member| format!("{} {} {}", it.name, data().classes[it.hero.class].id, it.ready);
        let rows: Vec<_> = roster.members.iter().map(row).collect();
        let all = [
            "Ana monarca true",
            "Beto campesino false",
            "Cris prisionero true",
            "Dani monarca false",
        ];
        assert_eq!((rows, *own, *shown), (all.map(String::from).into(), place, Some(code())));
        assert!(
            roster.members[1..].iter().all(|it| (270..400).contains(&it.delay_ms)),
            "{roster:?}"
        );
    }
}

#[test]
fn the_group_descends_only_when_all_are_ready_and_each_as_they_chose() {
    let mut wire = Wire::lobby(3, CLEAR, &[]);
    let mut plan = wire.machines[1].game.plan().clone();
    plan.heroes[0] =
        Hero { class: data().classes.find("prisionero").unwrap(), spec: 1, body: BodyType::Woman };
    plan.danger = 4;
    wire.request(1, LobbyCommand::Choose(Box::new(plan.clone())));
    wire.request(1, LobbyCommand::Ready(true));
    wire.wait(0.5);
    wire.request(HOST, LobbyCommand::Start);
    assert_eq!(wire.host().game.phase(), Phase::Title);
    wire.descend();
    for (seat, machine) in wire.machines.iter().enumerate() {
        assert_eq!(
            (machine.game.local(), machine.game.names()),
            (Seat::new(seat), vec!["Ana", "Beto", "Cris"])
        );
        assert_eq!(
            (machine.expedition().players[1].hero, machine.expedition().plan.danger),
            (plan.heroes[0], 1)
        );
    }
}

#[test]
fn a_guest_brings_what_their_own_profile_has_earned() {
    let mut wire = Wire::lobby(1, CLEAR, &[]);
    let guest = wire.join(Machine::new("Beto", 2, Progress::sample(&data(), 0), &[]));
    wire.wait(1.0);
    wire.descend();
    let kit = wire.machines[guest].game.kit(wire.machines[guest].me().hero);
    assert!(!kit.modifiers.is_empty());
    assert_eq!(wire.host().expedition().plan.kits[guest], kit);
    assert_eq!(wire.host().expedition().plan.kits[HOST].modifiers, []);
}

#[test]
fn a_wrong_code_a_full_room_another_version_and_a_late_guest_are_each_told_why() {
    let mut wire = Wire::lobby(4, STORM, &[]);
    wire.machines.push(newcomer("Eva"));
    wire.request(4, LobbyCommand::Join(vec![NetMode::Local], "ACDEFHJKMNPT".parse().unwrap()));
    assert_eq!(trouble_of(&mut wire, 4), LobbyError::MistypedCode);
    wire.request(4, LobbyCommand::Join(vec![NetMode::Local], code()));
    assert_eq!(trouble_of(&mut wire, 4), LobbyError::Refused(Rejection::Full));

    let mut wire = Wire::playing(2, STORM, &[]);
    let late = wire.join(newcomer("Eva"));
    assert_eq!(trouble_of(&mut wire, late), LobbyError::Refused(Rejection::UnderWay));
    let mut other = newcomer("Fede");
    let me = Identity { name: "Fede".to_owned(), token: 5, build: BUILD + 1 };
    other.session = Session::new(me, Network::default(), &mut other.game);
    let other = wire.join(other);
    assert_eq!(trouble_of(&mut wire, other), LobbyError::Refused(Rejection::OtherVersion));
    assert_eq!((wire.host().game.lobby().roster.members.len(), wire.host().game.halt()), (2, None));
}

#[test]
fn any_two_versions_understand_a_knock_and_its_refusal() {
    assert_eq!(pack(&Packet::Handshake { build: 5, hello: vec![9] }), [0, 5, 1, 9]);
    assert_eq!(pack(&Packet::Rejected(Rejection::OtherVersion)), [1, 0]);
}

#[test]
fn a_name_is_one_short_plain_line_and_namesakes_are_numbered() {
    let mut wire = Wire::lobby(1, CLEAR, &[]);
    for (token, name) in
        (5..).zip(["\u{202e}{ $x }<b>\nÑu\u{7}\u{200b} and a good deal more", " \t", "Ana"])
    {
        wire.join(Machine::new(name, token, Progress::default(), &[]));
        wire.wait(0.5);
    }
    let members = &wire.machines[1].game.lobby().roster.members;
    let names: Vec<_> = members.iter().map(|member| member.name.as_str()).collect();
    assert_eq!(names, ["Ana", "{ $x }<b>Ñu and a go", "?", "Ana 4"]);
}

#[test]
fn after_the_results_the_group_is_back_in_its_room_and_can_go_again() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.command(HOST, Command::Abandon);
    wire.until_all(Phase::Results);
    wire.command(1, Command::ToTitle);
    wire.command(2, Command::Again);
    wire.command(HOST, Command::ToTitle);
    wire.wait(2.0);
    for machine in &wire.machines {
        let roster = &machine.game.lobby().roster;
        assert_eq!((machine.game.phase(), machine.state()), (Phase::Title, LobbyState::Inside));
        assert_eq!(
            (roster.members.len(), roster.is_ready(), machine.game.progress().expeditions),
            (3, false, 1)
        );
    }
    wire.descend();
    wire.protect();
    wire.machines[2].held.stick = Stick::new(Vec2::X);
    wire.wait(0.3);
    wire.machines[2].held.stick = Stick::default();
    wire.wait(2.0);
    assert!(
        wire.host().expedition().players[2].body.at.distance(wire.machines[2].me().body.at) < 0.05
    );
    assert_eq!(
        wire.machines[2].expedition().stage.map.tiles,
        wire.host().expedition().stage.map.tiles
    );
}

#[test]
fn one_who_leaves_the_room_frees_their_place() {
    let mut wire = Wire::lobby(4, CLEAR, &[]);
    wire.request(1, LobbyCommand::Leave);
    let eva = wire.join(newcomer("Eva"));
    wire.wait(1.0);
    assert_eq!(
        (wire.machines[1].state(), wire.machines[2].game.lobby().own),
        (LobbyState::Outside, 1)
    );
    assert_eq!(
        (wire.machines[eva].state(), wire.machines[eva].game.lobby().own),
        (LobbyState::Inside, 3)
    );
}

#[test]
fn a_guest_keeps_nothing_and_is_told_when_the_host_skips_ahead_or_grants() {
    for (sets, is_practice) in [
        (&[][..], false),
        (&[("stage", "2")], true),
        (&[("weapons", "guillotina")], true),
        (&[("objective", "altares")], true),
    ] {
        let mut wire = Wire::playing(2, CLEAR, sets);
        wire.reach_the_forge();
        wire.wait(1.0);
        let guest = &wire.machines[1];
        assert_eq!(guest.game.progress().ash == 0, is_practice, "{sets:?}");
        assert_eq!(guest.events.contains(&Event::JoinedPractice), is_practice, "{sets:?}");
    }
}
