//! Two players, each in front of their own screens, joined in memory.

use std::time::Duration;

use egui::{Event, Key};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    meta::Progress,
    net::{Identity, Peer, Session, TransportCommand, TransportEvent},
    state::{NetMode, Phase, Seat, TransportError},
    testing::Shortcut,
};

const CODE: &str = "7KXD4MWAHT9E";

fn at_the_door(name: &str) -> Rig {
    let mut rig = Rig::with(Progress::default(), Some(Screen::Group));
    let me = Identity { name: name.to_owned(), token: name.len() as u64, build: 0 };
    rig.session = Some(Session::new(me, None, &mut rig.game));
    rig
}

impl Rig {
    fn outbox(&mut self) -> Vec<TransportCommand> {
        self.session.as_mut().unwrap().outbox()
    }

    fn receive(&mut self, transport_event: TransportEvent) {
        self.session.as_mut().unwrap().receive(&mut self.game, transport_event, Duration::ZERO);
    }

    fn write(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.to_owned())]);
        self.wait(0.1);
    }
}

/// Lets half a second pass, with messages going both ways.
fn talk(host: &mut Rig, guest: &mut Rig) {
    for _ in 0..15 {
        pass(host, guest);
        pass(guest, host);
    }
}

fn pass(from: &mut Rig, to: &mut Rig) {
    from.frame(Vec::new());
    for command in from.outbox() {
        match command {
            TransportCommand::Open(_) => {
                from.receive(TransportEvent::Opened(CODE.parse().unwrap()))
            }
            TransportCommand::Join(..) => [&mut *from, to]
                .into_iter()
                .for_each(|it| it.receive(TransportEvent::Connected(Peer(0)))),
            TransportCommand::Send(peer, bytes) => {
                to.receive(TransportEvent::Received(peer, bytes))
            }
            TransportCommand::Disconnect(_) | TransportCommand::Close => {
                to.receive(TransportEvent::Closed(Peer(0)))
            }
        }
    }
}

/// By keys alone.
fn at_the_forge() -> (Rig, Rig) {
    let (mut host, mut guest) = (at_the_door("Ana"), at_the_door("Beto"));
    host.focus_on("Abrir una sala");
    host.key(Key::Enter);
    talk(&mut host, &mut guest);
    assert!(host.sees("7KXD") && host.sees("Dicta el código"));
    guest.focus_on("Abrir una sala");
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| guest.key(key));
    guest.write(&CODE.to_lowercase());
    guest.key(Key::Enter);
    talk(&mut host, &mut guest);
    assert!(host.sees("Beto") && host.sees("Eligiendo") && host.sees("0 ms") && guest.sees("Ana"));
    guest.focus_on("¡A punto!");
    guest.key(Key::Enter);
    talk(&mut host, &mut guest);
    host.focus_on("Descender");
    host.key(Key::Enter);
    talk(&mut host, &mut guest);
    host.shortcut(Shortcut::Forge);
    talk(&mut host, &mut guest);
    assert_eq!((guest.game.phase(), guest.game.local()), (Phase::Forge, Seat::new(1)));
    (host, guest)
}

fn get_ready(rig: &mut Rig) {
    let texts = shared::locale::Texts::new(&crate::LOCALES, shared::locale::Lang::Es);
    rig.click(&texts.get("forge-ready"));
}

#[test]
fn two_players_meet_wait_for_each_other_at_the_forge_and_come_back_to_their_room() {
    let (mut host, mut guest) = at_the_forge();
    get_ready(&mut guest);
    talk(&mut host, &mut guest);
    assert_eq!(guest.game.phase(), Phase::Forge);
    get_ready(&mut host);
    talk(&mut host, &mut guest);
    assert_eq!((guest.game.phase(), guest.expedition().stage.number), (Phase::Stage, 2));
    host.shortcut(Shortcut::Lose);
    (0..8).for_each(|_| talk(&mut host, &mut guest));
    [&mut host, &mut guest].into_iter().for_each(|rig| rig.click("Volver a la sala"));
    talk(&mut host, &mut guest);
    assert!([host, guest].iter().all(|rig| rig.sees("7KXD") && rig.sees("Eligiendo")));
}

#[test]
fn a_guest_whose_host_quits_in_the_forge_is_told_over_the_results_and_at_the_door() {
    let (_, mut guest) = at_the_forge();
    guest.receive(TransportEvent::Closed(Peer(0)));
    guest.wait(1.0);
    assert!(guest.game.phase() == Phase::Results && guest.sees("cerró la sala"));
    guest.escape();
    assert!(guest.sees("Conservas todo"));
}

#[test]
fn a_slip_in_a_code_is_pointed_out_and_a_wrong_code_is_kept_to_be_mended() {
    let mut rig = at_the_door("Ana");
    rig.open("Entrar con un código");
    rig.write("7kxd-4mo");
    assert!(rig.hud.is_typing(&rig.game) && rig.sees("Ningún código lleva «O»"));
    rig.key(Key::Enter);
    assert_eq!(rig.outbox(), []);
    rig.write("wa ht9a");
    rig.key(Key::Enter);
    assert_eq!(
        rig.outbox(),
        [TransportCommand::Join(NetMode::Lan, "7KXD4MWAHT9A".parse().unwrap())]
    );
    rig.receive(TransportEvent::Failed(TransportError::NoLobby));
    rig.wait(0.1);
    assert!(rig.sees("No hay una sala con ese código"));
    rig.open("Entrar con un código");
    rig.key(Key::Backspace);
    rig.click("E");
    rig.key(Key::Enter);
    assert_eq!(
        rig.outbox().pop(),
        Some(TransportCommand::Join(NetMode::Lan, CODE.parse().unwrap()))
    );
}

#[test]
fn a_relay_is_asked_for_before_it_is_used() {
    let mut rig = at_the_door("Ana");
    rig.open("Relé propio");
    rig.open("Abrir una sala");
    assert_eq!(rig.outbox(), []);
    rig.write("10.0.0.7:3340");
    rig.open("Aceptar");
    rig.open("Abrir una sala");
    assert_eq!(rig.outbox(), [TransportCommand::Open(NetMode::Relay("10.0.0.7:3340".to_owned()))]);
}
