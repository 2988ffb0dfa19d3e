//! Every screen through the real renderer, each in a process of its own.

use shared::locale::Lang;

use crate::{
    e2e::harness::{CUARTO, Home, WORKSPACE},
    shots::{Camera, Picture, contact_sheet},
};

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
