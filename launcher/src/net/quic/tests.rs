//! Real connections on loopback. Each test runs again in a network namespace with no route out, and
//! opens its sockets only there. Where none can be made it is skipped, but fails under CI.

use sangre::{
    HostKey, LobbyCode,
    net::{LONGEST_MESSAGE, Peer},
};
use std::{env, io::Write, process::Command, time::Instant};

use super::{keys::CodeKey, peers::MOST_WAITING, *};

const INSIDE: &str = "CUARTO_TEST_IS_SEALED";
const PATIENCE: Duration = Duration::from_secs(30);

fn sealed(name: &str, test: impl FnOnce()) {
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    let enter = || {
        let mut unshare = Command::new("unshare");
        unshare.args(["--net", "--map-root-user", "sh", "-c"]);
        unshare.args([r#"PATH="$PATH:/sbin" ip link set lo up && exec "$@""#, "sh"]);
        unshare
    };
    if !enter().arg("true").output().is_ok_and(|probe| probe.status.success()) {
        assert!(env::var_os("CI").is_none(), "no network namespace can be made");
        // Written past the test runner, which would hide it.
        _ = writeln!(std::io::stderr(), "SKIPPED {name}: no network namespace can be made");
        return;
    }
    let program = env::current_exe().unwrap();
    let output = enter().arg(program).arg(name).env(INSIDE, "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}

fn join(code: LobbyCode, host: Option<HostKey>) -> Transport {
    transport(Errand::Join(Search { code, ways: vec![NetMode::Local], host }))
}

fn open() -> (Transport, LobbyCode) {
    let mut host = transport(Errand::Open(NetMode::Local));
    let opened = |event| if let TransportEvent::Opened(code) = event { Some(code) } else { None };
    let code = await_event(&mut host, opened);
    (host, code)
}

fn transport(errand: Errand) -> Transport {
    Transport { worker: Some(Worker::start(errand).unwrap()), closing: None, failure: None }
}

/// Takes events until `pick` finds what it wants.
fn await_event<T>(
    transport: &mut Transport,
    mut pick: impl FnMut(TransportEvent) -> Option<T>,
) -> T {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) =
            transport.poll(Duration::from_millis(50)).into_iter().find_map(&mut pick)
        {
            return found;
        }
    }
    panic!("the news never came");
}

struct Guest {
    transport: Transport,
    host: Peer,
    /// As the host knows it.
    peer: Peer,
}

impl Guest {
    fn send(&mut self, message: Vec<u8>) {
        self.transport.execute(TransportCommand::Send(self.host, message));
    }
}

fn room_of_three() -> (Transport, [Guest; 2]) {
    let (mut host, code) = open();
    let came =
        |events| if let TransportEvent::Connected(peer) = events { Some(peer) } else { None };
    let guests = [(); 2].map(|()| {
        let mut transport = join(code, None);
        Guest {
            host: await_event(&mut transport, came),
            peer: await_event(&mut host, came),
            transport,
        }
    });
    (host, guests)
}

#[test]
fn a_message_one_byte_too_long_cuts_off_its_sender_alone() {
    sealed("a_message_one_byte_too_long_cuts_off_its_sender_alone", || {
        let (mut host, [mut rude, mut polite]) = room_of_three();
        rude.send(vec![1; LONGEST_MESSAGE + 1]);
        assert!(await_event(&mut host, Some) == TransportEvent::Lost(rude.peer));
        assert_eq!(await_event(&mut rude.transport, Some), TransportEvent::Lost(rude.host));

        let longest = vec![2; LONGEST_MESSAGE];
        polite.send(longest.clone());
        assert!(await_event(&mut host, Some) == TransportEvent::Received(polite.peer, longest));
    });
}

#[test]
fn a_flood_is_dropped_and_crowds_out_no_other_guest() {
    sealed("a_flood_is_dropped_and_crowds_out_no_other_guest", || {
        let (mut host, [mut rude, mut polite]) = room_of_three();
        (0..20 * MOST_WAITING).for_each(|_| rude.send(vec![1; 8]));
        // Events that are kept hold their permits, as they do while the game is busy.
        let events = &host.worker.as_ref().unwrap().events;
        let next = || events.recv_timeout(PATIENCE).unwrap();
        let waiting: Vec<QueuedEvent> = (0..MOST_WAITING).map(|_| next()).collect();

        polite.send(vec![2]);
        assert_eq!(next().0, TransportEvent::Received(polite.peer, vec![2]));
        rude.transport.execute(TransportCommand::Close);
        assert_eq!(next().0, TransportEvent::Closed(rude.peer));

        drop(waiting);
        polite.send(vec![3]);
        assert_eq!(await_event(&mut host, Some), TransportEvent::Received(polite.peer, vec![3]));
    });
}

fn found(guest: &mut Transport) -> Result<HostKey, TransportError> {
    await_event(guest, |event| match event {
        TransportEvent::Found(host) => Some(Ok(host.key)),
        TransportEvent::Failed(failure) => Some(Err(failure)),
        _ => None,
    })
}

/// Someone who knows the code answers for this host on a beacon of their own, with nothing behind it.
fn false_beacon(code: LobbyCode, host: iroh::EndpointId, port: u16) {
    let socket = std::net::UdpSocket::bind(("127.0.0.1", port)).unwrap();
    socket.set_nonblocking(true).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let answer = async move {
        let socket = tokio::net::UdpSocket::from_std(socket).unwrap();
        lan::answer_calls(socket, CodeKey::of(code), host).await;
    };
    thread::spawn(move || runtime.block_on(answer));
}

#[test]
fn knowing_the_code_does_not_lure_a_guest_from_its_host() {
    sealed("knowing_the_code_does_not_lure_a_guest_from_its_host", || {
        // The first ports are called first, so these two answer before the host does.
        let taken = [0, 1].map(|slot| lan::BEACON_PORTS.start + slot);
        let held = taken.map(|port| std::net::UdpSocket::bind(("127.0.0.1", port)).unwrap());
        let (_host, code) = open();
        let key = found(&mut join(code, None)).unwrap();
        drop(held);
        false_beacon(code, iroh::SecretKey::generate().public(), taken[0]);
        false_beacon(code, iroh::EndpointId::from_bytes(&key.0).unwrap(), taken[1]);
        assert_eq!(found(&mut join(code, Some(key))), Ok(key));
    });
}

#[test]
fn a_room_that_is_not_there_a_firewall_and_a_dead_relay_are_told_apart() {
    sealed("a_room_that_is_not_there_a_firewall_and_a_dead_relay_are_told_apart", || {
        let [absent, walled] = [1, 2].map(LobbyCode::from_random);
        false_beacon(walled, iroh::SecretKey::generate().public(), lan::BEACON_PORTS.start);
        let ways = vec![NetMode::Local, NetMode::Relay("127.0.0.1:9".to_owned())];
        let far = transport(Errand::Join(Search { code: absent, ways, host: None }));
        let failures = [join(absent, None), join(walled, None), far].map(|mut it| found(&mut it));
        use TransportError::{Blocked, NoLobby, NoLookup};
        assert_eq!(failures, [NoLobby, Blocked, NoLookup].map(Err));
    });
}
