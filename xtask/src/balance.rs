//! Starts a game's own balance tool, which plays without the engine.

use std::ffi::OsString;

use anyhow::Result;

use crate::{
    process::Run,
    workspace::{UsageError, Workspace},
};

/// The name of the tool's feature, and of its example.
const TOOL: &str = "balance";

#[derive(clap::Args)]
pub struct Options {
    /// A game that has the tool; add --help after it for the tool's options
    game: String,
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(workspace: &Workspace, task: &str, Options { game, arguments }: &Options) -> Result<()> {
    let games = workspace.packages.iter().filter(|package| package.features.contains_key(TOOL));
    let games = games.map(|package| package.name.as_str());
    if !games.clone().any(|name| name == game) {
        return Err(UsageError::unknown(game, games).into());
    }
    let mut cargo = workspace.cargo();
    // Paths among the arguments are the caller's.
    cargo.current_dir(std::env::current_dir()?);
    cargo.args(["run", "--package", game, "--features", TOOL, "--example", TOOL, "--", task]);
    cargo.args(arguments).run()
}
