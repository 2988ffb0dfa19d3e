//! A browser's storage when it is of no use, and when two tabs want it.

use anyhow::{Result, ensure};

use super::with_settings;
use crate::web::{
    browser::{Key, PLAIN_HOST, Tab},
    player::Player,
};

const IN_SPANISH: &str = "
    Object.defineProperty(navigator, 'language', { value: 'es-CO' });
    Object.defineProperty(navigator, 'languages', { value: ['es-CO'] });";

/// By the browser's own setting.
pub fn blocked(player: &mut Player) -> Result<()> {
    player.browser.before_each_page(IN_SPANISH);
    plays_unsaved(player, "storage-blocked")?;
    ensure!(player.has_logged("Puedes jugar")?, "it is not told in Spanish");
    Ok(())
}

pub fn throwing(player: &mut Player) -> Result<()> {
    player.browser.before_each_page(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
    );
    plays_unsaved(player, "storage-blocked")
}

/// It can be read, and names a tab that was closed long ago.
pub fn full(player: &mut Player) -> Result<()> {
    player.store(&with_settings("()"))?;
    player.browser.evaluate("localStorage['cuarto-writer'] = 'closed'")?;
    player.browser.before_each_page(
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }",
    );
    player.load()?;
    player.wait_for_screen("settings-failed")?;
    player.resume()?;
    player.browser.press(Key::Escape)?;
    player.wait_for_screen("save-failed")?;
    player.accept()?;
    player.wait_for_screen("pause")?;
    player.resume()?;
    player.start_playing()
}

pub fn unreadable(player: &mut Player) -> Result<()> {
    let good = with_settings("(music_volume: 10)");
    let newer = good.replacen("version:1", "version:2", 1);
    for (text, notice) in [(&good[..30], "storage-damaged"), (&newer, "storage-newer")] {
        player.store(text)?;
        plays_unsaved(player, notice)?;
        player.open_front_page()?;
        ensure!(player.stored()? == text, "{text} was written over");
    }
    Ok(())
}

/// It says so once, and never again.
fn plays_unsaved(player: &mut Player, notice: &str) -> Result<()> {
    player.load()?;
    player.wait_for_screen(notice)?;
    player.report_when("its button", |report| !report["focus"].is_null())?;
    player.photograph(notice)?;
    player.resume()?;
    player.start_playing()?;
    player.pause()?;
    player.resume()?;
    player.play_for(0.5)
}

pub fn a_second_tab_waits(player: &mut Player) -> Result<()> {
    let (first, _) = play_in_a_tab(player)?;
    let standing = player.report()?["standing"].take();
    player.new_tab()?;
    player.begin_loading()?;
    player.browser.wait_until("document.body.dataset.state == 'waiting'")?;
    ensure!(player.cover()?.contains("open in another tab"), "it does not say why it waits");
    player.browser.close(&first)?;
    player.wait_for_the_game()?;
    ensure!(player.report()?["standing"] == standing, "the first tab's progress is lost");
    Ok(())
}

pub fn a_second_tab_takes_over(player: &mut Player) -> Result<()> {
    player.url = player.url.replace("127.0.0.1", PLAIN_HOST);
    let (first, saved_first) = play_in_a_tab(player)?;
    ensure!(player.browser.evaluate("isSecureContext || 'locks' in navigator")? == false);
    let standing = player.report()?["standing"].take();

    let second = player.new_tab()?;
    player.load()?;
    ensure!(player.report()?["standing"] == standing, "the first tab's progress is lost");
    player.start_playing()?;
    player.pause()?;
    let saved = player.stored()?;
    ensure!(saved != saved_first, "the second tab does not save");

    player.browser.switch_to(&first)?;
    player.browser.wait_until("document.body.dataset.state == 'replaced'")?;
    ensure!(player.cover()?.contains("opened in another tab"), "it does not say why it stopped");
    player.photograph("replaced")?;
    let late_write = player.browser.evaluate("cuarto.writeSaves('stale')");
    ensure!(late_write.is_err(), "the first tab can still write");
    player.open_front_page()?;

    player.browser.switch_to(&second)?;
    ensure!(player.stored()? == saved, "the first tab wrote over the second's save");
    player.resume()
}

/// Returns the tab, paused, and what it has stored.
fn play_in_a_tab(player: &mut Player) -> Result<(Tab, String)> {
    let tab = player.new_tab()?;
    player.load()?;
    player.start_playing()?;
    player.pause()?;
    Ok((tab, player.stored()?))
}
