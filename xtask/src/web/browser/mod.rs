//! A browser with a new profile, whichever engine it has.

mod chromium;
mod firefox;
mod webdriver;
mod webkit;

use std::{
    fmt, fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use base64::{Engine as _, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use self::{chromium::Chromium, webdriver::WebDriver};
use super::server::Preamble;

/// A software renderer on a busy machine is slow to compile its shaders.
const PATIENCE: Duration = Duration::from_secs(180);
/// A name for the test's own server. Unlike 127.0.0.1, a browser does not count it as secure.
pub const PLAIN_HOST: &str = "cuarto.test";
const NOTE_THE_CONSOLE: &str = "
    window.logged = [];
    for (const level of ['log', 'warn', 'error']) {
        const log = console[level];
        console[level] = (...words) => { logged.push(words.join(' ')); log(...words); };
    }";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl Engine {
    pub const ALL: [Self; 3] = [Self::Chromium, Self::Firefox, Self::WebKit];

    /// WebKitGTK's driver has no fingers.
    pub fn has_touch(self) -> bool {
        self != Self::WebKit
    }

    /// With no sound server, Firefox never starts its mixer.
    pub fn has_sound(self) -> bool {
        self != Self::Firefox
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Chromium => "chromium",
            Self::Firefox => "firefox",
            Self::WebKit => "webkit",
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiteData {
    Allowed,
    Blocked,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tab(String);

/// What each protocol does in its own way. Places are in CSS pixels.
trait Driver {
    /// It has a window of its own, so that the other tabs stay in sight and keep running.
    fn new_tab(&mut self) -> Result<Tab>;
    fn switch_to(&mut self, tab: &Tab) -> Result<()>;
    fn close(&mut self, tab: &Tab) -> Result<()>;
    fn resize(&mut self, size: [u32; 2], is_phone: bool) -> Result<()>;
    /// Returns once the old page has gone.
    fn open(&mut self, url: &str) -> Result<()>;
    /// A promise is awaited.
    fn evaluate(&mut self, script: &str) -> Result<Value>;
    /// Every finger that is down. Those that were down before move, and none lifts them all.
    fn touch(&mut self, fingers: &[[f64; 2]]) -> Result<()>;
    fn click(&mut self, at: [f64; 2]) -> Result<()>;
    fn set_key(&mut self, key: Key, is_down: bool) -> Result<()>;
    /// A PNG, in Base64.
    fn screenshot(&mut self) -> Result<Value>;
    fn as_chromium(&mut self) -> Option<&mut Chromium>;
}

/// Each is named as its `code` is.
#[derive(Debug, Clone, Copy)]
pub enum Key {
    Escape,
    F11,
    KeyD,
    KeyW,
}

pub struct Browser {
    pub engine: Engine,
    driver: Box<dyn Driver>,
    preamble: Preamble,
}

impl Browser {
    /// With no tab. `preamble` is that of the server whose pages it will open.
    pub fn start(
        engine: Engine,
        site_data: SiteData,
        is_phone: bool,
        preamble: Preamble,
    ) -> Result<Self> {
        let driver: Box<dyn Driver> = match engine {
            Engine::Chromium => Box::new(Chromium::start(site_data)?),
            Engine::Firefox => Box::new(WebDriver::new(firefox::start(site_data, is_phone)?)?),
            Engine::WebKit => Box::new(WebDriver::new(webkit::start(site_data)?)?),
        };
        preamble.clear();
        preamble.add(NOTE_THE_CONSOLE);
        Ok(Self { engine, driver, preamble })
    }

    pub fn new_tab(&mut self) -> Result<Tab> {
        self.driver.new_tab()
    }

    pub fn switch_to(&mut self, tab: &Tab) -> Result<()> {
        self.driver.switch_to(tab)
    }

    pub fn close(&mut self, tab: &Tab) -> Result<()> {
        self.driver.close(tab)
    }

    pub fn resize(&mut self, size: [u32; 2], is_phone: bool) -> Result<()> {
        self.driver.resize(size, is_phone)
    }

    /// Runs `script` in each page that is served from now on, before the page's own.
    pub fn before_each_page(&mut self, script: &str) {
        self.preamble.add(script);
    }

    pub fn open(&mut self, url: &str) -> Result<()> {
        self.driver.open(url)
    }

    /// Returns once the old page has gone.
    pub fn reload(&mut self) -> Result<()> {
        self.evaluate("window.isOld = true; setTimeout(() => location.reload())")?;
        self.wait_until("!window.isOld")
    }

    /// A promise is awaited.
    pub fn evaluate(&mut self, script: &str) -> Result<Value> {
        self.driver.evaluate(script)
    }

    pub fn wait_until(&mut self, condition: &str) -> Result<()> {
        let began = Instant::now();
        // Between two pages there is nothing to ask.
        while !self
            .evaluate(&format!("(async () => Boolean({condition}))()"))
            .is_ok_and(|holds| holds == true)
        {
            ensure!(began.elapsed() < PATIENCE, "never `{condition}`");
            thread::sleep(Duration::from_millis(100));
        }
        Ok(())
    }

    /// What the page has logged since it was opened.
    pub fn console(&mut self) -> Result<Vec<String>> {
        Ok(serde_json::from_value(self.evaluate("logged")?)?)
    }

    /// Every finger that is down. Those that were down before move, and none lifts them all.
    pub fn touch(&mut self, fingers: &[[f64; 2]]) -> Result<()> {
        self.driver.touch(fingers)
    }

    pub fn click(&mut self, at: [f64; 2]) -> Result<()> {
        self.driver.click(at)
    }

    pub fn set_key(&mut self, key: Key, is_down: bool) -> Result<()> {
        self.driver.set_key(key, is_down)
    }

    pub fn press(&mut self, key: Key) -> Result<()> {
        [true, false].into_iter().try_for_each(|is_down| self.set_key(key, is_down))
    }

    pub fn photograph(&mut self, file: &Path) -> Result<()> {
        let png = BASE64_STANDARD.decode(self.driver.screenshot()?.as_str().unwrap_or_default())?;
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        Ok(fs::write(file, png)?)
    }

    /// A call of Chromium's own protocol, for what the others have no way to do.
    pub fn devtools(&mut self, method: &str, params: Value) -> Result<Value> {
        self.driver.as_chromium().context("only Chromium has DevTools")?.call(method, params)
    }

    /// Makes a phone's screen whose CSS pixels are each `ratio` of its own across.
    pub fn set_pixel_ratio(&mut self, size: [u32; 2], ratio: u32) -> Result<()> {
        self.driver.as_chromium().context("it needs Chromium")?.set_screen(size, ratio, true)
    }

    pub fn installability_errors(&mut self) -> Result<Vec<Value>> {
        let mut answer = self.devtools("Page.getInstallabilityErrors", json!({}))?;
        Ok(serde_json::from_value(answer["installabilityErrors"].take())?)
    }
}
