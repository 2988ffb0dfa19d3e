//! Two players, each in front of their own screens, joined in memory.

use std::time::Duration;

use egui::{Event, Key, OutputCommand};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    game::Network,
    meta::Progress,
    net::{Identity, Peer, Search, Session, TransportCommand, TransportEvent},
    state::{NetMode, Phase, Seat, TransportError},
    testing::Shortcut,
};

const CODE: &str = "7KXD4MWAHT9H";

fn at_the_door(name: &str) -> Rig {
    let mut rig = Rig::with(Progress::default(), Some(Screen::Group));
    let site = Some("https://games.test".to_owned());
    let network = Network { allows_internet: true, site, ..Network::default() };
    let me = Identity { name: name.to_owned(), token: name.len() as u64, build: 0 };
    rig.session = Some(Session::new(me, network, &mut rig.game));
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
    assert!(host.sees("7KXD") && host.sees("Pasa el código"));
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

fn search(ways: &[NetMode]) -> TransportCommand {
    TransportCommand::Join(Search { code: CODE.parse().unwrap(), ways: ways.to_vec(), host: None })
}

#[test]
fn a_slip_in_a_code_is_pointed_out_before_anyone_is_contacted() {
    let mut rig = at_the_door("Ana");
    rig.open("Entrar con un código");
    assert!(rig.sees("relés públicos"));
    rig.write("7kxd-4mo");
    assert!(rig.hud.is_typing(&rig.game) && rig.sees("Ningún código lleva «O»"));
    rig.write("wa ht9x");
    rig.key(Key::Enter);
    assert!(rig.sees("Uno de estos signos está mal") && rig.outbox().is_empty());
    rig.key(Key::Backspace);
    rig.write(&CODE[11..]);
    rig.key(Key::Enter);
    assert_eq!(rig.outbox(), [search(&[NetMode::Lan, NetMode::Internet])]);
    for (failure, words) in [
        (TransportError::NoLobby, "No hay una sala con ese código"),
        (TransportError::NoLookup, "No se puede buscar la sala"),
        (TransportError::Blocked, "Algo bloquea la conexión"),
    ] {
        rig.receive(TransportEvent::Failed(failure));
        rig.wait(0.1);
        assert!(rig.sees(words) && rig.sees("Seguimos buscando") && rig.sees("relés públicos"));
    }
    rig.open("Cancelar");
    assert_eq!(rig.outbox(), [TransportCommand::Close]);
}

#[test]
fn a_pasted_link_replaces_what_was_typed_and_is_looked_for_at_its_relay() {
    let mut rig = at_the_door("Ana");
    rig.open("Entrar con un código");
    rig.write("aaa");
    rig.write(&format!("https://games.test/sangre/#{CODE}@relay.test:3340"));
    assert!(rig.sees("relay.test:3340") && !rig.sees("relés públicos"));
    rig.key(Key::Enter);
    assert_eq!(rig.outbox(), [search(&[NetMode::Relay("relay.test:3340".to_owned())])]);
}

/// Presses the button, and returns what that puts on the clipboard.
fn copied_by(rig: &mut Rig, label: &str) -> Vec<OutputCommand> {
    rig.focus_on(label);
    let (key, modifiers) = (Key::Enter, Default::default());
    let press = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    rig.frame(vec![press(true), press(false)]);
    rig.output.platform_output.commands.clone()
}

#[test]
fn a_host_copies_the_code_and_the_link_hides_them_locks_the_room_and_removes_a_guest() {
    let (mut host, mut guest) = (at_the_door("Ana"), at_the_door("Beto"));
    host.open("Internet");
    host.open("Abrir una sala");
    talk(&mut host, &mut guest);
    assert_eq!(copied_by(&mut host, "Copiar"), [OutputCommand::CopyText(CODE.to_owned())]);
    host.open("Enlace");
    let link = format!("https://games.test/sangre/#{CODE}");
    assert_eq!(copied_by(&mut host, "Copiar el enlace"), [OutputCommand::CopyText(link.clone())]);
    host.escape();

    guest.open("Entrar con un código");
    guest.write(&link);
    guest.key(Key::Enter);
    talk(&mut host, &mut guest);
    assert!(guest.sees("7KXD") && !guest.sees("Ocultar") && !guest.sees("Expulsar"));
    ["Ocultar", "Echar llave"].into_iter().for_each(|label| host.open(label));
    talk(&mut host, &mut guest);
    for rig in [&host, &guest] {
        assert!(!rig.sees("7KXD") && !rig.sees("Enlace") && rig.sees("Sala con llave"));
    }
    host.open("Expulsar");
    assert!(host.asked[0].text.contains("Beto"));
    talk(&mut host, &mut guest);
    assert!(guest.sees("te expulsó de la sala") && !host.sees("Beto"));
}

#[test]
fn a_host_removes_a_guest_from_the_pause_menu() {
    let (mut host, mut guest) = at_the_forge();
    host.paused = true;
    host.wait(0.1);
    host.click("Grupo");
    host.click("Expulsar");
    talk(&mut host, &mut guest);
    assert!(guest.game.phase() == Phase::Results && guest.sees("te expulsó de la sala"));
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
