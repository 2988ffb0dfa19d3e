//! What the player is told of their files, and what is kept.

use std::{
    fs,
    path::{Path, PathBuf},
};

use shared::{
    input::{Key, PadButton},
    save::Store,
};

use super::{player::Player, toy::TOY};
use crate::{games::GAMES, input::Input};

fn shots_saved(store: &Store) -> i64 {
    let mut player = Player::with_store(store);
    player.start_toy();
    player.stat("shots")
}

fn shoot(player: &mut Player, shots: usize) {
    (0..shots).for_each(|_| player.key(Key::Space));
}

/// A data folder, and the save of a toy that has shot twice.
fn folder_with_save() -> (tempfile::TempDir, Store, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::on_disk(folder.path().to_owned());
    let mut player = Player::with_store(&store);
    player.start_toy();
    shoot(&mut player, 2);
    player.shell.ask_to_quit();
    assert!(player.shell.has_quit());
    let file = folder.path().join("profiles/1/toy.ron");
    (folder, store, file)
}

/// Makes writing fail even for root: the profile's folder becomes a file.
fn block(folder: &Path) -> impl FnOnce() + use<> {
    let (folder, aside) = (folder.to_owned(), folder.with_extension("aside"));
    fs::rename(&folder, &aside).unwrap();
    fs::write(&folder, "").unwrap();
    move || {
        fs::remove_file(&folder).unwrap();
        fs::rename(&aside, &folder).unwrap();
    }
}

#[test]
fn progress_is_there_the_next_day() {
    let (_folder, store, _) = folder_with_save();
    assert_eq!(shots_saved(&store), 2);
}

#[test]
fn winding_up_saves_the_game_and_the_settings_with_no_question_and_may_be_done_twice() {
    let (_folder, store, _) = folder_with_save();
    let mut player = Player::with_store(&store);
    player.start_toy();
    player.shell.preferences.settings.fullscreen = true;
    shoot(&mut player, 1);
    assert!(!store.load_settings().unwrap().fullscreen, "play waits for no settings");
    (0..2).for_each(|_| player.shell.wind_up().unwrap());
    assert!(player.shell.has_quit() && store.load_settings().unwrap().fullscreen);
    drop(player);
    assert_eq!(shots_saved(&store), 3);
}

#[test]
fn winding_up_says_when_it_could_not_save() {
    let (_folder, store, file) = folder_with_save();
    let mut player = Player::with_store(&store);
    player.start_toy();
    let _unblock = block(file.parent().unwrap());
    player.shell.push(Input::Press(shared::input::Binding::Key(Key::Space)));
    player.frame(super::player::FRAME);
    assert!(player.shell.wind_up().is_err());
}

#[test]
fn a_damaged_save_is_told_of_and_the_copy_opens() {
    let (_folder, store, file) = folder_with_save();
    fs::write(file, [0; 64]).unwrap();
    let mut player = Player::with_store(&store);
    player.start_toy();
    assert!(player.sees("Save recovered"));
    player.key(Key::Enter);
    assert_eq!((player.shell.screen(), player.stat("shots")), ("toy", 2));
}

#[test]
fn a_newer_save_keeps_its_game_shut_and_is_untouched() {
    let (folder, store, _) = folder_with_save();
    let file = folder.path().join(format!("profiles/1/{}.ron", GAMES[0].info().id));
    fs::write(&file, "(version: 9999, save: ())").unwrap();
    let mut player = Player::with_store(&store);
    player.wait(0.5);
    player.key(Key::Enter);
    assert_eq!(player.shell.screen(), "save-newer");
    player.key(Key::Enter);
    player.shell.ask_to_quit();
    assert_eq!(fs::read_to_string(file).unwrap(), "(version: 9999, save: ())");
}

#[test]
fn a_failed_write_is_shown_holds_up_quitting_and_loses_nothing() {
    let (_folder, store, file) = folder_with_save();
    let mut player = Player::with_store(&store);
    player.start_toy();
    let unblock = block(file.parent().unwrap());
    shoot(&mut player, 1);
    while player.shell.screen() == "toy" {
        player.wait(0.05);
    }
    assert_eq!(player.shell.screen(), "save-failed");
    player.key(Key::Enter);
    shoot(&mut player, 1);
    assert_eq!(player.shell.screen(), "toy", "it is said once");

    player.shell.ask_to_quit();
    player.wait(0.5);
    assert!(!player.shell.has_quit() && player.sees("not saved"));
    unblock();
    player.click("Try again");
    assert!(player.shell.has_quit());
    drop(player);
    assert_eq!(shots_saved(&store), 4);
}

#[test]
fn a_second_instance_is_offered_another_profile_and_then_plays() {
    let (_folder, store, _) = folder_with_save();
    let _first = Player::with_store(&store);
    let mut second = Player::with_store(&store);
    second.start(TOY, None, &[]);
    second.wait(0.5);
    assert_eq!(second.shell.screen(), "in-use");
    second.click("Another profile");
    second.click("New profile");
    second.send([Input::Text("Ana".into())]);
    second.key(Key::Enter);
    assert_eq!((second.shell.screen(), second.stat("shots")), ("toy", 0));
}

#[test]
fn profiles_are_made_renamed_picked_and_deleted_after_asking() {
    let (_folder, store, _) = folder_with_save();
    let names = || store.profiles().unwrap().iter().map(ToString::to_string).collect::<Vec<_>>();
    let mut player = Player::with_store(&store);
    player.wait(0.5);
    player.click("Profile: Player");
    player.click("Rename");
    (0..6).for_each(|_| player.pad(PadButton::West));
    player.send([Input::Text("José Ñandú 日本".into())]);
    player.key(Key::Enter);
    player.click("New profile");
    for key in ["Z", "o", "é", "OK"] {
        player.touch_at(player.find(key));
    }
    assert_eq!(names(), ["José Ñandú 日本", "Zoé"]);

    player.click("Profile: Zoé");
    player.click("Delete");
    player.key(Key::Enter);
    assert_eq!(names().len(), 2, "the answer that has the focus is no");
    player.click("Delete");
    player.agree("Delete");
    assert_eq!(names(), ["José Ñandú 日本"]);
    drop(player);
    assert_eq!(shots_saved(&store), 2);
}

#[test]
fn a_mistake_in_the_settings_is_shown_with_its_line_and_the_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let text = "(\n  shakes: perhaps,\n)";
    fs::write(folder.path().join("settings.ron"), text).unwrap();
    let mut player = Player::with_store(&Store::on_disk(folder.path().to_owned()));
    player.wait(0.5);
    assert!(player.sees("settings.ron:2:"));
    player.key(Key::Enter);
    assert_eq!(fs::read_to_string(folder.path().join("settings.ron")).unwrap(), text);
}

#[test]
fn a_trophy_is_announced_once() {
    let mut player = Player::with_toy();
    shoot(&mut player, 2);
    assert!(!player.sees("trophy"));
    shoot(&mut player, 2);
    assert!(player.sees("A new trophy"));
    player.wait(4.0);
    assert!(!player.sees("trophy"));
}
