//! Type-checking for platforms that this machine cannot run.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Result, ensure};
use clap::Args;

use crate::{
    checks,
    process::Run,
    system,
    workspace::{LAUNCHER, Workspace},
};

pub const WEB: &str = "wasm32-unknown-unknown";
const WINDOWS: &str = "x86_64-pc-windows-msvc";

#[derive(Args)]
#[group(required = true)]
pub struct Platforms {
    /// Every crate, but for the baker, whose C++ needs Microsoft's headers
    #[arg(long)]
    windows: bool,
    /// The program, as the web build compiles it
    #[arg(long)]
    web: bool,
}

pub fn check(workspace: &Workspace, platforms: &Platforms) -> Result<()> {
    let target = if platforms.windows { WINDOWS } else { WEB };
    require_target(target)?;
    let clippy = |packages: &[&str]| {
        let mut cargo = workspace.cargo();
        cargo.args(["clippy", "--target", target]);
        cargo.args(packages.iter().flat_map(|package| ["--package", package]));
        if platforms.windows && !cfg!(windows) {
            skip_c_code(&mut cargo);
        }
        cargo.args(["--", "-D", "warnings"]).run()
    };
    clippy(&[LAUNCHER])?;
    let others: Vec<_> = checks::engine_free(workspace).iter().map(|it| &*it.name).collect();
    if platforms.windows { clippy(&others) } else { Ok(()) }
}

/// Nothing is linked, so the C in `ring` and `blake3` need not be compiled: each is told that its
/// library is there already, or to use Rust alone.
fn skip_c_code(cargo: &mut Command) {
    cargo.env("CARGO_FEATURE_PURE", "1");
    cargo.arg(format!("--config=target.{WINDOWS}.ring_core_0_17_14_.rustc-cfg=[]"));
}

/// Installs the target's standard library, if rustup can.
pub fn require_target(target: &str) -> Result<()> {
    if target == WEB {
        system::require(&[system::WEB_BUILD])?;
    }
    let folder = rustc_path(&["--print=target-libdir", "--target", target])?;
    if !folder.exists() {
        // Its success proves nothing, as this Rust may not be one of rustup's.
        _ = Command::new("rustup").args(["target", "add", target]).run();
    }
    ensure!(
        folder.exists(),
        "this Rust has no standard library for {target} (see docs/maintainers/development.md)"
    );
    Ok(())
}

/// The path that `rustc` prints.
pub fn rustc_path(arguments: &[&str]) -> Result<PathBuf> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    Ok(Command::new(rustc).args(arguments).read()?.trim().into())
}
