//! Playing by touch, or by keys in a browser that has no touch.

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::{HIELO, with_settings};
use crate::web::{
    browser::Key,
    player::{Machine, Player, UPRIGHT, WIDE},
};

const THUMB: [f64; 2] = [100.0, 640.0];
const FIRE_BUTTON: [f64; 2] = [314.0, 768.0];
const AS_AN_IPHONE: &str = "
    for (const name of ['requestPointerLock', 'requestFullscreen', 'webkitRequestFullscreen'])
        delete Element.prototype[name];
    for (const name of ['exitPointerLock', 'pointerLockElement', 'exitFullscreen', 'fullscreenElement'])
        delete Document.prototype[name];
    Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } });";
const COUNT_LOCKS: &str = "
    window.locksAsked = 0;
    const lock = Element.prototype.requestPointerLock;
    Element.prototype.requestPointerLock = function () { locksAsked++; return lock.call(this); };";

/// With default options.
pub fn plays_and_keeps_its_save(player: &mut Player) -> Result<()> {
    let game = player.game;
    player.browser.before_each_page(COUNT_LOCKS);
    player.load()?;
    let as_a_new_player = player.report()?["standing"].take();
    player.play_for(3.0)?;
    player.photograph("title")?;
    player.start_playing()?;
    player.wait_for_sound()?;
    match player.machine {
        Machine::Phone => play_by_touch(player)?,
        Machine::Desktop => play_by_keys(player)?,
    }
    player.pause()?;
    ensure!(!player.has_logged("ERROR")?, "it logs errors");

    let standing = player.report()?["standing"].take();
    ensure!(game != HIELO || standing != as_a_new_player, "play leaves no mark");
    player.load()?;
    ensure!(player.stored()?.contains(&format!("/{game}.ron")), "no save");
    ensure!(player.report()?["standing"] == standing, "after a reload it is no longer {standing}");
    Ok(())
}

/// With the options that leave a phone the least: full screen stored, and touch controls off.
pub fn plays_with_no_lock_or_fullscreen(player: &mut Player) -> Result<()> {
    player.browser.before_each_page(AS_AN_IPHONE);
    player.store(&with_settings("(fullscreen: true, touch_controls: Off)"))?;
    player.load()?;
    let session = player.browser.evaluate("navigator.audioSession.type")?;
    ensure!(session == "playback", "the silent switch mutes it");
    player.play_for(1.0)?;
    player.pause()?;
    player.resume()?;
    player.start_playing()?;
    player.photograph("no-touch-controls")?;
    player.pause()?;
    // With a keyboard, it asks for both.
    player.browser.press(Key::F11)?;
    player.browser.press(Key::Escape)?;
    player.wait_for_screen(player.game)?;
    player.play_for(1.0)
}

fn play_by_touch(player: &mut Player) -> Result<()> {
    match player.game {
        "guardianes" => walk_and_fire(player)?,
        HIELO => walk_and_look(player)?,
        _ => drag(player, THUMB, [50.0, 0.0])?,
    }
    player.play_for(2.0)?;
    player.photograph("upright")?;
    player.browser.resize(WIDE, true)?;
    player.play_for(1.0)?;
    player.photograph("wide")?;
    player.browser.resize(UPRIGHT, true)?;
    player.play_for(1.0)?;
    ensure!(player.browser.evaluate("locksAsked")? == 0, "touch asks for the pointer lock");
    Ok(())
}

/// Only two of the games tell where the player is.
fn play_by_keys(player: &mut Player) -> Result<()> {
    let place = |player: &mut Player| -> Result<_> {
        Ok(match player.game {
            "guardianes" => Some(player.report()?["stats"]["cowboy_at"].to_string()),
            HIELO => Some(format!("{:.0?}", Pose::saved(player)?.feet)),
            _ => None,
        })
    };
    player.play_for(2.0)?;
    let start = place(player)?;
    // Hielo starts between two rails.
    let key = if player.game == HIELO { Key::KeyW } else { Key::KeyD };
    player.browser.set_key(key, true)?;
    player.play_for(1.5)?;
    player.browser.set_key(key, false)?;
    ensure!(start.is_none() || place(player)? != start, "a key does not walk him from {start:?}");
    player.photograph("keys")
}

fn walk_and_fire(player: &mut Player) -> Result<()> {
    player.play_for(4.0)?;
    player.browser.touch(&[THUMB])?;
    player.browser.touch(&[THUMB, FIRE_BUTTON])?;
    let mut before = player.report()?["stats"].take();
    // To and fro, so that he stays by the girl, where the aliens come.
    for way in [1.0, -1.0].into_iter().cycle().take(60) {
        player.browser.touch(&[[THUMB[0] + 50.0 * way, THUMB[1]], FIRE_BUTTON])?;
        player.play_for(0.5)?;
        let now = player.report()?["stats"].take();
        if now["kills"] != before["kills"] && now["cowboy_at"] != before["cowboy_at"] {
            player.photograph("two-fingers")?;
            return player.browser.touch(&[]);
        }
        before = now;
    }
    bail!("he never kills while walking: {before}")
}

/// The left thumb walks and does not turn him, and the right one turns him.
fn walk_and_look(player: &mut Player) -> Result<()> {
    let start = Pose::saved(player)?;
    drag(player, THUMB, [-50.0, 20.0])?;
    let walked = Pose::saved(player)?;
    let metres = (walked.feet.0 - start.feet.0).hypot(walked.feet.2 - start.feet.2);
    ensure!(metres > 0.5, "the thumb walks him {metres} m");
    ensure!((walked.yaw, walked.pitch) == (start.yaw, start.pitch), "walking turns the view");
    drag(player, [300.0, 350.0], [-60.0, 0.0])?;
    ensure!(Pose::saved(player)?.yaw != walked.yaw, "dragging does not turn the view");
    Ok(())
}

fn drag(player: &mut Player, [x, y]: [f64; 2], [right, down]: [f64; 2]) -> Result<()> {
    player.browser.touch(&[[x, y]])?;
    for share in [0.5, 1.0] {
        player.browser.touch(&[[x + right * share, y + down * share]])?;
        player.play_for(0.5)?;
    }
    player.browser.touch(&[])
}

/// Hielo's player, as the save has him.
#[derive(Deserialize)]
struct Pose {
    feet: (f64, f64, f64),
    yaw: i64,
    pitch: i64,
}

impl Pose {
    /// Pauses to have it written, and resumes.
    fn saved(player: &mut Player) -> Result<Self> {
        player.pause()?;
        let save = player.stored_file("cuarto/profiles/1/hielo.ron")?;
        player.resume()?;
        let (_, pose) = save.split_once("player:").context("no player in the save")?;
        Ok(Self::deserialize(&mut ron::Deserializer::from_str(pose)?)?)
    }
}
