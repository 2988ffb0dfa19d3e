//! The `cuarto` program: a playroom, and all that its games have in common at run time.

mod cabinet;
mod catalog;
mod cli;
mod clock;
mod commands;
mod crash;
mod game;
mod games;
mod input;
mod keeper;
mod logging;
mod menus;
mod notice;
mod pictures;
mod preferences;
mod recording;
mod room;
mod session;
mod shell;
mod sounds;
mod start;
mod system;
#[cfg(test)]
mod tests;
mod watch;
mod window;
mod wording;

use std::{io, panic, process::ExitCode};

fn main() -> ExitCode {
    system::return_freed_memory();
    match panic::catch_unwind(|| commands::run(cli::parse())) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => explain(&error),
        Err(_already_reported) => ExitCode::FAILURE,
    }
}

fn explain(error: &anyhow::Error) -> ExitCode {
    // Whoever read the output, such as `head`, has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let cause = format!("{error:#}");
    eprintln!("cuarto: {}", cause.lines().map(str::trim).collect::<Vec<_>>().join(" "));
    ExitCode::from(if error.is::<catalog::UsageError>() { 2 } else { 1 })
}
