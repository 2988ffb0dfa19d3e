//! The site as an installed program, and a network that fails.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use super::{
    downloads::{HAS_ALL, NOTE_MUSIC},
    with_settings,
};
use crate::web::{player::Player, server::Fault};

const IS_KEPT: &str = "await caches.match(location.href) && navigator.serviceWorker.controller";
const NEW_ART: &str = "later-00000000.bin";
const HAS_KEPT_ALL: &str =
    "(await Promise.all(packs.map((it) => caches.match(it.file)))).every(Boolean)";

pub fn the_site_can_be_installed(player: &mut Player) -> Result<()> {
    player.open_front_page()?;
    player.browser.wait_until(IS_KEPT)?;
    let errors = player.browser.installability_errors()?;
    ensure!(errors.is_empty(), "it cannot be installed: {errors:?}");
    Ok(())
}

pub fn a_game_opened_once_plays_offline(player: &mut Player) -> Result<()> {
    player.browser.before_each_page(NOTE_MUSIC);
    player.open_front_page()?;
    player.browser.wait_until(IS_KEPT)?;
    player.photograph("front")?;
    player.load()?;
    player.start_playing()?;
    player.pause()?;
    let standing = player.report()?["standing"].take();
    player.browser.wait_until(&format!("{IS_KEPT} && {HAS_KEPT_ALL}"))?;

    for fault in [Fault::Down, Fault::Silent] {
        player.server.set_fault(Some(fault));
        player.open_front_page()?;
        player.browser.wait_until("document.querySelector('.is-kept')")?;
        player.photograph("offline-front")?;
        player.load()?;
        ensure!(player.report()?["standing"] == standing, "offline, the progress is lost");
        player.browser.wait_until("isMusicQueued")?;
    }
    Ok(())
}

/// For a game that fetches some of its art after the title.
pub fn an_update_replaces_the_offline_copy_only_when_whole(player: &mut Player) -> Result<()> {
    const VERSION: &str = "document.body.dataset.version";
    player.open_front_page()?;
    // What an older version of the site would have left.
    let stale = format!("{}{}/ game-00000000", player.url, player.game);
    player.browser.evaluate(&format!("caches.open('{stale}').then(() => true)"))?;
    player.load()?;
    player.browser.wait_until(&format!("{IS_KEPT} && {HAS_KEPT_ALL}"))?;
    player.browser.wait_until(&format!("!(await caches.has('{stale}'))"))?;
    let old = player.browser.evaluate(VERSION)?;
    let art = player.browser.evaluate("packs.find((it) => it.kind == 'later').file")?;
    let art = art.as_str().context("it fetches no art later")?;

    let update = tempfile::tempdir()?;
    let (from, to) = (player.server.folder().join(player.game), update.path().join(player.game));
    publish_anew(&from, &to, &[(old.as_str().unwrap_or_default(), "page-new"), (art, NEW_ART)])?;
    player.server.set_folder(update.path().to_owned());
    player.server.set_fault(Some(Fault::Refuses(&[NEW_ART])));
    player.server.sent.try_iter().for_each(drop);
    player.load()?;
    ensure!(player.browser.evaluate(VERSION)? == "page-new", "online, it loads the old version");
    let again = player.server.sent.try_iter().find(|(path, _)| path.ends_with(".bin"));
    ensure!(again.is_none(), "an update fetches {again:?}, which has not changed");

    player.server.set_fault(Some(Fault::Down));
    player.load()?;
    ensure!(player.browser.evaluate(VERSION)? == old, "half an update replaces the offline copy");
    player.browser.wait_until(HAS_ALL)?;

    player.server.set_fault(None);
    player.load()?;
    player.browser.wait_until(&format!("!(await caches.match('{art}'))"))?;
    player.server.set_fault(Some(Fault::Down));
    player.load()?;
    ensure!(player.browser.evaluate(VERSION)? == "page-new", "the offline copy is never renewed");
    player.browser.wait_until(HAS_ALL)
}

/// Copies a game's folder with these words replaced, in its page and in the names of its files.
fn publish_anew(from: &Path, to: &Path, changes: &[(&str, &str)]) -> Result<()> {
    let change =
        |text| changes.iter().fold(text, |text: String, (old, new)| text.replace(old, new));
    fs::create_dir(to)?;
    for file in fs::read_dir(from)?.flatten() {
        fs::copy(file.path(), to.join(change(file.file_name().display().to_string())))?;
    }
    Ok(fs::write(to.join("index.html"), change(fs::read_to_string(from.join("index.html"))?))?)
}

pub fn a_failed_download_is_explained(player: &mut Player) -> Result<()> {
    player.store(&with_settings("(language: Some(Es))"))?;
    for fault in [Fault::CutsPrograms, Fault::StallsPrograms] {
        player.server.set_fault(Some(fault));
        player.open_front_page()?;
        player.begin_loading()?;
        player.browser.wait_until("document.body.dataset.state == 'unreachable'")?;
        let cover = player.cover()?;
        ensure!(cover.contains("No se pudo descargar"), "it says {cover:?}");
    }
    player.photograph("unreachable")?;
    player.server.set_fault(None);
    player.browser.evaluate("document.querySelector('.unreachable a').click()")?;
    player.browser.wait_until("document.body.dataset.state == 'playing'")
}

pub fn a_lost_picture_is_explained(player: &mut Player) -> Result<()> {
    player.load()?;
    player.browser.evaluate(
        "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()",
    )?;
    player.browser.wait_until("cuarto.hasStopped()")?;
    let cover = player.cover()?;
    ensure!(cover.contains("took the graphics away"), "it says {cover:?}");
    player.browser.evaluate("document.querySelector('.no-picture a').click()")?;
    player.browser.wait_until("document.body.dataset.state == 'playing'")
}

pub fn the_front_page_warns_that_saves_may_be_erased(player: &mut Player) -> Result<()> {
    let warning = "document.getElementById('may-erase').checkVisibility()";
    player.store(&with_settings("()"))?;
    ensure!(player.browser.evaluate(warning)? == false, "it warns with nothing to lose");
    player.browser.reload()?;
    player.browser.wait_until(warning)?;
    let is_in_sight =
        "document.getElementById('may-erase').getBoundingClientRect().bottom < innerHeight";
    ensure!(player.browser.evaluate(is_in_sight)? == true, "it takes scrolling to see the warning");
    player.photograph("may-erase")
}
