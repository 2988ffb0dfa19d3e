//! Progress that lasts, and what the player sees when its files are in trouble.

use std::{
    fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    process::Command,
};

use serde_json::json;

use super::harness::{Home, Running, WORKSPACE, Window, install};
use crate::process::Run;

const NOBODY: u32 = 65534;
const WIN: &str = "sim guardianes --profile Ana";

fn wins(home: &Home) -> u32 {
    let save = fs::read_to_string(home.save("guardianes")).unwrap();
    let line = save.lines().find_map(|line| line.trim().strip_prefix("wins: "));
    line.unwrap().trim_end_matches(',').parse().unwrap()
}

fn home_with_a_win() -> Home {
    let home = Home::new();
    home.run(WIN).ok();
    assert_eq!(wins(&home), 1);
    home
}

#[test]
fn a_win_in_the_window_outlasts_a_kill_and_opens_the_endless_night() {
    let home = Home::new();
    let locked = home.run("play guardianes --profile Ana --set mode=endless");
    assert_eq!(locked.code, Some(2), "{locked:?}");

    let mut window = Window::open(&home, "play guardianes --bot good --speed 40 --profile Ana");
    // Waves cleared with the girl unhurt are saved too, before the win is.
    let holds_win = |save: String| save.contains("wins: 1").then_some(());
    window.expect("saved game=guardianes");
    window.until("the win to be saved", |_| {
        fs::read_to_string(home.save("guardianes")).ok().and_then(holds_win)
    });
    drop(window);
    assert_eq!(wins(&home), 1);

    let mut window = Window::open(&home, "play guardianes --profile Ana --set mode=endless");
    window.start_playing();
    window.quit();
    assert_eq!(wins(&home), 1);
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let good = fs::read(home_with_a_win().save("guardianes")).unwrap();
    for damaged in [&good[..good.len() / 2], &vec![0; good.len()]] {
        let home = home_with_a_win();
        fs::write(home.save("guardianes"), damaged).unwrap();
        let mut window = Window::open(&home, "");
        window.expect("screen=save-recovered");
        window.expect("focus=understood");
        window.press("Return", "screen=room");
        window.quit();
        assert_eq!(wins(&home), 1);
        assert_eq!(fs::read(home.data("profiles/1/guardianes.ron.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn with_no_window_a_recovery_is_told_on_stderr() {
    let home = home_with_a_win();
    fs::write(home.save("guardianes"), "").unwrap();
    let ended = home.run(WIN);
    ended.says(&["guardianes.ron.damaged-1"]);
    assert_eq!((ended.code, ended.out.lines().count(), wins(&home)), (Some(0), 1, 2));
}

#[test]
fn a_newer_save_is_refused_and_left_untouched() {
    let home = home_with_a_win();
    let newer = "(version: 999, save: (galaxies: 3))";
    fs::write(home.save("guardianes"), newer).unwrap();
    home.run(WIN).fails_with(&["guardianes.ron", "newer version"]);

    let mut window = Window::open(&home, "play guardianes");
    window.expect("screen=save-newer");
    window.quit();
    assert_eq!(fs::read_to_string(home.save("guardianes")).unwrap(), newer);
}

#[test]
fn a_write_that_fails_is_shown_and_the_progress_is_saved_once_it_can_be() {
    let home = home_with_a_win();
    let mut window = Window::open(&home, "play guardianes --bot good --speed 5 --profile Ana");
    window.expect("screen=guardianes");
    // Unlike a read-only folder, a file in the folder's place stops root too.
    let (folder, away) = (home.data("profiles/1"), home.aside("profile"));
    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "").unwrap();
    window.expect("screen=save-failed");
    window.press("ctrl+q", "screen=confirm-unsaved");

    fs::remove_file(&folder).unwrap();
    fs::rename(&away, &folder).unwrap();
    window.expect("focus=stay");
    window.move_focus("Right", "retry");
    window.xdotool("key Return");
    assert_eq!(window.end().ok(), "");
    assert_eq!(wins(&home), 2);
}

#[test]
fn a_read_only_data_folder_is_told_in_one_line_and_loses_nothing() {
    let mut home = home_with_a_win();
    let before = home.files();
    // Where a user who is not root can reach it.
    install(&home.program, &home.aside("cuarto"));
    home.program = home.aside("cuarto");
    let mut command = home.command(WIN);
    if fs::metadata(&home.program).unwrap().uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    let chmod = |mode| Command::new("chmod").args(["-R", mode]).arg(home.aside("")).run().unwrap();
    chmod("a=rX");
    let ended = Running::start(&mut command).end();
    chmod("u+w");
    ended.fails_with(&["cannot write", "denied"]);
    assert_eq!(home.files(), before);
}

#[test]
fn a_second_instance_is_told_and_offered_another_profile() {
    let home = home_with_a_win();
    home.run("sim guardianes --seconds 1 --profile Bea").ok();
    let mut first = Window::open(&home, "--profile Ana");
    first.expect("focus=");
    home.run(WIN).fails_with(&["Ana", "in use"]);

    let mut second = Window::open(&home, "play guardianes --profile Ana");
    second.expect("screen=in-use");
    second.expect("focus=other-profile");
    second.press("Return", "screen=profiles");
    second.expect("focus=");
    second.move_focus("Up", "profile-1");
    second.press("Return", "screen=guardianes");
    second.quit();
    first.quit();
    assert_eq!(wins(&home), 1);
}

#[test]
fn a_mistake_in_the_settings_is_shown_by_line_and_the_file_is_kept() {
    let home = Home::new();
    let mistaken = "\u{feff}(\r\n  // quiet\r\n  music_volume: 500,\r\n)\r\n";
    home.write(".local/share/cuarto/settings.ron", mistaken);
    let mut window = Window::open(&home, "");
    let notice = window.expect("notice=settings-unreadable");
    assert!(format!("{notice:?}").contains("settings.ron:3: a volume goes from 0 to 100"));
    window.expect("screen=settings-unreadable");
    window.quit();
    assert!(home.files().iter().any(|(_, bytes)| bytes == mistaken.as_bytes()));
}

#[test]
fn a_profile_moves_to_another_machine_and_never_replaces_in_silence() {
    let (here, there) = (home_with_a_win(), Home::new());
    here.run("profile export ana.ron").ok();
    there.write("ana.ron", fs::read(here.path("ana.ron")).unwrap());
    there.run("profile import ana.ron").ok();
    assert_eq!((there.run("profile list").ok(), wins(&there)), ("Ana\n".to_owned(), 1));

    there.run(WIN).ok();
    there.run("profile import ana.ron").fails_with(&["Ana", "--merge", "--replace"]);
    assert_eq!(wins(&there), 2);
    let replaced = there.run("profile import ana.ron --replace").ok();
    let (_, backup) = replaced.trim_end().split_once(" is in ").unwrap();
    assert!(fs::read_to_string(backup).unwrap().contains("wins: 2"));
}

/// A home whose data folder is the first release's, with Ana's export at `ana.export`.
fn released_home() -> Home {
    let (home, sample) = (Home::new(), WORKSPACE.root.join("launcher/samples/3174d2e"));
    fs::create_dir_all(home.data("")).unwrap();
    Command::new("cp").arg("-r").arg(sample.join("profiles")).arg(home.data("")).run().unwrap();
    home.write("ana.export", fs::read(sample.join("Ana.export")).unwrap());
    home
}

#[test]
fn a_merge_says_what_it_took_and_show_prints_the_result() {
    let (released, new) = (released_home(), home_with_a_win());
    let shown = released.run("profile show --profile Ana").json();
    assert_eq!(shown["sangre"], json!({ "ash": 1304, "wins": 3, "suspended": true }));
    assert_eq!(shown["trophies"], 7);

    new.run(WIN).ok();
    new.run("sim hielo --seconds 2 --profile Ana").ok();
    new.write("ana.export", fs::read(released.path("ana.export")).unwrap());
    let merged = new.run("profile import ana.export --merge").ok();
    for line in ["guardianes, from the profile: wins (2)", "hielo, from the export: pool (module"] {
        assert!(merged.contains(line), "{merged}");
    }
    let (_, backup) = merged.trim_end().split_once(" is in ").unwrap();
    assert!(fs::read_to_string(backup).unwrap().contains("ticks: 120"), "the other pool");
    let mut expected = shown;
    expected["guardianes"]["wins"] = json!(2);
    assert_eq!(new.run("profile show").json(), expected);
}

#[test]
fn practice_with_no_window_says_so_on_stderr_and_saves_nothing() {
    let home = released_home();
    let saves =
        || home.files().into_iter().filter(|(file, _)| file.starts_with(home.data("profiles")));
    let before: Vec<_> = saves().collect();
    for line in ["hielo --set screen=ending", "sangre --bot idle --set mode=endless --set stage=60"]
    {
        let ended = home.run(&format!("sim {line} --seconds 60 --profile Ana --lang en"));
        ended.says(&["keeps nothing"]);
        assert_eq!(ended.code, Some(0));
    }
    assert!(saves().eq(before));
}
