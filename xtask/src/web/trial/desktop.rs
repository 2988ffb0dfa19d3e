//! Playing with a mouse and keys, and what the browser may do meanwhile.

use anyhow::{Result, ensure};

use super::with_settings;
use crate::web::{browser::Key, player::Player};

const LOCKED: &str = "document.pointerLockElement";
/// As a browser does for a second or so after Esc.
const REFUSE_ONE_LOCK: &str = "
    document.querySelector('canvas').requestPointerLock = function () {
        delete this.requestPointerLock;
        return Promise.reject(new DOMException('too soon', 'SecurityError'));
    }";

/// A virtual display has no screen saver to hold off, so the browser's own call is replaced.
const COUNT_WAKE_LOCKS: &str = "
    window.wakeLocks = 0;
    const request = async () => (wakeLocks++, { release: async () => wakeLocks-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });";

pub fn a_lost_pointer_lock_pauses(player: &mut Player) -> Result<()> {
    player.load()?;
    player.start_playing()?;
    hold_and_lose_the_pointer(player)?;
    player.resume()?;
    hold_and_lose_the_pointer(player)?;

    player.browser.evaluate(REFUSE_ONE_LOCK)?;
    player.resume()?;
    player.play_for(1.0)?;
    let is_free = format!("!{LOCKED} && document.querySelector('canvas').style.cursor != 'none'");
    ensure!(player.browser.evaluate(&is_free)? == true, "a refused lock hides the cursor");
    player.press_at([200.0, 200.0])?;
    hold_and_lose_the_pointer(player)
}

/// It is lost as by Esc, which the page never hears.
fn hold_and_lose_the_pointer(player: &mut Player) -> Result<()> {
    // On a slow machine, the press that led here may be too old to count as a gesture.
    player.play_for(0.5)?;
    if player.browser.evaluate(&format!("!{LOCKED}"))? == true {
        player.press_at([200.0, 200.0])?;
    }
    player.browser.wait_until(LOCKED)?;
    player.play_for(0.5)?;
    player.browser.evaluate("document.exitPointerLock()")?;
    player.wait_for_screen("pause")
}

pub fn fullscreen_is_read_back(player: &mut Player) -> Result<()> {
    let stores = |value| format!("localStorage['cuarto-saves'].includes('fullscreen: {value}')");
    player.store(&with_settings("(fullscreen: true)"))?;
    player.load()?;
    player.browser.wait_until(&stores(false))?;
    player.browser.press(Key::F11)?;
    player.browser.wait_until(&format!("document.fullscreenElement && {}", stores(true)))?;
    player.browser.evaluate("document.exitFullscreen()")?;
    player.browser.wait_until(&stores(false))
}

/// A gamepad's player does not touch the screen.
pub fn the_screen_stays_on_only_in_play(player: &mut Player) -> Result<()> {
    player.browser.before_each_page(COUNT_WAKE_LOCKS);
    player.load()?;
    ensure!(player.browser.evaluate("wakeLocks")? == 0, "the title keeps the screen on");
    player.start_playing()?;
    player.browser.wait_until("wakeLocks == 1")?;
    player.pause()?;
    player.browser.wait_until("wakeLocks == 0")?;
    player.resume()?;
    player.browser.wait_until("wakeLocks == 1")
}

/// One passes through the program, one is beside it, and one is a promise's.
pub fn an_uncaught_error_is_shown(player: &mut Player) -> Result<()> {
    for mishap in [
        "cuarto.drawn = () => { throw new TypeError('mishap'); }",
        "setTimeout(() => { throw new TypeError('mishap'); })",
        "Promise.reject(new TypeError('mishap'))",
    ] {
        player.load()?;
        player.press_at([20.0, 200.0])?;
        player.wait_for_sound()?;
        // As one of the page's own scripts.
        let script = format!("{{ text: {mishap:?} }}");
        let add = format!(
            "document.body.append(Object.assign(document.createElement('script'), {script}))"
        );
        player.browser.evaluate(&add)?;
        player.browser.wait_until("cuarto.hasStopped() && cuarto.audio.state == 'suspended'")?;
        let cover = player.cover()?;
        let is_told = cover.contains("The game has stopped") && cover.contains("TypeError: mishap");
        ensure!(is_told, "after `{mishap}` it says {cover:?}");
    }
    player.photograph("stopped")
}
