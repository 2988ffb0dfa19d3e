//! Profiles and trophies on the front page, and their way to a desktop and back.

use std::{env, fs, process::Command};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::Check;
use crate::{
    cuarto::BINARY_VARIABLE,
    process::Run,
    web::{
        browser::{
            PLAIN_HOST,
            SiteData::{Allowed, Blocked},
        },
        player::{Machine::Phone, Player},
        server::Fault,
    },
};

/// The one that loads soonest.
pub const GAME: &str = "guardianes";
pub const CHECKS: &[Check] = &[
    ("profiles go to a desktop and back, and merge alike", Phone, Allowed, travel_and_merge),
    ("profiles of the first release open whole", Phone, Allowed, the_first_release_opens),
    ("profiles are made, renamed and deleted", Phone, Allowed, are_managed),
    ("profiles survive a bad file and a full storage", Phone, Allowed, bad_files_lose_nothing),
    ("profiles wait for an open game", Phone, Allowed, wait_for_an_open_game),
    ("profiles work offline", Phone, Allowed, work_offline),
    ("profiles in a damaged storage", Phone, Allowed, damaged_storage_is_rescued),
];
pub const BUT_NOT_WEBKIT: &[Check] = &[
    ("profiles stop an open game over plain HTTP", Phone, Allowed, stop_an_open_game),
    ("profiles in a blocked storage", Phone, Blocked, blocked_storage_is_explained),
];

/// With the engine or a game's assets linked in, it would be over twice this.
const PROGRAM_MOST_BYTES: usize = 2_000_000;
const ANA: &str = include_str!("../../../../launcher/samples/3174d2e/Ana.export");
/// Other progress than Ana's, in every game.
const OTHER_SAVES: [(&str, &str); 5] = [
    ("guardianes", "(version: 1, save: (wins: 9, best_wave: 3))"),
    ("hielo", include_str!("../../../../launcher/samples/3174d2e/profiles/2/hielo.ron")),
    ("pedro", include_str!("../../../../pedro/src/tests/samples/v2.ron")),
    ("room", include_str!("../../../../launcher/src/tests/samples/room-1.ron")),
    ("sangre", include_str!("../../../../sangre/samples/career.ron")),
];

/// The desktop program, with a data folder of its own.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    fn profile(&self, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(env::var_os(BINARY_VARIABLE).context("no desktop program")?);
        command.current_dir(self.0.path()).arg("--data-dir").arg(self.0.path());
        command.arg("profile").args(arguments).read()
    }

    fn merge(&self, export: &str) -> Result<()> {
        fs::write(self.0.path().join("in.ron"), export)?;
        self.profile(&["import", "in.ron", "--merge"]).map(drop)
    }

    fn export(&self) -> Result<String> {
        self.profile(&["export", "out.ron"])?;
        Ok(fs::read_to_string(self.0.path().join("out.ron"))?)
    }

    fn show(&self) -> Result<Value> {
        Ok(serde_json::from_str(&self.profile(&["show"])?)?)
    }
}

fn other_ana() -> String {
    let games = OTHER_SAVES.map(|(game, save)| format!("{game:?}: {}", json!(save)));
    format!("(version: 1, name: \"Ana\", games: {{{}}})", games.join(", "))
}

fn travel_and_merge(player: &mut Player) -> Result<()> {
    let desktop = Desktop::new()?;
    desktop.merge(ANA)?;
    let exported = desktop.export()?;
    player.server.sent.try_iter().for_each(drop);
    player.arrive(None)?;
    let programs = player.server.sent.try_iter().filter(|(path, _)| path.ends_with(".bin"));
    let bytes: usize = programs.map(|(_, bytes)| bytes).sum();
    println!("        the front page's program is {:.2} MB", bytes as f64 / 1e6);
    ensure!(bytes <= PROGRAM_MOST_BYTES, "its program takes {bytes} bytes");
    ensure!(player.cups_won()? == 0 && player.stored()?.is_empty(), "a first visit has saves");
    player.check_layout("new")?;

    player.tap("Profile: Player")?;
    player.pick(&json!(exported).to_string())?;
    player.tap("As a new profile")?;
    player.check_layout("imported")?;
    player.tap("Got it")?;
    ensure!(player.cups_won()? == desktop.show()?["trophies"], "the trophies differ");
    ensure!(player.export("Ana")? == ["cuarto-Ana.ron", &exported], "it comes back changed");

    desktop.merge(&other_ana())?;
    player.import(&other_ana(), "Merge into “Ana”", "merged-here")?;
    let [_, merged] = player.export("Ana")?;
    ensure!(merged == desktop.export()? && merged != exported, "a desktop merges otherwise");
    ensure!(player.export("“Ana”, backup 1")?[1] == exported, "the backup is not as Ana was");
    let stored = player.stored()?;
    player.import(&other_ana(), "Merge into “Ana”", "nothing-new")?;
    ensure!(player.stored()? == stored, "merging again changes the storage");

    let elsewhere = Desktop::new()?;
    elsewhere.merge(&merged)?;
    ensure!(elsewhere.show()? == desktop.show()?, "a desktop reads the site's export otherwise");
    ensure!(player.cups_won()? == desktop.show()?["trophies"], "the merged trophies differ");
    player.check_layout("trophies")?;
    player.tap("Trophies")?;
    player.check_layout("shelf")?;
    player.tap("Back")?;
    player.tap("Profile: Ana")?;
    player.check_layout("backups")?;
    player.pick(&json!(ANA).to_string())?;
    player.check_layout("offer")?;
    opens_as_its_cabinet_says(player)
}

fn opens_as_its_cabinet_says(player: &mut Player) -> Result<()> {
    let line = player.words(&format!("#{GAME} .standing"))?;
    player.load()?;
    let standing = player.report()?["standing"].take();
    ensure!(standing == line, "the cabinet says {line:?} and the game {standing}");
    Ok(())
}

fn the_first_release_opens(player: &mut Player) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Export {
        games: std::collections::BTreeMap<String, String>,
    }
    let saves = ron::from_str::<Export>(ANA)?.games.into_iter();
    let files =
        saves.map(|(game, save)| format!(r#""cuarto/profiles/1/{game}.ron":{}"#, json!(save)));
    let files = files.collect::<Vec<_>>().join(",");
    let settings = json!(include_str!("../../../../launcher/samples/3174d2e/settings.ron"));
    let stored = format!(
        r#"(version:1,files:{{{files},"cuarto/profiles/1/name.txt":"Ana\n","cuarto/settings.ron":{settings}}})"#
    );
    player.arrive(Some(&stored))?;
    let desktop = Desktop::new()?;
    desktop.merge(ANA)?;
    ensure!(player.cups_won()? == desktop.show()?["trophies"], "trophies are missing");
    ensure!(player.export("Ana")?[1] == ANA, "its export is not the desktop's");
    ensure!(player.stored()? == stored, "looking changes the storage");
    Ok(())
}

fn are_managed(player: &mut Player) -> Result<()> {
    const MARKUP: &str = "<img src=x onerror=window.ran=1>{{stem}}";
    const SETTING: &str = "language: Some(Es)";
    player.arrive(None)?;
    player.import(ANA, "As a new profile", "imported")?;
    let anas_cups = player.cups_won()?;
    for name in [MARKUP, SETTING, &"W".repeat(40)] {
        player.tap("Profile: ")?;
        player.tap("New profile")?;
        player.type_name(name)?;
        ensure!(player.words("nav button")? == format!("Profile: {name}"), "{name} is not chosen");
    }
    player.open_profiles_page()?;
    ensure!(player.words("nav button")?.starts_with("Profile: WW"), "a name is read as an option");
    player.check_layout("long-name")?;
    ensure!(player.cups_won()? == 0, "a new profile has trophies");

    player.tap("Profile: ")?;
    player.check_layout("list")?;
    player.tap_in_row(MARKUP, "Delete")?;
    ensure!(player.words("dialog")?.contains(MARKUP), "the question does not name it");
    ensure!(player.browser.evaluate("!window.ran && !dialog.querySelector('img')")? == true);
    player.check_layout("delete")?;
    player.tap("Delete")?;
    ensure!(!player.stored()?.contains("onerror"), "it is not deleted");

    player.tap_in_row("Ana", "Rename")?;
    for (name, objection) in [(" ", "name-blank"), (SETTING, "name-taken")] {
        player.type_name(name)?;
        player.expect_sheet(objection)?;
    }
    player.check_layout("naming")?;
    player.type_name("José Ñandú")?;
    player.tap("José Ñandú")?;
    ensure!(player.cups_won()? == anas_cups, "renaming loses the trophies");

    player.tap("Español")?;
    player.open_profiles_page()?;
    ensure!(player.words("footer")?.contains("Licencias"), "the language is not kept");
    player.check_layout("spanish")?;
    player.tap("Perfil: José Ñandú")?;
    player.check_layout("list-spanish")?;
    opens_as_its_cabinet_says(player)
}

fn bad_files_lose_nothing(player: &mut Player) -> Result<()> {
    player.arrive(None)?;
    player.import(ANA, "As a new profile", "imported")?;
    let stored = player.stored()?;
    player.tap("Profile: Ana")?;
    for (contents, refusal) in [
        ("''".to_owned(), "file-wrong"),
        ("new Uint8Array([137, 80, 78, 71, 255, 0])".to_owned(), "file-wrong"),
        ("'('.repeat(4e6)".to_owned(), "file-wrong"),
        (json!(&ANA[..ANA.len() / 2]).to_string(), "file-wrong"),
        (json!(ANA.replacen("version: 1", "version: 2", 1)).to_string(), "file-newer"),
        ("new Uint8Array(1e8)".to_owned(), "file-too-large"),
    ] {
        player.pick(&contents)?;
        player.expect_sheet(refusal)?;
        player.tap("Got it")?;
    }
    player.tap("Back")?;

    // The browser's real quota, filled until `room` characters are left.
    let fill = |room: usize| {
        format!(
            "localStorage.filler = ''; for (let step = 1 << 23; step; step >>= 1)
                try {{ localStorage.filler += 'x'.repeat(step); }} catch {{}}
            void (localStorage.filler = localStorage.filler.slice({room}))"
        )
    };
    // The second would hold the profile, but not its next save.
    for (room, way) in [(0, "Merge into"), (250_000, "As a new profile")] {
        player.browser.evaluate(&fill(room))?;
        player.import(&other_ana(), way, "no-room")?;
        player.tap("Back")?;
    }
    ensure!(player.stored()? == stored, "a refusal changes the storage");
    player.browser.evaluate(&fill(0))?;
    ensure!(player.export("Ana")?[1] == ANA, "a full storage cannot be exported");
    player.tap("Profile: Ana")?;
    player.tap("Delete")?;
    player.tap("Delete")?;
    player.expect_sheet("profiles")?;
    ensure!(player.stored()?.len() < 2000, "deleting frees no room");
    Ok(())
}

fn wait_for_an_open_game(player: &mut Player) -> Result<()> {
    let game = player.new_tab()?;
    player.load()?;
    player.pause()?;
    player.new_tab()?;
    player.arrive(None)?;
    let stored = player.stored()?;
    ensure!(player.export("")?[1].contains(GAME), "an open game's profile cannot be exported");
    player.tap("Profile: ")?;
    player.pick(&json!(ANA).to_string())?;
    player.tap("Merge into")?;
    player.expect_sheet("game-open")?;
    player.check_layout("game-open")?;
    ensure!(player.stored()? == stored, "it writes under an open game");

    player.browser.close(&game)?;
    player.browser.wait_until("(await navigator.locks.query()).held.length == 0")?;
    player.tap("Try again")?;
    player.expect_sheet("merged-here")
}

fn stop_an_open_game(player: &mut Player) -> Result<()> {
    player.url = player.url.replace("127.0.0.1", PLAIN_HOST);
    let game = player.new_tab()?;
    player.load()?;
    player.pause()?;
    player.new_tab()?;
    player.arrive(None)?;
    player.import(ANA, "Merge into", "merged-here")?;
    let merged = player.stored()?;

    player.browser.switch_to(&game)?;
    player.browser.wait_until("document.body.dataset.state == 'replaced'")?;
    player.check_layout("replaced-game")?;
    player.open_front_page()?;
    ensure!(player.stored()? == merged, "the game wrote over the merge");
    Ok(())
}

fn work_offline(player: &mut Player) -> Result<()> {
    player.replace_file_dialogs();
    player.server.set_fault(Some(Fault::CutsPrograms));
    player.open_front_page()?;
    player.browser.wait_until("document.body.dataset.state == 'failed'")?;
    player.check_layout("not-loaded")?;

    player.server.set_fault(None);
    player.open_profiles_page()?;
    player
        .browser
        .wait_until("await caches.match(`${stem}.bin`) && navigator.serviceWorker.controller")?;
    player.server.set_fault(Some(Fault::Down));
    player.open_profiles_page()?;
    player.import(ANA, "As a new profile", "imported")?;
    ensure!(player.export("Ana")?[1] == ANA && player.cups_won()? != 0, "it is not imported");
    Ok(())
}

fn damaged_storage_is_rescued(player: &mut Player) -> Result<()> {
    let damaged = r#"(version:1,files:{"cuarto/profiles/1/name.txt":"An"#;
    player.arrive(Some(damaged))?;
    player.check_layout("damaged")?;
    player.tap("Download a copy")?;
    ensure!(player.downloaded()?[1] == damaged && player.stored()? == damaged);
    player.tap("Delete")?;
    player.tap("Delete")?;
    player.import(ANA, "As a new profile", "imported")
}

fn blocked_storage_is_explained(player: &mut Player) -> Result<()> {
    player.arrive(None)?;
    let words = player.words("#fault")?;
    ensure!(words.contains("does not let the site keep data"), "it says {words:?}");
    player.check_layout("blocked")
}
