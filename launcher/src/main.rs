//! The `cuarto` program: a playroom, and all that its games have in common at run time.

// No console opens beside the window. Commands print to the one that started them.
#![cfg_attr(not(test), windows_subsystem = "windows")]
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

use std::{panic, process::ExitCode};

#[cfg(target_family = "wasm")]
fn main() {
    platform::web::run();
}

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    #[cfg(windows)]
    platform::win32::console::attach();
    platform::system::return_freed_memory();
    match panic::catch_unwind(|| cli::run(cli::args::parse())) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => cli::explain(&error),
        Err(_already_reported) => {
            cli::explain_crash();
            ExitCode::FAILURE
        }
    }
}
