//! What each quality draws, and when a change takes hold.

use sangre::{Command, Input};
use shared::settings::Quality;

use super::Screen;

/// Whether there are modelled flagstones, bloom, shadows and the finest shaders.
fn features(screen: &Screen) -> [bool; 4] {
    let has = |pass| !screen.meshes(pass).is_empty();
    let is_fine = screen.meshes("Rock")[0].1.contains("#define FINE");
    [has("Flagstones"), screen.output.film.unwrap().bloom.is_some(), has("Shadow"), is_fine]
}

fn in_mid_stage() -> Screen {
    let mut screen = Screen::playing(Quality::High, &[]);
    for seconds in [0.1, 5.5] {
        screen.play(&Input::default(), seconds);
    }
    screen
}

#[test]
fn each_quality_adds_to_the_last() {
    let screens = [Quality::Low, Quality::Medium, Quality::High].map(|it| Screen::playing(it, &[]));
    assert_eq!(
        screens.each_ref().map(features),
        [[false; 4], [true, true, true, false], [true; 4]]
    );
    let [low, medium, high] = screens.map(|screen| screen.vertices("Rock").len());
    assert!(low * 2 < medium && medium < high, "{low}, {medium}, {high}");
}

#[test]
fn quality_changes_nothing_in_the_game() {
    let state = |quality| {
        let mut screen = Screen::playing(quality, &[]);
        (0..4).for_each(|_| screen.play(&Input::default(), 0.5));
        postcard::to_allocvec(&screen.game).unwrap()
    };
    assert!(state(Quality::Low) == state(Quality::High));
}

#[test]
fn a_drop_in_mid_stage_takes_shadows_and_detail_and_leaves_the_rest_for_the_next() {
    let mut screen = in_mid_stage();
    screen.quality = Quality::Low;
    screen.draw();
    assert_eq!(features(&screen), [true, true, false, true]);
    assert_eq!(screen.rock_within(6.0), Screen::playing(Quality::Medium, &[]).rock_within(6.0));

    screen.paused = true;
    screen.draw();
    assert_eq!(features(&screen), [true, true, false, true]);

    screen.paused = false;
    for command in [Command::Abandon, Command::Again] {
        screen.play(&command.into(), 0.01);
    }
    assert_eq!(features(&screen), [false; 4]);
}

#[test]
fn a_quality_chosen_in_the_pause_takes_hold_at_once() {
    let mut screen = in_mid_stage();
    (screen.paused, screen.quality) = (true, Quality::Low);
    screen.draw();
    assert_eq!(features(&screen), [false; 4]);
}

#[test]
fn the_launcher_is_told_while_cards_are_chosen() {
    let is_choosing = |scene| {
        let mut game = super::game(shared::host::Entry::Play, &[]);
        sangre::fixtures::open(&mut game, scene);
        Screen::of(game, Quality::Low, None).output.is_choosing
    };
    assert!(
        is_choosing(sangre::fixtures::Screen::Cards)
            && !is_choosing(sangre::fixtures::Screen::Opening)
    );
}
