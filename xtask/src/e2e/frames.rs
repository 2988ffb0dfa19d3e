use shared::locale::Lang;

use super::harness::{CUARTO, Home, WORKSPACE};
use crate::shots::{Camera, Picture, contact_sheet, reference};

#[test]
fn the_room_and_every_game_look_as_their_reference_frames() {
    let camera = Camera::new(&CUARTO, reference::WINDOW, Lang::Es).unwrap();
    let compare = |subject| reference::faults(&WORKSPACE, &camera, subject).unwrap();
    let faults: Vec<_> = WORKSPACE.playable(None).unwrap().into_iter().flat_map(compare).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_is_drawn_on_a_contact_sheet_and_none_is_blank() {
    let (home, camera) = (Home::new(), Camera::new(&CUARTO, [192, 108], Lang::En).unwrap());
    for subject in WORKSPACE.playable(None).unwrap() {
        let name = subject.name();
        assert_eq!(contact_sheet(&home.path(""), &camera, subject).unwrap(), [""; 0]);
        assert!(!Picture::read(&home.path(&format!("{name}.png"))).unwrap().is_blank());
        for screen in home.run(&format!("list {name}")).json()["set"]["screen"].as_array().unwrap()
        {
            assert!(home.path(&format!("{name}/{}.png", screen.as_str().unwrap())).exists());
        }
    }
}
