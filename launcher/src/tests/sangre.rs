//! What Sangre's view needs of the real assets and of the launcher.

use egui::{pos2, vec2};
use sangre::sim::Data;
use shared::data::DataFiles;

use super::player::Player;
use crate::{
    games,
    input::{Input, Phase},
};

fn started(sets: &[(&str, &str)]) -> Player {
    let mut player = Player::new();
    player.start(games::find("sangre").unwrap(), None, sets);
    player.wait(0.5);
    player
}

fn hash(player: &mut Player) -> u64 {
    player.shell.playing().unwrap().session.hash().unwrap()
}

#[test]
fn no_content_needs_a_stand_in() {
    let data = Data::load(&DataFiles::new(sangre::DATA)).unwrap();
    assert_eq!(sangre::view::missing_assets(&data), [""; 0]);
}

#[test]
fn a_finger_dragged_anywhere_walks_even_over_a_panel() {
    let after_drag = |from, by| {
        let mut player = started(&[]);
        let drag = [player.finger(1, Phase::Down, from), player.finger(1, Phase::Moved, from + by)];
        player.send(drag);
        hash(&mut player)
    };
    let (field, panel, east) = (pos2(900.0, 400.0), pos2(50.0, 50.0), vec2(90.0, 0.0));
    assert_eq!(after_drag(field, east), after_drag(panel, east));
    assert_ne!(after_drag(field, east), after_drag(field, vec2(0.0, 0.0)));
}

#[test]
fn the_eye_button_pays_for_a_pulse() {
    let mut player = started(&[]);
    player.touch_at(player.find("Q") - vec2(0.0, 30.0));
    assert!(player.sees("Loot") && player.sees("100 / 110"));
}

#[test]
fn escape_pauses_a_stage_and_the_page_abandons_it() {
    let mut player = started(&[]);
    player.send([Input::Escape]);
    for text in ["The expedition", "Abandon the expedition", "Sure? Press again"] {
        player.click(text);
    }
    player.wait(0.5);
    assert!(player.sees("Expedition abandoned"));
}

#[test]
fn each_part_of_an_expedition_has_its_music() {
    let music = |screen| {
        let mut player = started(&[("screen", screen)]);
        player.wait(0.2);
        player.picture().audio.music.map(|clip| clip.0.as_ptr()).unwrap()
    };
    let pieces = ["title", "astral", "guardian", "forge"].map(music);
    assert_eq!(std::collections::BTreeSet::from(pieces).len(), pieces.len());
}
