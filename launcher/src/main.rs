//! The `cuarto` program: a playroom, and all that its games have in common at run time.

// A page has no command line, so it leaves much of the rest unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
// There, a file needs no closing and the engine's task pool has no threads.
#![cfg_attr(target_family = "wasm", allow(clippy::drop_non_drop, clippy::arc_with_non_send_sync))]

mod cabinet;
mod catalog;
mod cli;
mod clock;
#[cfg(not(target_family = "wasm"))]
mod commands;
mod crash;
mod game;
mod games;
mod input;
mod keeper;
mod logging;
mod menus;
#[cfg_attr(not(feature = "sangre"), allow(dead_code, unused_imports))]
mod net;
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
#[cfg(any(test, target_family = "wasm"))]
mod web;
mod window;
mod wording;

use std::{io, panic, process::ExitCode};

#[cfg(target_family = "wasm")]
fn main() {
    web::run();
}

#[cfg(not(target_family = "wasm"))]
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
