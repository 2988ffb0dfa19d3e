//! The room and its menus, on each device alone.

use egui::{Pos2, vec2};
use shared::{
    input::{Binding, Key, PadButton, PadStick},
    locale::Lang,
    save::Store,
    settings::Quality,
};

use super::player::Player;
use crate::{games::GAMES, input::Input, render::Display};

/// Up, down, left, right, choose and back.
type Buttons = [Vec<Input>; 6];

fn taps(binding: Binding) -> Vec<Input> {
    vec![Input::Press(binding), Input::Release(binding)]
}

fn keys(ways: [Key; 5]) -> Buttons {
    let [up, down, left, right, choose] = ways.map(|key| taps(Binding::Key(key)));
    [up, down, left, right, choose, vec![Input::Escape]]
}

fn dpad() -> Buttons {
    use PadButton::{Down, East, Left, Right, South, Up};
    [Up, Down, Left, Right, South, East].map(|button| taps(Binding::Pad(button)))
}

fn stick() -> Buttons {
    let flick = |to| [to, [0.0; 2]].map(|at| Input::Stick(PadStick::Left, at)).to_vec();
    let [.., choose, back] = dpad();
    [flick([0.0, 1.0]), flick([0.0, -1.0]), flick([-1.0, 0.0]), flick([1.0, 0.0]), choose, back]
}

#[test]
fn buttons_alone_change_an_option_and_start_a_game() {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Enter];
    let letters = [Key::KeyW, Key::KeyS, Key::KeyA, Key::KeyD, Key::Space];
    for [up, down, left, right, choose, back] in [keys(arrows), keys(letters), dpad(), stick()] {
        let mut player = Player::new();
        player.wait(0.5);
        let to_options = [&down, &left, &left, &left, &right, &choose];
        for press in to_options.into_iter().chain([&right, &down, &left, &left, &back, &up]) {
            player.send(press.clone());
        }
        assert_eq!(player.shell.preferences.settings.master_volume, 60);
        player.send(left);
        player.send(choose);
        player.wait(0.5);
        assert_eq!(player.shell.screen(), GAMES[GAMES.len() - 1].info().id);
    }
}

#[test]
fn a_pointer_alone_does_the_same_at_any_size() {
    let displays = [([390, 844], 1.0), ([1170, 2532], 3.0), ([640, 360], 1.0), ([3840, 2160], 2.0)];
    let pointers: [fn(&mut Player, Pos2); 2] = [Player::click_at, Player::touch_at];
    for ((pixels, scale_factor), press) in
        displays.into_iter().flat_map(|d| pointers.map(|p| (d, p)))
    {
        let mut player = Player::new();
        player.display = Display { pixels, scale_factor };
        player.wait(0.5);
        for (text, aside) in
            [("Options", 0.0), ("Sound", 0.0), ("80 %", -30.0), ("Back", 0.0), ("Play", 0.0)]
        {
            let at = player.find(text) + vec2(aside, 0.0);
            press(&mut player, at);
        }
        player.wait(0.5);
        assert_eq!(player.shell.preferences.settings.master_volume, 70, "{pixels:?}");
        assert_eq!(player.shell.screen(), GAMES[0].info().id, "{pixels:?}");
    }
}

#[test]
fn keys_pressed_faster_than_frames_all_count() {
    let mut player = Player::with_toy();
    let downs = [Key::ArrowDown; 4].into_iter().chain([Key::Enter]);
    player.send([Input::Escape].into_iter().chain(downs.flat_map(|key| taps(Binding::Key(key)))));
    player.wait(0.5);
    assert_eq!(player.shell.screen(), "room");
}

#[test]
fn every_game_pauses_and_returns_to_its_cabinet() {
    for &game in GAMES {
        let mut player = Player::new();
        player.enter_title(game);
        player.wait(0.5);
        player.send([Input::Start]);
        player.click("Back to the room");
        assert!(player.sees(&player.shell.bundles.of(game.info()).get("title")));
        player.key(Key::Enter);
        player.wait(0.5);
        assert_eq!(player.shell.screen(), game.info().id);
    }
}

#[test]
fn every_option_is_kept_and_the_language_changes_at_once() {
    let store = Store::in_memory();
    let mut player = Player::with_store(&store);
    player.wait(0.5);
    player.click("Options");
    for rows in [5, 3, 2] {
        for _ in 0..rows {
            player.key(Key::ArrowDown);
            player.key(Key::Enter);
        }
        (0..rows).for_each(|_| player.key(Key::ArrowUp));
        player.key(Key::ArrowRight);
    }
    assert!(player.sees("Opciones"));
    drop(player);

    let kept = Player::with_store(&store).shell.preferences.settings.clone();
    assert_eq!((kept.language, kept.interface_size), (Some(Lang::Es), 110));
    assert_eq!(kept.touch_controls, shared::settings::TouchControls::On);
    assert_eq!([kept.shakes, kept.flashes, kept.fullscreen], [false, false, true]);
    assert_eq!([kept.master_volume, kept.music_volume, kept.effects_volume], [90, 80, 0]);
    assert_eq!(kept.quality, Some(Quality::Low));
}

#[test]
fn the_interface_follows_the_window_the_display_and_the_player() {
    let scale =
        |pixels, scale_factor, size| Display { pixels, scale_factor }.pixels_per_point(size, false);
    assert_eq!(scale([1280, 720], 1.0, 1.0), 1.0);
    assert_eq!(scale([3840, 2160], 1.0, 1.0), 3.0);
    assert_eq!(scale([1600, 900], 1.5, 1.0), 1.5);
    assert_eq!(scale([1280, 720], 1.0, 1.3), 1.3);
    assert_eq!(scale([480, 270], 2.0, 1.3), 0.5, "never so large that it does not fit");
    let phone = Display { pixels: [2532, 1170], scale_factor: 3.0 };
    assert_eq!(phone.pixels_per_point(1.0, true), 3.0, "a finger gets the full size");
    assert!(phone.pixels_per_point(1.0, false) < 2.2, "a small window keeps the wide layout");
}

#[test]
fn a_resting_mouse_does_not_take_the_focus_when_the_window_gets_it_back() {
    let mut player = Player::with_toy();
    player.send([Input::Escape]);
    let rest = Input::Cursor(player.find("Controls"));
    player.send([rest.clone(), Input::Escape]);
    player.send([Input::Focus(false)]);
    player.send([Input::Focus(true), rest]);
    player.key(Key::Enter);
    assert_eq!(player.shell.screen(), "toy");
}
