//! iroh's relay server, for the trials that need one of their own.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};

use super::network::Process;
use crate::{process::Run, workspace::Workspace};

const PROGRAM: &str = "iroh-relay";
const VERSION: &str = "1.4.1";

/// The one on the path, or else one that is built now, once.
pub fn program(workspace: &Workspace) -> Result<PathBuf> {
    let root = workspace.root.join("target/relay");
    let built = root.join("bin").join(PROGRAM);
    if Command::new(PROGRAM).arg("--version").succeeds() {
        return Ok(PROGRAM.into());
    } else if !built.exists() {
        let mut cargo = workspace.cargo();
        cargo.args(["install", PROGRAM, "--version", VERSION, "--locked", "--features=server"]);
        cargo.args(["--debug", "--root"]).arg(root).run()?;
    }
    Ok(built)
}

/// `command` runs the program. It serves plain HTTP at `address`, and keeps its settings in `folder`.
pub fn start(mut command: Command, address: &str, folder: &Path) -> Result<Process> {
    let config = folder.join("relay.toml");
    fs::write(&config, format!("http_bind_addr = '{address}'\nenable_metrics = false\n"))?;
    command.args(["--dev", "--config-path"]).arg(config).stdout(Stdio::null());
    // It reports as errors the probes with which clients measure it.
    command.env("RUST_LOG", "off");
    Ok(Process(command.spawn().context("cannot start the relay")?))
}
