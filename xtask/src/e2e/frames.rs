use shared::locale::Lang;

use super::harness::{CUARTO, WORKSPACE};
use crate::shots::{Camera, reference};

#[test]
fn the_room_and_every_game_look_as_their_reference_frames() {
    let camera = Camera::new(&CUARTO, reference::WINDOW, Lang::Es).unwrap();
    let compare = |subject| reference::faults(&WORKSPACE, &camera, subject).unwrap();
    let faults: Vec<_> = WORKSPACE.playable(None).unwrap().into_iter().flat_map(compare).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
