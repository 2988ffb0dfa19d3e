//! Tests, snapshots and lints.
//!
//! Cargo unifies features among the packages of one command, so `--workspace` would compile the
//! engine again. The launcher is always named alone, and all the other crates together.

use std::{ffi::OsString, fs, path::Path, process::Command};

use anyhow::{Result, ensure};

use crate::{
    cuarto::{BINARY_VARIABLE, Cuarto},
    process::Run,
    system, tidy,
    workspace::{LAUNCHER, Package, SHARED, UsageError, Workspace, XTASK},
};

const E2E: &str = "e2e";
const E2E_TESTS: &str = "e2e::";
/// Every feature that leaves the engine out.
const ENGINE_FREE_FEATURES: [&str; 3] = ["hud", "bake", E2E];
/// Linted, but with no test that would be worth compiling it for.
const BINDER: &str = "--features=xtask/web";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Snapshots {
    Compare,
    Accept,
}

pub fn test(workspace: &Workspace, part: Option<&str>, arguments: &[OsString]) -> Result<()> {
    let Some(part) = part else { return test_everything(workspace, arguments) };
    match (part, workspace.package(part)) {
        (E2E, _) => test_end_to_end(workspace, arguments),
        (LAUNCHER, _) => test_launcher(workspace, arguments),
        (_, Some(package)) => {
            if part == XTASK {
                system::require(&[system::BAKER])?;
            }
            test_without_engine(workspace, &[package]).args(arguments).run()
        }
        (_, None) => {
            let crates = workspace.packages.iter().map(|package| &*package.name);
            Err(UsageError::unknown(part, crates.chain([E2E])).into())
        }
    }
}

/// A stage that fails does not hide the faults of those after it.
fn test_everything(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    system::require(system::ALL)?;
    let rules = || test_without_engine(workspace, &engine_free(workspace)).args(arguments).run();
    let stages: [(&str, &dyn Fn() -> Result<()>); 4] = [
        ("tidy", &|| tidy::run(workspace)),
        ("crates without the engine", &rules),
        (LAUNCHER, &|| test_launcher(workspace, arguments)),
        (E2E, &|| test_end_to_end(workspace, arguments)),
    ];
    let mut failed = Vec::new();
    for (name, stage) in stages {
        eprintln!("\n== {name}");
        if let Err(error) = stage() {
            eprintln!("xtask: {error:#}");
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these stages failed: {}", failed.join("; "));
    Ok(())
}

fn test_without_engine(workspace: &Workspace, packages: &[&Package]) -> Command {
    let mut command = cargo_test(workspace, packages);
    command.args(["--no-fail-fast", "--", "--skip", E2E_TESTS]);
    command
}

fn test_launcher(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    system::require(&[system::BUILD])?;
    let test = ["test", "--package", LAUNCHER, "--no-fail-fast", "--"];
    workspace.cargo().args(test).args(arguments).run()
}

fn test_end_to_end(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        eprintln!("The end-to-end tests need Xvfb, and run only on Linux.");
        return Ok(());
    }
    system::require(system::ALL)?;
    let cuarto = Cuarto::build(workspace, None)?;
    let mut command = cargo_test(workspace, &engine_free(workspace));
    command.env(BINARY_VARIABLE, cuarto.path()).args(["--bin", XTASK, "--"]);
    let has_filter = arguments.first().is_some_and(|it| !it.to_string_lossy().starts_with('-'));
    command.args((!has_filter).then_some(E2E_TESTS)).args(arguments).run()
}

pub fn snapshot(workspace: &Workspace, game: Option<&str>, snapshots: Snapshots) -> Result<()> {
    let packages = match game {
        Some(name) if name != SHARED => vec![workspace.game(name)?],
        Some(_) => workspace.package(SHARED).into_iter().collect(),
        None => workspace.games().chain(workspace.package(SHARED)).collect(),
    };
    let mut command = test_without_engine(workspace, &packages);
    if snapshots == Snapshots::Compare {
        return command.env("INSTA_UPDATE", "no").run();
    }
    command.env("INSTA_UPDATE", "always").run()?;
    let inline = packages.iter().any(|it| has_pending_snapshot(&workspace.root.join(&it.name)));
    ensure!(!inline, "a snapshot inside a source file changed: `cargo insta accept` rewrites it");
    Ok(())
}

fn has_pending_snapshot(path: &Path) -> bool {
    let mut inside = fs::read_dir(path).into_iter().flatten().flatten();
    path.extension().is_some_and(|extension| extension == "pending-snap")
        || inside.any(|entry| has_pending_snapshot(&entry.path()))
}

pub fn lint(workspace: &Workspace) -> Result<()> {
    system::require(&[system::BUILD, system::BAKER])?;
    let strict = ["--all-targets", "--keep-going", "--", "-D", "warnings"];
    let launcher = ["clippy", "--package", LAUNCHER, "--all-features"];
    let results = [
        workspace.cargo().args(["fmt", "--all", "--check"]).run(),
        on_packages(workspace, "clippy", &engine_free(workspace)).arg(BINDER).args(strict).run(),
        // This is what lints the games' views.
        workspace.cargo().args(launcher).args(strict).run(),
    ];
    results.into_iter().collect()
}

pub fn engine_free(workspace: &Workspace) -> Vec<&Package> {
    workspace.packages.iter().filter(|package| package.name != LAUNCHER).collect()
}

/// Level 1 compiles sooner than the profile's level, and the tests run nearly as fast.
fn cargo_test(workspace: &Workspace, packages: &[&Package]) -> Command {
    let level = |it: &&Package| format!("--config=profile.dev.package.{}.opt-level=1", it.name);
    let mut command = on_packages(workspace, "test", packages);
    command.args(packages.iter().map(level));
    command
}

fn on_packages(workspace: &Workspace, subcommand: &str, packages: &[&Package]) -> Command {
    let mut command = workspace.cargo();
    command.arg(subcommand).env("INSTA_WORKSPACE_ROOT", &workspace.root);
    for package in packages {
        command.args(["--package", &package.name]);
        for feature in ENGINE_FREE_FEATURES.iter().filter(|it| package.features.contains_key(**it))
        {
            command.arg(format!("--features={}/{feature}", package.name));
        }
    }
    command
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::tests::sample;

    #[test]
    fn engine_free_commands_leave_out_the_launcher_and_the_views() {
        let workspace: Workspace = serde_json::from_value(sample()).unwrap();
        let command = on_packages(&workspace, "test", &engine_free(&workspace));
        let words: Vec<_> = command.get_args().map(|word| word.to_str().unwrap()).collect();
        let expected = "test --package tennis --features=tennis/hud --package golf \
                        --features=golf/hud --package shared --package xtask";
        assert_eq!(words.join(" "), expected);
    }

    #[test]
    fn tests_lower_the_optimisation_of_our_own_crate_alone() {
        let workspace: Workspace = serde_json::from_value(sample()).unwrap();
        let command = cargo_test(&workspace, &[workspace.package(SHARED).unwrap()]);
        let words: Vec<_> = command.get_args().map(|word| word.to_str().unwrap()).collect();
        let expected = "test --package shared --config=profile.dev.package.shared.opt-level=1";
        assert_eq!(words.join(" "), expected);
    }
}
