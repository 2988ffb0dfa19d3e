use std::{fs, path::Path, thread};

use proptest::prelude::*;
use shared::save::{NameError, ProfileName, SaveError, Store};

use crate::support::{Folder, Stars, name, names, save, seeded, stars_of};

const ODD_NAMES: [&str; 9] =
    ["José Ñandú 日本", "../x", "CON", "/", "a\\b:c*?", ".", "ana", "Ana", "\"#)r#\""];

/// The two storages must behave alike.
fn in_both_storages(test: impl Fn(Store)) {
    test(Store::in_memory());
    let folder = Folder::empty();
    test(folder.store());
}

#[test]
fn looking_at_a_new_data_folder_creates_nothing() {
    let parent = Folder::empty();
    let store = Store::on_disk(parent.root().join("data"));
    assert!(names(&store).is_empty());
    store.load_settings().unwrap();
    assert_eq!(fs::read_dir(parent.root()).unwrap().count(), 0);
}

#[test]
fn profiles_are_made_renamed_and_deleted() {
    in_both_storages(|store| {
        save(&store.open(&name("bea")).unwrap(), 1);
        save(&store.open(&name("Carla")).unwrap(), 2);
        store.rename(&name("Carla"), &name("Ana")).unwrap();
        assert_eq!(names(&store), ["Ana", "bea"]);
        assert_eq!(stars_of(&store, "Ana"), 2);

        store.delete(&name("Ana")).unwrap();
        assert_eq!(names(&store), ["bea"]);
        assert_eq!(["Ana", "bea"].map(|it| stars_of(&store, it)), [0, 1]);
    });
}

#[test]
fn renaming_never_replaces_and_a_missing_profile_is_an_error() {
    in_both_storages(|store| {
        save(&store.open(&name("Ana")).unwrap(), 1);
        save(&store.open(&name("Bea")).unwrap(), 2);
        assert!(matches!(store.rename(&name("Ana"), &name("Bea")), Err(SaveError::NameTaken(_))));
        assert!(matches!(store.rename(&name("X"), &name("Y")), Err(SaveError::NoSuchProfile(_))));
        assert!(matches!(store.delete(&name("X")), Err(SaveError::NoSuchProfile(_))));
        store.rename(&name("Ana"), &name("Ana")).unwrap();
        assert_eq!(["Ana", "Bea"].map(|it| stars_of(&store, it)), [1, 2]);
    });
}

#[test]
fn odd_names_are_separate_profiles_and_never_paths() {
    let parent = Folder::empty();
    let store = Store::on_disk(parent.root().join("data"));
    for (stars, odd) in (1..).zip(ODD_NAMES) {
        save(&store.open(&name(odd)).unwrap(), stars);
    }
    assert_eq!(ODD_NAMES.map(|odd| stars_of(&store, odd)), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    for file in parent.contents().keys().filter(|file| !file.starts_with("data/locks")) {
        let folder = file.parent().unwrap().strip_prefix(Path::new("data/profiles")).unwrap();
        assert!(folder.to_str().unwrap().parse::<u32>().is_ok(), "{}", file.display());
    }
}

#[test]
fn a_name_is_trimmed_and_must_be_short_visible_text() {
    assert_eq!(name("\u{feff} Ana\r\n").as_str(), "Ana");
    assert_eq!(name(&"ñ".repeat(40)).as_str().len(), 80);
    let refused = |text: &str| text.parse::<ProfileName>().unwrap_err();
    assert_eq!(refused(" \t"), NameError::Blank);
    assert_eq!(refused(&"a".repeat(41)), NameError::TooLong);
    assert_eq!(refused("a\nb"), NameError::ControlCharacter);
}

#[test]
fn a_game_cannot_have_a_name_that_leaves_the_profile() {
    let profile = Store::in_memory().open(&name("Ana")).unwrap();
    for game in ["", "../x", "a/b", "con", "com1", "Tennis"] {
        assert!(matches!(profile.save(game, &Stars::default()), Err(SaveError::Invalid(_))));
    }
}

#[test]
fn an_open_profile_cannot_be_opened_changed_or_replaced_by_another_instance() {
    in_both_storages(|store| {
        let ana = name("Ana");
        let first = store.open(&ana).unwrap();
        save(&first, 1);
        let export = store.export(&ana).unwrap();
        for refused in [
            store.open(&ana).map(drop),
            store.delete(&ana),
            store.rename(&ana, &name("Bea")),
            store.import(&export, None, true).map(drop),
        ] {
            assert!(matches!(refused, Err(SaveError::InUse(name)) if name == ana));
        }
        save(&store.open(&name("Bea")).unwrap(), 5);
        save(&first, 2);
        drop(first);
        assert_eq!(["Ana", "Bea"].map(|it| stars_of(&store, it)), [2, 5]);
    });
}

#[test]
fn instances_that_make_profiles_at_once_each_get_their_own() {
    let folder = Folder::empty();
    let store = &folder.store();
    thread::scope(|scope| {
        for stars in 0..12 {
            scope.spawn(move || save(&store.open(&name(&format!("p{stars}"))).unwrap(), stars));
        }
    });
    assert_eq!(names(store).len(), 12);
    (0..12).for_each(|stars| assert_eq!(stars_of(store, &format!("p{stars}")), stars));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_name_comes_back_from_its_file_and_from_an_export(text in "\\PC{1,40}") {
        let Ok(chosen) = text.parse::<ProfileName>() else { return Ok(()) };
        let (here, there) = (Store::in_memory(), Store::in_memory());
        save(&here.open(&chosen).unwrap(), 4);
        there.import(&here.export(&chosen).unwrap(), None, false).unwrap();
        prop_assert_eq!(stars_of(&there, chosen.as_str()), 4);
        prop_assert_eq!(there.profiles().unwrap(), [chosen]);
    }
}
