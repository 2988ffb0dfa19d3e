//! The program under a Wayland compositor, and beside X11 where the two must agree.

use std::{fs, process::Command};

use super::identity;
use crate::{
    e2e::{
        group::{code_of, home_in, host_until_the_desktop_ends, network},
        harness::{Desktop, Home, Running, WORKSPACE, Wayland, Window, X11, eventually},
        menus::open_from_room,
        playing::play_every_game,
    },
    package::Identity,
    shots::Picture,
};

fn open(home: &Home, line: &str) -> Window<Wayland> {
    Window::open_on(Wayland::start(), home, line)
}

/// The compositor then asks it for no frames, and does not say why.
fn hide(window: &Window<Wayland>) {
    window.desktop().order("workspace 2");
    assert_eq!(window.desktop().window().unwrap()["visible"], false);
}

#[test]
fn every_game_is_played_by_keys() {
    let home = Home::new();
    play_every_game(&home, open(&home, ""));
}

#[test]
fn the_window_has_its_menu_entrys_id_and_icon() {
    let icon = Picture::read(&WORKSPACE.root.join("launcher/assets/icon.png")).unwrap();
    identity::check(&Home::new(), &Identity::of_room(), &icon);
}

/// How many degrees to the right Hielo's view has turned after `act`.
fn turn_of<D: Desktop>(act: impl FnOnce(&D)) -> f64 {
    let home = Home::new();
    let mut data = fs::read_to_string(WORKSPACE.root.join("hielo/data/tuning.ron")).unwrap();
    home.write("data/tuning.ron", &data);
    let mut window = Window::open_on(D::start(), &home, "play hielo --set data=data --record game");
    window.start_playing();
    let is_captured = |window: &Window<D>| window.lines().into_iter().find(|it| it.has("cursor="));
    assert!(window.until("the cursor", is_captured).has("cursor=captured"));
    let mut await_ticks = |window: &mut Window<D>| {
        // Play logs nothing, but a reload does. The second comes after the input has been played.
        for _ in 0..2 {
            data += "\n";
            home.write("data/tuning.ron", &data);
            window.expect("reloaded");
        }
    };
    await_ticks(&mut window);
    act(window.desktop());
    await_ticks(&mut window);
    window.terminate().ok();
    let heading = |line| home.run(line).json()["stats"]["heading_degrees"].as_f64().unwrap();
    (heading("sim hielo --bot idle --seconds 0.1") - heading("replay game")).rem_euclid(360.0)
}

#[test]
fn the_same_motion_of_the_mouse_turns_hielos_view_as_far_as_on_x11() {
    // 700 counts, which is past the window's edge, in steps that often repeat.
    fn sweep(desktop: &impl Desktop) {
        let steps = [10, 10, 10, 25, -5, 1, 1, 18].repeat(10);
        steps.into_iter().for_each(|step| desktop.move_mouse(step, 0));
    }
    let expected = (700.0 * 0.0022_f64).to_degrees();
    let turns = [turn_of::<Wayland>(sweep), turn_of::<X11>(sweep)];
    eprintln!("degrees on Wayland and on X11: {turns:.2?}");
    assert!(turns.iter().all(|turn| (turn - expected).abs() < 0.25), "not {expected:.2}");
}

#[test]
fn a_key_that_is_held_turns_hielos_view() {
    assert_eq!(turn_of::<Wayland>(|_| ()), 0.0);
    assert_ne!(turn_of::<Wayland>(|desktop| desktop.input.set_key("Right", true)), 0.0);
}

#[test]
fn hiding_the_window_pauses_a_player_and_frees_the_cursor_until_play_goes_on() {
    let home = Home::new();
    let mut window = open(&home, "play hielo");
    window.expect("cursor=captured");
    hide(&window);
    window.expect("cursor=free");
    window.desktop().order("workspace 1");
    window.until("the pause menu", |window| {
        window.lines().into_iter().find(|line| line.has("focus=resume"))
    });
    window.press("Return", "cursor=captured");
    hide(&window);
    window.terminate().ok();
}

#[test]
fn a_hidden_window_plays_a_recording_to_its_end() {
    let home = Home::new();
    let played = home.run("sim guardianes --seconds 10 --record match").json();
    let window = open(&home, "replay match --watch");
    hide(&window);
    assert_eq!(window.end().json(), played);
}

#[test]
fn a_hidden_host_serves_its_group_and_tells_it_when_the_compositor_ends() {
    host_until_the_desktop_ends(hide);
}

#[test]
fn a_game_in_play_is_saved_when_the_compositor_ends() {
    let home = Home::new();
    let mut window = open(&home, "play sangre --record game");
    window.start_playing();
    window.lose_desktop();
    assert!(home.save("sangre").exists());
    assert!(home.run("replay game").json()["ticks"].as_u64() > Some(0));
}

#[test]
fn full_screen_follows_both_the_key_and_the_compositor() {
    let home = Home::new();
    let mut window = open(&home, "");
    window.expect("focus=");
    let is_kept_as = |line: &str| {
        let settings = fs::read_to_string(home.data("settings.ron")).unwrap_or_default();
        settings.contains(line).then_some(())
    };
    window.desktop().tap("F11");
    window
        .until("full screen", |it| (it.desktop().window()?["fullscreen_mode"] == 1).then_some(()));
    window.until("the option", |_| is_kept_as("fullscreen: true"));
    window.desktop().order("fullscreen disable");
    window.until("the option to follow", |_| is_kept_as("fullscreen: false"));
    window.quit();
}

#[test]
fn a_name_is_pasted_from_another_program() {
    let home = Home::new();
    let mut window = open(&home, "");
    let _owner = Running::start(
        window.desktop().show(Command::new("wl-copy").args(["--foreground", "Zoé"])),
    );
    eventually(|| pasted(&window).filter(|text| text == "Zoé")).unwrap();
    window.expect("focus=");
    open_from_room(&mut window, "profiles");
    window.move_focus("Down", "new-profile");
    window.press("Return", "focus=accept");
    window.desktop().tap("ctrl+v");
    window.press("Return", "screen=room");
    window.quit();
    assert!(home.run("profile list").ok().lines().any(|name| name == "Zoé"));
}

#[test]
fn a_rooms_code_is_copied_for_other_programs() {
    let Some(network) = network() else { return };
    let home = home_in(&network);
    let mut window = open(&home, "play sangre --set host=1 --set net=local");
    window.expect("group=room-1-of-1");
    // A game logs no focus. The button is in the top left corner.
    for key in ["Up", "Up", "Left", "Left", "Left", "Return"] {
        window.desktop().tap(key);
    }
    assert_eq!(window.until("the code", pasted), code_of(&home));
    window.terminate().ok();
}

fn pasted(window: &Window<Wayland>) -> Option<String> {
    let output = window.desktop().show(Command::new("wl-paste").arg("--no-newline")).output();
    String::from_utf8(output.unwrap().stdout).ok().filter(|text| !text.is_empty())
}
