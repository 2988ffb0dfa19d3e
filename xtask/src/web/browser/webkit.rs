//! WebKitGTK's MiniBrowser, driven through `WebKitWebDriver` over HTTP.

use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    SiteData,
    webdriver::{self, Connection, Order},
};
use crate::net::network::Process;

pub struct WebKit {
    port: u16,
    /// The path under which its commands are.
    session: String,
    _process: Process,
    _home: TempDir,
}

pub fn start(site_data: SiteData) -> Result<WebKit> {
    ensure!(site_data == SiteData::Allowed, "MiniBrowser has no setting that blocks a site's data");
    let (home, port) = (tempfile::tempdir()?, webdriver::free_port()?);
    let mut command = webdriver::command("WebKitWebDriver", home.path());
    let process = command.arg(format!("--port={port}")).spawn();
    let process = Process(process.context("cannot start WebKitWebDriver")?);
    Ok(WebKit { port, session: "/session".to_owned(), _process: process, _home: home })
}

impl WebKit {
    fn request(&self, method: &str, path: &str, body: &Value) -> Result<Value> {
        let body = if method == "POST" { body.to_string() } else { String::new() };
        let (session, length) = (&self.session, body.len());
        let head = format!("{method} {session}{path} HTTP/1.0\r\nContent-Length: {length}\r\n\r\n");
        let mut socket = BufReader::new(webdriver::connect(self.port)?);
        socket.get_mut().write_all([head, body].concat().as_bytes())?;
        let lines = socket.by_ref().lines().map_while(Result::ok);
        lines.take_while(|line| !line.is_empty()).for_each(drop);
        let mut answer: Value =
            serde_json::from_reader(socket).with_context(|| format!("no answer to {path}"))?;
        let value = answer["value"].take();
        ensure!(value["error"].is_null(), "{path} failed: {} {}", value["error"], value["message"]);
        Ok(value)
    }
}

impl Connection for WebKit {
    fn send(&mut self, order: Order, params: Value) -> Result<Value> {
        let (method, path) = match order {
            Order::NewSession => {
                let wishes = json!({ "capabilities": { "alwaysMatch": params } });
                let session = self.request("POST", "", &wishes)?;
                let id = session["sessionId"].as_str().context("WebKit gave no session")?;
                self.session = format!("/session/{id}");
                return Ok(session);
            }
            Order::NewWindow => ("POST", "/window/new"),
            Order::GetWindowHandle => ("GET", "/window"),
            Order::SwitchToWindow => ("POST", "/window"),
            Order::CloseWindow => ("DELETE", "/window"),
            Order::SetWindowRect => ("POST", "/window/rect"),
            Order::Navigate => ("POST", "/url"),
            Order::ExecuteAsyncScript => ("POST", "/execute/async"),
            Order::PerformActions => ("POST", "/actions"),
            Order::TakeScreenshot => ("GET", "/screenshot"),
        };
        self.request(method, path, &params)
    }
}

impl Drop for WebKit {
    fn drop(&mut self) {
        // Ending the driver alone would leave the browser running.
        _ = self.request("DELETE", "", &Value::Null);
    }
}
