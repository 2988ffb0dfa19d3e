//! Saves that something else has spoilt.

use std::fs::{self, File};

use shared::{
    data::MAX_FILE_BYTES,
    save::{Loaded, Recovery},
};

use crate::support::{Folder, GAME, Stars, name, names, save, stars_of};

fn recovers_from(damage: &[u8]) {
    let folder = Folder::with_saves(&[1, 2]);
    folder.ana().save("golf", &Stars { stars: 7 }).unwrap();
    let golf = fs::read(folder.file("golf.ron")).unwrap();
    fs::write(folder.file("tennis.ron"), damage).unwrap();

    let set_aside = folder.file("tennis.ron.damaged-1");
    let recovery = Some(Recovery { set_aside: set_aside.clone(), from_backup: true });
    assert_eq!(folder.ana().load(GAME).unwrap(), Loaded { value: Stars { stars: 1 }, recovery });
    assert_eq!(stars_of(&folder.store(), "Ana"), 1, "the player is told only once");

    [3, 4].into_iter().for_each(|stars| save(&folder.ana(), stars));
    assert_eq!(fs::read(set_aside).unwrap(), damage);
    assert_eq!(fs::read(folder.file("golf.ron")).unwrap(), golf);
}

fn good_text() -> String {
    fs::read_to_string(Folder::with_saves(&[2]).file("tennis.ron")).unwrap()
}

#[test]
fn a_save_truncated_anywhere_gives_way_to_the_last_good_copy() {
    let text = good_text();
    (0..text.trim_end().len()).for_each(|length| recovers_from(&text.as_bytes()[..length]));
}

#[test]
fn a_zero_filled_save_gives_way_to_the_last_good_copy() {
    recovers_from(&vec![0; good_text().len()]);
    recovers_from(&[good_text().as_bytes(), &[0; 64]].concat());
}

#[test]
fn so_does_one_with_wrong_bytes_or_wrong_content() {
    recovers_from(&[0xc3, 0x28, 0xff]);
    recovers_from(b"(version: 1, save: (stars: \"many\"))");
    recovers_from(b"(version: 1)");
    recovers_from(b"(save: (stars: 5))");
}

#[test]
fn so_does_one_nested_absurdly() {
    for opening in ["(", "[", "{", "Some(", "(a:", "/*"] {
        recovers_from(format!("(version: 1, other: {}", opening.repeat(100_000)).as_bytes());
    }
}

#[test]
fn so_does_one_past_the_size_limit() {
    let folder = Folder::with_saves(&[1, 2]);
    let file = File::options().write(true).open(folder.file("tennis.ron")).unwrap();
    // Sparse, and far too large to read.
    file.set_len(MAX_FILE_BYTES * if cfg!(unix) { 1000 } else { 2 }).unwrap();
    let loaded = folder.ana().load::<Stars>(GAME).unwrap();
    assert_eq!(loaded.value.stars, 1);
    assert!(loaded.recovery.unwrap().from_backup);
}

#[test]
fn the_very_first_save_already_has_a_good_copy() {
    let folder = Folder::with_saves(&[5]);
    fs::write(folder.file("tennis.ron"), "").unwrap();
    assert_eq!(folder.ana().load::<Stars>(GAME).unwrap().value.stars, 5);
}

#[test]
fn with_no_good_copy_the_game_starts_afresh_and_both_files_are_kept() {
    let folder = Folder::with_saves(&[1, 2]);
    fs::write(folder.file("tennis.ron"), "one").unwrap();
    fs::write(folder.file("tennis.ron.bak"), "two").unwrap();
    let loaded = folder.ana().load::<Stars>(GAME).unwrap();
    assert_eq!((loaded.value.stars, loaded.recovery.unwrap().from_backup), (0, false));
    save(&folder.ana(), 3);
    assert_eq!(fs::read(folder.file("tennis.ron.damaged-1")).unwrap(), b"one");
    assert_eq!(fs::read(folder.file("tennis.ron.bak.damaged-1")).unwrap(), b"two");
}

#[test]
fn damage_that_no_load_has_seen_is_still_never_overwritten() {
    let folder = Folder::with_saves(&[1]);
    for damage in ["one", "two"] {
        fs::write(folder.file("tennis.ron"), damage).unwrap();
        save(&folder.ana(), 3);
    }
    assert_eq!(fs::read(folder.file("tennis.ron.damaged-1")).unwrap(), b"one");
    assert_eq!(fs::read(folder.file("tennis.ron.damaged-2")).unwrap(), b"two");
    assert_eq!(stars_of(&folder.store(), "Ana"), 3);
}

#[test]
fn a_profile_that_lost_its_name_goes_by_its_number_and_can_be_renamed() {
    let folder = Folder::with_saves(&[2]);
    fs::write(folder.file("name.txt"), [0; 4]).unwrap();
    assert_eq!(names(&folder.store()), ["#1"]);
    folder.store().rename(&name("#1"), &name("Ana")).unwrap();
    assert_eq!(stars_of(&folder.store(), "Ana"), 2);
}
