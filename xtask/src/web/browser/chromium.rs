//! Headless Chromium, driven through its DevTools protocol on a pipe.

use std::{
    cmp::Ordering,
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader, Write},
    mem,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Driver, Key, PATIENCE, PLAIN_HOST, SiteData, Tab};
use crate::process::Run;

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

pub struct Chromium {
    process: Child,
    orders: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    /// The one that orders go to.
    tab: Option<Tab>,
    sessions: BTreeMap<Tab, Value>,
    fingers_down: usize,
    _profile: TempDir,
}

impl Chromium {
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
        Ok(Self {
            process,
            orders,
            messages,
            last_id: 0,
            tab: None,
            sessions: BTreeMap::new(),
            fingers_down: 0,
            _profile: profile,
        })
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

    pub fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        let mut order = json!({ "id": self.last_id, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            order["sessionId"] = self.sessions[tab].clone();
        }
        self.orders.write_all(format!("{order}\0").as_bytes())?;
        loop {
            let message = self.messages.recv_timeout(PATIENCE);
            let mut message =
                message.with_context(|| format!("Chromium did not answer {method}"))?;
            if message["id"] == self.last_id {
                if let Some(error) = message.get("error") {
                    bail!("{method} failed: {error}");
                }
                return Ok(message["result"].take());
            }
        }
    }
}

impl Driver for Chromium {
    fn new_tab(&mut self) -> Result<Tab> {
        self.tab = None;
        let blank = json!({ "url": "about:blank", "newWindow": true });
        let target = self.call("Target.createTarget", blank)?["targetId"].take();
        let attach = json!({ "targetId": target, "flatten": true });
        let session = self.call("Target.attachToTarget", attach)?["sessionId"].take();
        let tab = Tab(serde_json::from_value(target)?);
        self.sessions.insert(tab.clone(), session);
        self.switch_to(&tab)?;
        self.call("Page.enable", json!({}))?;
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }))?;
        Ok(tab)
    }

    fn switch_to(&mut self, tab: &Tab) -> Result<()> {
        self.tab = Some(tab.clone());
        Ok(())
    }

    fn close(&mut self, tab: &Tab) -> Result<()> {
        let current = self.tab.take().filter(|current| current != tab);
        self.call("Target.closeTarget", json!({ "targetId": tab.0 }))?;
        self.tab = current;
        Ok(())
    }

    fn resize(&mut self, size: [u32; 2], is_phone: bool) -> Result<()> {
        self.set_screen(size, 1, is_phone)
    }

    fn open(&mut self, url: &str) -> Result<()> {
        self.call("Page.navigate", json!({ "url": url })).map(drop)
    }

    fn evaluate(&mut self, script: &str) -> Result<Value> {
        let order = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.call("Runtime.evaluate", order)?;
        ensure!(answer["exceptionDetails"].is_null(), "`{script}` threw {}", answer["result"]);
        Ok(answer["result"]["value"].take())
    }

    fn touch(&mut self, fingers: &[[f64; 2]]) -> Result<()> {
        let kind = match fingers.len().cmp(&mem::replace(&mut self.fingers_down, fingers.len())) {
            Ordering::Greater => "touchStart",
            Ordering::Equal => "touchMove",
            Ordering::Less => "touchEnd",
        };
        let points: Vec<_> =
            (0..).zip(fingers).map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })).collect();
        self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }))
            .map(drop)
    }

    fn click(&mut self, [x, y]: [f64; 2]) -> Result<()> {
        self.call("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": x, "y": y }))?;
        ["mousePressed", "mouseReleased"].into_iter().try_for_each(|kind| {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event).map(drop)
        })
    }

    fn set_key(&mut self, key: Key, is_down: bool) -> Result<()> {
        let (kind, code) = (if is_down { "rawKeyDown" } else { "keyUp" }, format!("{key:?}"));
        let name = code.strip_prefix("Key").map_or(code.clone(), str::to_lowercase);
        self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": name, "code": code }))
            .map(drop)
    }

    fn screenshot(&mut self) -> Result<Value> {
        Ok(self.call("Page.captureScreenshot", json!({}))?["data"].take())
    }

    fn as_chromium(&mut self) -> Option<&mut Self> {
        Some(self)
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.tab = None;
        if self.call("Browser.close", json!({})).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
