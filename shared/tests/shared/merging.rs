use std::fs;

use serde::{Deserialize, Serialize};
use shared::save::{
    Codec, GameMerge, Merge, Part, SaveError, SaveFormat, Source, Store, replace_file,
};

use crate::support::{Folder, GAME, name, save, stars_of};

/// The best laps by day and by night. The store is not told of the other game, [`GAME`].
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Laps(u32, u32);

impl SaveFormat for Laps {
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        if self.0 < 100 { Ok(()) } else { Err("no race is that long".to_owned()) }
    }
}

impl Merge for Laps {
    fn merged(&self, other: &Self) -> Self {
        Self(self.0.max(other.0), self.1.max(other.1))
    }

    fn parts(&self) -> Vec<Part> {
        vec![
            Part::new("day", self.0),
            Part::new("night", self.1),
            Part::new("all", self.0 + self.1),
        ]
    }
}

fn racing(store: Store) -> Store {
    store.with_games(["karts", "boats", "bikes"].map(|game| (game, Codec::of::<Laps>())))
}

fn export_of(stars: u32, races: &[(&str, Laps)]) -> Vec<u8> {
    let store = Store::in_memory();
    let ana = store.open(&name("Ana")).unwrap();
    save(&ana, stars);
    races.iter().for_each(|(game, laps)| ana.save(game, laps).unwrap());
    store.export(&name("Ana")).unwrap()
}

#[test]
fn a_merge_joins_saves_adds_new_games_and_backs_up_both_copies() {
    let folder = Folder::with_saves(&[8]);
    folder.ana().save("karts", &Laps(5, 0)).unwrap();
    folder.ana().save("boats", &Laps(1, 1)).unwrap();
    let before = folder.store().export(&name("Ana")).unwrap();
    let export = export_of(3, &[("karts", Laps(2, 7)), ("bikes", Laps(4, 4))]);

    let merged = racing(folder.store()).merge(&export, None).unwrap();
    let laps =
        ["karts", "boats", "bikes"].map(|game| folder.ana().load::<Laps>(game).unwrap().value);
    assert_eq!(laps, [Laps(5, 7), Laps(1, 1), Laps(4, 4)]);
    let taken = vec![
        (Source::Profile, Part::new("day", 5)),
        (Source::Export, Part::new("night", 7)),
        (Source::Both, Part::new("all", 12)),
    ];
    assert_eq!(merged.games["karts"], GameMerge::Joined(taken));
    assert_eq!(merged.games[GAME], GameMerge::Unknown(Source::Profile));
    assert_eq!(stars_of(&folder.store(), "Ana"), 8);
    assert_eq!(fs::read(merged.imported.backup.unwrap()).unwrap(), before);
    assert_eq!(fs::read(merged.export_copy.unwrap()).unwrap(), export);
}

#[test]
fn a_merge_into_no_profile_is_an_import_and_one_of_the_same_saves_changes_nothing() {
    let (store, export) = (Store::in_memory(), export_of(3, &[]));
    assert_eq!(store.merge(&export, None).unwrap().imported.backup, None);
    let again = store.merge(&export, None).unwrap();
    assert_eq!((again.games.len(), again.export_copy), (0, None));
    assert_eq!(stars_of(&store, "Ana"), 3);
}

#[test]
fn a_merge_that_cannot_be_made_says_why_and_changes_nothing() {
    let folder = Folder::with_saves(&[8]);
    folder.ana().save("karts", &Laps(5, 0)).unwrap();
    let (store, before) = (racing(folder.store()), folder.contents());
    let sound = String::from_utf8(export_of(8, &[("karts", Laps(2, 7))])).unwrap();
    let newer = sound.replace("version: 1,\n    save: (2", "version: 9,\n    save: (2");
    for (bad, cause) in [
        (sound.replace("(2, 7)", "(2, true)"), "the export's save of karts"),
        (sound.replace("(2, 7)", "(200, 7)"), "no race is that long"),
        (newer, "newer version"),
    ] {
        let error = store.merge(bad.as_bytes(), None).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let _playing = folder.ana();
    assert!(matches!(store.merge(sound.as_bytes(), None), Err(SaveError::InUse(_))));
    assert_eq!(folder.contents(), before);
}

/// A profile whose save of `karts` parses but cannot be played, with `Laps(5, 0)` as its good copy.
fn folder_with_an_unplayable_save() -> Folder {
    let folder = Folder::empty();
    folder.ana().save("karts", &Laps(5, 0)).unwrap();
    fs::write(folder.file("karts.ron"), "(version: 1, save: (500, 0))").unwrap();
    folder
}

#[test]
fn a_save_that_cannot_be_played_is_set_aside_for_the_last_good_copy() {
    let folder = folder_with_an_unplayable_save();
    let loaded = folder.ana().load::<Laps>("karts").unwrap();
    assert_eq!(loaded.value, Laps(5, 0));
    assert_eq!(loaded.recovery.unwrap().set_aside, folder.file("karts.ron.damaged-1"));
}

#[test]
fn a_save_that_cannot_be_played_is_neither_written_nor_exported() {
    let folder = folder_with_an_unplayable_save();
    assert!(folder.ana().save("karts", &Laps(600, 0)).is_err());
    let export = String::from_utf8(racing(folder.store()).export(&name("Ana")).unwrap()).unwrap();
    assert!(export.contains("(5, 0)"), "{export}");
}

#[test]
fn a_file_that_cannot_be_replaced_stays_whole() {
    let folder = Folder::empty();
    let file = folder.root().join("ana.export");
    replace_file(&file, b"first").unwrap();
    replace_file(&file, b"second").unwrap();
    // The draft cannot be written, as on a full disk.
    fs::create_dir(folder.root().join("ana.export.part")).unwrap();
    assert!(replace_file(&file, b"third").is_err());
    assert_eq!(fs::read(&file).unwrap(), b"second");
    assert!(replace_file(folder.root(), b"a folder is no file").is_err());
}
