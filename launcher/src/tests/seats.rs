//! Several players at one machine: joining, leaving, and pads that come and go.

use serde::de::DeserializeOwned;
use shared::{
    input::{Binding, Key, PadButton, PadStick},
    settings::PadFamily,
};

use super::{
    player::{FRAME, Player},
    sofa::SOFA,
};
use crate::input::{Input, PadId};

const PADS: [PadId; 4] = [PadId(0), PadId(1), PadId(2), PadId(3)];

fn each<T: DeserializeOwned>(player: &mut Player, stat: &str) -> [T; 4] {
    let report = player.shell.playing().unwrap().session.report().unwrap();
    serde_json::from_value(report.stats[stat].clone()).unwrap()
}

fn shots(player: &mut Player) -> [i32; 4] {
    each(player, "shots")
}

fn in_lobby(mut player: Player) -> Player {
    player.enter_title(SOFA);
    player.wait(0.5);
    player
}

/// The first pad has opened the lobby, and the rest have joined in their order.
fn lobby_of_pads(count: usize) -> Player {
    let mut player = Player::new();
    PADS.into_iter().for_each(|pad| player.plug(pad));
    player.pad_of(PADS[0], PadButton::North);
    let mut player = in_lobby(player);
    PADS[1..count].iter().for_each(|&pad| player.pad_of(pad, PadButton::South));
    player
}

fn playing_with_pads(count: usize) -> Player {
    let mut player = lobby_of_pads(count);
    player.pad_of(PADS[0], PadButton::South);
    player
}

fn started(players: &str, pads: &[PadId]) -> Player {
    let mut player = Player::new();
    pads.iter().for_each(|&pad| player.plug(pad));
    player.start(SOFA, None, &[("players", players)]);
    player.wait(0.5);
    player
}

#[test]
fn alone_every_device_is_the_one_player() {
    let mut player = started("1", &PADS);
    PADS.into_iter().for_each(|pad| player.pad_of(pad, PadButton::South));
    [Key::Space, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!(shots(&mut player), [5, 0, 0, 0]);
}

#[test]
fn four_pads_walk_shoot_and_rumble_apart() {
    let mut player = playing_with_pads(4);
    assert_eq!(shots(&mut player), [0; 4], "joining and accepting fire nothing");
    player.send_from(PADS[1], [Input::Stick(PadStick::Left, [1.0, 0.0])]);
    player.send_from(PADS[3], [Input::Stick(PadStick::Left, [-1.0, 0.0])]);
    assert_eq!(each(&mut player, "x").map(i32::signum), [0, 1, 0, -1]);

    player.key(Key::Space);
    player.shell.push_from(PADS[2], Input::Press(Binding::Pad(PadButton::South)));
    player.frame(FRAME);
    assert_eq!(player.picture().rumble, [(PADS[2], 1.0)]);
    assert_eq!(shots(&mut player), [0, 0, 1, 0]);
}

#[test]
fn pads_that_join_at_once_all_get_a_seat() {
    let mut player = lobby_of_pads(1);
    for pad in &PADS[1..] {
        player.shell.push_from(*pad, Input::Start);
    }
    player.wait(0.2);
    assert_eq!(each::<bool>(&mut player, "taken"), [true; 4]);
    assert!(player.sees("join: []"));
}

#[test]
fn each_seat_works_its_own_menu_and_a_held_direction_repeats() {
    let mut player = lobby_of_pads(3);
    player.pad_of(PADS[0], PadButton::Up);
    player.send_from(PADS[1], [Input::Stick(PadStick::Left, [0.0, -1.0])]);
    player.pad_of(PADS[2], PadButton::Down);
    player.pad_of(PADS[3], PadButton::Down);
    let [first, held, third, unseated] = each::<i32>(&mut player, "row");
    assert_eq!([first, third, unseated], [-1, 1, 0]);
    assert!(held > 3, "{held}");
}

#[test]
fn whoever_leaves_frees_their_seat_and_moves_no_other() {
    let mut player = lobby_of_pads(3);
    player.pad_of(PADS[1], PadButton::East);
    assert_eq!(each::<bool>(&mut player, "taken"), [true, false, true, false]);
    player.pad_of(PADS[3], PadButton::West);
    player.pad_of(PADS[0], PadButton::South);
    [1, 2, 3, 3].into_iter().for_each(|pad| player.pad_of(PADS[pad], PadButton::South));
    assert_eq!(shots(&mut player), [0, 2, 1, 0], "and nobody joins a closed game");
}

#[test]
fn two_share_a_keyboard_and_each_is_told_their_keys() {
    let mut player = in_lobby(Player::new());
    assert!(player.sees(r#"join: ["Enter"]"#));
    player.key(Key::Enter);
    player.send_from(PADS[0], [Input::GamepadFound(PadFamily::PlayStation)]);
    assert!(player.sees(r#"join: ["✕"]"#));
    player.pad(PadButton::South);
    assert!(player.sees("1 fires with Space\n2 fires with Enter\n3 fires with ✕"));

    [Key::KeyW, Key::ArrowDown, Key::Space, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.send([Key::KeyD, Key::ArrowLeft].map(|key| Input::Press(Binding::Key(key))));
    assert_eq!(each::<i32>(&mut player, "row"), [-1, 1, 0, 0]);
    assert_eq!(each(&mut player, "x").map(i32::signum), [1, -1, 0, 0]);
    assert_eq!(shots(&mut player), [0, 1, 0, 0]);
}

#[test]
fn any_seat_pauses_and_drives_the_menu() {
    let mut player = playing_with_pads(3);
    player.send_from(PADS[2], [Input::Start]);
    assert_eq!(player.shell.screen(), "pause");
    player.pad_of(PADS[1], PadButton::South);
    assert_eq!(player.shell.screen(), "sofa");
}

#[test]
fn an_unplugged_pad_pauses_and_gets_its_seat_back() {
    let mut player = playing_with_pads(3);
    player.unplug(PADS[3]);
    assert_eq!(player.shell.screen(), "sofa", "nobody was playing with that one");
    player.send_from(PADS[1], [Input::Stick(PadStick::Left, [1.0, 0.0])]);
    player.unplug(PADS[1]);
    player.unplug(PADS[2]);
    assert!(player.sees("Player 2's gamepad was unplugged."));
    player.plug(PADS[2]);
    assert!(player.sees("Player 2's gamepad was unplugged."));
    player.plug(PADS[1]);
    assert_eq!(player.shell.screen(), "pause");

    let before = each::<i32>(&mut player, "x");
    [1, 1, 2, 2].into_iter().for_each(|pad| player.pad_of(PADS[pad], PadButton::South));
    assert_eq!(shots(&mut player), [0, 1, 2, 0]);
    assert_eq!(each::<i32>(&mut player, "x"), before);
}

#[test]
fn a_free_device_takes_an_empty_seat_at_once_or_later() {
    let mut player = playing_with_pads(3);
    player.unplug(PADS[0]);
    assert!(player.sees("Or press Space / Enter / A to take their place"));
    // These take the seat, resume and fire.
    (0..3).for_each(|_| player.key(Key::Space));
    assert_eq!(shots(&mut player), [1, 0, 0, 0]);

    player.unplug(PADS[2]);
    player.click("Not now");
    player.click("Resume");
    (0..2).for_each(|_| player.pad_of(PADS[3], PadButton::South));
    player.plug(PADS[2]);
    player.pad_of(PADS[2], PadButton::South);
    assert_eq!(shots(&mut player), [1, 0, 1, 0]);
}

#[test]
fn seats_that_nobody_joined_are_lent_pads_and_then_keys() {
    let shots_of = |pads: &[PadId]| {
        let mut player = started("2", pads);
        assert_eq!(player.shell.screen(), "sofa");
        pads.iter().for_each(|&pad| player.pad_of(pad, PadButton::South));
        [Key::Space, Key::Enter, Key::Enter].into_iter().for_each(|key| player.key(key));
        shots(&mut player)
    };
    assert_eq!([0, 1, 2].map(|n| shots_of(&PADS[..n])), [[1, 2, 0, 0], [1, 1, 0, 0], [1, 1, 0, 0]]);

    let mut player = started("2", &PADS[..1]);
    (0..2).for_each(|_| player.key(Key::Enter));
    assert_eq!(shots(&mut player), [0, 1, 0, 0], "a pad that nobody touched gives way");
    assert!(started("3", &[]).sees("Plug in a gamepad for player 3"));
}
