//! Guardianes for two, from its menus to its cards.

use serde_json::Value;
use shared::input::{Binding, Key, PadButton, PadStick};

use super::{
    player::Player,
    recordings::{recording_of, replayed},
};
use crate::{
    games,
    input::{Input, PadId},
    runtime::{
        any_game::AnyGame,
        recording::{Recording, RulesId},
    },
};

fn guardianes() -> &'static dyn AnyGame {
    games::find("guardianes").unwrap()
}

fn stat(player: &mut Player, name: &str) -> Value {
    let stats = player.shell.playing().unwrap().session.report().unwrap().stats;
    stats.get(name).cloned().unwrap_or_default()
}

/// How far to the right of the screen each stands.
fn places(player: &mut Player) -> [f64; 2] {
    ["cowboy_at", "partner_at"].map(|name| -stat(player, name)[0].as_f64().unwrap())
}

fn staged(screen: &str) -> Player {
    let mut player = Player::new();
    player.start(guardianes(), None, &[("screen", screen)]);
    player.wait(1.0);
    player
}

fn at_title() -> Player {
    let mut player = Player::new();
    player.enter_title(guardianes());
    player.wait(1.0);
    player
}

#[test]
fn enter_at_the_title_still_starts_a_night_for_one() {
    let mut player = at_title();
    player.key(Key::Enter);
    assert!(player.sees("Wave: 1/5") && !player.sees("PLAYER 2"));
}

#[test]
fn a_second_player_joins_at_the_keyboard_leaves_joins_again_and_plays() {
    let mut player = at_title();
    player.click("2 PLAYERS");
    assert!(player.sees("Press Enter to join"));
    player.key(Key::Enter);
    assert!(player.sees("WASD · Space fires") && player.sees("Arrows · Enter fires"));
    player.key(Key::Backspace);
    assert!(player.sees("Press Enter to join"));
    // The second press is the newcomer's too, and must not press a button.
    [Key::Enter, Key::Enter, Key::Space].into_iter().for_each(|key| player.key(key));
    player.key(Key::Enter);
    assert!(player.sees("Aliens: 10") && player.sees("PLAYER 2"));

    let before = places(&mut player);
    player.send([Key::KeyA, Key::ArrowRight].map(|key| Input::Press(Binding::Key(key))));
    let after = places(&mut player);
    assert!(after[0] < before[0] - 1.0 && after[1] > before[1] + 1.0, "{after:?}");
    assert!(player.shell.playing().unwrap().session.saves());
    let recording = recording_of(&mut player);
    assert_eq!(replayed(guardianes(), &recording).hash().ok(), recording.end_hash);
}

#[test]
fn a_pad_joins_and_its_cowboy_waits_for_it_when_it_is_unplugged() {
    let (mut player, pad) = (at_title(), PadId(3));
    player.plug(pad);
    player.click("2 PLAYERS");
    player.pad_of(pad, PadButton::South);
    assert!(player.sees("B to leave"));
    player.click("READY");
    player.click("PLAY");
    player.unplug(pad);
    assert!(player.sees("Player 2's gamepad was unplugged."));
    player.click("Not now");
    player.click("Resume");
    assert!(player.sees("Plug in a gamepad"));
    player.plug(pad);

    let before = places(&mut player);
    player.send_from(pad, [Input::Stick(PadStick::Left, [1.0, 0.0])]);
    let after = places(&mut player);
    assert!(after[0] == before[0] && after[1] > before[1] + 1.0, "{after:?}");
}

#[test]
fn each_picks_a_card_with_their_own_keys_or_with_the_mouse() {
    let mut player = staged("pair-cards");
    assert!(player.sees("PLAYER 1 · Space picks") && player.sees("PLAYER 2 · Enter picks"));
    [Key::ArrowDown, Key::Enter, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert!(player.sees("Ready!") && player.sees("PLAYER 1 · Space picks"));
    player.click_at(player.screen().center() + egui::vec2(-200.0, 40.0));
    assert_eq!(stat(&mut player, "wave"), 5);
}

#[test]
fn on_an_upright_screen_they_pick_in_turn() {
    let mut player = staged("pair-cards");
    player.display.pixels = [390, 844];
    player.wait(0.2);
    [Key::Enter, Key::Space].into_iter().for_each(|key| player.key(key));
    assert!(player.sees("PLAYER 2 · Enter picks"), "no card was picked unseen");
    player.key(Key::Enter);
    assert_eq!(stat(&mut player, "wave"), 5);
}

#[test]
fn a_key_of_one_half_is_rebound_and_a_clash_with_the_other_is_named() {
    let mut player = staged("pair");
    player.send([Input::Escape]);
    player.click("Controls");
    player.click("Up");
    player.key(Key::KeyW);
    assert!(player.sees("! W"));
    player.click("! W");
    player.key(Key::KeyL);
    player.send([Input::Escape, Input::Escape]);
    assert!(player.sees("WASD · Space fires") && player.sees("L/Left/Down/Right · Enter fires"));
    let alone = player.shell.preferences.bindings(guardianes().info());
    assert!(!alone.has(Binding::Key(Key::KeyL)));
}

/// Its setup and its inputs end before the fields of a second player.
#[test]
fn a_recording_of_the_five_waves_for_one_still_ends_in_its_state() {
    let mut recording = Recording::from_bytes(include_bytes!("samples/five-waves.replay")).unwrap();
    // The design fixes these waves, so other data does not concern them.
    recording.header.rules.data_hash = RulesId::of(guardianes().info()).data_hash;
    assert_eq!(replayed(guardianes(), &recording).hash().ok(), recording.end_hash);
}
