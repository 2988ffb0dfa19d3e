//! Format versions, with a game whose save has had two.

use std::fs;

use serde::{Deserialize, Serialize};
use shared::{
    data::DataError,
    save::{OldSave, SaveError, SaveFormat},
};

use crate::support::{Folder, GAME, Stars};

const FIRST: &str = include_str!("samples/save-1.ron");
const SECOND: &str = include_str!("samples/save-2.ron");

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Levels {
    by_level: Vec<u32>,
}

impl SaveFormat for Levels {
    const VERSION: u32 = 2;

    fn migrate(old: &OldSave) -> Result<Self, DataError> {
        assert_eq!(old.version(), 1);
        Ok(Self { by_level: vec![old.read::<Stars>()?.stars] })
    }
}

#[test]
fn a_save_is_written_as_its_sample() {
    assert_eq!(Stars { stars: 3 }.to_save_text().unwrap(), FIRST);
    assert_eq!(Levels { by_level: vec![3] }.to_save_text().unwrap(), SECOND);
}

#[test]
fn an_older_save_is_migrated_and_stays_as_the_last_good_copy() {
    let folder = Folder::with_saves(&[3]);
    let loaded = folder.ana().load::<Levels>(GAME).unwrap();
    assert_eq!((&*loaded.value.by_level, &loaded.recovery), (&[3][..], &None));
    folder.ana().save(GAME, &loaded.value).unwrap();
    assert_eq!(fs::read_to_string(folder.file("tennis.ron")).unwrap(), SECOND);
    assert_eq!(fs::read_to_string(folder.file("tennis.ron.bak")).unwrap(), FIRST);
}

#[test]
fn a_newer_save_is_refused_and_left_untouched_whatever_it_holds() {
    for newer in [
        SECOND,
        "(version: 2, save: (stars: 3))",
        "(version: 2, extra: 'x', save: Big(kind: Ice(1.5), by: {(1, 2): Some(None)}, raw: b\"a\"))",
    ] {
        let folder = Folder::with_saves(&[1, 2]);
        fs::write(folder.file("tennis.ron"), newer).unwrap();
        let before = folder.contents();
        let loading = folder.ana().load::<Stars>(GAME).unwrap_err();
        let saving = folder.ana().save(GAME, &Stars { stars: 9 }).unwrap_err();
        for error in [loading, saving] {
            assert!(matches!(error, SaveError::Newer { found: 2, supported: 1, .. }), "{error}");
        }
        assert_eq!(folder.contents(), before);
    }
}

#[test]
fn a_save_edited_by_hand_loads() {
    let edited = format!("\u{feff}// mine\r\n{}", FIRST.replace('\n', " /* ! */\r\n"));
    assert_eq!(Stars::from_save_text(&edited).unwrap().stars, 3);
}

#[test]
fn what_could_not_be_loaded_again_is_not_written() {
    #[derive(Default, Serialize, Deserialize)]
    struct Chain(Option<Box<Chain>>);
    impl SaveFormat for Chain {
        const VERSION: u32 = 1;
    }
    let folder = Folder::with_saves(&[]);
    folder.ana().save(GAME, &Chain(None)).unwrap();
    let before = folder.contents();
    let deep = (0..40).fold(Chain(None), |chain, _| Chain(Some(Box::new(chain))));
    assert!(matches!(folder.ana().save(GAME, &deep), Err(SaveError::Invalid(_))));
    assert_eq!(folder.contents(), before);
}
