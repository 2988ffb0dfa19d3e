//! Headless Chromium as a phone, driven through its DevTools protocol on a pipe.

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
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub struct Browser {
    process: Child,
    orders: ChildStdin,
    messages: Receiver<Value>,
    last_id: u64,
    session: Option<Value>,
    /// What the page has logged since it was opened.
    pub console: Vec<String>,
    _profile: TempDir,
}

impl Browser {
    pub fn start() -> Result<Self> {
        let profile = tempfile::tempdir()?;
        // Chromium cannot make its sandbox as root, which a namespace's owner is.
        let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
        let mut process = Command::new("sh")
            .args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#, "sh"])
            .args(FLAGS)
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
        let mut browser = Self {
            process,
            orders,
            messages,
            last_id: 0,
            session: None,
            console,
            _profile: profile,
        };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }))?;
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)?["sessionId"].take());
        browser.call("Runtime.enable", json!({}))?;
        browser.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }))?;
        let fingers = json!({ "enabled": true, "maxTouchPoints": 5 });
        browser.call("Emulation.setTouchEmulationEnabled", fingers)?;
        Ok(browser)
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) -> Result<()> {
        let screen =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true });
        self.call("Emulation.setDeviceMetricsOverride", screen).map(drop)
    }

    pub fn open(&mut self, url: &str) -> Result<()> {
        self.call("Page.navigate", json!({ "url": url }))?;
        self.console.clear();
        Ok(())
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
        while !self.evaluate(&format!("Boolean({condition})")).is_ok_and(|holds| holds == true) {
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

    pub fn photograph(&mut self, file: &Path) -> Result<()> {
        let picture = self.call("Page.captureScreenshot", json!({}))?;
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        Ok(fs::write(file, BASE64_STANDARD.decode(picture["data"].as_str().unwrap_or_default())?)?)
    }

    fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        let mut order = json!({ "id": self.last_id, "method": method, "params": params });
        if let Some(session) = &self.session {
            order["sessionId"] = session.clone();
        }
        self.orders.write_all(format!("{order}\0").as_bytes())?;
        loop {
            let message = self.messages.recv_timeout(PATIENCE);
            let mut message =
                message.with_context(|| format!("Chromium did not answer {method}"))?;
            if message["method"] == "Runtime.consoleAPICalled" {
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
        self.session = None;
        if self.call("Browser.close", json!({})).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
