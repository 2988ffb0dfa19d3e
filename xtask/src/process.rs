//! Running other programs.

use std::{
    env,
    path::Path,
    process::{Command, ExitStatus, Stdio},
};

use anyhow::{Context, Result};

#[derive(Debug, thiserror::Error)]
#[error("`{command}` failed ({status})")]
pub struct ChildFailed {
    command: String,
    pub status: ExitStatus,
}

pub trait Run {
    /// Runs to the end, sharing this terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs to the end, and returns the standard output.
    fn read(&mut self) -> Result<String>;
    /// Whether it starts and succeeds. Nothing is shown.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        check(self, status)
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output().with_context(|| cannot_start(self))?;
        check(self, output.status)?;
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

/// The cargo that started this program, as a shell would start it.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // These describe xtask. Build scripts that watch them would run again, and the engine with them.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

fn check(command: &Command, status: ExitStatus) -> Result<()> {
    if status.success() {
        return Ok(());
    }
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    let command = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    Err(ChildFailed { command, status }.into())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}
