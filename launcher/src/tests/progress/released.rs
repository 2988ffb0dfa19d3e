//! What a release stored opens whole, merges without loss, and survives being edited.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};
use shared::{
    host::{Entry, Skill},
    input::{Controls, Key},
    save::Store,
};

use super::{Player, Sample, figures, game};
use crate::{
    games::{self, GAMES},
    runtime::launch::LaunchOptions,
};

fn anas_figures() -> Value {
    json!({
        "guardianes": { "wins": 1, "best_wave": 24, "best_score": 0, "nights": 0, "night_stars": 0 },
        "pedro": { "wards_cleared": 4, "hats": 0 },
        "hielo": { "modules": 1, "fish": 6, "bones": 4, "money": 7741 },
        "sangre": { "ash": 1304, "wins": 3, "suspended": true },
    })
}

#[test]
fn the_released_folder_and_export_open_with_every_figure() {
    let sample = Sample::new();
    assert_eq!(figures(&sample.store(), "Ana"), anas_figures());
    let finished = json!({ "modules": 6, "fish": 24, "bones": 14, "money": 210_946 });
    assert_eq!(figures(&sample.store(), "Beto")["hielo"], finished);
    sample.store().load_settings().unwrap();

    let elsewhere = Store::in_memory();
    elsewhere.import(&fs::read(sample.path("Ana.export")).unwrap(), None, false).unwrap();
    assert_eq!(figures(&elsewhere, "Ana"), anas_figures());
}

/// Every word and number of a save, in order.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "()[]{},:".contains(c)).filter(|it| !it.is_empty())
}

#[test]
fn saving_a_released_save_again_drops_nothing_from_it() {
    let sample = Sample::new();
    let (before, ana) = (sample.saves(), sample.store().open(&"Ana".parse().unwrap()).unwrap());
    // Hielo's rows become ids; its own tests follow each of them.
    for cabinet in GAMES.iter().filter(|cabinet| cabinet.info().id != "hielo") {
        cabinet.load(&ana).unwrap().value.save(&ana).unwrap();
        let file = sample.path(&format!("profiles/1/{}.ron", cabinet.info().id));
        let (old, new) =
            (str::from_utf8(&before[&file]).unwrap(), fs::read_to_string(&file).unwrap());
        let mut rest = tokens(&new);
        // The version before it may rise.
        let old = &old[old.find("save:").unwrap()..];
        let lost = tokens(old).find(|&token| !rest.any(|kept| kept == token));
        assert_eq!(lost, None, "{}", cabinet.info().id);
    }
}

#[test]
fn the_released_expedition_resumes() {
    let sample = Sample::new();
    let mut player = sample.player();
    player.enter_title(game("sangre"));
    player.wait(2.5);
    player.key(Key::Enter);
    assert_eq!((player.stat("stage"), player.stat("level"), player.stat("kills")), (3, 24, 3227));
}

#[test]
fn a_merge_with_a_few_seconds_on_a_new_machine_loses_nothing_either_way() {
    let (sample, name) = (Sample::new(), "Ana".parse().unwrap());
    let new_machine = Store::in_memory().with_games(games::codecs());
    let mut player = Player::with_store(&new_machine);
    player.shell.open_profile(Some("Ana".parse().unwrap()));
    for &cabinet in GAMES {
        player.start(cabinet, None, &[]);
        player.wait(2.0);
        player.shell.leave();
    }
    drop(player);
    let exports = [sample.store().export(&name).unwrap(), new_machine.export(&name).unwrap()];
    for _ in 0..2 {
        new_machine.merge(&exports[0], None).unwrap();
        sample.store().merge(&exports[1], None).unwrap();
        assert_eq!(figures(&new_machine, "Ana"), anas_figures());
        assert_eq!(new_machine.export(&name).unwrap(), sample.store().export(&name).unwrap());
    }
}

#[test]
fn a_pool_that_cannot_go_on_is_set_aside_and_named_and_its_copy_opens() {
    let sample = Sample::new();
    let file = sample.path("profiles/1/hielo.ron");
    let good = fs::read_to_string(&file).unwrap();
    fs::write(file.with_added_extension("bak"), &good).unwrap();
    fs::write(&file, good.replacen("Fish(", "Fish(2", 1).replacen("module: ", "module: 1", 1))
        .unwrap();
    let mut player = sample.player();
    player.wait(0.5);
    assert!(player.sees("Save recovered") && player.sees("hielo.ron.damaged-1"));
    assert_eq!(figures(&sample.store(), "Ana"), anas_figures());
}

/// The save with one number changed, for the first number after each field's name.
fn edits(save: &str) -> Vec<(String, String)> {
    let (mut seen, mut edits) = (BTreeSet::new(), Vec::new());
    for (colon, _) in save.match_indices(": ") {
        let field = tokens(&save[colon.saturating_sub(30)..colon]).last().unwrap_or_default();
        let start = save.len() - save[colon..].trim_start_matches([':', ' ', '(', '[', '-']).len();
        let length = save[start..].find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(0);
        if length > 0 && field != "version" && !field.starts_with('"') && seen.insert(field) {
            edits.extend(["0", "250", "4294967295"].map(|number| {
                let text = [&save[..start], number, &save[start + length..]].concat();
                (format!("{field}: {number}"), text)
            }));
        }
    }
    edits
}

#[test]
fn an_edited_save_is_either_damaged_or_playable() {
    let sample = Sample::new();
    let ana = sample.store().open(&"Ana".parse().unwrap()).unwrap();
    for cabinet in GAMES {
        let file = sample.path(&format!("profiles/1/{}.ron", cabinet.info().id));
        for (edit, text) in edits(&fs::read_to_string(&file).unwrap()) {
            fs::write(&file, text).unwrap();
            let progress = cabinet.load(&ana).unwrap().value;
            let start = LaunchOptions {
                entry: Entry::Title,
                bot: Some(Skill::Good),
                ..LaunchOptions::from_room()
            };
            let session = cabinet.start(&start, &*progress);
            let mut session = session.unwrap_or_else(|cause| panic!("{edit}: {cause:#}"));
            (0..10).for_each(|_| _ = session.tick(&Controls::default()).unwrap());
        }
    }
}
