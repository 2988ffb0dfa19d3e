//! Tests, snapshots and lints.
//!
//! Cargo unifies features among the packages of one command, so `--workspace` would compile the
//! engine again. The launcher is always named alone, and all the other crates together.

mod commands;
mod snapshots;
mod stages;
mod suite;

use anyhow::Result;

#[cfg(feature = "windows")]
pub use self::suite::has_filter;
pub use self::{
    commands::engine_free,
    snapshots::{Snapshots, snapshot},
    suite::{test, test_slow},
};
use self::{commands::on_packages, stages::Stages};
use crate::{
    process::Run,
    system,
    workspace::{LAUNCHER, Workspace},
};

/// Linted, but tested only by their own tasks.
const PACKAGERS: &str = "--features=xtask/web,xtask/windows";

pub fn lint(workspace: &Workspace) -> Result<()> {
    system::require(&[system::BUILD, system::BAKER])?;
    let strict = ["--all-targets", "--keep-going", "--", "-D", "warnings"];
    let mut stages = Stages::default();
    stages.run("formatting", || workspace.cargo().args(["fmt", "--all", "--check"]).run());
    stages.run("clippy without the engine", || {
        on_packages(workspace, "clippy", &engine_free(workspace)).arg(PACKAGERS).args(strict).run()
    });
    stages.run("clippy on the launcher and the games' views", || {
        let launcher = ["clippy", "--package", LAUNCHER, "--all-features"];
        workspace.cargo().args(launcher).args(strict).run()
    });
    stages.finish()
}
