//! Someone who plays the site in a browser, and reads what the program reports.

use std::{
    collections::BTreeMap,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    browser::{Browser, Engine, Key, SiteData, Tab},
    server::Server,
};
use crate::shots::Picture;

pub const UPRIGHT: [u32; 2] = [390, 844];
pub const WIDE: [u32; 2] = [844, 390];
/// No menu takes this many frames to answer.
const MOST_FRAMES: u32 = 40;
/// A menu that has just opened ignores presses, and a slow frame counts as a quarter of a second.
const SETTLING: Duration = Duration::from_secs(1);
const SETTLING_FRAMES: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Machine {
    /// Upright, and played by touch.
    Phone,
    /// Played with a mouse and keys.
    Desktop,
}

pub struct Player<'a> {
    pub browser: Browser,
    pub server: &'a Server,
    /// Of the front page.
    pub url: String,
    pub game: &'a str,
    pub machine: Machine,
    shots: &'a Path,
}

impl<'a> Player<'a> {
    /// Where the browser has no touch, a desktop stands in for a phone.
    pub fn new(
        (server, shots): (&'a Server, &'a Path),
        engine: Engine,
        game: &'a str,
        machine: Machine,
        site_data: SiteData,
    ) -> Result<Self> {
        let machine = if engine.has_touch() { machine } else { Machine::Desktop };
        let is_phone = machine == Machine::Phone;
        let browser = Browser::start(engine, site_data, is_phone, server.preamble.clone())?;
        let url = server.url.clone();
        let mut player = Self { browser, server, url, game, machine, shots };
        player.new_tab()?;
        Ok(player)
    }

    pub fn new_tab(&mut self) -> Result<Tab> {
        let tab = self.browser.new_tab()?;
        self.browser.resize(self.size(), self.machine == Machine::Phone)?;
        Ok(tab)
    }

    /// Leaves any game, which saves it.
    pub fn open_front_page(&mut self) -> Result<()> {
        self.browser.open(&self.url)?;
        self.browser
            .wait_until("document.querySelector('footer') && document.readyState == 'complete'")
    }

    /// Leaves `text` in the browser's storage, as an earlier visit would have.
    pub fn store(&mut self, text: &str) -> Result<()> {
        self.open_front_page()?;
        self.browser.evaluate(&format!("localStorage['cuarto-saves'] = {}", json!(text))).map(drop)
    }

    pub fn stored(&mut self) -> Result<String> {
        let text = self.browser.evaluate("localStorage['cuarto-saves']")?;
        Ok(text.as_str().unwrap_or_default().to_owned())
    }

    pub fn stored_file(&mut self, path: &str) -> Result<String> {
        #[derive(Deserialize)]
        struct Stored {
            files: BTreeMap<String, String>,
        }
        let Stored { mut files } = ron::from_str(&self.stored()?)?;
        files.remove(path).with_context(|| format!("{path} is not stored"))
    }

    pub fn begin_loading(&mut self) -> Result<()> {
        self.browser.open(&format!("{}{}/", self.url, self.game))
    }

    pub fn load(&mut self) -> Result<()> {
        self.begin_loading()?;
        self.wait_for_the_game()
    }

    pub fn wait_for_the_game(&mut self) -> Result<()> {
        self.browser
            .wait_until("document.body.dataset.state == 'playing' || cuarto.hasStopped()")?;
        ensure!(self.report()?["game"] == self.game, "the game has not opened");
        Ok(())
    }

    pub fn press_at(&mut self, at: [f64; 2]) -> Result<()> {
        if self.machine == Machine::Desktop {
            return self.browser.click(at);
        }
        self.browser.touch(&[at])?;
        self.browser.touch(&[])
    }

    /// Presses the widget that has the focus, once there is one.
    pub fn accept(&mut self) -> Result<()> {
        let report = self.report_when("a focus", |report| !report["focus"].is_null())?;
        self.press_at(serde_json::from_value(report["focus"].clone())?)
    }

    /// Presses what has this text, once it has been in view long enough to take a press.
    pub fn press_label(&mut self, text: &str) -> Result<()> {
        let is_there = |report: &Value| report["labels"][text].is_array();
        self.report_when(text, is_there)?;
        let seen = Instant::now();
        let mut report = self.report()?;
        for _ in 0..SETTLING_FRAMES {
            report = self.report_when(text, is_there)?;
        }
        while seen.elapsed() < SETTLING {
            report = self.report_when(text, is_there)?;
        }
        self.press_at(serde_json::from_value(report["labels"][text].take())?)
    }

    /// Presses whatever has the focus, until the game's menus are behind.
    pub fn start_playing(&mut self) -> Result<()> {
        for _ in 0..12 {
            self.play_for(1.5)?;
            let mut report = self.report()?;
            if report["in_menu"] == false {
                return Ok(());
            }
            let middle = self.size().map(|side| f64::from(side) / 2.0);
            self.press_at(serde_json::from_value(report["focus"].take()).unwrap_or(middle))?;
        }
        bail!("the menus do not lead to play")
    }

    /// A phone does it by the button on the screen. Pausing saves.
    pub fn pause(&mut self) -> Result<()> {
        if self.machine == Machine::Desktop {
            // On a title, Escape may leave the game.
            if self.report()?["in_menu"] == true {
                self.start_playing()?;
            }
            self.browser.press(Key::Escape)?;
            return self.wait_for_screen("pause");
        }
        let report = self.report_when("a pause button", |report| !report["pause"].is_null())?;
        self.press_at(serde_json::from_value(report["pause"].clone())?)?;
        self.wait_for_screen("pause")
    }

    pub fn resume(&mut self) -> Result<()> {
        self.accept()?;
        self.wait_for_screen(self.game)
    }

    pub fn wait_for_screen(&mut self, name: &str) -> Result<()> {
        self.report_when(name, |report| report["screen"] == name).map(drop)
    }

    /// It starts at the first gesture.
    pub fn wait_for_sound(&mut self) -> Result<()> {
        if !self.browser.engine.has_sound() {
            return Ok(());
        }
        self.browser.wait_until("cuarto.audio.state == 'running'")
    }

    /// In the game's own time.
    pub fn play_for(&mut self, seconds: f64) -> Result<()> {
        let mut clock = || {
            let report = self.report()?;
            ensure!(report["screen"] == report["game"], "{} covers the game", report["screen"]);
            report["seconds"].as_f64().context("no game is running")
        };
        let until = clock()? + seconds;
        while clock()? < until {}
        Ok(())
    }

    /// After the next frame.
    pub fn report(&mut self) -> Result<Value> {
        let next = "cuarto.hasStopped() || Promise.race([cuarto.nextReport(), new Promise((stopped) => \
                    new MutationObserver((_, it) => { it.disconnect(); stopped(cuarto.hasStopped() || cuarto.nextReport()); })\
                    .observe(document.body, { attributes: true }))])";
        let report = self.browser.evaluate(next)?;
        ensure!(report != true, "it has stopped: {}", self.cover()?);
        Ok(report)
    }

    /// The words that can be read over the game.
    pub fn cover(&mut self) -> Result<String> {
        let words = "cover.checkVisibility() ? cover.innerText : ''";
        Ok(self.browser.evaluate(words)?.as_str().unwrap_or_default().to_owned())
    }

    pub fn has_logged(&mut self, words: &str) -> Result<bool> {
        Ok(self.browser.console()?.iter().any(|line| line.contains(words)))
    }

    /// A blank or black picture is an error.
    pub fn photograph(&mut self, name: &str) -> Result<()> {
        let file = self.shots.join(format!("{}/{}-{name}.png", self.browser.engine, self.game));
        self.browser.photograph(&file)?;
        ensure!(!Picture::read(&file)?.is_blank(), "{} is blank", file.display());
        Ok(())
    }

    pub fn report_when(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> Result<Value> {
        for _ in 0..MOST_FRAMES {
            let report = self.report()?;
            if holds(&report) {
                return Ok(report);
            }
        }
        bail!("waited in vain for {what}: {}", self.report()?)
    }

    fn size(&self) -> [u32; 2] {
        if self.machine == Machine::Phone { UPRIGHT } else { WIDE }
    }
}
