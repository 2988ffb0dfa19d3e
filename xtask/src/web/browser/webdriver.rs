//! The commands of the W3C's WebDriver, which Firefox and WebKit each take in their own way.

use std::{
    io,
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{Driver, Key, PATIENCE, Tab, chromium::Chromium};

/// As JSON, which every browser hands over alike.
const EVALUATE: &str = "
    const [script, done] = arguments;
    (async () => window.eval(script))().then(
        (value) => done(JSON.stringify({ value })),
        (error) => done(JSON.stringify({ error: String(error) })),
    );";

#[derive(Debug, Clone, Copy)]
pub enum Order {
    NewSession,
    NewWindow,
    GetWindowHandle,
    SwitchToWindow,
    CloseWindow,
    SetWindowRect,
    Navigate,
    ExecuteAsyncScript,
    PerformActions,
    TakeScreenshot,
}

/// A running browser. It ends when this is dropped.
pub trait Connection {
    /// Gives the answer's `value`.
    fn send(&mut self, order: Order, params: Value) -> Result<Value>;
}

pub struct WebDriver<C> {
    connection: C,
    /// `None` until the window that the browser started with is given out.
    tab: Option<Tab>,
    fingers_down: usize,
}

impl<C: Connection> WebDriver<C> {
    pub fn new(mut connection: C) -> Result<Self> {
        // A page that never loads is one of the things that are tested.
        let timeouts = json!({ "script": PATIENCE.as_millis() as u64 });
        let wishes = json!({ "pageLoadStrategy": "none", "timeouts": timeouts });
        connection.send(Order::NewSession, wishes)?;
        Ok(Self { connection, tab: None, fingers_down: 0 })
    }

    fn perform(&mut self, sources: Value) -> Result<()> {
        self.connection.send(Order::PerformActions, json!({ "actions": sources })).map(drop)
    }

    fn has_come(&mut self, condition: &str, patience: Duration) -> bool {
        retry(patience, || {
            ensure!(self.evaluate(condition)? == true);
            Ok(())
        })
        .is_ok()
    }
}

impl<C: Connection> Driver for WebDriver<C> {
    fn new_tab(&mut self) -> Result<Tab> {
        let handle = match self.tab {
            None => self.connection.send(Order::GetWindowHandle, json!({}))?,
            Some(_) => {
                let window = json!({ "type": "window" });
                self.connection.send(Order::NewWindow, window)?["handle"].take()
            }
        };
        let tab = Tab(serde_json::from_value(handle)?);
        self.switch_to(&tab)?;
        Ok(tab)
    }

    fn switch_to(&mut self, tab: &Tab) -> Result<()> {
        self.tab = Some(tab.clone());
        self.connection.send(Order::SwitchToWindow, json!({ "handle": tab.0 })).map(drop)
    }

    fn close(&mut self, tab: &Tab) -> Result<()> {
        let current = self.tab.clone().filter(|current| current != tab);
        self.switch_to(tab)?;
        self.connection.send(Order::CloseWindow, json!({}))?;
        current.map_or(Ok(()), |current| self.switch_to(&current))
    }

    /// Only the window can be sized, so its bars are measured and added. With no window manager it
    /// has the focus only under the pointer, which is in the middle of the display.
    fn resize(&mut self, [width, height]: [u32; 2], _: bool) -> Result<()> {
        let fits = format!("innerWidth == {width} && innerHeight == {height}");
        let window = format!(
            "({{ x: 300, y: 140, width: {width} + outerWidth - innerWidth, height: {height} + outerHeight - innerHeight }})"
        );
        for _ in 0..3 {
            let window = self.evaluate(&window)?;
            self.connection.send(Order::SetWindowRect, window)?;
            if self.has_come(&fits, Duration::from_secs(3)) {
                return Ok(());
            }
        }
        bail!("the page is {}, not {width}×{height}", self.evaluate("[innerWidth, innerHeight]")?)
    }

    fn open(&mut self, url: &str) -> Result<()> {
        self.evaluate("window.isOld = true")?;
        self.connection.send(Order::Navigate, json!({ "url": url }))?;
        ensure!(self.has_come("!window.isOld", PATIENCE), "{url} never opens");
        Ok(())
    }

    fn evaluate(&mut self, script: &str) -> Result<Value> {
        let order = json!({ "script": EVALUATE, "args": [script] });
        let text = self.connection.send(Order::ExecuteAsyncScript, order)?;
        let text = text.as_str().with_context(|| format!("the page left during `{script}`"))?;
        let mut answer: Value = serde_json::from_str(text)?;
        ensure!(answer["error"].is_null(), "`{script}` threw {}", answer["error"]);
        Ok(answer["value"].take())
    }

    fn touch(&mut self, fingers: &[[f64; 2]]) -> Result<()> {
        let were_down = std::mem::replace(&mut self.fingers_down, fingers.len());
        let finger = |index: usize| {
            let steps = match fingers.get(index) {
                Some(&at) if index < were_down => vec![move_to(at)],
                Some(&at) => vec![move_to(at), button("pointerDown")],
                None => vec![button("pointerUp")],
            };
            pointer("touch", index, &steps)
        };
        self.perform((0..were_down.max(fingers.len())).map(finger).collect())
    }

    fn click(&mut self, at: [f64; 2]) -> Result<()> {
        let steps = [move_to(at), button("pointerDown"), button("pointerUp")];
        self.perform(json!([pointer("mouse", 0, &steps)]))
    }

    fn set_key(&mut self, key: Key, is_down: bool) -> Result<()> {
        let value = match key {
            Key::Escape => '\u{e00c}',
            Key::F11 => '\u{e03b}',
            Key::KeyD => 'd',
            Key::KeyW => 'w',
        };
        let step = json!({ "type": if is_down { "keyDown" } else { "keyUp" }, "value": value });
        self.perform(json!([{ "type": "key", "id": "keys", "actions": [step] }]))
    }

    fn screenshot(&mut self) -> Result<Value> {
        self.connection.send(Order::TakeScreenshot, json!({ "full": false }))
    }

    fn as_chromium(&mut self) -> Option<&mut Chromium> {
        None
    }
}

fn pointer(kind: &str, index: usize, steps: &[Value]) -> Value {
    let (id, parameters) = (format!("{kind}-{index}"), json!({ "pointerType": kind }));
    json!({ "type": "pointer", "id": id, "parameters": parameters, "actions": steps })
}

fn move_to([x, y]: [f64; 2]) -> Value {
    json!({ "type": "pointerMove", "x": x.round() as i64, "y": y.round() as i64, "duration": 0 })
}

fn button(kind: &str) -> Value {
    json!({ "type": kind, "button": 0 })
}

/// A browser's command, which keeps its files in `home` and finds none of the desktop's services.
pub fn command(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    for folder in ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"]
    {
        command.env(folder, home);
    }
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("LANG", "en_US.UTF-8");
    command.env_remove("LANGUAGE").env_remove("LC_ALL");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn free_port() -> io::Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port())
}

/// Waits for a browser that is starting to listen.
pub fn connect(port: u16) -> Result<TcpStream> {
    let stream = retry(PATIENCE, || Ok(TcpStream::connect((Ipv4Addr::LOCALHOST, port))?));
    let stream = stream.context("the browser never listens")?;
    stream.set_read_timeout(Some(PATIENCE * 2))?;
    Ok(stream)
}

fn retry<T>(patience: Duration, mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(_) if began.elapsed() < patience => thread::sleep(Duration::from_millis(100)),
            outcome => return outcome,
        }
    }
}
