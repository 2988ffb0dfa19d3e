//! A data folder kept as one text, as in a browser.

use std::{
    io::{self, ErrorKind},
    sync::{Arc, Mutex},
};

use serde::{Deserialize, Serialize};
use shared::save::{
    Document, DocumentError, Draft, Profile, SaveError, SaveFormat, Store, name_in_export,
};

const VERSION_1: &str = r#"(version:1,files:{"cuarto/profiles/1/golf.ron":"(version: 1, save: (note: \"birdie\"))\n","cuarto/profiles/1/name.txt":"Ñandú\n"})"#;
const QUOTA: usize = 2000;

#[derive(Clone, Default)]
struct Slot(Arc<Mutex<Option<String>>>);

impl Document for Slot {
    fn read(&self) -> io::Result<Option<String>> {
        Ok(self.0.lock().unwrap().clone())
    }

    fn write(&self, text: &str) -> io::Result<()> {
        if text.len() > QUOTA {
            return Err(ErrorKind::StorageFull.into());
        }
        *self.0.lock().unwrap() = Some(text.to_owned());
        Ok(())
    }
}

impl Slot {
    fn holding(text: &str) -> Self {
        Self(Arc::new(Mutex::new(Some(text.to_owned()))))
    }

    fn open(&self) -> Result<Profile, SaveError> {
        Store::in_document(self.clone()).unwrap().open(&"Ñandú".parse().unwrap())
    }

    fn save(&self, note: &str) -> Result<(), SaveError> {
        self.open()?.save("golf", &Card { note: note.to_owned() })
    }

    fn note(&self) -> String {
        self.open().unwrap().load::<Card>("golf").unwrap().value.note
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Card {
    note: String,
}

impl SaveFormat for Card {
    const VERSION: u32 = 1;
}

#[test]
fn a_save_outlives_its_store() {
    let slot = Slot::default();
    slot.save("eagle").unwrap();
    assert_eq!(slot.note(), "eagle");
}

#[test]
fn version_1_opens() {
    assert_eq!(Slot::holding(VERSION_1).note(), "birdie");
}

#[test]
fn a_full_document_refuses_the_save_and_keeps_the_one_before() {
    let slot = Slot::holding(VERSION_1);
    assert!(matches!(slot.save(&"x".repeat(QUOTA)), Err(SaveError::Write { .. })));
    assert_eq!(slot.note(), "birdie");
}

#[test]
fn a_document_that_cannot_be_opened_says_why() {
    let refusal = |text: &str| Store::in_document(Slot::holding(text)).err();
    for length in (0..VERSION_1.len()).filter(|&length| VERSION_1.is_char_boundary(length)) {
        assert!(matches!(refusal(&VERSION_1[..length]), Some(DocumentError::Damaged(_))));
    }
    for newer in ["(version:2,files:{})", "(version:2,folders:[(name:\"golf\")])"] {
        assert!(matches!(refusal(newer), Some(DocumentError::Newer(2))), "{newer}");
    }
}

#[test]
fn a_document_that_turns_damaged_or_newer_is_never_written_over() {
    for text in [&VERSION_1[..40], &VERSION_1.replacen("version:1", "version:2", 1)] {
        let slot = Slot::holding(VERSION_1);
        let profile = slot.open().unwrap();
        slot.write(text).unwrap();
        assert!(profile.save("golf", &Card::default()).is_err());
        assert_eq!(slot.read().unwrap().as_deref(), Some(text));
    }
}

fn export_with(note: &str) -> String {
    let save = format!("(version: 1, save: (note: {note:?}))");
    format!("(version: 1, name: \"Ñandú\", games: {{\"golf\": {save:?}}})")
}

#[test]
fn a_draft_reaches_its_document_whole_or_not_at_all() {
    let slot = Slot::holding(VERSION_1);
    let import = |note: &str| {
        let (before, draft) = (slot.read().unwrap(), Draft::of(&slot).unwrap());
        draft.store().import(export_with(note).as_bytes(), None, true).unwrap();
        assert_eq!(slot.read().unwrap(), before);
        draft.commit(&slot)
    };
    assert!(import(&"x".repeat(QUOTA / 2)).is_err());
    assert_eq!(slot.read().unwrap().as_deref(), Some(VERSION_1));
    import("eagle").unwrap();
    assert_eq!(slot.note(), "eagle");
}

#[test]
fn a_merge_in_a_draft_keeps_one_backup_which_can_be_deleted() {
    let (slot, name) = (Slot::holding(VERSION_1), "Ñandú".parse().unwrap());
    let draft = Draft::of(&slot).unwrap();
    let (store, before) = (draft.store(), draft.store().export(&name).unwrap());
    assert_eq!(store.merge(export_with("eagle").as_bytes(), None).unwrap().export_copy, None);
    let [backup] = &store.backups().unwrap()[..] else { panic!("one backup") };
    assert_eq!((&backup.name, backup.number, backup.text.as_bytes()), (&name, 1, &before[..]));
    store.delete_backup(&name, 1).unwrap();
    draft.commit(&slot).unwrap();
    assert!(!slot.read().unwrap().unwrap().contains("backups"));
    assert_eq!(slot.note(), "birdie");
}

#[test]
fn a_save_or_the_settings_do_not_pass_for_a_newer_export() {
    for other in ["(version: 2, save: (wins: 1))", "(version: 2, settings: ())"] {
        assert!(matches!(name_in_export(other.as_bytes()), Err(SaveError::Invalid(_))), "{other}");
    }
    assert!(matches!(name_in_export(b"(version: 2, who: 1)"), Err(SaveError::Newer { .. })));
}
