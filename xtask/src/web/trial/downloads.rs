//! What is fetched before the title, and what after it.

use anyhow::{Result, bail, ensure};

use crate::web::{packs::Kind, player::Player, server::Fault};

const MOST_BYTES: usize = 12_000_000;
const GUARDIANES_MOST_BYTES: usize = 7_000_000;
const AFTER_THE_TITLE: &[&str] = &[Kind::Later.prefix(), Kind::Music.prefix()];
const MUSIC: &[&str] = &[Kind::Music.prefix()];
pub const HAS_ALL: &str = "packs.every((it) => it.hasCome)";
/// Only music is started at a set time.
pub const NOTE_MUSIC: &str = "
    window.isMusicQueued = false;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        isMusicQueued ||= when > 0 && this.buffer.getChannelData(0).some((sample) => sample > 0.01);
        start.call(this, when);
    };";

/// The server has nothing else to give, so all that it has sent is all that the title needs.
pub fn the_title_comes_early_and_the_rest_follows(player: &mut Player) -> Result<()> {
    player.browser.before_each_page(NOTE_MUSIC);
    player.server.set_fault(Some(Fault::Refuses(AFTER_THE_TITLE)));
    player.server.sent.try_iter().for_each(drop);
    player.begin_loading()?;
    player.browser.wait_until("document.body.dataset.state != 'loading'")?;
    check_bytes(player)?;
    for _ in 0..3 {
        ensure!(!is_held(player)?, "the title waits for more");
        player.report()?;
    }
    player.photograph("early-title")?;

    if player.browser.evaluate("packs.some((it) => it.kind == 'later')")? == true {
        go_on_until_held(player)?;
        player.server.set_fault(Some(Fault::Refuses(MUSIC)));
        player.browser.wait_until("document.body.dataset.state == 'playing'")?;
    }
    player.start_playing()?;
    player.play_for(1.0)?;
    player.photograph("no-music-yet")?;
    ensure!(player.browser.evaluate("isMusicQueued")? == false, "the music is in the program");
    player.server.set_fault(None);
    player.browser.wait_until(&format!("isMusicQueued && {HAS_ALL}"))?;
    ensure!(!player.has_logged("ERROR")?, "it logs errors");
    Ok(())
}

/// It must take no other game's files.
fn check_bytes(player: &Player) -> Result<()> {
    let (game, sent): (_, Vec<_>) = (player.game, player.server.sent.try_iter().collect());
    let own = ["/worker.js", "/manifest.json", "/cuarto.svg", "/icon", &format!("/{game}/")];
    let is_own = |path: &str| own.iter().any(|start| path.starts_with(start));
    ensure!(sent.iter().all(|(path, _)| is_own(path)), "it downloads {sent:?}");
    let bytes: usize = sent.iter().map(|(_, bytes)| bytes).sum();
    println!("        the title of {game} takes {:.2} MB", bytes as f64 / 1e6);
    let most = if game == "guardianes" { GUARDIANES_MOST_BYTES } else { MOST_BYTES };
    ensure!(bytes <= most, "the title takes {bytes} bytes: {sent:?}");
    Ok(())
}

fn is_held(player: &mut Player) -> Result<bool> {
    Ok(player.browser.evaluate("cuarto.isHeld()")? == true)
}

/// Presses what has the focus until the page waits for art. It must say why, and stop the game.
fn go_on_until_held(player: &mut Player) -> Result<()> {
    let next = "Promise.race([cuarto.nextReport(), new Promise((late) => setTimeout(late, 1000))])";
    let mut pressed_at = 0.0;
    for _ in 0..2000 {
        if is_held(player)? {
            player.browser.wait_until("cover.innerText.includes('keeps failing')")?;
            ensure!(player.browser.evaluate(next)?.is_null(), "it plays on under the cover");
            return player.photograph("held");
        }
        let mut report = player.browser.evaluate(next)?;
        if let Some(now) = report["seconds"].as_f64().filter(|now| now - pressed_at > 1.5) {
            pressed_at = now;
            let focus = serde_json::from_value(report["focus"].take());
            player.press_at(focus.unwrap_or([195.0, 195.0]))?;
        }
    }
    bail!("it never waits for its art")
}
