use std::fs;

use xxhash_rust::xxh3::xxh3_64;

use super::harness::{Home, Window, games};

const MAGIC: &[u8] = b"cuarto-replay\n";
/// The magic line, the format's number and a checksum of the rest.
const BODY: usize = MAGIC.len() + 1 + 8;

/// A recording of Guardianes, changed, with its checksum made right again.
fn rewritten(home: &Home, change: impl Fn(&mut [u8])) {
    home.run("sim guardianes --seconds 5 --record match").ok();
    let mut bytes = fs::read(home.path("match")).unwrap();
    change(&mut bytes[BODY..]);
    let checksum = xxh3_64(&bytes[BODY..]).to_le_bytes();
    bytes[BODY - 8..BODY].copy_from_slice(&checksum);
    home.write("match", bytes);
}

#[test]
fn a_bots_recording_replays_to_the_same_line() {
    let home = Home::new();
    for game in games() {
        let played = home.run(&format!("sim {game} --seed 5 --seconds 20 --record match")).json();
        assert_eq!(home.run("replay match").json(), played);
    }
}

#[test]
fn a_whole_match_played_with_real_keys_replays_with_no_display() {
    let home = Home::new();
    let mut window = Window::open(&home, "play guardianes --seed 3 --speed 10 --record match");
    window.expect("input=play");
    window.xdotool("keydown space key --delay 120 a d Left Right");
    window.expect("input=menu");
    window.xdotool("keyup space");
    window.quit();

    // It exits with 1 unless it ends on the hash that the window recorded.
    let replayed = home.run("replay match").json();
    assert!(replayed["stats"]["kills"].as_u64().unwrap() > 0, "{replayed}");
    assert_ne!(replayed["outcome"], "unfinished");
}

#[test]
fn in_every_game_real_keys_reach_the_rules_and_the_recording() {
    for game in games() {
        let home = Home::new();
        let mut window = Window::open(&home, &format!("play {game} --record match"));
        window.start_playing();
        // Pausing writes the recording, in which only a change of input takes room.
        let [idle, busy] = ["Shift_R", "d w a s d w a s"].map(|keys| {
            window.xdotool(&format!("key --delay 200 {keys}"));
            window.press("Escape", "focus=resume");
            let size = fs::metadata(home.path("match")).unwrap().len();
            window.press("Escape", "input=play");
            size
        });
        assert_eq!(window.terminate().ok(), "");
        assert!(busy > idle + 6, "{game}: from {idle} to {busy} bytes");
        assert_eq!(home.run("replay match").json()["game"], game);
    }
}

#[test]
fn a_replay_that_ends_differently_fails() {
    let home = Home::new();
    // The end state's hash comes last.
    rewritten(&home, |body| body[body.len() - 4] ^= 1);
    home.run("replay match").fails_with(&["ends in state"]);
}

#[test]
fn a_recording_from_other_rules_is_refused_by_name() {
    let home = Home::new();
    // The rules' version follows the game's name.
    rewritten(&home, |body| body[1 + "guardianes".len()] = 99);
    home.run("replay match").fails_with(&["guardianes rules 99"]);
}

#[test]
fn a_damaged_newer_huge_or_missing_recording_is_refused() {
    let home = Home::new();
    home.run("sim guardianes --seconds 5 --record match").ok();
    let good = fs::read(home.path("match")).unwrap();
    for (bytes, cause) in [
        (good[..good.len() - 1].to_vec(), "damaged"),
        ([MAGIC, &[200], &good[MAGIC.len() + 1..]].concat(), "newer"),
        (vec![0; good.len()], "not a recording"),
    ] {
        home.write("bad", bytes);
        home.run("replay bad").fails_with(&["bad", cause]);
    }
    fs::File::create(home.path("huge")).unwrap().set_len(1 << 30).unwrap();
    home.run("replay huge").fails_with(&["huge", "64 MB"]);
    home.run("replay missing").fails_with(&["missing"]);
}

#[test]
fn a_watched_replay_ends_by_itself_on_the_same_line() {
    let home = Home::new();
    let played = home.run("sim guardianes --seconds 2 --record match").json();
    assert_eq!(Window::open(&home, "replay match --watch").end().json(), played);
    assert!(!home.data("profiles").exists());
}
