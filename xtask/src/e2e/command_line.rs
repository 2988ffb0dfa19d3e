//! The public interface of `cuarto`, with no display unless a test opens one.

use std::fs;

use serde_json::{Value, json};

use super::harness::{Home, Running, WORKSPACE, Window, games};
use crate::{display::Display, shots::Picture};

fn keys(object: &Value) -> Vec<&str> {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys
}

#[test]
fn help_names_every_command_and_version_the_version() {
    let home = Home::new();
    let help = home.run("--help").ok();
    for command in ["play", "sim", "replay", "shot", "bench", "list", "profile"] {
        assert!(help.contains(&format!("\n  {command} ")), "{help}");
        assert!(home.run(&format!("{command} --help")).ok().contains("--data-dir"));
    }
    assert_eq!(home.run("--version").ok(), format!("cuarto {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_mistake_exits_with_2_and_lists_what_is_valid() {
    let home = Home::new();
    for (line, valid) in [
        ("dance", "replay"),
        ("sim guardianes --fast", "--runs"),
        ("sim chess", "guardianes"),
        ("list chess", "room"),
        ("sim guardianes --bot expert", "novice"),
        ("sim guardianes --runs 0", "1.."),
        ("sim guardianes --seconds NaN", "valid values"),
        ("sim guardianes --set colour=red", "mode"),
        ("sim guardianes --set mode=easy", "endless"),
        ("sim guardianes --set mode", "KEY=VALUE"),
        ("sim guardianes --set data=nowhere", "folder"),
        ("shot room --out a.png --set screen=attic", "options"),
        ("play guardianes --set screen=attic", "pause"),
        ("--lang fr", "es, en"),
        ("--quality ultra", "medium"),
        ("--size 0x0", "1280x720"),
    ] {
        let ended = home.run(line);
        assert_eq!((ended.code, &*ended.out), (Some(2), ""), "{line}: {ended:?}");
        ended.says(&[valid]);
    }
    assert!(home.files().is_empty());
}

#[test]
fn what_needs_a_display_says_so_in_one_line() {
    let home = Home::new();
    for line in ["", "play guardianes", "shot room --out a.png", "bench room"] {
        home.run(line).fails_with(&["display"]);
    }
}

#[test]
fn too_old_an_opengl_is_told_in_one_line() {
    let (home, display) = (Home::new(), Display::private([64, 64]).unwrap());
    let mut command = home.command("");
    command.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    Running::start(display.show(&mut command)).end().fails_with(&["OpenGL"]);
}

#[test]
fn sim_prints_one_line_a_run_and_a_seed_decides_it_in_every_process() {
    let home = Home::new();
    for game in games() {
        let runs = home.run(&format!("sim {game} --seed 7 --runs 2 --seconds 10")).json_lines();
        let [first, second] = &runs[..] else { panic!("{runs:?}") };
        assert_eq!(keys(first), ["game", "hash", "outcome", "seconds", "seed", "stats", "ticks"]);
        let facts = ["game", "seed", "outcome", "seconds"].map(|key| first[key].clone());
        assert_eq!(facts, [json!(game), json!(7), json!("unfinished"), json!(10.0)]);
        let shorter = home.run(&format!("sim {game} --seed 7 --seconds 9")).json();
        assert_ne!(first["hash"], shorter["hash"]);
        assert_eq!(home.run(&format!("sim {game} --seed 8 --seconds 10")).json(), *second);
    }
}

#[test]
fn the_good_bot_wins_twenty_nights_and_the_idle_one_loses_the_first_wave() {
    let home = Home::new();
    let summary =
        |run: &Value| json!([run["outcome"], run["stats"]["wave"], run["stats"]["kills"]]);
    let runs = home.run("sim guardianes --runs 20").json_lines();
    assert_eq!(runs.iter().map(summary).collect::<Vec<_>>(), vec![json!(["won", 5, 40]); 20]);
    assert_ne!(runs[0]["ticks"], runs[1]["ticks"], "each seed is another night");
    let idle = home.run("sim guardianes --bot idle").json();
    assert_eq!((summary(&idle), &idle["stats"]["life"]), (json!(["lost", 1, 0]), &json!(0)));
    let endless = home.run("sim guardianes --set mode=endless").json();
    assert!(endless["stats"]["wave"].as_u64().unwrap() > 5, "{endless}");
}

#[test]
fn list_names_the_games_their_screens_and_keys() {
    let home = Home::new();
    let mut listed: Vec<String> =
        serde_json::from_value(home.run("list room").json()["games"].take()).unwrap();
    let mut expected = games();
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected);
    for game in games() {
        let sets = home.run(&format!("list {game}")).json()["set"].take();
        assert_eq!(sets["data"], "DIR");
        for screen in sets["screen"].as_array().unwrap().iter().filter_map(Value::as_str) {
            home.run(&format!("sim {game} --seconds 0.1 --set screen={screen}")).json();
        }
    }
}

#[test]
fn a_trial_touches_no_save_unless_a_profile_is_named() {
    let home = Home::new();
    home.run("sim guardianes --profile Ana").ok();
    let before = home.files();
    assert!(before.iter().any(|(file, _)| *file == home.save("guardianes")));

    let record = home.aside("match").display().to_string();
    home.run(&format!("sim guardianes --record {record}")).ok();
    home.run(&format!("replay {record}")).ok();
    for trial in ["--bot good --speed 50", "--set screen=victory"] {
        let mut window = Window::open(&home, &format!("play guardianes {trial}"));
        window.expect("input=menu");
        window.quit();
    }
    assert_eq!(home.files(), before);
}

#[test]
fn everything_goes_to_the_data_folder_that_is_named() {
    let home = Home::new();
    home.run("sim guardianes --profile CON --data-dir saves/here").ok();
    assert!(home.path("saves/here/profiles/1/guardianes.ron").exists());
    assert!(!home.data("").exists());
    assert_eq!(home.run("profile list --data-dir saves/here").ok(), "CON\n");
}

#[test]
fn a_data_folder_changes_the_rules_and_its_mistakes_are_named() {
    let home = Home::new();
    let night = fs::read_to_string(WORKSPACE.root.join("guardianes/data/night.ron")).unwrap();
    let sim = || home.run("sim guardianes --set data=tuning");
    let shorter = night.replace("base_enemies: 2", "base_enemies: 1");
    home.write("tuning/night.ron", format!("\u{feff}{}", shorter.replace('\n', "\r\n")));
    assert_eq!(sim().json()["stats"]["kills"], 35);

    home.write("tuning/night.ron", night.replace("base_enemies: 2", "base_enemies: few"));
    let line = 1 + night.lines().position(|line| line.contains("base_enemies:")).unwrap();
    sim().fails_with(&[&format!("night.ron:{line}: ")]);
    fs::rename(home.path("tuning/night.ron"), home.path("tuning/nihgt.ron")).unwrap();
    sim().fails_with(&["nihgt.ron", "night.ron"]);
}

#[test]
fn a_shot_has_the_size_and_the_language_asked_for() {
    let (home, display) = (Home::new(), Display::private([64, 64]).unwrap());
    let [es, en] = ["es", "en"].map(|lang| {
        let line = format!("shot guardianes --seconds 1 --size 195x422 --lang {lang} --out a.png");
        Running::start(display.show(&mut home.command(&line))).end().ok();
        Picture::read(&home.path("a.png")).unwrap()
    });
    assert_eq!((es.width, es.height), (195, 422));
    assert!(!es.is_blank() && es != en);
    assert!(!home.data("profiles").exists());
}

#[test]
fn map_reports_on_a_level_and_fails_on_what_is_not_one() {
    let home = Home::new();
    if !games().contains(&"pedro") {
        return assert_eq!(home.run("map a.tmx").code, Some(2));
    }
    let level = WORKSPACE.root.join("pedro/levels/1-1-psychiatry.tmx");
    let report = Running::start(home.command("map").arg(level)).end().json();
    let expected = ["enemies", "errors", "objects", "tiles", "walls", "warnings", "zones"];
    assert!(expected.iter().all(|key| keys(&report).contains(key)), "{report}");
    assert!(report["errors"] == json!([]) && report["tiles"].as_u64() > Some(0), "{report}");
    home.write("notes.tmx", "not a map");
    home.run("map notes.tmx").fails_with(&["notes.tmx"]);
}
