//! Real connections on loopback. Each test runs again in a network namespace with no route out, and
//! opens its sockets only there. Where none can be made it is skipped, but fails under CI.

use std::{env, io::Write, process::Command, time::Instant};

use shared::link::{LONGEST_MESSAGE, Peer};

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

fn link(code: Option<Code>) -> Link {
    Link { carrier: Some(Carrier::start(Way::Local, code).unwrap()), closing: None, failure: None }
}

/// Takes news until `pick` finds what it wants.
fn await_news<T>(link: &mut Link, mut pick: impl FnMut(News) -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = link.news(Duration::from_millis(50)).into_iter().find_map(&mut pick) {
            return found;
        }
    }
    panic!("the news never came");
}

struct Guest {
    link: Link,
    host: Peer,
    /// As the host knows it.
    peer: Peer,
}

impl Guest {
    fn send(&mut self, message: Vec<u8>) {
        self.link.order(Order::Send(self.host, message));
    }
}

fn room_of_three() -> (Link, [Guest; 2]) {
    let mut host = link(None);
    let opened = |news| if let News::Opened(code) = news { Some(code) } else { None };
    let code = await_news(&mut host, opened);
    let came = |news| if let News::Came(peer) = news { Some(peer) } else { None };
    let guests = [(); 2].map(|()| {
        let mut link = link(Some(code));
        Guest { host: await_news(&mut link, came), peer: await_news(&mut host, came), link }
    });
    (host, guests)
}

#[test]
fn a_message_one_byte_too_long_cuts_off_its_sender_alone() {
    sealed("a_message_one_byte_too_long_cuts_off_its_sender_alone", || {
        let (mut host, [mut rude, mut polite]) = room_of_three();
        rude.send(vec![1; LONGEST_MESSAGE + 1]);
        assert!(await_news(&mut host, Some) == News::Lost(rude.peer));
        assert_eq!(await_news(&mut rude.link, Some), News::Lost(rude.host));

        let longest = vec![2; LONGEST_MESSAGE];
        polite.send(longest.clone());
        assert!(await_news(&mut host, Some) == News::Message(polite.peer, longest));
    });
}

#[test]
fn a_flood_is_dropped_and_crowds_out_no_other_guest() {
    sealed("a_flood_is_dropped_and_crowds_out_no_other_guest", || {
        let (mut host, [mut rude, mut polite]) = room_of_three();
        (0..20 * MOST_WAITING).for_each(|_| rude.send(vec![1; 8]));
        // Notices that are kept hold their permits, as they do while the game is busy.
        let news = &host.carrier.as_ref().unwrap().news;
        let next = || news.recv_timeout(PATIENCE).unwrap();
        let waiting: Vec<Notice> = (0..MOST_WAITING).map(|_| next()).collect();

        polite.send(vec![2]);
        assert_eq!(next().0, News::Message(polite.peer, vec![2]));
        rude.link.order(Order::Close);
        assert_eq!(next().0, News::Left(rude.peer));

        drop(waiting);
        polite.send(vec![3]);
        assert_eq!(await_news(&mut host, Some), News::Message(polite.peer, vec![3]));
    });
}
