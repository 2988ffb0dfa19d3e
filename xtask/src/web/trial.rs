//! Plays the site as someone with a phone would.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{browser::Browser, server::Server};

const UPRIGHT: [u32; 2] = [390, 844];
const WIDE: [u32; 2] = [844, 390];
const GUARDIANES_MOST_BYTES: usize = 12_000_000;
const THUMB: [f64; 2] = [100.0, 640.0];
const FIRE_BUTTON: [f64; 2] = [314.0, 768.0];

/// Leaves a picture of each step in `shots`.
pub fn play(site: &Path, shots: &Path) -> Result<()> {
    let (server, browser) = (Server::start(site.to_owned(), 0)?, Browser::start()?);
    let mut phone = Phone { server, browser, shots };
    phone.browser.resize(UPRIGHT)?;
    phone.browser.open(&phone.server.url)?;
    phone
        .browser
        .wait_until("document.querySelector('footer') && document.readyState == 'complete'")?;
    phone.photograph("room")?;
    let games =
        phone.browser.evaluate("[...document.querySelectorAll('.cabinet')].map(it => it.id)")?;
    for game in games.as_array().into_iter().flatten().filter_map(Value::as_str) {
        phone.try_game(game).with_context(|| format!("in {game}: {:#?}", phone.browser.console))?;
    }
    Ok(())
}

struct Phone<'a> {
    server: Server,
    browser: Browser,
    shots: &'a Path,
}

impl Phone<'_> {
    fn try_game(&mut self, game: &str) -> Result<()> {
        let bytes = self.load(game)?;
        ensure!(game != "guardianes" || bytes <= GUARDIANES_MOST_BYTES, "it takes {bytes} bytes");
        let as_a_new_player = self.standing()?;
        self.play_for(3.0)?;
        self.photograph(&format!("{game}-title"))?;
        self.start_playing()?;
        self.browser.wait_until("cuarto.audio.state == 'running'")?;
        if game == "guardianes" {
            self.walk_and_fire()?;
        }
        self.play_for(2.0)?;
        self.photograph(&format!("{game}-upright"))?;
        self.browser.resize(WIDE)?;
        self.play_for(1.0)?;
        self.photograph(&format!("{game}-wide"))?;
        self.browser.resize(UPRIGHT)?;
        let errors: Vec<_> =
            self.browser.console.iter().filter(|it| it.contains("ERROR")).collect();
        ensure!(errors.is_empty(), "it logs errors");

        let standing = self.standing()?;
        // The one game in which a few seconds already count.
        ensure!(game != "hielo" || standing != as_a_new_player, "play leaves no mark");
        self.load(game)?;
        let saves = self.browser.evaluate("cuarto.readSaves()")?;
        ensure!(saves.as_str().is_some_and(|it| it.contains(&format!("/{game}.ron"))), "no save");
        ensure!(self.standing()? == standing, "after a reload it is no longer {standing}");
        println!("{game}: plays and keeps its save; {:.1} MB", bytes as f64 / 1e6);
        Ok(())
    }

    /// Returns the bytes downloaded.
    fn load(&mut self, game: &str) -> Result<usize> {
        self.server.sent.try_iter().for_each(drop);
        self.browser.open(&format!("{}{game}/", self.server.url))?;
        self.browser.wait_until("['playing', 'failed'].includes(document.body.dataset.state)")?;
        ensure!(self.report()?["game"] == game, "another game has opened");
        let sent: Vec<_> = self.server.sent.try_iter().collect();
        let is_own = |path: &str| path == "/site.css" || path.starts_with(&format!("/{game}/"));
        ensure!(sent.iter().all(|(path, _)| is_own(path)), "it downloads {sent:?}");
        Ok(sent.iter().map(|(_, bytes)| bytes).sum())
    }

    /// Taps whatever has the focus, until the menus are behind.
    fn start_playing(&mut self) -> Result<()> {
        for _ in 0..12 {
            if self.has_logged("input=play") {
                return Ok(());
            }
            let focus = self.browser.evaluate("cuarto.nextReport()")?["focus"].take();
            let at =
                serde_json::from_value(focus).unwrap_or(UPRIGHT.map(|side| f64::from(side) / 2.0));
            self.browser.touch("touchStart", &[at])?;
            self.browser.touch("touchEnd", &[])?;
            self.play_for(1.5)?;
        }
        anyhow::bail!("the menus do not lead to play")
    }

    fn walk_and_fire(&mut self) -> Result<()> {
        self.play_for(4.0)?;
        self.browser.touch("touchStart", &[THUMB])?;
        self.browser.touch("touchStart", &[THUMB, FIRE_BUTTON])?;
        let mut before = self.report()?["stats"].take();
        // To and fro, so that he stays by the girl, where the aliens come.
        for way in [1.0, -1.0].into_iter().cycle().take(60) {
            self.browser.touch("touchMove", &[[THUMB[0] + 50.0 * way, THUMB[1]], FIRE_BUTTON])?;
            self.play_for(0.5)?;
            let now = self.report()?["stats"].take();
            if now["kills"] != before["kills"] && now["cowboy_at"] != before["cowboy_at"] {
                self.photograph("guardianes-two-fingers")?;
                return self.browser.touch("touchEnd", &[]);
            }
            before = now;
        }
        anyhow::bail!("he never kills while walking: {before}")
    }

    fn play_for(&mut self, seconds: f64) -> Result<()> {
        let clock = |report: Value| report["seconds"].as_f64().context("no game is running");
        let until = clock(self.report()?)? + seconds;
        while clock(self.report()?)? < until {
            ensure!(!self.has_logged("screen=pause"), "it has paused");
        }
        Ok(())
    }

    fn report(&mut self) -> Result<Value> {
        let failure = self.browser.evaluate("document.getElementById('cause').textContent")?;
        ensure!(failure == "", "it stopped: {failure}");
        self.browser.evaluate("cuarto.nextReport()")
    }

    fn standing(&mut self) -> Result<Value> {
        Ok(self.report()?["standing"].take())
    }

    fn has_logged(&self, words: &str) -> bool {
        self.browser.console.iter().any(|line| line.contains(words))
    }

    fn photograph(&mut self, name: &str) -> Result<()> {
        self.browser.photograph(&self.shots.join(format!("{name}.png")))
    }
}
