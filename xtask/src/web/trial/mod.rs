//! The checks of `test --web`. Each has a new browser to itself.

mod desktop;
mod front_page;
mod group;
mod offline;
mod phone;
mod profiles;
mod speed;
mod storage;

use std::{env, path::Path, time::Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use super::{
    browser::SiteData::{self, Allowed, Blocked},
    player::{
        Machine::{self, Desktop, Phone},
        Player,
    },
    server::Server,
};

/// Runs only the checks whose line, such as `hielo: two tabs`, holds one of these, split by commas.
const FILTER: &str = "CUARTO_WEB_CHECKS";
/// The one game that takes the pointer, and in which a few seconds already change the save.
const HIELO: &str = "hielo";

type Check = (&'static str, Machine, SiteData, fn(&mut Player) -> Result<()>);

const IN_EVERY_GAME: [Check; 2] = [
    ("plays by touch and keeps its save", Phone, Allowed, phone::plays_and_keeps_its_save),
    ("plays and pauses on an iPhone", Phone, Allowed, phone::plays_with_no_lock_or_fullscreen),
];
const IN_HIELO: [Check; 15] = [
    (
        "installs, plays offline and updates",
        Phone,
        Allowed,
        offline::a_game_opened_once_plays_offline_and_updates,
    ),
    ("a failed download", Phone, Allowed, offline::a_failed_download_is_explained),
    ("a lost WebGL context", Phone, Allowed, offline::a_lost_picture_is_explained),
    ("saves may be erased", Phone, Allowed, offline::the_front_page_warns_that_saves_may_be_erased),
    (
        "quality steps down at a pixel ratio of 3",
        Phone,
        Allowed,
        speed::quality_steps_down_on_a_dense_screen,
    ),
    ("sound survives a slow frame", Phone, Allowed, speed::sound_survives_a_slow_frame),
    ("a lost pointer lock pauses", Desktop, Allowed, desktop::a_lost_pointer_lock_pauses),
    ("full screen is read back", Desktop, Allowed, desktop::fullscreen_is_read_back),
    ("an uncaught error is shown", Desktop, Allowed, desktop::an_uncaught_error_is_shown),
    ("storage that is blocked", Phone, Blocked, storage::blocked),
    ("storage that throws", Phone, Allowed, storage::throwing),
    ("storage that is full", Phone, Allowed, storage::full),
    ("storage that is cut short or newer", Phone, Allowed, storage::unreadable),
    ("two tabs take turns", Phone, Allowed, storage::a_second_tab_waits),
    ("two tabs over plain HTTP", Phone, Allowed, storage::a_second_tab_takes_over),
];

const IN_SANGRE: Check = (
    "joins a desktop by a link, then hosts",
    Phone,
    Allowed,
    group::a_phone_joins_by_a_link_and_then_hosts,
);

/// Leaves pictures in `shots`. A check that fails does not hide the faults of those after it.
pub fn play(site: &Path, shots: &Path) -> Result<()> {
    let server = Server::start(site.to_owned(), 0)?;
    let games = games_on_the_front_page(&server, shots)?;
    let each = games.iter().flat_map(|game| IN_EVERY_GAME.map(|check| (game.as_str(), check)));
    let filter = env::var(FILTER).unwrap_or_default();
    let (mut ran, mut failed) = (0, Vec::new());
    let all = each.chain(IN_HIELO.map(|it| (HIELO, it))).chain([("sangre", IN_SANGRE)]);
    let all = profiles::CHECKS.map(|it| (profiles::GAME, it)).into_iter().chain(all);
    for (game, (name, machine, site_data, check)) in all {
        let line = format!("{game}: {name}");
        if !filter.split(',').any(|words| line.contains(words)) {
            continue;
        }
        server.set_fault(None);
        let began = Instant::now();
        let mut player = Player::new((&server, shots), game, machine, site_data)?;
        match check(&mut player) {
            Ok(()) => println!("ok      {line} ({} s)", began.elapsed().as_secs()),
            Err(cause) => {
                _ = player.photograph("failed");
                println!("FAILED  {line}: {cause:#}\n{:#?}", player.browser.console);
                failed.push(line);
            }
        }
        ran += 1;
    }
    ensure!(ran > 0, "{FILTER} names no check");
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join("; "));
    Ok(())
}

fn games_on_the_front_page(server: &Server, shots: &Path) -> Result<Vec<String>> {
    let mut player = Player::new((server, shots), "room", Phone, Allowed)?;
    player.open_front_page()?;
    player.photograph("upright")?;
    let ids = "[...document.querySelectorAll('.cabinet')].map(it => it.id)";
    Ok(serde_json::from_value(player.browser.evaluate(ids)?)?)
}

/// The text of a storage that holds these settings and nothing else.
fn with_settings(settings: &str) -> String {
    format!(r#"(version:1,files:{{"cuarto/settings.ron":{}}})"#, json!(settings))
}
