//! The `cuarto` binary, which xtask knows only as a program.

use std::{
    env,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    process::Run,
    system,
    workspace::{LAUNCHER, Package, Workspace},
};

/// Names a binary to use instead of building one.
pub const BINARY_VARIABLE: &str = "CUARTO_BIN";

pub struct Cuarto(pub PathBuf);

impl Cuarto {
    /// The default launcher, with `game` in it too.
    pub fn build(workspace: &Workspace, game: Option<&Package>) -> Result<Self> {
        if let Some(path) = env::var_os(BINARY_VARIABLE) {
            return Ok(Self(path::absolute(path)?));
        }
        let extra = game.filter(|game| !workspace.is_in_room(game));
        let features: Vec<_> = extra.iter().flat_map(|game| ["--features", &game.name]).collect();
        Self::build_with(workspace, &features)
    }

    pub fn build_with(workspace: &Workspace, cargo_flags: &[&str]) -> Result<Self> {
        system::require(&[system::BUILD])?;
        let build = ["build", "--package", LAUNCHER, "--message-format=json-render-diagnostics"];
        let messages = workspace.cargo().args(build).args(cargo_flags).read()?;
        let executable = |line: &str| {
            serde_json::from_str::<Value>(line).ok()?["executable"].as_str().map(PathBuf::from)
        };
        messages.lines().rev().find_map(executable).map(Self).context("cargo built no binary")
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn command(&self) -> Command {
        Command::new(&self.0)
    }
}
