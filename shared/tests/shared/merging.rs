use std::fs;

use serde::{Deserialize, Serialize};
use shared::save::{SaveError, SaveFormat, Store};

use crate::support::{Folder, GAME, Stars, name, save, stars_of};

/// A game whose saves can be joined, as those of [`Stars`] cannot.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Laps(u32, u32);

impl SaveFormat for Laps {
    const VERSION: u32 = 1;

    fn merge(&self, other: &Self) -> Option<Self> {
        Some(Self(self.0.max(other.0), self.1.max(other.1)))
    }
}

fn join(game: &str, ours: &str, theirs: &str) -> Result<Option<String>, SaveError> {
    match game {
        GAME => Stars::merge_texts(game, ours, theirs),
        _ => Laps::merge_texts(game, ours, theirs),
    }
}

fn export_of(stars: u32, races: &[(&str, Laps)]) -> Vec<u8> {
    let store = Store::in_memory();
    let ana = store.open(&name("Ana")).unwrap();
    save(&ana, stars);
    races.iter().for_each(|(game, laps)| ana.save(game, laps).unwrap());
    store.export(&name("Ana")).unwrap()
}

#[test]
fn a_merge_joins_what_it_can_adds_what_is_new_and_keeps_the_rest() {
    let folder = Folder::with_saves(&[8]);
    folder.ana().save("karts", &Laps(5, 0)).unwrap();
    folder.ana().save("boats", &Laps(1, 1)).unwrap();
    let before = folder.store().export(&name("Ana")).unwrap();
    let export = export_of(3, &[("karts", Laps(2, 7)), ("bikes", Laps(4, 4))]);

    let merged = folder.store().merge(&export, None, join).unwrap();
    assert_eq!((merged.kept, stars_of(&folder.store(), "Ana")), (vec![GAME.to_owned()], 8));
    let laps =
        ["karts", "boats", "bikes"].map(|game| folder.ana().load::<Laps>(game).unwrap().value);
    assert_eq!(laps, [Laps(5, 7), Laps(1, 1), Laps(4, 4)]);
    assert_eq!(fs::read(merged.imported.backup.unwrap()).unwrap(), before);
}

#[test]
fn a_merge_into_no_profile_is_an_import_and_one_of_the_same_save_keeps_nothing_back() {
    let (store, export) = (Store::in_memory(), export_of(3, &[]));
    assert_eq!(store.merge(&export, None, join).unwrap().imported.backup, None);
    assert_eq!(store.merge(&export, None, join).unwrap().kept, Vec::<String>::new());
    assert_eq!(stars_of(&store, "Ana"), 3);
}

#[test]
fn a_merge_that_cannot_be_made_says_why_and_changes_nothing() {
    let folder = Folder::with_saves(&[8]);
    folder.ana().save("karts", &Laps(5, 0)).unwrap();
    let before = folder.contents();
    let sound = String::from_utf8(export_of(8, &[("karts", Laps(2, 7))])).unwrap();
    let newer = sound.replace("version: 1,\n    save: (2", "version: 9,\n    save: (2");
    for (bad, cause) in [
        (sound.replace("(2, 7)", "(2, true)"), "the export's save of karts"),
        (newer, "newer version"),
    ] {
        let error = folder.store().merge(bad.as_bytes(), None, join).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let _playing = folder.ana();
    let refused = folder.store().merge(sound.as_bytes(), None, join);
    assert!(matches!(refused, Err(SaveError::InUse(_))));
    assert_eq!(folder.contents(), before);
}
