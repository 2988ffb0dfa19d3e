//! What takes a second process: a real kill, a real lock, and a user who is not root.
//!
//! Each test starts this binary again to run only itself, and finds [`FOLDER`] set there.

use std::{
    env,
    fs::{self, Permissions},
    io::{BufRead, BufReader},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Command, Stdio},
    thread,
};

use shared::{
    save::{SaveError, Store},
    settings::Settings,
};

use crate::support::{Folder, GAME, Stars, name, save, stars_of, walk};

const FOLDER: &str = "SHARED_TEST_FOLDER";
const NOBODY: u32 = 65534;

fn store_of_child() -> Option<Store> {
    env::var_os(FOLDER).map(|folder| Store::on_disk(folder.into()))
}

fn child(folder: &Folder) -> Command {
    // Unlike the binary's path, this link needs no right to the folders above it.
    let mut command = Command::new("/proc/self/exe");
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
    command.env(FOLDER, folder.root()).stdout(Stdio::null()).stderr(Stdio::piped());
    command
}

#[test]
fn a_process_killed_while_saving_loses_no_finished_save_and_frees_its_profile() {
    if let Some(store) = store_of_child() {
        let ana = store.open(&name("Ana")).unwrap();
        // Once the parent is gone, printing fails and ends this.
        for stars in ana.load::<Stars>(GAME).unwrap().value.stars + 1.. {
            save(&ana, stars);
            eprintln!("{stars}");
        }
    }
    let folder = Folder::empty();
    for saves in 1..=12 {
        let mut saver = child(&folder).spawn().unwrap();
        let lines = BufReader::new(saver.stderr.take().unwrap()).lines();
        let mut finished = lines.map(|line| line.unwrap().parse::<u32>().unwrap());
        let seen = finished.nth(saves).unwrap();
        assert!(matches!(folder.store().open(&name("Ana")), Err(SaveError::InUse(_))));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last = finished.fold(seen, u32::max);
        assert!([last, last + 1].contains(&stars_of(&folder.store(), "Ana")));
    }
}

#[test]
fn a_read_only_folder_still_loads_reports_every_write_and_loses_nothing() {
    if let Some(store) = store_of_child() {
        return play_without_the_right_to_write(&store);
    }
    let folder = Folder::with_saves(&[1, 2]);
    folder.ana().save("golf", &Stars { stars: 7 }).unwrap();
    fs::write(folder.file("golf.ron"), "damaged").unwrap();
    let before = folder.contents();

    let mut player = child(&folder);
    if fs::metadata(folder.root()).unwrap().uid() == 0 {
        player.uid(NOBODY).gid(NOBODY);
    }
    set_modes(&folder, 0o555);
    let output = player.output();
    set_modes(&folder, 0o755);

    let output = output.unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "played\n");
    assert_eq!(folder.contents(), before);
}

fn set_modes(folder: &Folder, mode: u32) {
    for path in walk(folder.root()) {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }
}

fn play_without_the_right_to_write(store: &Store) {
    let (ana, newcomer) = (store.open(&name("Ana")).unwrap(), store.open(&name("Bea")).unwrap());
    assert_eq!(ana.load::<Stars>(GAME).unwrap().value.stars, 2);
    assert_eq!(newcomer.load::<Stars>(GAME).unwrap().value.stars, 0);
    let golf = ana.load::<Stars>("golf").unwrap();
    assert_eq!(golf.value.stars, 7);
    assert!(golf.recovery.unwrap().set_aside.ends_with("golf.ron"));
    assert!(store.export(ana.name()).is_ok());

    for written in [
        ana.save(GAME, &Stars { stars: 9 }),
        ana.save("golf", &Stars { stars: 9 }),
        newcomer.save(GAME, &Stars { stars: 9 }),
        store.save_settings(&Settings::default()),
    ] {
        let message = written.unwrap_err().to_string();
        assert!(message.starts_with("cannot write ") && message.contains("denied"), "{message}");
    }
    eprintln!("played");
}
