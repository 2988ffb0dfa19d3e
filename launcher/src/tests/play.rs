//! What reaches a game from each device, and when.

use std::time::Duration;

use egui::{pos2, vec2};
use shared::{
    input::{Binding, Key, PadButton, PadStick},
    settings::TouchControls,
};

use super::{
    player::Player,
    toy::{FIRE_BUTTON, PAUSE_BUTTON, TOY},
};
use crate::{
    games::GAMES,
    input::{self, Input, Phase},
    runtime::any_game::AnyGame,
};

const RIGHT: Binding = Binding::Key(Key::KeyD);
const FIRE: Binding = Binding::Key(Key::Space);

/// Holds each of the game's actions in turn for half a second. `frames` cuts up that time.
fn hash_after_playing(game: &'static dyn AnyGame, frames: &[u32]) -> (u64, u64) {
    let mut player = Player::new();
    player.start(game, None, &[]);
    player.frame(Duration::ZERO);
    let half_second = Duration::from_millis(500);
    let parts: u32 = frames.iter().sum();
    for action in game.info().scheme.actions.iter().take(8) {
        let key = action.defaults.iter().find(|binding| matches!(binding, Binding::Key(_)));
        key.into_iter().for_each(|&key| player.shell.push(Input::Press(key)));
        let mut done = 0;
        for &frame in frames {
            player.frame(half_second * (done + frame) / parts - half_second * done / parts);
            done += frame;
        }
        key.into_iter().for_each(|&key| player.shell.push(Input::Release(key)));
    }
    let session = &player.shell.playing().unwrap().session;
    (session.ticks(), session.hash().unwrap())
}

#[test]
fn the_same_inputs_give_the_same_state_at_any_frame_rate_and_across_a_stall() {
    let with_stall = [vec![1; 5], vec![15], vec![1; 10]].concat();
    for &game in GAMES.iter().chain([&TOY]) {
        let at_60 = hash_after_playing(game, &[1; 30]);
        assert!(at_60.0 >= 2 * u64::from(game.info().ticks_per_second));
        for frames in [&[1; 15][..], &[1; 72], &[1; 120], &with_stall] {
            let (id, count) = (game.info().id, frames.len());
            assert_eq!(hash_after_playing(game, frames), at_60, "{id}, {count} frames");
        }
    }
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let mut player = Player::with_toy();
    player.shell.push(Input::Press(FIRE));
    player.frame(Duration::from_millis(1));
    player.shell.push(Input::Release(FIRE));
    player.frame(Duration::from_millis(1));
    player.wait(0.5);
    assert_eq!((player.stat("shots"), player.stat("firing_ticks")), (1, 1));
}

#[test]
fn each_way_of_pausing_stops_the_game_and_lets_go_of_keys_and_cursor() {
    for pause in [Input::Escape, Input::Start, Input::Focus(false), Input::GamepadLost] {
        let mut player = Player::with_toy();
        player.send([Input::Press(RIGHT), Input::Stick(PadStick::Left, [1.0, 0.0])]);
        assert!(player.picture().captures_cursor);
        player.send([pause.clone()]);
        assert_eq!(player.shell.screen(), "pause", "{pause:?}");
        assert!(!player.picture().captures_cursor);

        let (x, ticks) = (player.stat("x"), player.shell.playing().unwrap().session.ticks());
        player.wait(1.0);
        assert_eq!(player.shell.playing().unwrap().session.ticks(), ticks);
        player.send([Input::Focus(true), Input::Stick(PadStick::Left, [0.0; 2])]);
        player.key(Key::Space);
        assert_eq!(player.shell.screen(), "toy");
        assert!(x > 0 && player.picture().captures_cursor);
        assert_eq!((player.stat("x"), player.stat("shots")), (x, 0), "{pause:?}");
    }
}

#[test]
fn keys_that_go_down_in_a_menu_and_stay_down_are_held_in_play_but_never_pressed() {
    let mut player = Player::with_toy();
    player.send([Input::Escape]);
    player.send([Input::Press(RIGHT)]);
    player.send([Input::Press(FIRE)]);
    player.wait(1.0);
    assert_eq!((player.shell.screen(), player.stat("shots")), ("toy", 0));
    assert!(player.stat("x") > 0 && player.stat("firing_ticks") > 0);
}

#[test]
fn up_from_the_top_of_the_pause_menu_is_the_way_out() {
    let mut player = Player::with_toy();
    player.send([Input::Escape]);
    player.key(Key::ArrowUp);
    player.key(Key::Enter);
    assert_eq!(player.shell.screen(), "room");
}

#[test]
fn losing_the_focus_does_not_stop_a_bot() {
    let mut player = Player::new();
    player.start(TOY, Some(shared::host::Skill::Good), &[]);
    player.send([Input::Focus(false)]);
    assert_eq!(player.shell.screen(), "toy");
}

#[test]
fn restart_reaches_the_game_as_an_input() {
    let mut player = Player::with_toy();
    player.send([Input::Press(RIGHT)]);
    player.send([Input::Escape]);
    player.click("Restart");
    assert_eq!((player.shell.screen(), player.stat("x")), ("toy", 0));
}

#[test]
fn a_resting_stick_moves_nothing_and_a_gamepad_may_come_back() {
    let mut player = Player::with_toy();
    player.send([Input::Stick(PadStick::Left, [0.15, 0.1])]);
    assert_eq!(player.stat("x"), 0);
    player.pad(PadButton::North);
    player.send([Input::GamepadLost]);
    player.send([Input::Start]);
    player.send([Input::Stick(PadStick::Left, [-1.0, 0.0])]);
    assert!(player.stat("x") < -10);
}

#[test]
fn a_gamepad_that_nobody_is_using_may_go_to_sleep_without_pausing() {
    let mut player = Player::with_toy();
    player.pad(PadButton::North);
    player.key(Key::Space);
    player.send([Input::Stick(PadStick::Left, [0.05, 0.0]), Input::GamepadLost]);
    assert_eq!(player.shell.screen(), "toy");
}

#[test]
fn a_stick_held_still_through_a_pause_walks_on() {
    let mut player = Player::with_toy();
    player.send([Input::Stick(PadStick::Left, [1.0, 0.0])]);
    player.send([Input::Start]);
    let x = player.stat("x");
    player.send([Input::Start]);
    player.wait(0.5);
    assert!(player.stat("x") > x + 10);
}

#[test]
fn a_stick_moves_no_menu_of_a_window_without_the_focus() {
    let mut player = Player::with_toy();
    player.send([Input::Focus(false)]);
    player.send([[0.0, 1.0], [0.0; 2]].map(|at| Input::Stick(PadStick::Left, at)));
    player.send([Input::Focus(true)]);
    player.key(Key::Enter);
    assert_eq!(player.shell.screen(), "toy");
}

#[test]
fn two_fingers_walk_and_fire_at_once_and_a_third_looks() {
    let mut player = Player::with_toy();
    let (thumb, sky) = (pos2(200.0, 500.0), pos2(900.0, 200.0));
    player.send([
        player.finger(1, Phase::Down, thumb),
        player.finger(2, Phase::Down, FIRE_BUTTON),
        player.finger(3, Phase::Down, sky),
        player.finger(1, Phase::Moved, thumb + vec2(80.0, 0.0)),
        player.finger(3, Phase::Moved, sky + vec2(50.0, 0.0)),
    ]);
    assert_eq!(["x", "firing_ticks", "turn"].map(|name| player.stat(name)), [24, 24, 80]);
    player.send([player.finger(2, Phase::Up, FIRE_BUTTON)]);
    assert_eq!(["x", "firing_ticks"].map(|name| player.stat(name)), [48, 24]);
    player.touch_at(PAUSE_BUTTON);
    assert_eq!(player.shell.screen(), "pause");
}

#[test]
fn touch_controls_follow_the_last_device_unless_set() {
    let mut player = Player::with_toy();
    player.touch_at(pos2(900.0, 200.0));
    assert!(player.sees("touch true"));
    player.key(Key::KeyW);
    assert!(player.sees("touch false"));
    player.shell.preferences.settings.touch_controls = TouchControls::On;
    player.click_at(FIRE_BUTTON);
    assert!(player.sees("touch true") && player.stat("shots") == 1);
    player.shell.preferences.settings.touch_controls = TouchControls::Off;
    player.touch_at(pos2(900.0, 200.0));
    assert!(player.sees("touch false"));
}

#[test]
fn a_rebound_action_takes_its_new_key_and_prompts_show_it() {
    let mut player = Player::with_toy();
    assert!(player.sees("Space fires"));
    player.send([Input::Escape]);
    player.click("Controls");
    player.click("Space");
    player.key(Key::KeyD);
    assert!(player.sees("! D is both"));
    player.key(Key::Enter);
    player.key(Key::KeyQ);
    assert!(!player.sees("is both"));
    player.click("—");
    player.send([Input::Escape]);
    assert_eq!(player.shell.screen(), "controls");
    player.send([Input::Escape, Input::Escape]);

    player.key(Key::Space);
    player.key(Key::KeyQ);
    assert!(player.stat("shots") == 1 && player.sees("Q fires"));
    input::learn_key_name(&mut player.shell.preferences.settings.key_names, Key::KeyQ, "a");
    player.key(Key::KeyQ);
    assert!(player.sees("A fires"), "the key that is Q in QWERTY is A in AZERTY");
    input::learn_key_name(&mut player.shell.preferences.settings.key_names, Key::KeyQ, ".");
    player.key(Key::KeyQ);
    assert!(player.sees("Full stop fires"), "a bare mark would read as punctuation");
    player.pad(PadButton::North);
    input::learn_key_name(&mut player.shell.preferences.settings.key_names, Key::KeyQ, "q");
    player.wait(0.1);
    assert!(player.sees("A fires"), "on a gamepad it is the south button");
}

#[test]
fn the_mouse_and_the_gamepad_can_be_rebound_too() {
    let mut player = Player::with_toy();
    player.send([Input::Escape]);
    player.click("Controls");
    player.click("Mouse");
    player.click("—");
    player.tap(Binding::Mouse(shared::input::MouseButton::Middle));
    player.pad(PadButton::RightBumper);
    player.click("A");
    player.pad(PadButton::East);
    assert_eq!(player.shell.screen(), "controls");
    player.send([Input::Start, Input::Start]);
    player.tap(Binding::Mouse(shared::input::MouseButton::Middle));
    player.pad(PadButton::East);
    player.pad(PadButton::South);
    assert_eq!(player.stat("shots"), 2);
}
