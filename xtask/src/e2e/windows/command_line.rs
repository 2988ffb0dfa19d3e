//! Commands, and where their words go.

use std::fs;

use super::pc::{Pc, TITLE, unpacked, windows_path};
use crate::e2e::harness::{Home, Running, games};

/// A command line of Windows that runs the program.
fn cuarto(arguments: &str) -> String {
    format!("\"{}\" {arguments}", windows_path(&unpacked().join("cuarto.exe")))
}

#[test]
fn sim_gives_the_same_hashes_as_on_linux() {
    let (pc, linux) = (Pc::new(), Home::new());
    for game in games() {
        for bot in ["good", "novice"] {
            let line = format!("sim {game} --bot {bot} --runs 2 --seconds 120");
            let [here, there] = [&pc.home, &linux].map(|home| {
                let runs = home.run(&line).json_lines().into_iter();
                let ends = runs.map(|run| ["hash", "ticks", "outcome"].map(|key| run[key].clone()));
                ends.collect::<Vec<_>>()
            });
            assert!(
                here.len() == 2 && here.as_flattened().iter().all(|it| !it.is_null()),
                "{here:?}"
            );
            assert_eq!(here, there, "{line}");
        }
    }
}

#[test]
fn commands_print_to_a_terminal_a_pipe_and_a_file() {
    let pc = Pc::new();
    let _display = pc.show_desktop();
    let version = format!("cuarto {}", env!("CARGO_PKG_VERSION"));
    assert_eq!(pc.desktop("terminal", &cuarto("--version")).ok().trim(), version);
    let failed = pc.desktop("terminal", &cuarto("replay missing"));
    assert!(failed.code == Some(1) && failed.out.contains("cuarto: "), "{failed:?}");

    // The terminal is there in these too, and must get nothing of what is sent elsewhere.
    pc.home.write("to-file.bat", cuarto("--version > version.txt"));
    assert_eq!(pc.desktop("terminal", "cmd /q /c to-file.bat").ok().trim(), "");
    assert_eq!(fs::read_to_string(pc.home.path("version.txt")).unwrap().trim(), version);
    assert_eq!(
        pc.home.command("--version").output().unwrap().stdout.trim_ascii(),
        version.as_bytes()
    );
    pc.home.run("replay missing").fails_with(&["missing"]);
}

#[test]
fn with_no_terminal_a_failure_is_told_in_a_message_box_in_the_players_language() {
    let pc = Pc::new();
    let _display = pc.show_desktop();
    assert_eq!(pc.desktop("explorer", &cuarto("list room")).ok(), "");
    for (arguments, code, words) in [
        ("replay perdida --lang es", 1, ["no puede continuar", "perdida"]),
        ("replay missing --lang en", 1, ["cannot go on", "missing"]),
        ("--fly", 2, [TITLE, "--fly"]),
    ] {
        let ended = pc.desktop("explorer", &cuarto(arguments));
        assert_eq!(ended.code, Some(code), "{ended:?}");
        assert!(words.iter().all(|words| ended.out.contains(words)), "{ended:?}");
    }
}

#[test]
fn with_too_old_a_graphics_driver_a_message_box_says_so() {
    let pc = Pc::new();
    let _display = pc.show_desktop();
    let mut start = pc.command(&["wine", "desktop.exe", "explorer", &cuarto("--lang en")]);
    start.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    let ended = Running::start(&mut start).end();
    assert!(ended.code == Some(1) && ended.out.contains("need OpenGL 3.3"), "{ended:?}");
}

#[test]
fn a_profile_goes_from_windows_to_linux_and_back() {
    let (pc, linux) = (Pc::new(), Home::new());
    pc.home.run("sim guardianes --profile Begoña").ok();
    assert!(fs::read_to_string(pc.home.save("guardianes")).unwrap().contains("wins: 1"));
    pc.home.run("profile export niña.ron").ok();
    linux.write("niña.ron", fs::read(pc.home.path("niña.ron")).unwrap());
    linux.run("profile import niña.ron").ok();
    linux.run("sim guardianes --profile Begoña").ok();
    linux.run("profile export niña.ron").ok();
    pc.home.write("niña.ron", fs::read(linux.path("niña.ron")).unwrap());
    pc.home.run("profile import niña.ron --merge").ok();
    let shown = pc.home.run("profile show").json();
    assert_eq!(shown["guardianes"]["wins"], 2);
    assert_eq!(shown, linux.run("profile show").json());
}
