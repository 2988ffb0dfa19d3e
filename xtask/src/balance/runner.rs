//! The game's `balance` example, which plays without the engine.

use std::{
    env,
    ffi::OsString,
    num::NonZero,
    path::{self, Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::played::Played;
use crate::{
    process::Run,
    workspace::{UsageError, Workspace},
};

const GAME: &str = "sangre";
/// Names a build of the example to use instead of building one.
const BINARY_VARIABLE: &str = "BALANCE_BIN";

pub struct Runner {
    program: PathBuf,
    data: Option<OsString>,
}

impl Runner {
    /// `data` is a folder of files to use in place of the built-in ones.
    pub fn build(workspace: &Workspace, game: &str, data: Option<&Path>) -> Result<Self> {
        if game != GAME {
            return Err(UsageError::unknown(game, [GAME].into_iter()).into());
        }
        let program = match env::var_os(BINARY_VARIABLE) {
            Some(path) => path::absolute(path)?,
            None => build_example(workspace)?,
        };
        let data = data.map(|folder| ["data=".as_ref(), folder.as_os_str()].into_iter().collect());
        Ok(Self { program, data })
    }

    pub fn command(&self, task: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.data).arg(task);
        command
    }

    /// The lines of JSON that a task prints.
    pub fn ask<T: DeserializeOwned>(&self, task: &str, arguments: &[&String]) -> Result<Vec<T>> {
        let output = self.command(task).args(arguments).read()?;
        let parse = |line| serde_json::from_str(line).context("cannot read the figures");
        output.lines().map(parse).collect()
    }

    /// The runs come back in the order of their seeds, however many `jobs` share them.
    pub fn play(&self, orders: &[String], jobs: NonZero<usize>) -> Result<Vec<Played>> {
        let share = |job| orders.iter().skip(job).step_by(jobs.get()).collect::<Vec<_>>();
        let mut played: Vec<Played> = Vec::new();
        thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs.get().min(orders.len()))
                .map(|job| scope.spawn(move || self.ask::<Played>("runs", &share(job))))
                .collect();
            workers.into_iter().try_for_each(|worker| {
                played.extend(worker.join().map_err(|_| anyhow!("a job panicked"))??);
                anyhow::Ok(())
            })
        })?;
        played.sort_by_key(|run| run.seed);
        Ok(played)
    }
}

fn build_example(workspace: &Workspace) -> Result<PathBuf> {
    let build = ["build", "--package", GAME, "--example", "balance"];
    let format = "--message-format=json-render-diagnostics";
    let messages = workspace.cargo().args(build).arg(format).read()?;
    let executable = |line: &str| {
        serde_json::from_str::<Value>(line).ok()?["executable"].as_str().map(PathBuf::from)
    };
    messages.lines().rev().find_map(executable).context("cargo built no example")
}
