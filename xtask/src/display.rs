//! Where windows open.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{process::Run, system};

pub enum Display {
    Existing,
    /// An X server of its own, drawn by Mesa's software renderer. It ends when this is dropped.
    Virtual {
        server: Child,
        name: String,
    },
}

impl Display {
    pub fn existing_or_virtual() -> Result<Self> {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
            system::require(&[system::WINDOW])?;
            return Ok(Self::Existing);
        }
        Self::private([1920, 1080])
    }

    /// A virtual one where there is Xvfb, so that pictures do not depend on the graphics card.
    pub fn private([width, height]: [u32; 2]) -> Result<Self> {
        if !cfg!(target_os = "linux") {
            return Ok(Self::Existing);
        }
        system::require(&[system::WINDOW, system::VIRTUAL_DISPLAY])?;
        let mut server = Command::new("Xvfb")
            // It picks a free number, and prints it once it is ready.
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start Xvfb")?;
        let mut number = String::new();
        let read = server.stdout.take().map(|out| BufReader::new(out).read_line(&mut number));
        let display = Self::Virtual { server, name: format!(":{}", number.trim()) };
        ensure!(matches!(read, Some(Ok(1..))), "Xvfb ended before it was ready");
        Ok(display)
    }

    /// Makes the command open its windows here.
    pub fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if let Self::Virtual { name, .. } = self {
            command.env("DISPLAY", name).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
            command.env("LIBGL_ALWAYS_SOFTWARE", "1");
        }
        command
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if let Self::Virtual { server, .. } = self {
            // Asked politely, it removes its socket.
            if !terminate(server) {
                let _ = server.kill();
            }
            let _ = server.wait();
        }
    }
}

/// Sends SIGTERM, which the standard library cannot.
pub fn terminate(child: &Child) -> bool {
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).succeeds()
}
