//! The archives, as a player unpacks them. They are built in the `dev` profile, to reuse its engine.

use std::{fs, process::Command};

use serde_json::json;

use crate::{
    e2e::harness::{Home, WORKSPACE, Window, games},
    package,
    process::Run,
};

fn unpacked(game: Option<&str>, icon: &str) -> Home {
    let mut home = Home::new();
    let archive = package::make(&WORKSPACE, game, "dev", &home.aside("dist")).unwrap();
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
    home.program = home.path(id);
    home
}

/// One test, because both builds write the same file. The usual one comes last and stays.
#[test]
fn a_games_archive_opens_straight_into_it_and_the_rooms_holds_every_game() {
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

    let home = unpacked(None, "cuarto.svg");
    for game in games() {
        assert_eq!(home.run(&format!("sim {game} --seconds 5")).json()["game"], game);
    }
    let mut window = Window::open(&home, "");
    window.expect("screen=room");
    window.quit();
}
