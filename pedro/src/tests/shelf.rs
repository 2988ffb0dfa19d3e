//! A player's own maps, in the data folder.

use std::{fs, path::Path};

use shared::{data::DataFiles, host::Entry, locale::Lang};

use super::{
    game::choose,
    scenario::{RIGHT, Sketch},
};
use crate::{
    game::{Game, Phase, Setup},
    map::shelf::{FOLDER, Shelf},
    meta::Progress,
    rules::Command,
};

fn write(data: &Path, name: &str, text: &str) {
    fs::create_dir_all(data.join(FOLDER)).unwrap();
    fs::write(data.join(FOLDER).join(name), text).unwrap();
}

fn sprint(length: f32) -> String {
    Sketch::hall(5.0).area("exit", [length, 5.0, 1.0, 2.0], "").tmx()
}

fn at_title(data: &Path, progress: Progress) -> Game {
    let setup =
        Setup { entry: Entry::Title, shelf: Some(Shelf::read(data)), ..Setup::of(progress) };
    Game::new(&setup, &DataFiles::new(crate::DATA)).unwrap()
}

#[test]
fn a_map_in_the_folder_is_played_from_the_title_and_keeps_a_record_until_it_is_edited() {
    let data = tempfile::tempdir().unwrap();
    write(data.path(), "mine.tmx", &sprint(12.0));
    let mut game = at_title(data.path(), Progress::default());
    assert_eq!(choose(&mut game, Command::PlayMap(0)), Phase::Playing);
    (0..120).for_each(|_| _ = game.step(&RIGHT));
    assert_eq!(game.record().unwrap().best_ticks, Some(game.run().clock));
    assert!(game.progress().acts.is_empty());
    for (length, has_record) in [(12.0, true), (30.0, false)] {
        write(data.path(), "mine.tmx", &sprint(length));
        let mut again = at_title(data.path(), game.progress().clone());
        choose(&mut again, Command::PlayMap(0));
        assert_eq!(again.record().is_some(), has_record);
    }
}

#[test]
fn a_faulty_map_is_listed_with_its_fault_in_each_language_and_does_not_start() {
    let data = tempfile::tempdir().unwrap();
    assert_eq!(Shelf::read(data.path()), Shelf::default());
    write(data.path(), "broken.tmx", "not a map");
    write(data.path(), "tiles.png", "not a map either");
    let mut game = at_title(data.path(), Progress::default());
    let [map] = &game.shelf().unwrap().maps[..] else { panic!("only maps are listed") };
    let [first, second] = Lang::ALL.map(|lang| map.fault(lang).unwrap());
    assert_ne!(first, second);
    assert_eq!([0, 1].map(|index| choose(&mut game, Command::PlayMap(index))), [Phase::Title; 2]);
}
