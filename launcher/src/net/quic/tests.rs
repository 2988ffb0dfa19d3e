//! Real connections on loopback. Each test runs again in a network namespace with no route out, and
//! opens its sockets only there. Where none can be made it is skipped, but fails under CI.

use sangre::net::{LONGEST_MESSAGE, Peer};
use std::{env, io::Write, process::Command, time::Instant};

use super::{peers::MOST_WAITING, *};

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

fn transport(code: Option<LobbyCode>) -> Transport {
    Transport {
        worker: Some(Worker::start(NetMode::Local, code).unwrap()),
        closing: None,
        failure: None,
    }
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
    let mut host = transport(None);
    let opened = |events| if let TransportEvent::Opened(code) = events { Some(code) } else { None };
    let code = await_event(&mut host, opened);
    let came =
        |events| if let TransportEvent::Connected(peer) = events { Some(peer) } else { None };
    let guests = [(); 2].map(|()| {
        let mut transport = transport(Some(code));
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
