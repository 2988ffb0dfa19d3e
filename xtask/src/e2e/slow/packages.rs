//! The program as a player gets it, from an archive or by `cargo install`, with no checkout to be
//! seen. All are built in the `dev` profile, to reuse its engine.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, PoisonError},
};

use serde_json::json;

use super::identity;
use crate::{
    e2e::{
        harness::{Home, WORKSPACE, Window, games},
        playing::play_every_game,
    },
    package::{self, Identity},
    process::Run,
    shots::Picture,
};

/// Every build writes the same file.
static BUILDING: Mutex<()> = Mutex::new(());

/// In a mount namespace of its own, where an empty folder lies over the checkout.
fn run_without_checkout(home: &mut Home, program: PathBuf) {
    let cover = r#"mount -t tmpfs none "$0" && test ! -e "$0/Cargo.toml" && exec "$@""#;
    // The usual cache is in the checkout too.
    let cache = format!("MESA_SHADER_CACHE_DIR='{}'", home.aside("shaders").display());
    let root = WORKSPACE.root.display();
    home.program = program;
    home.wrap_program(&format!(
        r#"{cache} exec unshare --mount --map-root-user sh -c '{cover}' '{root}' "$program" "$@""#
    ));
}

fn holds_every_game(home: &Home) {
    for game in games() {
        assert_eq!(home.run(&format!("sim {game} --seconds 5")).json()["game"], game);
    }
    play_every_game(home, Window::open(home, ""));
}

fn unpacked(game: Option<&str>, icon: &str) -> Home {
    let mut home = Home::new();
    let building = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
    let archive = package::make(&WORKSPACE, game, "dev", &home.aside("dist")).unwrap();
    drop(building);
    let mut tar = Command::new("tar");
    tar.args(["--strip-components=1", "-xf"])
        .arg(archive)
        .current_dir(home.path(""))
        .run()
        .unwrap();

    let id = game.unwrap_or("cuarto");
    let text = |file: &str| fs::read_to_string(home.path(file)).unwrap();
    assert!(text(&format!("{id}.desktop")).contains(&format!("\nExec={id}\nIcon={id}\n")));
    assert!(home.path(icon).exists() && text("LICENSE").contains("MIT"));
    let others = text("THIRD-PARTY-LICENSES.txt");
    assert!(others.contains("\nfyrox 1.") && others.contains("SIL OPEN FONT LICENSE"));
    let program = home.path(id);
    run_without_checkout(&mut home, program);
    home
}

#[test]
fn a_games_archive_opens_straight_into_it_under_its_own_id_and_icon() {
    let home = unpacked(Some("guardianes"), "guardianes.png");
    assert_eq!(home.run("list room").json()["games"], json!(["guardianes"]));
    let mut window = Window::open(&home, "");
    assert_eq!(window.expect("screen=").value("screen"), "guardianes");
    window.start_playing();
    window.press("Escape", "focus=resume");
    window.move_focus("Down", "quit");
    window.xdotool("key Return");
    assert_eq!(window.end().ok(), "");
    assert!(home.save("guardianes").exists());

    let folder = WORKSPACE.root.join("guardianes");
    let poster = Picture::read(&folder.join("assets/poster.png")).unwrap();
    identity::check(&home, &Identity::of_game("guardianes", &folder).unwrap(), &poster);
}

#[test]
fn the_rooms_archive_plays_every_game() {
    holds_every_game(&unpacked(None, "cuarto.svg"));
}

/// It installs the last commit, and so misses changes that are not committed.
#[test]
fn what_cargo_installs_from_git_plays_every_game() {
    const NAME: &str = "cuarto-install-test";
    let mut home = Home::new();
    let metadata = WORKSPACE.cargo().args(["metadata", "--no-deps", "--format-version=1"]).read();
    let metadata: serde_json::Value = serde_json::from_str(&metadata.unwrap()).unwrap();
    let target = Path::new(metadata["target_directory"].as_str().unwrap());
    // Always the same URL, or each run would add its own copy of our crates to the target folder.
    let origin = target.join(NAME);
    _ = fs::remove_dir_all(&origin);
    let mut git = Command::new("git");
    git.args(["clone", "--quiet", "--bare"]).args([&WORKSPACE.root, &origin]).run().unwrap();

    let mut cargo = WORKSPACE.cargo();
    cargo.args(["install", "--locked", "--debug", "--git"]);
    cargo.arg(format!("file://{}", origin.display())).arg("launcher");
    cargo.arg("--target-dir").arg(target).arg("--root").arg(home.path(".cargo"));
    let building = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
    let installed = cargo.run();
    drop(building);
    fs::remove_dir_all(&origin).unwrap();
    let removed = remove_cargos_copies(NAME);
    installed.unwrap();
    assert_eq!(removed, 2, "cargo's clone and its checkout");

    let program = home.path(".cargo/bin/cuarto");
    run_without_checkout(&mut home, program);
    holds_every_game(&home);
}

/// Cargo builds in a checkout of its own, which it names after the URL's last part.
fn remove_cargos_copies(name: &str) -> usize {
    let usual = || env::home_dir().unwrap().join(".cargo");
    let git = env::var_os("CARGO_HOME").map_or_else(usual, PathBuf::from).join("git");
    let lists = ["db", "checkouts"].into_iter().flat_map(|folder| fs::read_dir(git.join(folder)));
    let copies = lists
        .flatten()
        .map(Result::unwrap)
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(&format!("{name}-")));
    copies.map(|copy| fs::remove_dir_all(copy.path()).unwrap()).count()
}
