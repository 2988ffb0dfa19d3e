//! A finger is never a mouse. It can slide between round buttons, and hold one to have it explained.

use egui::{Pos2, Vec2, pos2, vec2};
use shared::{
    host::{Gesture, Press, ScreenButton},
    input::{ActionId, Bindings, Key, Mapper},
    settings::TouchControls,
};

use super::player::Player;
use crate::{
    games::GAMES,
    input::{Input, Phase, Pointer, Pointers},
};

const THUMB: Pos2 = pos2(200.0, 500.0);
const SKY: Pos2 = pos2(900.0, 200.0);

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

const THUMB_ID: Pointer = Pointer::Finger(1);

/// Two buttons side by side, for a game's first two actions, and the pause after them.
fn pad(gesture: Gesture) -> (Pointers, Mapper, [ScreenButton; 3]) {
    let button =
        |press, gesture, x| ScreenButton { press, gesture, centre: [x, 0.0], radius: 30.0 };
    let buttons = [
        button(Press::Action(ActionId(0)), gesture, 0.0),
        button(Press::Action(ActionId(1)), Gesture::Press, 100.0),
        button(Press::Pause, Gesture::Press, 200.0),
    ];
    let mut mapper = Mapper::new(Bindings::new(GAMES[0].info().scheme, Default::default()));
    let mut pointers = Pointers::default();
    pointers.press_button(THUMB_ID, Pos2::ZERO, (&buttons, true), &mut mapper);
    (pointers, mapper, buttons)
}

fn held(mapper: &mut Mapper) -> [bool; 2] {
    let controls = mapper.take();
    [0, 1].map(|action| controls.held(ActionId(action)))
}

#[test]
fn a_thumb_slides_from_button_to_button_but_not_off_a_wheel_or_onto_the_pause() {
    let (first, second) = ([true, false], [false, true]);
    for (gesture, expected) in
        [(Gesture::Hold, [first, first, second, second, first]), (Gesture::Wheel, [first; 5])]
    {
        let (mut pointers, mut mapper, buttons) = pad(gesture);
        let along = [0.0, 60.0, 90.0, 200.0, 10.0].map(|x| {
            pointers.drag(THUMB_ID, pos2(x, 0.0), &buttons, &mut mapper);
            held(&mut mapper)
        });
        assert_eq!(along, expected, "{gesture:?}");
        pointers.release(THUMB_ID, &mut mapper);
        assert_eq!(held(&mut mapper), [false; 2]);
    }
}

#[test]
fn a_costly_button_acts_on_a_tap_and_not_when_it_is_held_or_left() {
    for (seconds, x, acts) in [(0.2, 0.0, true), (0.8, 0.0, false), (0.2, -80.0, false)] {
        let (mut pointers, mut mapper, buttons) = pad(Gesture::Tap);
        pointers.advance(seconds);
        pointers.drag(THUMB_ID, pos2(x, 0.0), &buttons, &mut mapper);
        assert_eq!(held(&mut mapper), [false; 2]);
        pointers.release(THUMB_ID, &mut mapper);
        assert_eq!(mapper.take().pressed(ActionId(0)), acts, "{seconds} s, at {x}");
    }
}

#[test]
fn holding_a_round_button_explains_it_in_every_game() {
    for &game in GAMES {
        let (mut player, info) = (Player::new(), game.info());
        player.display.pixels = [390, 844];
        player.shell.router.assume_touch();
        player.start(game, None, &[]);
        player.shell.playing().unwrap().launch.speed = 0.0;
        player.wait(0.6);
        let mut buttons = player.shell.playing().unwrap().buttons.clone();
        buttons.retain(|button| button.press != Press::Pause);
        assert!(!buttons.is_empty(), "{}", info.id);
        for button in buttons {
            let (at, before) = (button.centre.into(), player.written());
            let news = |player: &Player| {
                let written = player.written().into_iter();
                written.filter(|it| before.iter().all(|old| old.text != it.text)).count()
            };
            player.send([player.finger(1, Phase::Down, at)]);
            assert_eq!(news(&player), 0, "a press is not yet a hold");
            player.wait(0.3);
            assert_eq!(news(&player), 2, "a name and a line, for {}'s {button:?}", info.id);
            player.send([player.finger(1, Phase::Up, at)]);
            assert_eq!(news(&player), 0);
        }
    }
}
