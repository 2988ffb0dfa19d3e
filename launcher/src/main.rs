//! The `cuarto` program: a playroom, and all that its games have in common at run time.

// A page has no command line, so it leaves much of the rest unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
// There, a file needs no closing and the engine's task pool has no threads.
#![cfg_attr(target_family = "wasm", allow(clippy::drop_non_drop, clippy::arc_with_non_send_sync))]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod games;
mod input;
mod net;
mod platform;
mod render;
mod runtime;
mod shell;
mod storage;
#[cfg(test)]
mod tests;
mod ui;

use std::{io, panic, process::ExitCode};

#[cfg(target_family = "wasm")]
fn main() {
    platform::web::run();
}

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    platform::system::return_freed_memory();
    match panic::catch_unwind(|| cli::run(cli::args::parse())) {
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
    ExitCode::from(if error.is::<runtime::catalog::UsageError>() { 2 } else { 1 })
}
