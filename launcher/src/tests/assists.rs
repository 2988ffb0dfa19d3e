//! Game speed and no damage, and the marks that they leave.

use shared::{
    input::{Binding, Key},
    save::{Merge, SaveFormat, Store},
    settings::Assists,
};

use super::{
    player::Player,
    recordings::{recording_of, replayed},
};
use crate::{games::GAMES, input::Input, runtime::play_log::PlayLog};

const SLOW: Assists = Assists { speed: 50, no_damage: false };

#[test]
fn the_game_speed_is_set_in_the_options_and_slows_play() {
    let mut player = Player::with_toy();
    player.send([Input::Escape]);
    player.click("Options");
    player.click("Assists");
    player.key(Key::ArrowDown);
    (0..9).for_each(|_| player.key(Key::ArrowLeft));
    player.send([Input::Escape, Input::Escape]);
    assert!(player.sees("Assists are on"));
    player.send([Input::Press(Binding::Key(Key::KeyD))]);
    let before = player.stat("x");
    player.wait(2.0);
    assert_eq!(player.stat("x") - before, 60);
}

#[test]
fn what_is_earned_with_assists_is_marked_until_it_is_bettered_without() {
    let store = Store::in_memory();
    let log_after = |assists, shots| {
        let mut player = Player::with_store(&store);
        player.shell.preferences.settings.assists = assists;
        player.start_toy();
        (0..shots).for_each(|_| player.key(Key::Space));
        player.shell.saves.log("toy")
    };
    assert!(!log_after(Assists::NONE, 2).is_assisted("shots", 2));
    let log = log_after(SLOW, 1);
    assert!(log.is_assisted("shots", 3) && log.is_assisted("trophy-1", 1));
    let log = log_after(Assists::NONE, 1);
    assert!(!log.is_assisted("shots", 4) && log.is_assisted("trophy-1", 1));
}

#[test]
fn the_first_play_log_opens_and_a_merge_keeps_the_longer_time_and_every_mark() {
    let ours = PlayLog::from_save_text(include_str!("samples/room-1.ron")).unwrap();
    let theirs = r#"(version: 1, save: {"pedro": (seconds: 9000, assisted: [("hats", 2)])})"#;
    let theirs = PlayLog::from_save_text(theirs).unwrap();
    let both = ours.merged(&theirs);
    assert!(both == theirs.merged(&ours) && both == both.merged(&ours));
    assert_eq!([both.of("pedro").seconds, both.of("hielo").seconds], [9000, 61]);
    assert!(both.of("pedro").is_assisted("hats", 2) && both.of("pedro").is_assisted("wards", 1));
}

#[test]
fn with_no_damage_standing_still_loses_no_game_and_the_recording_replays() {
    for &game in GAMES {
        let mut player = Player::new();
        player.start(game, None, &[]);
        player.shell.preferences.settings.assists.no_damage = true;
        player.wait(0.2);
        let session = &mut player.shell.playing().unwrap().session;
        for _ in 0..150 * game.info().ticks_per_second {
            session.tick(&Default::default()).unwrap();
        }
        assert_ne!(session.outcome(), shared::host::Outcome::Lost, "{}", game.info().id);
        let recording = recording_of(&mut player);
        assert_eq!(replayed(game, &recording).hash().ok(), recording.end_hash);
    }
}
