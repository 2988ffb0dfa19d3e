//! From the room into a game, and back.

use std::fs;

use super::harness::{Desktop, Home, WORKSPACE, Window, games};

fn pick(window: &mut Window<impl Desktop>, game: &str) {
    if window.expect("focus=").value("focus") != game {
        window.move_focus("Right", game);
    }
    window.press("Return", &format!("screen={game}"));
}

/// By keys, from a room that has just opened.
pub fn play_every_game(home: &Home, mut window: Window<impl Desktop>) {
    window.expect("screen=room");
    for game in games() {
        pick(&mut window, game);
        window.start_playing();
        ["w", "space", "d"].into_iter().for_each(|key| window.desktop().tap(key));
        window.press("Escape", "focus=resume");
        window.press("Return", &format!("screen={game}"));
        window.press("Escape", "focus=resume");
        window.move_focus("Down", "leave");
        window.press("Return", "screen=room");
    }
    let complaints = window.complaints();
    window.quit();

    assert!(complaints.is_empty(), "{complaints:#?}");
    for game in games() {
        assert!(fs::read_to_string(home.save(game)).unwrap().contains("version: "));
    }
}

#[test]
fn each_game_is_picked_played_paused_and_left_and_its_save_is_there() {
    let home = Home::new();
    play_every_game(&home, Window::open(&home, ""));
    for (file, _) in home.files() {
        assert!(file.starts_with(home.data("")), "{} was written", file.display());
    }
}

#[test]
fn the_mouse_alone_goes_into_a_game_and_back() {
    // A first visit, by keys, learns where the buttons are.
    let home = Home::new();
    let mut window = Window::open(&home, "");
    let card = window.expect("focus=");
    let in_game = format!("screen={}", card.value("focus"));
    window.press("Return", &in_game);
    window.lose_focus();
    let resume = window.expect("focus=resume");
    window.focus();
    let leave = window.move_focus("Down", "leave");
    window.quit();

    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.expect("focus=");
    window.click(&card, &in_game);
    for (button, effect) in [(resume, &*in_game), (leave, "screen=room")] {
        window.lose_focus();
        window.expect("focus=resume");
        window.focus();
        window.click(&button, effect);
    }
    assert_eq!(window.hang_up().ok(), "");
    assert!(home.save(card.value("focus")).exists());
}

#[test]
fn losing_the_focus_pauses_every_game_and_frees_the_cursor() {
    for game in games() {
        let home = Home::new();
        let mut window = Window::open(&home, &format!("play {game}"));
        window.start_playing();
        window.lose_focus();
        window.expect("screen=pause");
        window.until("a free cursor", |window| {
            let last = window.lines().into_iter().rfind(|line| line.has("cursor="));
            last.is_none_or(|line| line.has("cursor=free")).then_some(())
        });
        assert_eq!(window.terminate().ok(), "");
    }
}

#[test]
fn a_log_offs_two_signals_save_the_game() {
    let home = Home::new();
    let mut window = Window::open(&home, "play guardianes");
    window.start_playing();
    assert_eq!(window.signal(&["TERM", "HUP"]).ok(), "");
    assert!(home.save("guardianes").exists());
}

#[test]
fn edited_data_is_reloaded_a_mistake_in_it_is_survived_and_the_recording_holds_both() {
    let home = Home::new();
    let night = fs::read_to_string(WORKSPACE.root.join("guardianes/data/night.ron")).unwrap();
    home.write("tuning/night.ron", &night);
    let mut window = Window::open(&home, "play guardianes --set data=tuning --record match");
    window.start_playing();
    home.write("tuning/night.ron", night.replace("cooldown:", "cooldown"));
    window.expect("not reloaded:");
    home.write("tuning/night.ron", night.replace("speed: 1.05", "speed: 3.0"));
    window.expect("reloaded");
    window.quit();
    fs::remove_dir_all(home.path("tuning")).unwrap();
    home.run("replay match").json();
}
