//! Running other programs.

use std::{
    env,
    fs::File,
    io::{self, Seek},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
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

/// A command that shows nothing until it is waited for, so that its lines mix with no others.
pub struct Background {
    command: Command,
    child: Child,
    output: File,
}

impl Background {
    pub fn start(mut command: Command) -> Result<Self> {
        let output = tempfile::tempfile()?;
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(Stdio::piped());
        let child = command.spawn().with_context(|| cannot_start(&command))?;
        Ok(Self { command, child, output })
    }

    /// Shows its standard error, from the start to the end, and returns its standard output.
    pub fn finish(mut self) -> Result<String> {
        if let Some(mut errors) = self.child.stderr.take() {
            io::copy(&mut errors, &mut io::stderr())?;
        }
        check(&self.command, self.child.wait()?)?;
        self.output.rewind()?;
        Ok(io::read_to_string(self.output)?)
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_background_command_gives_its_output_or_its_failure() {
        let run = |script| {
            let mut shell = Command::new("sh");
            shell.args(["-c", script]);
            Background::start(shell).unwrap().finish()
        };
        assert_eq!(run("seq 100000").unwrap().lines().count(), 100_000);
        assert_eq!(
            run("exit 3").unwrap_err().to_string(),
            "`sh -c exit 3` failed (exit status: 3)"
        );
    }
}
