//! Firefox, driven through Marionette: WebDriver's commands on a socket, with no driver between.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    PLAIN_HOST, SiteData,
    webdriver::{self, Connection, Order},
};
use crate::net::network::Process;

/// With its bars, a window cannot be as narrow as a phone.
const NO_BARS: &str = ":root { min-width: 0 !important } #navigator-toolbox { display: none }";

pub struct Firefox {
    socket: BufReader<TcpStream>,
    last_id: u64,
    process: Process,
    _profile: TempDir,
}

pub fn start(site_data: SiteData, is_phone: bool) -> Result<Firefox> {
    let (profile, port) = (tempfile::tempdir()?, webdriver::free_port()?);
    let pointer = if is_phone { 1 } else { 6 };
    let preferences = [
        ("marionette.port", json!(port)),
        ("network.dns.localDomains", json!(PLAIN_HOST)),
        ("network.proxy.type", json!(0)),
        // Loopback alone would count as being offline.
        ("network.manage-offline-status", json!(false)),
        (
            "network.cookie.cookieBehavior",
            json!(if site_data == SiteData::Blocked { 2 } else { 0 }),
        ),
        // A software renderer is on its block list.
        ("webgl.force-enabled", json!(true)),
        // There is no window manager to give the whole screen.
        ("full-screen-api.ignore-widgets", json!(true)),
        ("dom.w3c_touch_events.enabled", json!(u8::from(is_phone))),
        ("ui.primaryPointerCapabilities", json!(pointer)),
        ("ui.allPointerCapabilities", json!(pointer)),
        ("toolkit.legacyUserProfileCustomizations.stylesheets", json!(true)),
    ];
    let lines = preferences.map(|(name, value)| format!("user_pref({name:?}, {value});\n"));
    fs::write(profile.path().join("user.js"), lines.concat())?;
    fs::create_dir(profile.path().join("chrome"))?;
    fs::write(profile.path().join("chrome/userChrome.css"), NO_BARS)?;

    let mut command = webdriver::command("firefox-esr", profile.path());
    command.args(["--marionette", "--no-remote", "--profile"]).arg(profile.path());
    // It would start maximised, on a page of its own that forbids scripts.
    command.args(["--width", "900", "--height", "600", "about:blank"]);
    let process = Process(command.spawn().context("cannot start firefox-esr")?);
    let socket = BufReader::new(webdriver::connect(port)?);
    let mut firefox = Firefox { socket, last_id: 0, process, _profile: profile };
    let _greeting = firefox.receive()?;
    Ok(firefox)
}

impl Firefox {
    /// A message is its length, a colon and JSON.
    fn receive(&mut self) -> Result<Value> {
        let mut length = Vec::new();
        self.socket.read_until(b':', &mut length)?;
        let length = String::from_utf8(length)?.trim_end_matches(':').parse();
        let mut text = vec![0; length.context("Firefox has gone")?];
        self.socket.read_exact(&mut text)?;
        Ok(serde_json::from_slice(&text)?)
    }

    fn call(&mut self, name: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        let text = json!([0, self.last_id, name, params]).to_string();
        self.socket.get_mut().write_all(format!("{}:{text}", text.len()).as_bytes())?;
        let mut answer = self.receive().with_context(|| format!("no answer to {name}"))?;
        ensure!(answer[2].is_null(), "{name} failed: {}", answer[2]["message"]);
        let mut result = answer[3].take();
        Ok(result.get_mut("value").map(Value::take).unwrap_or(result))
    }
}

impl Connection for Firefox {
    fn send(&mut self, order: Order, params: Value) -> Result<Value> {
        self.call(&format!("WebDriver:{order:?}"), params)
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        if self.call("Marionette:Quit", json!({ "flags": ["eForceQuit"] })).is_ok() {
            _ = self.process.0.wait();
        }
    }
}
