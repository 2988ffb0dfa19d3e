//! The checks of `test --web`. Each has a new browser to itself.

mod desktop;
mod downloads;
mod front_page;
mod group;
mod hashes;
mod offline;
mod phone;
mod profiles;
mod speed;
mod storage;

use std::{env, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{
    browser::{
        Engine,
        SiteData::{self, Allowed, Blocked},
    },
    player::{
        Machine::{self, Desktop, Phone},
        Player,
    },
    server::Server,
};

/// Runs only the checks whose line, such as `firefox: hielo: two tabs take turns`, holds one of these, split by commas.
const FILTER: &str = "CUARTO_WEB_CHECKS";
/// The one game that takes the pointer, and in which a few seconds already change the save.
const HIELO: &str = "hielo";

type Check = (&'static str, Machine, SiteData, fn(&mut Player) -> Result<()>);

const IN_EVERY_GAME: &[Check] = &[
    (
        "the title comes early",
        Phone,
        Allowed,
        downloads::the_title_comes_early_and_the_rest_follows,
    ),
    ("plays and keeps its save", Phone, Allowed, phone::plays_and_keeps_its_save),
    ("hashes are the desktop's", Phone, Allowed, hashes::are_the_desktops),
    ("plays and pauses on an iPhone", Phone, Allowed, phone::plays_with_no_lock_or_fullscreen),
];
const IN_HIELO: &[Check] = &[
    ("plays offline", Phone, Allowed, offline::a_game_opened_once_plays_offline),
    ("a failed download", Phone, Allowed, offline::a_failed_download_is_explained),
    ("a lost WebGL context", Phone, Allowed, offline::a_lost_picture_is_explained),
    ("saves may be erased", Phone, Allowed, offline::the_front_page_warns_that_saves_may_be_erased),
    ("a lost pointer lock pauses", Desktop, Allowed, desktop::a_lost_pointer_lock_pauses),
    ("full screen is read back", Desktop, Allowed, desktop::fullscreen_is_read_back),
    ("the screen stays on", Phone, Allowed, desktop::the_screen_stays_on_only_in_play),
    ("an uncaught error is shown", Desktop, Allowed, desktop::an_uncaught_error_is_shown),
    ("storage that throws", Phone, Allowed, storage::throwing),
    ("storage that is full", Phone, Allowed, storage::full),
    ("storage that is cut short or newer", Phone, Allowed, storage::unreadable),
    ("two tabs take turns", Phone, Allowed, storage::a_second_tab_waits),
];
const IN_PEDRO: &[Check] = &[(
    "updates safely",
    Phone,
    Allowed,
    offline::an_update_replaces_the_offline_copy_only_when_whole,
)];
/// MiniBrowser can neither block a site's data nor be given a name for the server.
const IN_HIELO_BUT_NOT_WEBKIT: &[Check] = &[
    ("storage that is blocked", Phone, Blocked, storage::blocked),
    ("two tabs over plain HTTP", Phone, Allowed, storage::a_second_tab_takes_over),
];
const IN_HIELO_WITH_SOUND: &[Check] =
    &[("sound survives a slow frame", Phone, Allowed, speed::sound_survives_a_slow_frame)];
/// They need its own protocol.
const IN_HIELO_IN_CHROMIUM: &[Check] = &[
    ("installs", Phone, Allowed, offline::the_site_can_be_installed),
    (
        "quality steps down at a pixel ratio of 3",
        Phone,
        Allowed,
        speed::quality_steps_down_on_a_dense_screen,
    ),
];
const IN_SANGRE_BY_TOUCH: &[Check] = &[(
    "joins a desktop by a link, then hosts",
    Phone,
    Allowed,
    group::a_phone_joins_by_a_link_and_then_hosts,
)];

/// Each with its game.
fn checks(engine: Engine, games: &[String]) -> impl Iterator<Item = (&str, &Check)> {
    let mut lists: Vec<_> = games.iter().map(|game| (game.as_str(), IN_EVERY_GAME)).collect();
    lists.extend([(HIELO, IN_HIELO), ("pedro", IN_PEDRO), (profiles::GAME, profiles::CHECKS)]);
    if engine != Engine::WebKit {
        lists
            .extend([(HIELO, IN_HIELO_BUT_NOT_WEBKIT), (profiles::GAME, profiles::BUT_NOT_WEBKIT)]);
    }
    lists.extend(engine.has_sound().then_some((HIELO, IN_HIELO_WITH_SOUND)));
    lists.extend((engine == Engine::Chromium).then_some((HIELO, IN_HIELO_IN_CHROMIUM)));
    lists.extend(engine.has_touch().then_some(("sangre", IN_SANGRE_BY_TOUCH)));
    lists.into_iter().flat_map(|(game, list)| list.iter().map(move |check| (game, check)))
}

/// Leaves pictures in `shots`. A check that fails does not hide the faults of those after it.
pub fn play(site: &Path, games: &[String], shots: &Path) -> Result<()> {
    let server = Server::start(site.to_owned(), 0)?;
    let filter = env::var(FILTER).unwrap_or_default();
    let (mut ran, mut failed) = (0, Vec::new());
    for engine in Engine::ALL {
        for (game, &(name, machine, site_data, check)) in checks(engine, games) {
            let line = format!("{engine}: {game}: {name}");
            if !filter.split(',').any(|words| line.contains(words)) {
                continue;
            }
            server.set_fault(None);
            server.set_folder(site.to_owned());
            let began = Instant::now();
            let mut player = Player::new((&server, shots), engine, game, machine, site_data)
                .with_context(|| format!("cannot start {engine}"))?;
            match check(&mut player) {
                Ok(()) => println!("ok      {line} ({} s)", began.elapsed().as_secs()),
                Err(cause) => {
                    _ = player.photograph("failed");
                    let console = player.browser.console().unwrap_or_default();
                    println!("FAILED  {line}: {cause:#}\n{console:#?}");
                    failed.push(line);
                }
            }
            ran += 1;
        }
    }
    ensure!(ran > 0, "{FILTER} names no check");
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join("; "));
    Ok(())
}

/// The text of a storage that holds these settings and nothing else.
fn with_settings(settings: &str) -> String {
    format!(r#"(version:1,files:{{"cuarto/settings.ron":{}}})"#, json!(settings))
}
