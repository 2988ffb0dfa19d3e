//! A finger is never a mouse, and can always pause.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use shared::{input::Key, settings::TouchControls};

use super::player::{FRAME, Player};
use crate::{
    games::GAMES,
    input::{Input, Phase},
    runtime::clock::LONGEST_FRAME,
};

const THUMB: Pos2 = pos2(200.0, 500.0);
const SKY: Pos2 = pos2(900.0, 200.0);
const PHONES: [([u32; 2], TouchControls); 3] = [
    ([390, 844], TouchControls::Off),
    ([844, 390], TouchControls::Off),
    ([390, 844], TouchControls::Auto),
];

/// As a browser reports it: as the finger's travel, and as the mouse's too.
fn drag(player: &mut Player, from: Pos2, by: Vec2) {
    let moved = player.finger(1, Phase::Moved, from + by);
    player.send([player.finger(1, Phase::Down, from), moved, Input::Motion(by.into())]);
}

#[test]
fn touch_never_takes_the_cursor_or_counts_as_its_travel() {
    for setting in [TouchControls::Auto, TouchControls::On, TouchControls::Off] {
        let mut player = Player::with_toy();
        player.shell.preferences.settings.touch_controls = setting;
        drag(&mut player, SKY, vec2(50.0, 0.0));
        assert_eq!(player.stat("turn"), 80, "{setting:?}");
        player.send([player.finger(1, Phase::Up, SKY)]);
        assert!(!player.picture().captures_cursor, "{setting:?}");
    }
}

#[test]
fn the_walking_thumb_does_not_turn_the_view_even_beside_a_keyboard() {
    let mut player = Player::with_toy();
    drag(&mut player, THUMB, vec2(80.0, 0.0));
    player.key(Key::KeyW);
    player.send([Input::Motion([5.0, 0.0])]);
    assert!(player.stat("x") > 0 && !player.picture().captures_cursor);
    assert_eq!(player.stat("turn"), 0);

    player.send([player.finger(1, Phase::Up, THUMB)]);
    player.key(Key::KeyW);
    player.send([Input::Motion([5.0, 0.0])]);
    assert!(player.picture().captures_cursor);
    assert_eq!(player.stat("turn"), 5);
}

#[test]
fn a_finger_can_pause_on_every_screen_by_a_button_that_covers_nothing() {
    let mut faults = Vec::new();
    for &game in GAMES {
        let info = game.info();
        for screen in game.screens().iter().map(Some).chain([None]) {
            let mut player = Player::new();
            player.shell.router.assume_touch();
            player.start(game, None, screen.map(|&screen| ("screen", screen)).as_slice());
            player.shell.playing().unwrap().launch.speed = 0.0;
            (0..8).for_each(|_| player.frame(LONGEST_FRAME));
            // Touch controls change nothing in a menu.
            let in_menu = player.shell.playing().unwrap().session.in_menu();
            for &(pixels, setting) in &PHONES[..if in_menu { 2 } else { 3 }] {
                player.display.pixels = pixels;
                player.shell.preferences.settings.touch_controls = setting;
                let place = format!("{}, {screen:?}, {pixels:?}, {setting:?}", info.id);
                faults.extend(try_pausing(&mut player).map(|it| format!("{place}: {it}")));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// Returns what is wrong, and leaves the game as it was.
fn try_pausing(player: &mut Player) -> Option<String> {
    (0..3).for_each(|_| player.frame(FRAME));
    if player.picture().is_paused {
        return None;
    }
    let Some(pixel) = player.shell.pause_in_pixels() else { return Some("no button".to_owned()) };
    let at = pixel / player.picture().interface.pixels_per_point;
    let button = Rect::from_center_size(at, Vec2::splat(28.0));
    // Pausing may have brought a trophy's toast, which passes over a game's own button.
    let mut written = player.written().into_iter().filter(|it| !it.text.contains("A new trophy"));
    let covered = written.find(|it| it.lines.iter().any(|line| line.intersects(button)));
    let widget = player.picture().ctx.viewport(|viewport| {
        let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        let rects = all.filter(|it| it.sense.is_focusable()).map(|it| it.interact_rect);
        rects.filter(|rect| rect.intersects(button)).min_by_key(|rect| rect.area() as u32)
    });
    let widget = widget.filter(|rect| rect.area() < player.screen().area() / 2.0);

    for phase in [Phase::Down, Phase::Up] {
        player.shell.push(player.finger(1, phase, at));
    }
    player.frame(FRAME);
    if player.shell.screen() != "pause" {
        return Some("the button does not pause".to_owned());
    }
    player.shell.push(Input::Escape);
    (0..4).for_each(|_| player.frame(FRAME));
    assert!(!player.picture().is_paused);
    player.shell.router.assume_touch();
    let covered = covered.map(|written| format!("the button covers {:?}", written.text));
    covered.or(widget.map(|rect| format!("the button covers a widget at {rect:?}")))
}
