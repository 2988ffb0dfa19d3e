//! The `cuarto` binary, which xtask knows only as a program.

use std::{
    env,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    executables::{self, Executable},
    system,
    workspace::{LAUNCHER, Package, Workspace},
};

/// Names a binary to use instead of building one.
pub const BINARY_VARIABLE: &str = "CUARTO_BIN";

pub struct Cuarto(pub PathBuf);

impl Cuarto {
    /// The default launcher, with `game` in it too.
    pub fn build(workspace: &Workspace, game: Option<&Package>) -> Result<Self> {
        let extra = game.filter(|game| !workspace.is_in_room(game));
        let features: Vec<_> = extra.iter().flat_map(|game| ["--features", &game.name]).collect();
        Self::named_or(|| Self::build_with(workspace, &features))
    }

    /// The one that [`BINARY_VARIABLE`] names, if it is set.
    pub fn named_or(build: impl FnOnce() -> Result<Self>) -> Result<Self> {
        match env::var_os(BINARY_VARIABLE) {
            Some(path) => Ok(Self(path::absolute(path)?)),
            None => build(),
        }
    }

    pub fn build_with(workspace: &Workspace, cargo_flags: &[&str]) -> Result<Self> {
        system::require(&[system::BUILD])?;
        let mut cargo = workspace.cargo();
        cargo.args(["build", "--package", LAUNCHER]).args(cargo_flags);
        Self::among(executables::build(&mut cargo)?)
    }

    /// The program among all that a build of the launcher made.
    pub fn among(built: Vec<Executable>) -> Result<Self> {
        let program = built.into_iter().find(|it| !it.is_test());
        program.map(|it| Self(it.path)).context("cargo built no binary")
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn command(&self) -> Command {
        Command::new(&self.0)
    }
}
