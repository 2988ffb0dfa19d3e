//! The program in a browser: one game, with no command line and no files.

mod page;

use std::panic;

use anyhow::Result;
use fyrox::core::log::Log;
use serde_json::{Value, json};
use shared::save::Store;

use crate::{keeper::Keeper, preferences::Preferences, shell::Shell, window};

pub fn run() {
    tracing_subscriber::fmt().with_writer(|| page::Console).without_time().init();
    Log::set_log_info(false);
    panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    if let Err(cause) = open().and_then(|shell| window::run(shell, after_frame)) {
        page::fail(&format!("{cause:#}"));
    }
}

fn open() -> Result<Shell> {
    let store = Store::in_document(page::Saves);
    let (preferences, notice) = Preferences::load(store.clone());
    let mut shell = Shell::new(preferences, Keeper::new(store), true);
    shell.open_profile(None);
    shell.keeper.add_notices(notice);
    shell.visit_solo()?;
    Ok(shell)
}

fn after_frame(drawn: Result<&mut Shell>) -> bool {
    let Ok(shell) = drawn.inspect_err(|cause| page::fail(&format!("{cause:#}"))) else {
        return false;
    };
    if page::drawn() {
        page::report(&report(shell).unwrap_or_default().to_string());
    }
    if shell.has_quit() {
        page::leave();
    }
    !shell.has_quit()
}

/// What `sim` prints, with the room's line on the profile and the focused widget's place.
fn report(shell: &mut Shell) -> Option<Value> {
    let playing = shell.playing()?;
    let (about, progress) = (playing.visit.cabinet.about(), playing.session.progress());
    let mut report = json!(playing.session.report().ok()?);
    report["standing"] = json!(progress.standing(shell.wording.of(about)).line);
    report["focus"] = json!(shell.focus_in_pixels().map(|at| [at.x, at.y]));
    Some(report)
}
