//! The shelf, what the room remembers, and moving profiles from its menu.

use std::fs;

use shared::{input::Key, save::Store};

use super::player::Player;
use crate::{
    games::{self, GAMES},
    input::Input,
};

const EXPORT: &[u8] = include_bytes!("../../samples/3174d2e/Ana.export");

fn on_disk(folder: &tempfile::TempDir) -> Store {
    Store::on_disk(folder.path().into()).with_games(games::codecs())
}

fn standings(player: &mut Player) -> Vec<String> {
    GAMES.iter().map(|&game| player.standing(game)).collect()
}

/// In the room of a profile that has played every game.
fn veteran(store: &Store) -> Player {
    store.import(EXPORT, Some(&"Ana".parse().unwrap()), false).unwrap();
    let mut player = Player::with_store(store);
    player.wait(0.5);
    player
}

#[test]
fn the_shelf_tells_of_every_trophy_and_of_the_records() {
    let mut player = veteran(&Store::in_memory());
    player.click("Trophies");
    for game in GAMES {
        let texts = player.shell.bundles.of(game.info());
        assert!((1..=3).all(|rank| player.sees(&texts.get(&format!("trophy-{rank}")))));
        assert!(player.sees("of 12") && !player.sees("Your records will"), "{}", game.info().id);
        player.key(Key::ArrowRight);
    }
}

#[test]
fn time_played_leaves_pauses_out_and_is_kept() {
    let store = Store::in_memory();
    let mut player = Player::with_store(&store);
    player.start_toy();
    player.wait(7.0);
    player.send([Input::Escape]);
    player.wait(5.0);
    player.click("Back to the room");
    drop(player);
    assert_eq!(Player::with_store(&store).shell.saves.log("toy").seconds, 7);
}

#[test]
fn the_next_start_faces_the_last_cabinet() {
    let store = Store::in_memory();
    let mut player = Player::with_store(&store);
    player.wait(0.5);
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| player.key(key));
    drop(player);
    let mut player = Player::with_store(&store);
    player.wait(0.5);
    assert!(player.sees(&player.shell.bundles.of(GAMES[1].info()).get("tagline")));
}

#[test]
fn every_title_leads_to_the_options() {
    for &game in GAMES {
        let mut player = Player::new();
        player.enter_title(game);
        player.wait(2.5);
        let is_it = |text: &String| text.eq_ignore_ascii_case("options");
        let label = player.written().into_iter().map(|it| it.text).find(is_it);
        player.click(&label.unwrap_or_else(|| panic!("{} has none", game.info().id)));
        assert_eq!(player.shell.screen(), "options");
        player.send([Input::Escape]);
        assert_eq!(player.shell.screen(), game.info().id);
    }
}

#[test]
fn a_profile_is_exported_and_then_merged_or_imported_on_another_machine() {
    let [here, there] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut ana = veteran(&on_disk(&here));
    ana.click("Profile: Ana");
    ana.click("Export");
    assert!(ana.sees("cuarto-Ana-1.ron"));
    fs::rename(here.path().join("exports"), there.path().join("exports")).unwrap();

    let mut player = Player::with_store(&on_disk(&there));
    player.wait(0.5);
    player.click("Profile: Player");
    for answer in ["Merge into “Player”", "As a new profile", "As a new profile"] {
        player.click("Import");
        player.click("Ana · cuarto-Ana-1.ron");
        player.agree(answer);
        player.click("Got it");
    }
    assert_eq!(standings(&mut player), standings(&mut ana));
    let names: Vec<_> = player.shell.saves.profiles().iter().map(ToString::to_string).collect();
    assert_eq!(names, ["Ana", "Ana 2", "Player"]);
}

#[test]
fn a_dropped_file_that_is_no_export_is_refused_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = veteran(&on_disk(&folder));
    let (before, file) = (standings(&mut player), folder.path().join("letter.txt"));
    fs::write(&file, "Dear Ana,").unwrap();
    player.shell.offer_import(file);
    player.wait(0.5);
    assert_eq!((player.shell.screen(), standings(&mut player)), ("import-failed", before));
}

#[test]
fn a_toast_covers_no_text_in_any_game() {
    for (&game, pixels) in GAMES.iter().flat_map(|it| [(it, [1280, 720]), (it, [390, 844])]) {
        let mut player = Player::new();
        player.display.pixels = pixels;
        player.shell.is_practice = true;
        player.start(game, None, &[]);
        player.wait(1.0);
        let with_toast = player.written();
        assert!(player.sees("This run is practice"));
        let mut plain = Player::new();
        plain.display.pixels = pixels;
        plain.start(game, None, &[]);
        plain.wait(1.0);
        let toast = with_toast.last().unwrap();
        let plate = toast.lines.iter().fold(toast.lines[0], |all, line| all.union(*line));
        for text in plain.written() {
            let is_under = text.lines.iter().any(|line| line.intersects(plate));
            assert!(!is_under, "{} at {pixels:?}: {:?}", game.info().id, text.text);
        }
    }
}
