//! The site's front page, pressed button by button, with the games of this build.

use std::{
    io,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use shared::{
    locale::{Lang, Texts},
    save::{Document, Draft, Store},
};

use crate::{
    games::{self, GAMES, SHOWCASES},
    platform::web::front::{
        LOCALES, MOST_BYTES, Visit,
        protocol::{Button, Reply, Request, Row, Sheet},
    },
};

const ANA: &str = include_str!("../../samples/3174d2e/Ana.export");
const MORE_OF_ANA: &str = r#"(version: 1, name: "Ana", games: {
    "guardianes": "(version: 1, save: (wins: 9))",
    "room": "(version: 1, save: {\"hielo\": (seconds: 600)})",
})"#;

#[derive(Default)]
struct Storage {
    text: Mutex<Option<String>>,
    is_full: AtomicBool,
}

impl Document for Storage {
    fn read(&self) -> io::Result<Option<String>> {
        Ok(self.text.lock().unwrap().clone())
    }

    fn write(&self, text: &str) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        *self.text.lock().unwrap() = Some(text.to_owned());
        Ok(())
    }
}

#[derive(Default)]
struct Page {
    storage: Storage,
    is_game_open: bool,
    attachment: Vec<u8>,
    reply: Reply,
}

impl Page {
    fn with_ana() -> Self {
        let mut page = Self::default();
        page.pick(ANA).press("As a new profile");
        page
    }

    fn send(&mut self, request: &Request) -> &mut Self {
        let (saves, attachment, is_game_open) =
            (&self.storage, &self.attachment, self.is_game_open);
        let visit =
            Visit { saves, games: SHOWCASES, browser_lang: Lang::En, is_game_open, attachment };
        let request = serde_json::from_value(serde_json::json!(request)).unwrap();
        self.reply = visit.answer(&request);
        if let Some(Sheet { key, title, text, .. }) = &self.reply.sheet {
            assert!(!title.ends_with("-title") && text != key && !text.contains("{$"), "{key}");
        }
        self
    }

    fn pick(&mut self, file: impl AsRef<[u8]>) -> &mut Self {
        self.attachment = file.as_ref().to_vec();
        self.send(&Request::OfferImport)
    }

    fn type_name(&mut self, name: &str) -> &mut Self {
        self.attachment = name.into();
        self.press("OK")
    }

    /// The last button with this label.
    fn press(&mut self, label: &str) -> &mut Self {
        let sheet = self.reply.sheet.as_ref().or(self.reply.fault.as_ref()).unwrap();
        let in_rows = sheet.rows.iter().flat_map(|row| match row {
            Row::Profile { name, buttons } => buttons.iter().chain([name]).collect(),
            Row::Backup { buttons, .. } => buttons.iter().collect(),
            _ => Vec::<&Button>::new(),
        });
        let button = in_rows.chain(&sheet.buttons).rfind(|button| button.label == label);
        let request = button.unwrap_or_else(|| panic!("no {label} in {sheet:?}")).request.clone();
        self.send(&request)
    }

    fn list(&mut self) -> &mut Self {
        self.send(&Request::ListProfiles)
    }

    fn key(&self) -> &str {
        self.reply.sheet.as_ref().map_or("", |sheet| sheet.key)
    }

    fn chosen(&self) -> &str {
        self.reply.bar[0].label.strip_prefix("Profile: ").unwrap()
    }

    fn stored(&self) -> Option<String> {
        self.storage.read().unwrap()
    }

    fn store(&self) -> Store {
        Draft::of(&self.storage).unwrap().store()
    }
}

#[test]
fn its_words_are_in_every_language() {
    assert_eq!(LOCALES.faults(), [""; 0]);
}

#[test]
fn an_import_shows_what_the_room_would_and_exports_as_it_came() {
    let (mut page, desktop) = (Page::with_ana(), Store::in_memory());
    assert_eq!((page.key(), page.chosen()), ("imported", "Ana"));
    let name = desktop.import(ANA.as_bytes(), None, false).unwrap().name;
    let ana = desktop.open(&name).unwrap();
    assert_eq!(page.reply.cabinets.len(), GAMES.len());
    for game in GAMES {
        let texts = Texts::new(&game.info().locales, Lang::En);
        let standing = game.load(&ana).unwrap().value.standing(&texts);
        let cabinet = &page.reply.cabinets[game.info().id];
        assert_eq!((&cabinet.line, cabinet.trophies), (&standing.line, standing.trophies));
    }
    let shelf = page.send(&Request::ShowShelf).reply.sheet.take().unwrap();
    let trophies = shelf.rows.iter().filter(|row| matches!(row, Row::Trophy { .. }));
    assert_eq!(trophies.count(), 3 * GAMES.len());
    let file = page.list().press("Export").reply.download.take().unwrap();
    assert_eq!((&*file.name, &*file.text), ("cuarto-Ana.ron", ANA));
}

#[test]
fn a_merge_is_the_desktops_and_leaves_one_backup() {
    let (mut page, desktop) = (Page::with_ana(), Store::in_memory().with_games(games::codecs()));
    desktop.merge(ANA.as_bytes(), None).unwrap();
    let name = desktop.merge(MORE_OF_ANA.as_bytes(), None).unwrap().imported.name;
    for outcome in ["merged-here", "nothing-new"] {
        assert_eq!(page.pick(MORE_OF_ANA).press("Merge into “Ana”").key(), outcome);
        assert_eq!(page.store().export(&name).unwrap(), desktop.export(&name).unwrap());
        assert_eq!(page.store().backups().unwrap().len(), 1);
    }
    assert_eq!(page.list().press("Export").reply.download.as_ref().unwrap().text, ANA);
    page.list().press("Delete").press("Delete");
    assert!(page.store().backups().unwrap().is_empty() && page.chosen() == "Ana");
    assert_eq!(page.pick(ANA).press("As a new profile").chosen(), "Ana 2");
}

#[test]
fn profiles_are_made_chosen_renamed_and_deleted() {
    let mut page = Page::default();
    assert_eq!(page.list().press("Export").chosen(), "Player");
    assert_eq!(page.stored(), None);
    assert_eq!(page.list().press("Rename").type_name(" Zoe ").chosen(), "Zoe");
    page.press("New profile");
    let long = "x".repeat(41);
    for (name, objection) in
        [("", "name-blank"), ("Zoe", "name-taken"), (&long, "name-too-long"), ("a\tb", "name-odd")]
    {
        assert_eq!(page.type_name(name).key(), objection);
        assert_eq!(page.reply.sheet.as_ref().unwrap().field.as_deref(), Some(name));
    }
    assert_eq!(page.type_name("Beto").chosen(), "Beto");
    assert_eq!(page.list().press("Rename").type_name("Abel").chosen(), "Beto");
    assert_eq!(page.press("Abel").chosen(), "Abel");
    assert_eq!(page.store().load_settings().unwrap().profile.as_deref(), Some("Abel"));
    for left in ["Abel", "Player"] {
        assert_eq!(page.list().press("Delete").press("Delete").chosen(), left);
    }
    assert_eq!(page.send(&Request::SetLanguage(Lang::Es)).reply.bar[0].label, "Perfil: Jugador");
}

#[test]
fn a_bad_file_is_refused_and_changes_nothing() {
    let mut page = Page::with_ana();
    let before = page.stored();
    for (file, refusal) in [
        (Vec::new(), "file-wrong"),
        (vec![0x89, 0xff, 0], "file-wrong"),
        (ANA[..ANA.len() - 3].into(), "file-wrong"),
        ("(version: 2, save: (wins: 1))".into(), "file-wrong"),
        (ANA.replacen("version: 1", "version: 2", 1).into(), "file-newer"),
        (vec![b' '; MOST_BYTES + 1], "file-too-large"),
    ] {
        assert_eq!(page.pick(file).key(), refusal);
    }
    for (save, refusal) in [("9, save: ()", "file-newer"), ("1, save: 3", "file-wrong")] {
        let file = format!(r#"(version: 1, name: "Ana", games: {{"room": "(version: {save})"}})"#);
        assert_eq!(page.pick(file).press("Merge into “Ana”").key(), refusal);
    }
    assert_eq!(page.stored(), before);
}

#[test]
fn a_full_storage_or_an_open_game_changes_nothing_and_the_request_can_be_tried_again() {
    let mut page = Page::with_ana();
    let before = page.stored();
    page.storage.is_full.store(true, Ordering::Relaxed);
    assert_eq!(page.pick(MORE_OF_ANA).press("Merge into “Ana”").key(), "no-room");
    page.storage.is_full.store(false, Ordering::Relaxed);
    page.is_game_open = true;
    assert_eq!(page.list().press("Delete").press("Delete").key(), "game-open");
    assert_eq!(page.list().press("Export").key(), "downloaded");
    assert_eq!(page.pick(MORE_OF_ANA).press("Merge into “Ana”").key(), "game-open");
    assert_eq!(page.stored(), before);
    page.is_game_open = false;
    assert_eq!(page.press("Try again").key(), "merged-here");
}

#[test]
fn only_damaged_storage_can_be_erased() {
    let mut page = Page::with_ana();
    let good = page.stored().unwrap();
    page.storage.write(&good[..100]).unwrap();
    let copy = page.list().press("Download a copy").reply.download.take().unwrap();
    assert_eq!(copy.text, good[..100]);
    let erase = page.press("Delete").reply.sheet.take().unwrap().buttons.remove(1).request;
    assert_eq!(page.send(&erase).chosen(), "Player");
    for text in [good.clone(), good.replacen("version:1", "version:2", 1)] {
        page.storage.write(&text).unwrap();
        assert_eq!(page.send(&erase).stored(), Some(text));
    }
    assert_eq!(page.reply.fault.unwrap().key, "saves-newer");
}
