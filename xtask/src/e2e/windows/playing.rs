//! The window: drawing, keys, saves, and what Windows does to it.

use std::fs;

use shared::locale::Lang;

use super::pc::{Pc, TITLE};
use crate::{
    cuarto::Cuarto,
    e2e::{
        group::{code_of, home_in},
        harness::{CUARTO, Home, Running, WORKSPACE, eventually, games},
    },
    process::Run,
    shots::{Camera, Picture, reference},
    sound_card,
};

/// Waits for a picture on the screen, and leaves it in `shots/windows/`.
fn expect_picture(pc: &Pc, name: &str) {
    let file = WORKSPACE.root.join(format!("shots/windows/{name}.png"));
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let is_drawn = || {
        pc.command(&["import", "-silent", "-window", "root"]).arg(&file).run().unwrap();
        (!Picture::read(&file).unwrap().is_blank()).then_some(())
    };
    eventually(is_drawn).unwrap_or_else(|| panic!("{name} is blank"));
}

fn wait_until(pc: &Pc, state: &str) {
    let is_so = || (pc.desktop("state", TITLE).ok().trim() == state).then_some(());
    eventually(is_so).unwrap_or_else(|| panic!("the window was never {state}"));
}

#[test]
fn the_room_and_every_game_look_as_their_reference_frames() {
    let pc = Pc::new();
    pc.restart();
    // The camera asks for the list with no display, after which Wine would use none.
    let (linux, windows) = (CUARTO.path().display(), pc.home.program.display());
    let mut chooser = Home::new();
    chooser.wrap_program(&format!(
        r#"test "$1" = list && exec '{linux}' "$@"; exec '{windows}' "$@""#
    ));
    let cuarto = Cuarto(chooser.program.clone());
    let camera = Camera::new(&cuarto, reference::WINDOW, Lang::Es).unwrap();
    let compare = |subject| reference::faults(&WORKSPACE, &camera, subject).unwrap();
    let faults: Vec<_> = WORKSPACE.playable(None).unwrap().into_iter().flat_map(compare).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_game_draws_is_played_by_keys_saves_and_reopens() {
    for game in games() {
        let pc = Pc::new();
        let mut window = pc.open(&format!("play {game} --record match"));
        window.start_playing();
        // Pausing writes the recording, in which only a change of input takes room.
        let [idle, busy] = ["Shift_R", "d w a s d w a s"].map(|keys| {
            window.xdotool(&format!("key --delay 200 {keys}"));
            expect_picture(&pc, game);
            window.press("Escape", "focus=resume");
            let size = fs::metadata(pc.home.path("match")).unwrap().len();
            window.press("Escape", "input=play");
            size
        });
        assert!(busy > idle + 6, "{game}: from {idle} to {busy} bytes");
        window.quit();

        // It fails unless it ends on the hash that Windows recorded.
        let linux = Home::new();
        linux.write("match", fs::read(pc.home.path("match")).unwrap());
        assert_eq!(linux.run("replay match").json()["game"], game);

        assert!(fs::read_to_string(pc.home.save(game)).unwrap().contains("version: "));
        let mut window = pc.open("");
        assert_eq!(window.expect("focus=").value("focus"), game);
        window.press("Return", &format!("screen={game}"));
        window.start_playing();
        let complaints = window.complaints();
        window.quit();
        assert!(complaints.is_empty(), "{complaints:#?}");
    }
}

#[test]
fn a_log_off_saves_the_game() {
    let pc = Pc::new();
    let mut window = pc.open("play hielo --bot good --profile Ana");
    window.expect("input=play");
    assert!(!pc.home.save("hielo").exists());
    pc.run(&["wineboot", "--end-session"]).ok();
    window.expect("session=ending");
    assert_eq!(window.end().ok(), "");
    assert!(pc.home.save("hielo").exists());
}

#[test]
fn a_host_plays_with_a_guest_on_linux_while_its_menu_is_open_and_tells_it_of_a_log_off() {
    let mut pc = Pc::new();
    pc.send_output(&format!("> '{}'", pc.home.aside("out").display()));
    let mut host = pc.open("play sangre --bot good --profile Ana --set host=1 --set net=local");
    let (code, guest) = (code_of(&pc.home), home_in(&pc.network));
    pc.desktop("menu", TITLE).ok();
    wait_until(&pc, "held");
    let line = format!("sim sangre --profile Beto --set net=local --set join={code}");
    let mut joined = Running::start(&mut guest.command(&line));
    host.expect("group=stage-1");
    let log = guest.data("logs/cuarto.log");
    eventually(|| fs::read_to_string(&log).ok().filter(|it| it.contains("group=stage-1"))).unwrap();
    wait_until(&pc, "held");
    // The first only folds the menu up.
    host.xdotool("key --delay 300 Escape Escape");
    wait_until(&pc, "free");

    pc.run(&["wineboot", "--end-session"]).ok();
    assert_eq!(host.end().ok(), "");
    // The results or the closing may reach it first. With neither, it would call the host lost.
    let ended = joined.end();
    assert!(ended.code == Some(0) || ended.err.contains("The host closed the room"), "{ended:?}");
    for home in [&pc.home, &guest] {
        assert!(fs::read_to_string(home.save("sangre")).unwrap().contains("expeditions: 1"));
    }
}

#[test]
fn play_goes_on_after_the_window_is_minimised() {
    let pc = Pc::new();
    let mut window = pc.open("play guardianes");
    window.start_playing();
    pc.desktop("minimise", TITLE).ok();
    window.expect("screen=pause");
    wait_until(&pc, "minimised");
    pc.desktop("restore", TITLE).ok();
    wait_until(&pc, "free");
    window.focus();
    window.press("Escape", "input=play");
    expect_picture(&pc, "restored");
    let complaints = window.complaints();
    window.quit();
    assert!(complaints.is_empty(), "{complaints:#?}");
}

#[test]
fn the_room_is_heard() {
    let pc = Pc::new();
    let (config, blocks) = sound_card::plug_in(&pc.home.aside("speaker"), 4410).unwrap();
    pc.home.configure_alsa(&config);
    let mut window = pc.open("");
    window.expect("sound=open");
    // About -50 dB, and no clipping.
    let is_music = |block: &sound_card::Block| (0.003..0.99).contains(&block.peak);
    assert!(eventually(|| blocks.try_iter().find(is_music)).is_some());
    window.quit();
}
