//! Starts the game, and answers the page after each frame.

use std::panic;

use anyhow::{Context, Result};
use fyrox::core::log::Log;
use serde_json::{Value, json};
use shared::assets;

use super::{
    opening::{self, Browser},
    page,
};
use crate::{games, net, platform::window, runtime::launch::Page, shell::Shell};

pub fn run() {
    tracing_subscriber::fmt().with_writer(|| page::Console).without_time().init();
    Log::set_log_info(false);
    panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    if let Err(cause) = open().and_then(|shell| window::run(shell, after_frame)) {
        page::fail(&format!("{cause:#}"));
    }
}

fn open() -> Result<Shell> {
    let game = games::solo().context("a page's program holds exactly one game")?;
    assets::fetch_from(page::Downloads);
    net::allow_internet();
    let page = Page {
        site: page::site(),
        fragment: page::take_fragment(),
        is_reloaded: page::is_reloaded(),
    };
    let browser =
        Browser { page, has_fullscreen: page::has_fullscreen(), is_touched: page::is_touched() };
    opening::open(game, page::Saves, browser)
}

fn after_frame(drawn: Result<&mut Shell>) -> bool {
    let Ok(shell) = drawn.inspect_err(|cause| page::fail(&format!("{cause:#}"))) else {
        return false;
    };
    page::keep_awake(is_busy(shell));
    if page::drawn() {
        page::report(&report(shell).unwrap_or_default().to_string());
    }
    if shell.has_quit() {
        page::leave();
    }
    !shell.has_quit() && !page::has_stopped()
}

/// A gamepad does not keep a screen on, and a phone that sleeps drops out of its group.
fn is_busy(shell: &mut Shell) -> bool {
    let is_in_play = shell.playing().is_some_and(|playing| !playing.session.in_menu());
    shell.is_shared() || (is_in_play && !shell.is_waiting())
}

/// What `sim` prints, with the room's line on the profile, the screen, and where to press.
fn report(shell: &mut Shell) -> Option<Value> {
    let playing = shell.playing()?;
    let (info, progress) = (playing.launch.game.info(), playing.session.progress_to_save()?);
    let mut report = json!(playing.session.report().ok()?);
    report["in_menu"] = json!(playing.session.in_menu());
    report["standing"] = json!(progress.standing(shell.bundles.of(info)).line);
    report["screen"] = json!(shell.screen());
    report["focus"] = json!(shell.focus_in_pixels().map(|at| [at.x, at.y]));
    report["pause"] = json!(shell.pause_in_pixels().map(|at| [at.x, at.y]));
    report["labels"] = json!(shell.labels_in_pixels());
    Some(report)
}
