//! Running other programs.

use std::{
    env,
    io::{self, BufRead, BufReader, Write},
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

/// Runs to the end, and gives each line of the standard output as it comes.
pub fn each_line(command: &mut Command, mut take: impl FnMut(&str)) -> Result<()> {
    let started = command.stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| cannot_start(command))?;
    let output = BufReader::new(child.stdout.take().context("it has no standard output")?);
    let read = output
        .split(b'\n')
        .try_for_each(|line| line.map(|line| take(&String::from_utf8_lossy(&line))));
    check(command, child.wait()?)?;
    Ok(read?)
}

/// Runs to the end and only then shows what it wrote, so that its lines mix with no others.
pub fn run_aside(command: &mut Command) -> Result<()> {
    let output = command.output().with_context(|| cannot_start(command))?;
    io::stdout().write_all(&output.stdout)?;
    io::stderr().write_all(&output.stderr)?;
    check(command, output.status)
}

/// A program that takes only the processor time that others leave, where the system has `nice`.
pub fn at_low_priority(program: &Path) -> Command {
    if !cfg!(unix) {
        return Command::new(program);
    }
    let mut nice = Command::new("nice");
    nice.args(["-n", "19"]).arg(program);
    nice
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

    fn script(mut shell: Command, text: &str) -> Command {
        shell.args(["-c", text]);
        shell
    }

    #[test]
    fn every_line_is_given_even_by_a_command_that_then_fails() {
        let (mut failing, mut lines) = (script(Command::new("sh"), "seq 100000; exit 3"), 0);
        let error = each_line(&mut failing, |_| lines += 1).unwrap_err();
        assert_eq!(lines, 100_000);
        assert_eq!(error.to_string(), "`sh -c seq 100000; exit 3` failed (exit status: 3)");
    }

    #[test]
    fn a_command_run_aside_at_low_priority_gives_its_own_status() {
        let run = |text| run_aside(&mut script(at_low_priority(Path::new("sh")), text));
        run("test $(nice) -gt 0").unwrap();
        assert_eq!(
            run("exit 3").unwrap_err().downcast::<ChildFailed>().unwrap().status.code(),
            Some(3)
        );
    }
}
