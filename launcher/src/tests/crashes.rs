//! A real panic, in a process of its own, because the hook is the whole process's.

use std::{env, fs, path::Path, process::Command};

use shared::{host::Skill, input::Controls};

use super::toy::{FATAL_SHOT, TOY};
use crate::runtime::{crash, keys, recording::Recording};

const FOLDER_VARIABLE: &str = "CUARTO_TEST_CRASH_FOLDER";

#[test]
fn a_panic_names_a_report_whose_replay_reaches_the_fatal_tick() {
    if let Some(folder) = env::var_os(FOLDER_VARIABLE) {
        crash_in(folder.as_ref());
    }
    let folder = tempfile::tempdir().unwrap();
    let child = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "a_panic_names_a_report"])
        .env(FOLDER_VARIABLE, folder.path())
        .output()
        .unwrap();
    assert!(!child.status.success());

    let said = String::from_utf8(child.stderr).unwrap();
    let report = Path::new(said.lines().next().unwrap().split_once("report is in ").unwrap().1);
    assert!(report.starts_with(folder.path()));
    assert!(fs::read_to_string(report).unwrap().contains("the toy broke"));

    let mut replay =
        TOY.replay(Recording::read(&report.with_extension("replay")).unwrap()).unwrap();
    for _ in 1..FATAL_SHOT {
        replay.tick(&Controls::default()).unwrap();
    }
    let last_tick = std::panic::AssertUnwindSafe(|| replay.tick(&Controls::default()));
    assert!(std::panic::catch_unwind(last_tick).is_err());
}

fn crash_in(folder: &Path) -> ! {
    crash::report_to(folder, || {});
    let start = keys::launch_options(TOY, 1, Some(Skill::Good), &[]).unwrap();
    let mut session = TOY.start(&start, &*TOY.new_progress()).unwrap();
    loop {
        session.tick(&Controls::default()).unwrap();
    }
}
