//! Sangre's menus and whole journeys through them, with the real pictures and the real focus.

use egui::{Color32, Shape, vec2};
use sangre::{Progress, fixtures::Screen};
use shared::{
    host::Skill,
    input::{Key, PadButton},
    save::Store,
};

use crate::{
    games,
    input::{Input, Phase},
    runtime::clock::LONGEST_FRAME,
    tests::player::Player,
};

fn at(screen: &str) -> Player {
    opened(Player::new(), screen)
}

fn opened(mut player: Player, screen: &str) -> Player {
    player.start(games::find("sangre").unwrap(), None, &[("screen", screen)]);
    player.wait(0.3);
    player
}

/// At a screen of the Pozo, with enough to buy.
fn with_savings(screen: &str) -> Player {
    let store = Store::in_memory();
    let minerals = [("plata".to_owned(), 9)].into();
    let savings = Progress { expeditions: 1, ash: 865, minerals, ..Progress::default() };
    store.open(&"Ana".parse().unwrap()).unwrap().save("sangre", &savings).unwrap();
    opened(Player::with_store(&store), screen)
}

fn keys(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.key(key));
}

/// Lets the game run until a text shows, for so many seconds at most.
fn plays_until(player: &mut Player, text: &str, seconds: u32) -> bool {
    (0..seconds * 4).any(|_| {
        player.frame(LONGEST_FRAME);
        player.sees(text)
    })
}

#[test]
fn no_screen_lacks_a_picture() {
    let is_stand_in = |shape: &Shape| matches!(shape, Shape::Circle(disc) if disc.fill == Color32::from_rgb(0x55, 0x52, 0x5a));
    let lacks = |screen: &&str| {
        at(screen).picture().interface.shapes.iter().any(|clipped| is_stand_in(&clipped.shape))
    };
    let screens = Screen::ALL.into_iter().filter(|screen| screen.is_in_camp());
    let screens = screens.chain([Screen::Won, Screen::Offering]).map(Screen::key);
    assert_eq!(screens.filter(lacks).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_keyboard_alone_opens_and_leaves_every_menu_of_the_title() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right};
    let mut player = at("title");
    for (way, sign) in [
        (&[Right][..], "Who goes"),
        (&[Down], "Set out"),
        (&[Down, Left], "Open a room"),
        (&[Right], "to join"),
        (&[Down, Left, Left, Left, Left], "The border merchant"),
        (&[Right], "Relics"),
        (&[Right], "Anomalies"),
        (&[Right], "does not reach here"),
        (&[Down, Left, Left, Right], "Valdemora"),
    ] {
        keys(&mut player, way);
        player.key(Key::Enter);
        assert!(player.sees(sign), "{way:?} does not lead to {sign}");
        player.send([Input::Escape]);
        assert!(player.sees("Tutorial"), "{sign} does not lead back");
    }
}

#[test]
fn the_keyboard_alone_buys_at_the_pozo_and_goes_down() {
    let mut player = with_savings("well");
    assert!(!player.sees("1/10"));
    keys(&mut player, &[Key::ArrowDown, Key::Enter]);
    assert!(player.sees("1/10"));
    player.send([Input::Escape]);
    keys(&mut player, &[Key::ArrowRight, Key::Enter, Key::Enter, Key::Enter]);
    assert!(!player.shell.playing().unwrap().session.in_menu());
}

#[test]
fn a_pad_turns_the_tabs_and_takes_on_a_trial_from_the_end_of_a_list() {
    let mut player = at("challenges");
    (0..2).for_each(|_| player.pad(PadButton::RightBumper));
    assert!(player.sees("double ash"));
    player.pad(PadButton::LeftBumper);
    (0..14).for_each(|_| player.pad(PadButton::Down));
    assert!(player.sees("Weapon trial") && !player.sees("Longsword"));
    player.pad(PadButton::South);
    assert!(player.sees("Who goes"));
    player.pad(PadButton::East);
    assert!(player.sees("Weapon trial") && !player.sees("Longsword"), "the list kept its place");
}

#[test]
fn a_finger_that_scrolls_the_sigils_buys_none() {
    let mut player = with_savings("well-sigils");
    player.display.pixels = [390, 844];
    player.wait(0.3);
    let from = player.screen().center() + vec2(0.0, 200.0);
    assert!(player.sees("Cartographer") && player.sees("865"));
    for (phase, at) in [(Phase::Down, 0.0), (Phase::Moved, -240.0), (Phase::Up, -240.0)] {
        player.send([player.finger(1, phase, from + vec2(0.0, at))]);
    }
    assert!(!player.sees("Cartographer") && player.sees("865"));
}

#[test]
fn the_bot_reaches_the_bell_and_goes_down_from_the_forge() {
    let mut player = Player::new();
    player.start(games::find("sangre").unwrap(), Some(Skill::Good), &[("screen", "bell")]);
    let arrives = plays_until(&mut player, "Stage 2", 90);
    let report = player.shell.playing().unwrap().session.report().unwrap();
    assert!(arrives && report.stats["stage"] == 2, "{:?}", report.stats);
}

#[test]
fn the_bot_plays_the_whole_tutorial() {
    let mut player = Player::new();
    player.start(games::find("sangre").unwrap(), Some(Skill::Good), &[("mode", "tutorial")]);
    assert!(plays_until(&mut player, "Now you know the way", 180));
}
