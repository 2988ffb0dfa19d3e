//! Sangre y Ceniza in a group. Every program runs in a network namespace with no route out; where
//! none can be made, each test says so and passes over its checks, but fails under CI.

use std::{env, fs, io::Write, thread, time::Duration};

use serde_json::Value;

use super::harness::{Desktop, Home, Running, Window, X11, eventually};
use crate::net::network::{Network, Process};

pub fn network() -> Option<Network> {
    let tell = |why: &anyhow::Error| {
        assert!(env::var_os("CI").is_none(), "a group test cannot run: {why:#}");
        // Written past the test runner, which would hide it.
        _ = writeln!(std::io::stderr(), "SKIPPED a group test: {why:#}");
    };
    Network::sealed().inspect_err(tell).ok()
}

/// A home whose program runs in `network`, and writes its output where [`printed`] reads it.
pub fn home_in(network: &Network) -> Home {
    let mut home = Home::new();
    let (entrance, out) = (network.entrance(), home.aside("out"));
    home.wrap_program(&format!(r#"exec {entrance} "$program" "$@" > '{}'"#, out.display()));
    home
}

fn printed(home: &Home) -> Vec<Value> {
    let out = fs::read_to_string(home.aside("out")).unwrap_or_default();
    out.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
}

pub fn code_of(host: &Home) -> String {
    eventually(|| Some(printed(host).first()?["code"].as_str()?.to_owned())).expect("no code")
}

fn sim(home: &Home, line: &str) -> Running {
    Running::start(&mut home.command(&format!("sim sangre {line}")))
}

fn verdict(home: &Home) -> [Value; 3] {
    let report = printed(home).pop().unwrap();
    [&report["outcome"], &report["stats"]["stage"], &report["stats"]["kills"]].map(Value::clone)
}

#[test]
fn four_programs_play_one_expedition_and_each_profile_is_paid() {
    let Some(network) = network() else { return };
    let homes = [(); 4].map(|()| home_in(&network));
    let line = "--set host=1 --set players=4 --set net=local --profile Ana --record game";
    let mut programs = vec![sim(&homes[0], line)];
    let code = code_of(&homes[0]).to_lowercase();
    for (home, name) in homes[1..].iter().zip(["Beto", "Cris", "Dani"]) {
        programs.push(sim(home, &format!("--set join={code} --set net=local --profile {name}")));
    }
    programs.iter_mut().for_each(|program| drop(program.end().ok()));

    assert_ne!(verdict(&homes[0])[0], "unfinished");
    for home in &homes {
        assert_eq!(verdict(home), verdict(&homes[0]));
        let rate = printed(home).pop().unwrap()["stats"]["bytes_in_per_s"].as_u64().unwrap();
        assert!((1..40_000).contains(&rate), "{rate}");
        let save = fs::read_to_string(home.save("sangre")).unwrap();
        let ash = save.lines().find_map(|line| line.trim().strip_prefix("ash: "));
        assert!(save.contains("expeditions: 1") && ash.is_some_and(|it| it != "0,"), "{save}");
    }
    let hash = printed(&homes[0]).pop().unwrap()["hash"].clone();
    homes[0].run("replay game").ok();
    assert_eq!(printed(&homes[0])[0]["hash"], hash);
}

#[test]
fn two_machines_on_one_network_meet_by_the_code_alone() {
    let Some(here) = network() else { return };
    let there = here.another().unwrap();
    here.wire(("lan", "192.168.7"), (&there, "lan")).unwrap();
    let (host, guest) = (home_in(&here), home_in(&there));
    let mut hosting = sim(&host, "--set host=1 --set net=lan --seconds 20");
    sim(&guest, &format!("--set join={} --set net=lan --seconds 20", code_of(&host))).end().ok();
    hosting.end().ok();
    assert_eq!(verdict(&guest), verdict(&host));
    assert!(verdict(&guest)[2].as_u64() > Some(0));
}

#[test]
fn a_wrong_code_other_data_and_a_host_who_quits_are_explained() {
    let Some(network) = network() else { return };
    let (host, guest) = (home_in(&network), home_in(&network));
    let mut hosting = sim(&host, "--set host=1 --set net=local --seconds 5");
    let join =
        |code: &str, more| sim(&guest, &format!("--set net=local --set join={code} {more}")).end();
    join("ACDEFHJKMNPR", "").fails_with(&["no room with that code"]);

    let tuning = super::harness::WORKSPACE.root.join("sangre/data/tuning.ron");
    guest.write("edited/tuning.ron", fs::read_to_string(tuning).unwrap() + "// edited\n");
    join(&code_of(&host), "--set data=edited").fails_with(&["another version"]);

    join(&code_of(&host), "--profile Beto").fails_with(&["The host closed the room"]);
    hosting.end().ok();
    assert!(fs::read_to_string(guest.save("sangre")).unwrap().contains("expeditions: 1"));
}

#[test]
fn only_play_may_use_the_public_relays() {
    let Some(network) = network() else { return };
    let home = home_in(&network);
    for command in ["sim sangre", "shot sangre --out frame.png", "bench sangre", "soak sangre"] {
        let ended = home.run(&format!("{command} --set host=1 --set net=internet"));
        assert_eq!((ended.code, printed(&home).len()), (Some(2), 0), "{ended:?}");
    }
}

#[test]
fn two_windows_meet_wait_for_each_other_at_the_forge_go_down_and_come_back_to_the_room() {
    let Some(network) = network() else { return };
    let homes = [(); 2].map(|()| home_in(&network));
    let mut host =
        Window::open(&homes[0], "play sangre --set host=1 --set net=local --set start=forge");
    let line = format!("play sangre --set net=local --set join={}", code_of(&homes[0]));
    let mut guest = Window::open(&homes[1], &line);
    guest.expect("group=room-1-of-2");
    repeat_until(&mut guest, "key Return", "group=room-2-of-2");
    host.expect("group=room-2-of-2");
    repeat_until(&mut host, "key Return", "group=forge-0");
    guest.expect("group=forge-0");

    descend(&mut host, "group=forge-1");
    guest.expect("group=forge-1");
    descend(&mut guest, "group=stage-2");
    host.expect("group=stage-2");

    host.press("Escape", "focus=resume");
    host.move_focus("Down", "game-page");
    host.press("Return", "screen=game-page");
    repeat_until(&mut host, "mousemove 240 225 sleep 1 click 1", "screen=confirm");
    host.expect("guard=open");
    repeat_until(&mut host, "key Right sleep 0.5 key Return", "group=results");
    guest.expect("group=results");
    for window in [&mut host, &mut guest] {
        repeat_until(window, "key Return", "group=room-1-of-2");
    }
    host.quit();
    guest.expect("group=room-host-left");
    guest.quit();
}

#[test]
fn a_guest_killed_and_started_at_once_is_back_in_the_lobby_the_forge_and_a_stage() {
    let Some(network) = network() else { return };
    let homes = [(); 2].map(|()| home_in(&network));
    let mut host =
        Window::open(&homes[0], "play sangre --set host=1 --set net=local --set start=forge");
    let line =
        format!("sim sangre --set net=local --profile Beto --set join={}", code_of(&homes[0]));
    let log = homes[1].data("logs/cuarto.log");
    let start = || {
        _ = fs::remove_file(&log);
        Process(homes[1].command(&line).spawn().unwrap())
    };
    let mut guest = start();
    let mut kill_and_expect = |place: &str| {
        let is_there = || fs::read_to_string(&log).ok().filter(|log| log.contains(place));
        eventually(is_there).unwrap_or_else(|| panic!("it never got to {place}"));
        guest.0.kill().and_then(|()| guest.0.wait()).unwrap();
        guest = start();
        eventually(is_there).unwrap_or_else(|| panic!("it never got back to {place}"));
    };
    kill_and_expect("group=room-2-of-2");
    repeat_until(&mut host, "key Return", "group=forge-0");
    kill_and_expect("group=forge-1");
    descend(&mut host, "group=stage-2");
    kill_and_expect("group=stage-2");
    assert!(!host.lines().iter().any(|line| line.has("group=room-2-of-3")));
    host.quit();
}

#[test]
fn a_host_whose_x_server_ends_tells_its_guest_and_both_are_paid() {
    host_until_the_desktop_ends::<X11>(|_| ());
}

/// `prepare` is done to the host before a guest joins.
pub fn host_until_the_desktop_ends<D: Desktop>(prepare: impl FnOnce(&Window<D>)) {
    let Some(network) = network() else { return };
    let homes = [(); 2].map(|()| home_in(&network));
    let line = "play sangre --bot good --profile Ana --set host=1 --set net=local";
    let mut host = Window::open_on(D::start(), &homes[0], line);
    prepare(&host);
    let line = format!("--profile Beto --set net=local --set join={}", code_of(&homes[0]));
    let mut guest = sim(&homes[1], &line);
    host.expect("group=stage-1");
    let log = homes[1].data("logs/cuarto.log");
    eventually(|| fs::read_to_string(&log).ok().filter(|it| it.contains("group=stage-1"))).unwrap();
    host.lose_desktop();
    // The results or the closing may reach it first. With neither, it would wait and call the host lost.
    let ended = guest.end();
    assert!(ended.code == Some(0) || ended.err.contains("The host closed the room"), "{ended:?}");
    for home in &homes {
        assert!(fs::read_to_string(home.save("sangre")).unwrap().contains("expeditions: 1"));
    }
}

/// Slowly, as a menu that has just opened ignores presses.
fn repeat_until(window: &mut Window, action: &str, effect: &str) {
    let before = window.lines().len();
    window.until(effect, |window| {
        window.xdotool(action);
        (0..100).find(|_| {
            thread::sleep(Duration::from_millis(50));
            window.lines()[before..].iter().any(|line| line.has(effect))
        })
    });
    window.expect(effect);
}

/// The Forge's last button is in its corner.
fn descend(window: &mut Window, effect: &str) {
    repeat_until(window, "mousemove 437 249 sleep 1 click 1", effect);
}
