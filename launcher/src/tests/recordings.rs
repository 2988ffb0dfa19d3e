//! Recordings, and data that is edited while a game runs.

use std::fs;

use shared::{
    host::Skill,
    input::{Binding, Controls, Key},
};

use super::{player::Player, toy::TOY};
use crate::{
    games::GAMES,
    input::Input,
    runtime::{any_game::AnyGame, recording::Recording, session::Session},
};

pub fn replayed(game: &dyn AnyGame, recording: &Recording) -> Box<dyn Session> {
    let recording = Recording::from_bytes(&recording.to_bytes().unwrap()).unwrap();
    let mut session = game.replay(recording).unwrap();
    while !session.is_over() {
        session.tick(&Controls::default()).unwrap();
    }
    session
}

pub fn recording_of(player: &mut Player) -> Recording {
    player.shell.playing().unwrap().session.recording().unwrap()
}

#[test]
fn what_is_played_with_a_view_replays_without_one() {
    for &game in GAMES {
        let mut player = Player::new();
        player.start(game, Some(Skill::Good), &[]);
        player.wait(3.0);
        player.shell.playing().unwrap().session.restart();
        player.wait(3.0);
        let recording = recording_of(&mut player);
        assert_eq!(replayed(game, &recording).hash().ok(), recording.end_hash);
    }
}

#[test]
fn edited_data_is_taken_up_and_replays_and_a_mistake_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stride.ron");
    fs::write(&file, "\u{feff}// long legs\r\n2").unwrap();
    let mut player = Player::new();
    player.start(TOY, None, &[("data", folder.path().to_str().unwrap())]);
    player.send([Input::Press(Binding::Key(Key::KeyD))]);
    let mut stride_after = |text| {
        fs::write(&file, text).unwrap();
        player.wait(1.0);
        let before = player.stat("x");
        player.wait(1.0);
        (player.stat("x") - before) / 60
    };
    assert_eq!([stride_after("10"), stride_after("\nmany")], [10, 10]);
    assert!(player.sees("stride.ron:2:"));
    let recording = recording_of(&mut player);
    assert_eq!(replayed(TOY, &recording).hash().ok(), recording.end_hash);
}

#[test]
fn other_rules_are_refused_by_name() {
    let mut recording = recording_of(&mut Player::with_toy());
    recording.header.rules.version = 7;
    let refusal = TOY.replay(recording).err().unwrap().to_string();
    assert!(refusal.contains("toy rules 7") && refusal.contains("toy rules 1"), "{refusal}");
}

#[test]
fn any_damage_is_noticed() {
    let bytes = recording_of(&mut Player::with_toy()).to_bytes().unwrap();
    for at in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x10;
        assert!(
            Recording::from_bytes(&flipped).is_err()
                && Recording::from_bytes(&bytes[..at]).is_err()
        );
    }
}

#[test]
fn a_long_hold_packs_into_a_few_bytes() {
    let start = crate::runtime::launch::LaunchOptions::from_room();
    let mut session = TOY.start(&start, &*TOY.new_progress()).unwrap();
    for _ in 0..200_000 {
        session.tick(&Controls::default()).unwrap();
    }
    let recording = session.recording().unwrap();
    assert!(recording.to_bytes().unwrap().len() < 128);
    assert_eq!(replayed(TOY, &recording).ticks(), 200_000);
}

#[test]
fn a_recording_of_format_1_still_plays() {
    let recording = Recording::from_bytes(include_bytes!("samples/format-1.replay")).unwrap();
    let report = replayed(TOY, &recording).report().unwrap();
    assert_eq!((report.ticks, &report.stats["shots"]), (102, &2.into()));
}
