//! What the launcher's menus change, seen on disk and in the next run.

use shared::{input::Key, locale::Lang, save::Store, settings::Settings};

use super::harness::{Desktop, Home, Window};

fn settings(home: &Home) -> Settings {
    Store::on_disk(home.data("")).load_settings().unwrap()
}

/// Opens a menu by one of the buttons under the room's card.
pub fn open_from_room(window: &mut Window<impl Desktop>, menu: &str) {
    let mut focus = window.press("Down", "focus=").value("focus").to_owned();
    let bar = ["profiles", "options", "controls", "shelf", "quit"];
    let place = |name: &str| bar.iter().position(|it| *it == name).unwrap();
    while focus != menu {
        let arrow = if place(&focus) < place(menu) { "Right" } else { "Left" };
        focus = window.press(arrow, "focus=").value("focus").to_owned();
    }
    window.press("Return", &format!("screen={menu}"));
    window.expect("focus=");
}

fn open_room(home: &Home) -> Window {
    let mut window = Window::open(home, "");
    window.expect("focus=");
    window
}

#[test]
fn the_language_is_changed_in_the_options_and_kept() {
    let home = Home::new();
    for expected in [Lang::En, Lang::Es] {
        let mut window = open_room(&home);
        open_from_room(&mut window, "options");
        window.move_focus("Down", "language");
        window.xdotool("key Right");
        window.press("Escape", "screen=room");
        window.quit();
        assert_eq!(settings(&home).language, Some(expected));
    }
}

#[test]
fn a_profile_is_made_renamed_picked_next_time_and_deleted_after_asking() {
    let home = Home::new();
    let listed = || home.run("profile list").ok();
    let mut window = open_room(&home);
    let first = listed();
    open_from_room(&mut window, "profiles");
    window.move_focus("Down", "new-profile");
    window.press("Return", "focus=accept");
    window.xdotool("type ../a");
    window.press("Return", "screen=room");
    window.quit();
    assert_eq!(listed(), format!("../a\n{first}"));

    let mut window = open_room(&home);
    open_from_room(&mut window, "profiles");
    window.move_focus("Right", "rename-0");
    window.press("Return", "focus=accept");
    window.xdotool("key BackSpace b");
    window.press("Return", "focus=profile-0");
    assert_eq!(listed(), format!("../b\n{first}"));

    window.move_focus("Right", "delete-0");
    window.press("Return", "focus=cancel");
    window.press("Return", "focus=delete-0");
    assert_eq!(listed(), format!("../b\n{first}"));
    window.press("Return", "focus=cancel");
    window.expect("guard=open");
    window.move_focus("Right", "delete");
    window.press("Return", "screen=profiles");
    window.quit();
    assert_eq!(listed(), first);
}

fn rebind_fire(home: &Home, layout: &str, key: &str) {
    let mut window = Window::open(home, "play guardianes");
    window.set_keyboard_layout(layout);
    window.start_playing();
    window.press("Escape", "focus=resume");
    window.move_focus("Down", "controls");
    window.press("Return", "screen=controls");
    window.expect("focus=");
    window.move_focus("Down", "fire-keyboard");
    window.press("Return", "screen=rebind");
    window.press(key, "screen=controls");
    window.quit();
}

#[test]
fn on_azerty_a_key_binds_by_its_position_and_is_named_by_its_letter() {
    let home = Home::new();
    rebind_fire(&home, "fr", "z");
    let settings = settings(&home);
    let kept = ron::to_string(&settings.games["guardianes"].controls).unwrap();
    assert!(kept.contains("Key(KeyW)"), "{kept}");
    assert_eq!(settings.key_names[&Key::KeyW], "Z");
}

#[test]
fn a_rebound_key_is_kept_and_plays_in_the_next_run() {
    let home = Home::new();
    rebind_fire(&home, "us", "j");

    let kills_holding = |key| {
        let mut window = Window::open(&home, "play guardianes --seed 1 --speed 10 --record match");
        window.start_playing();
        window.xdotool(&format!("keydown {key}"));
        window.expect("input=menu");
        assert_eq!(window.terminate().ok(), "");
        home.run("replay match").json()["stats"]["kills"].as_u64().unwrap()
    };
    assert_eq!(kills_holding("space"), 0);
    assert!(kills_holding("j") > 0);
}
