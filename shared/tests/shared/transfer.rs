use std::fs;

use shared::{
    data::MAX_FILE_BYTES,
    save::{SaveError, Store},
};

use crate::support::{Folder, GAME, Stars, name, names, save, stars_of};

const SAMPLE: &str = include_str!("samples/export-1.ron");
const JOSE: &str = "José Ñandú 日本";

#[test]
fn an_export_is_written_as_its_sample() {
    let store = Store::in_memory();
    save(&store.open(&name(JOSE)).unwrap(), 3);
    assert_eq!(String::from_utf8(store.export(&name(JOSE)).unwrap()).unwrap(), SAMPLE);
}

#[test]
fn the_sample_imports_even_after_a_trip_through_windows() {
    for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let folder = Folder::empty();
        let imported = folder.store().import(text.as_bytes(), None, false).unwrap();
        assert_eq!((imported.name, imported.backup), (name(JOSE), None));
        assert_eq!(stars_of(&folder.store(), JOSE), 3);
    }
}

#[test]
fn an_import_replaces_only_when_told_and_then_backs_up() {
    let folder = Folder::with_saves(&[8]);
    let (store, ana) = (folder.store(), name("Ana"));
    let before = folder.contents();
    let refused = store.import(SAMPLE.as_bytes(), Some(&ana), false);
    assert!(matches!(refused, Err(SaveError::NameTaken(_))));
    assert_eq!(folder.contents(), before);

    let replace = || store.import(SAMPLE.as_bytes(), Some(&ana), true).unwrap().backup.unwrap();
    let (first_backup, second_backup) = (replace(), replace());
    assert_ne!(first_backup, second_backup);
    assert_eq!((names(&store), stars_of(&store, "Ana")), (vec!["Ana".to_owned()], 3));
    store.import(&fs::read(first_backup).unwrap(), None, true).unwrap();
    assert_eq!(stars_of(&store, "Ana"), 8);
}

#[test]
fn saves_of_unknown_games_and_newer_versions_travel_unchanged() {
    let (here, there) = (Folder::with_saves(&[1]), Folder::empty());
    let future = "// é\n(version: 7, save: (text: \"a \\\"quote\\\" \\\\ #\", raw: r#\"\"\"#))";
    fs::write(here.file("chess.ron"), future).unwrap();
    there.store().import(&here.store().export(&name("Ana")).unwrap(), None, false).unwrap();
    assert_eq!(fs::read_to_string(there.file("chess.ron")).unwrap(), future);
}

#[test]
fn a_damaged_save_is_exported_as_its_last_good_copy() {
    let (here, there) = (Folder::with_saves(&[1, 2]), Store::in_memory());
    fs::write(here.file("tennis.ron"), "(vers").unwrap();
    there.import(&here.store().export(&name("Ana")).unwrap(), None, false).unwrap();
    assert_eq!(stars_of(&there, "Ana"), 1);
}

#[test]
fn an_imported_save_has_a_good_copy_at_once() {
    let folder = Folder::empty();
    folder.store().import(SAMPLE.as_bytes(), Some(&name("Ana")), false).unwrap();
    fs::write(folder.file("tennis.ron"), "").unwrap();
    assert_eq!(folder.ana().load::<Stars>(GAME).unwrap().value.stars, 3);
}

#[test]
fn a_bad_export_says_why_and_changes_nothing() {
    let folder = Folder::with_saves(&[8]);
    let before = folder.contents();
    for (bad, cause) in [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "profile export:"),
        (SAMPLE.replacen("version: 1", "version: 2", 1), "newer version"),
        (SAMPLE.replace("tennis", "../../tennis"), "cannot be the name of a game"),
        (SAMPLE.replace("stars: 3,", "stars: (3,"), "save of tennis"),
        (SAMPLE.replace(JOSE, " "), "cannot be blank"),
        (include_str!("samples/save-1.ron").to_owned(), "one game's save"),
        ("(version: 1)".to_owned(), "missing field"),
        (format!("(version: 1, x: {})", "[".repeat(100_000)), "nested"),
        (" ".repeat(MAX_FILE_BYTES as usize + 1), "larger than 64 MB"),
    ] {
        let error = folder.store().import(bad.as_bytes(), Some(&name("Ana")), true).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(folder.contents(), before);
}
