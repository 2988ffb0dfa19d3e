//! Headless Chromium, driven through its DevTools protocol on a pipe.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::process::Run;

/// A software renderer on a busy machine is slow to compile its shaders.
const PATIENCE: Duration = Duration::from_secs(180);
/// A name for the test's own server. Unlike 127.0.0.1, a browser does not count it as secure.
pub const PLAIN_HOST: &str = "cuarto.test";
const FLAGS: [&str; 11] = [
    "--headless",
    "--remote-debugging-pipe",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
];
/// What the setting «Don't allow sites to save data» stores.
const NO_SITE_DATA: &str = r#"{"profile":{"default_content_setting_values":{"cookies":2}}}"#;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiteData {
    Allowed,
    Blocked,
}

#[derive(Clone, PartialEq)]
pub struct Tab {
    target: Value,
    session: Value,
}

pub struct Browser {
    process: Child,
    orders: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    /// The one that orders go to.
    tab: Option<Tab>,
    /// What its page has logged since it was opened.
    pub console: Vec<String>,
    _profile: TempDir,
}

impl Browser {
    /// With a new profile, and no tab.
    pub fn start(site_data: SiteData) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        if site_data == SiteData::Blocked {
            fs::create_dir(profile.path().join("Default"))?;
            fs::write(profile.path().join("Default/Preferences"), NO_SITE_DATA)?;
        }
        let hosts = format!("MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        // Chromium cannot make its sandbox as root, which a namespace's owner is.
        let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
        let mut process = Command::new("sh")
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#, "sh"])
            .args(FLAGS)
            .arg(format!("--host-resolver-rules={hosts}"))
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (orders, answers) =
            process.stdin.take().zip(process.stdout.take()).context("no pipe")?;
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let texts = BufReader::new(answers).split(0).map_while(Result::ok);
            texts.flat_map(|text| serde_json::from_slice(&text)).try_for_each(|it| sender.send(it))
        });
        let console = Vec::new();
        Ok(Self { process, orders, messages, last_id: 0, tab: None, console, _profile: profile })
    }

    /// It has a window of its own, so that the other tabs stay in sight and keep running.
    pub fn new_tab(&mut self) -> Result<Tab> {
        self.tab = None;
        let blank = json!({ "url": "about:blank", "newWindow": true });
        let target = self.call("Target.createTarget", blank)?["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        let session = self.call("Target.attachToTarget", attach)?["sessionId"].take();
        let tab = Tab { target, session };
        self.switch_to(&tab);
        self.call("Runtime.enable", json!({}))?;
        self.call("Page.enable", json!({}))?;
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }))?;
        Ok(tab)
    }

    pub fn switch_to(&mut self, tab: &Tab) {
        self.tab = Some(tab.clone());
        self.console.clear();
    }

    pub fn close(&mut self, tab: &Tab) -> Result<()> {
        let current = self.tab.take().filter(|current| current != tab);
        self.call("Target.closeTarget", json!({ "targetId": tab.target }))?;
        self.tab = current;
        Ok(())
    }

    pub fn resize(&mut self, size: [u32; 2], is_phone: bool) -> Result<()> {
        self.set_screen(size, 1, is_phone)
    }

    /// The size is in CSS pixels, each of which is `ratio` of the screen's own across.
    pub fn set_screen(
        &mut self,
        [width, height]: [u32; 2],
        ratio: u32,
        is_phone: bool,
    ) -> Result<()> {
        let fingers = json!({ "enabled": is_phone, "maxTouchPoints": 5 });
        self.call("Emulation.setTouchEmulationEnabled", fingers)?;
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": is_phone });
        self.call("Emulation.setDeviceMetricsOverride", screen).map(drop)
    }

    /// Runs `script` in each page that this tab opens from now on, before the page's own.
    pub fn before_each_page(&mut self, script: &str) -> Result<()> {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script })).map(drop)
    }

    pub fn open(&mut self, url: &str) -> Result<()> {
        self.call("Page.navigate", json!({ "url": url }))?;
        self.console.clear();
        Ok(())
    }

    /// Returns once the old page has gone.
    pub fn reload(&mut self) -> Result<()> {
        self.evaluate("window.isOld = true")?;
        self.call("Page.reload", json!({}))?;
        self.wait_until("!window.isOld")
    }

    /// A promise is awaited.
    pub fn evaluate(&mut self, script: &str) -> Result<Value> {
        let order = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.call("Runtime.evaluate", order)?;
        ensure!(answer["exceptionDetails"].is_null(), "`{script}` threw {}", answer["result"]);
        Ok(answer["result"]["value"].take())
    }

    pub fn wait_until(&mut self, condition: &str) -> Result<()> {
        let began = Instant::now();
        // Between two pages there is nothing to ask.
        while !self
            .evaluate(&format!("(async () => Boolean({condition}))()"))
            .is_ok_and(|holds| holds == true)
        {
            ensure!(began.elapsed() < PATIENCE, "never `{condition}`; {:#?}", self.console);
            thread::sleep(Duration::from_millis(100));
        }
        Ok(())
    }

    /// `kind` is `touchStart` or `touchMove` with every finger that is down, or `touchEnd` with none.
    pub fn touch(&mut self, kind: &str, fingers: &[[f64; 2]]) -> Result<()> {
        let points: Vec<_> =
            (0..).zip(fingers).map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })).collect();
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }))
            .map(drop)
    }

    pub fn move_mouse(&mut self, [x, y]: [f64; 2]) -> Result<()> {
        let event = json!({ "type": "mouseMoved", "x": x, "y": y });
        self.call("Input.dispatchMouseEvent", event).map(drop)
    }

    pub fn click(&mut self, [x, y]: [f64; 2]) -> Result<()> {
        self.move_mouse([x, y])?;
        ["mousePressed", "mouseReleased"].into_iter().try_for_each(|kind| {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event).map(drop)
        })
    }

    /// For a key whose name is also its position's, such as `Enter`.
    pub fn press(&mut self, key: &str) -> Result<()> {
        ["rawKeyDown", "keyUp"].into_iter().try_for_each(|kind| {
            let event = json!({ "type": kind, "key": key, "code": key });
            self.call("Input.dispatchKeyEvent", event).map(drop)
        })
    }

    pub fn installability_errors(&mut self) -> Result<Vec<Value>> {
        let mut answer = self.call("Page.getInstallabilityErrors", json!({}))?;
        Ok(serde_json::from_value(answer["installabilityErrors"].take())?)
    }

    pub fn photograph(&mut self, file: &Path) -> Result<()> {
        let picture = self.call("Page.captureScreenshot", json!({}))?;
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        Ok(fs::write(file, BASE64_STANDARD.decode(picture["data"].as_str().unwrap_or_default())?)?)
    }

    fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        let mut order = json!({ "id": self.last_id, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            order["sessionId"] = tab.session.clone();
        }
        self.orders.write_all(format!("{order}\0").as_bytes())?;
        loop {
            let message = self.messages.recv_timeout(PATIENCE);
            let mut message =
                message.with_context(|| format!("Chromium did not answer {method}"))?;
            let is_this_tabs = message["sessionId"] == order["sessionId"];
            if is_this_tabs && message["method"] == "Runtime.consoleAPICalled" {
                self.console
                    .extend(message["params"]["args"][0]["value"].as_str().map(str::to_owned));
            } else if message["id"] == self.last_id {
                if let Some(error) = message.get("error") {
                    bail!("{method} failed: {error}");
                }
                return Ok(message["result"].take());
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.tab = None;
        if self.call("Browser.close", json!({})).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
