//! The site as an installed program, and a network that fails.

use anyhow::{Result, ensure};

use super::with_settings;
use crate::web::{player::Player, server::Fault};

const IS_KEPT: &str = "await caches.match(location.href) && navigator.serviceWorker.controller";

pub fn a_game_opened_once_plays_offline_and_updates(player: &mut Player) -> Result<()> {
    player.open_front_page()?;
    player.browser.wait_until(IS_KEPT)?;
    let errors = player.browser.installability_errors()?;
    ensure!(errors.is_empty(), "it cannot be installed: {errors:?}");
    // What an older version of the site would have left.
    let old = format!("{}{}/ game-00000000", player.url, player.game);
    player.browser.evaluate(&format!("caches.open('{old}').then(() => true)"))?;
    player.load()?;
    player.start_playing()?;
    player.pause()?;
    let standing = player.report()?["standing"].take();
    player.browser.wait_until(IS_KEPT)?;
    ensure!(
        player.browser.evaluate(&format!("caches.has('{old}')"))? == false,
        "the old one stays"
    );

    for fault in [Fault::Down, Fault::Silent] {
        player.server.set_fault(Some(fault));
        player.open_front_page()?;
        player.browser.wait_until("document.querySelector('.is-kept')")?;
        player.photograph("offline-front")?;
        player.load()?;
        ensure!(player.report()?["standing"] == standing, "offline, the progress is lost");
    }
    Ok(())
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
    player.photograph("may-erase")
}
