//! What a browser may lack, refuse or take back: storage, full screen and the pointer lock.

use std::{
    cell::Cell,
    io,
    sync::{Arc, Mutex},
};

use egui::pos2;
use shared::{
    input::{Binding, Key, MouseButton},
    locale::Lang,
    save::{Document, Recovery, SaveError},
};

use super::{
    player::{FRAME, Player},
    toy::TOY,
};
use crate::runtime::launch;
use crate::{
    input::{Input, Phase},
    platform::{
        web::opening::{self, Browser},
        window::{Surface, WindowState},
    },
    runtime::notice::Notice,
    ui::{menus::Dialog, messages::Message},
};

const PAGE: launch::Page =
    launch::Page { site: String::new(), fragment: String::new(), is_reloaded: false };
const IPHONE: Browser = Browser { page: PAGE, has_fullscreen: false, is_touched: true };
const DESKTOP: Browser = Browser { page: PAGE, has_fullscreen: true, is_touched: false };
/// As the first release stored it, after five shots and choosing full screen.
const STORED: &str = r#"(version:1,files:{"cuarto/profiles/1/name.txt":"Ana\n","cuarto/profiles/1/toy.ron":"(version: 1, save: (5))\n","cuarto/settings.ron":"(version: 1, settings: (fullscreen: true))\n"})"#;

/// `None` is blocked.
#[derive(Clone)]
struct Storage(Arc<Mutex<Option<String>>>);

impl Storage {
    fn new(text: Option<&str>) -> Self {
        Self(Arc::new(Mutex::new(text.map(str::to_owned))))
    }

    fn text(&self) -> Option<String> {
        self.0.lock().unwrap().clone()
    }

    fn open(&self, browser: Browser) -> Player {
        let mut shell = opening::open(TOY, self.clone(), browser).unwrap();
        shell.preferences.forced_lang = Some(Lang::En);
        shell.push(Input::Focus(true));
        let mut player = Player { shell, ..Player::new() };
        player.wait(0.5);
        player
    }
}

impl Document for Storage {
    fn read(&self) -> io::Result<Option<String>> {
        self.text().map(Some).ok_or_else(|| io::Error::other("SecurityError"))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        self.read()?;
        *self.0.lock().unwrap() = Some(text.to_owned());
        Ok(())
    }
}

#[test]
fn stored_progress_opens_and_grows() {
    let storage = Storage::new(Some(STORED));
    let mut player = storage.open(DESKTOP);
    player.key(Key::Space);
    player.shell.saves.flush().unwrap();
    assert_eq!(storage.open(DESKTOP).stat("shots"), 6);
}

#[test]
fn storage_that_cannot_be_opened_plays_unsaved_says_so_once_and_is_left_alone() {
    let newer = STORED.replacen("version:1", "version:2", 1);
    for (text, notice) in [
        (None, "storage-blocked"),
        (Some(&STORED[..60]), "storage-damaged"),
        (Some(""), "storage-damaged"),
        (Some(&newer), "storage-newer"),
    ] {
        let storage = Storage::new(text);
        let mut player = storage.open(IPHONE);
        assert_eq!(player.shell.screen(), notice);
        player.display.pixels = [360, 600];
        for (lang, title) in [(Lang::Es, "Juegas sin guardar"), (Lang::En, "without saving")] {
            let mut shell = opening::open(TOY, storage.clone(), IPHONE).unwrap();
            shell.preferences.forced_lang = Some(lang);
            player.shell = shell;
            player.wait(0.5);
            assert!(player.sees(title) && player.written().iter().all(|it| !it.is_elided));
        }
        player.touch_at(player.find("Got it"));
        player.key(Key::Space);
        player.shell.preferences.settings.music_volume = 0;
        player.shell.saves.flush().unwrap();
        player.wait(0.5);
        assert_eq!((player.shell.screen(), player.stat("shots")), ("toy", 1));
        assert_eq!(storage.text().as_deref(), text);
    }
}

#[test]
fn a_game_whose_own_save_is_newer_plays_unsaved_too() {
    let newer = "(version: 2, save: (galaxies: 3))";
    let storage = Storage::new(Some(&STORED.replace("(version: 1, save: (5))", newer)));
    let mut player = storage.open(DESKTOP);
    assert_eq!(player.shell.screen(), "storage-newer");
    player.click("Got it");
    player.key(Key::Space);
    player.shell.saves.flush().unwrap();
    assert_eq!(player.stat("shots"), 1);
    assert!(storage.text().unwrap().contains(newer));
}

#[test]
fn a_notice_about_saves_names_no_file_folder_or_permission() {
    let cause = || SaveError::Write {
        file: "cuarto/profiles/1/toy.ron".into(),
        cause: Arc::new(io::Error::other("QuotaExceededError")),
    };
    let recovery = |from_backup| Recovery { set_aside: "toy.ron.damaged-1".into(), from_backup };
    let notices = [
        Notice::Recovered(TOY.info(), recovery(true)),
        Notice::Recovered(TOY.info(), recovery(false)),
        Notice::CannotLoad(TOY.info(), cause()),
        Notice::LogRecovered(recovery(true)),
        Notice::CannotLoadLog(cause()),
        Notice::CannotSave(cause()),
        Notice::CannotChangeProfile(cause()),
        Notice::CannotLoadSettings(cause()),
        Notice::CannotSaveSettings(cause()),
    ];
    let mut player = Storage::new(Some(STORED)).open(IPHONE);
    for lang in Lang::ALL {
        player.shell.preferences.forced_lang = Some(lang);
        player.frame(FRAME);
        let bundles = &player.shell.bundles;
        let unsaved = Message::new(bundles, Dialog::UNSAVED, "", cause().to_string());
        for message in notices.iter().map(|it| Message::of(it, bundles)).chain([unsaved]) {
            let words = format!("{} {}", message.text, message.detail);
            let on_a_disk = ["folder", "carpeta", "permis", " file", "archivo", ".ron"];
            assert!(!on_a_disk.iter().any(|word| words.contains(word)), "{words}");
        }
    }
}

#[test]
fn a_page_never_starts_in_full_screen_and_offers_it_only_where_there_is_one() {
    for browser in [IPHONE, DESKTOP] {
        let mut player = Storage::new(Some(STORED)).open(browser.clone());
        assert!(!player.shell.preferences.settings.fullscreen);
        assert_eq!(player.picture().captures_cursor, !browser.is_touched);
        player.shell.open_screen("options-picture");
        player.wait(0.5);
        assert_eq!(
            (player.sees("Quality"), player.sees("Full screen")),
            (true, browser.has_fullscreen)
        );
    }
}

#[derive(Default)]
struct Page {
    is_fullscreen: Cell<bool>,
    refuses_lock: Cell<bool>,
}

impl Surface for Page {
    fn set_fullscreen(&self, is_on: bool) {
        self.is_fullscreen.set(is_on);
    }

    fn is_fullscreen(&self) -> bool {
        self.is_fullscreen.get()
    }

    fn hold_cursor(&self, wants: bool, _: bool) -> bool {
        wants && !self.refuses_lock.get()
    }
}

struct Tab {
    player: Player,
    page: Page,
    state: WindowState,
}

impl Tab {
    fn new() -> Self {
        Self { player: Player::with_toy(), page: Page::default(), state: WindowState::default() }
    }

    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.player.shell.push(input));
        for _ in 0..8 {
            self.player.frame(FRAME);
            let wants_cursor = self.player.picture().captures_cursor;
            self.state.follow(&self.page, &mut self.player.shell, wants_cursor);
        }
    }
}

#[test]
fn the_option_follows_a_full_screen_that_is_left_or_entered_by_other_means() {
    let mut tab = Tab::new();
    tab.player.shell.preferences.settings.fullscreen = true;
    tab.send([]);
    assert!(tab.page.is_fullscreen());
    for is_on in [false, true] {
        tab.page.set_fullscreen(is_on);
        tab.send([]);
        let option = tab.player.shell.preferences.settings.fullscreen;
        assert_eq!((option, tab.page.is_fullscreen()), (is_on, is_on));
    }
}

#[test]
fn a_lost_pointer_lock_pauses_once_and_until_it_is_back_the_mouse_looks_by_dragging() {
    let left = Binding::Mouse(MouseButton::Left);
    let travel = |x| [Input::Cursor(pos2(x, 200.0)), Input::Motion([10.0, 0.0])];
    let mut tab = Tab::new();
    tab.send(travel(700.0));
    assert_eq!(tab.player.stat("turn"), 10);

    tab.page.refuses_lock.set(true);
    tab.send([]);
    assert_eq!(tab.player.shell.screen(), "pause");
    tab.send([Input::Escape]);
    tab.send(travel(710.0));
    assert_eq!((tab.player.shell.screen(), tab.player.stat("turn")), ("toy", 10));
    tab.send([Input::Press(left)].into_iter().chain(travel(720.0)));
    assert_eq!(tab.player.stat("turn"), 26);

    tab.page.refuses_lock.set(false);
    tab.send([]);
    tab.send(travel(730.0));
    assert_eq!((tab.player.shell.screen(), tab.player.stat("turn")), ("toy", 36));
}

#[test]
fn letting_the_cursor_go_for_a_finger_does_not_pause() {
    let mut tab = Tab::new();
    tab.send([]);
    tab.send([tab.player.finger(1, Phase::Down, pos2(900.0, 200.0))]);
    assert_eq!((tab.player.shell.screen(), tab.player.picture().captures_cursor), ("toy", false));
}
