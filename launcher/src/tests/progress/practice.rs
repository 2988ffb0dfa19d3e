//! A run that is not honest play keeps nothing, and says so.

use std::fs;

use shared::host::Skill;

use super::{Sample, figures, game};
use crate::{games::GAMES, runtime::keys};

/// Whether Ana's run with these keys would be saved.
fn saves(sample: &Sample, id: &str, sets: &str) -> bool {
    let pairs = sets.split(' ').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
    let start = keys::launch_options(game(id), 1, Some(Skill::Good), &pairs).unwrap();
    let profile = sample.store().inspect(&"Ana".parse().unwrap()).unwrap();
    let session = game(id).start(&start, &*game(id).load(&profile).unwrap().value).unwrap();
    session.progress_to_save().is_some()
}

#[test]
fn what_the_menus_could_start_is_saved() {
    let sample = Sample::new();
    for (id, sets) in [
        ("guardianes", "mode=endless"),
        ("guardianes", "mode=daily"),
        ("guardianes", "players=2"),
        ("guardianes", "mode=nights night=1"),
        ("pedro", "level=5"),
        ("pedro", "level=4 act=3"),
        ("hielo", ""),
        ("hielo", "mode=story handicap=no_tools"),
        ("sangre", "class=monarca body=ella danger=2 handicap=no_dodge"),
        ("sangre", "mode=endless"),
    ] {
        assert!(saves(&sample, id, sets), "{id} {sets}");
    }
}

#[test]
fn what_skips_ahead_or_grants_something_is_not_saved() {
    let sample = Sample::new();
    for (id, sets) in [
        ("guardianes", "wave=3"),
        ("guardianes", "night=2"),
        ("guardianes", "unlock=all"),
        ("pedro", "level=6"),
        ("pedro", "level=5 act=2"),
        ("hielo", "module=4"),
        ("hielo", "mode=free"),
        ("hielo", "mode=daily"),
        ("sangre", "mode=endless stage=60"),
        ("sangre", "danger=5"),
        ("sangre", "biome=castillo"),
        ("sangre", "unlock=all"),
        ("sangre", "weapons=hacha"),
        ("sangre", "players=4"),
        ("sangre", "start=forge"),
    ] {
        assert!(!saves(&sample, id, sets), "{id} {sets}");
    }
}

#[test]
fn other_data_or_a_staged_screen_is_never_saved_in_any_game() {
    let sample = Sample::new();
    fs::create_dir(sample.path("edited")).unwrap();
    let data = format!("data={}", sample.path("edited").display());
    for &cabinet in GAMES {
        let (id, (catalog, _)) = (cabinet.info().id, keys::catalog(cabinet, &[]).unwrap());
        assert!(catalog.keys.contains_key("data") && !saves(&sample, id, &data), "{id}");
        assert!(!saves(&sample, id, &format!("screen={}", cabinet.screens()[0])), "{id}");
    }
}

#[test]
fn practice_says_so_and_leaves_the_profile_as_it_was() {
    let sample = Sample::new();
    let before = sample.saves();
    let mut player = sample.player();
    for (id, screen) in [("hielo", "ending"), ("sangre", "forge"), ("pedro", "results")] {
        player.start(game(id), None, &[("screen", screen)]);
        player.wait(1.0);
        assert!(player.sees("it keeps nothing"), "{id}");
        player.shell.leave();
        player.wait(3.5);
    }
    player.shell.saves.flush().unwrap();
    assert!(sample.saves() == before);

    player.start(game("sangre"), None, &[]);
    player.wait(1.0);
    assert!(!player.sees("it keeps nothing"));
    player.shell.leave();
    player.shell.saves.flush().unwrap();
    assert!(sample.saves() != before, "honest play afterwards is saved");
    assert_eq!(figures(&sample.store(), "Ana")["sangre"]["suspended"], true);
}
