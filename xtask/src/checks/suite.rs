//! `cargo xtask test`.
//!
//! The test programs are started here and not by `cargo test`, which would wait for any build that
//! is under way.

use std::ffi::OsString;

use anyhow::{Context, Result, ensure};

use super::{
    commands::{self, Machine, engine_free},
    stages::Stages,
};
use crate::{
    cuarto::{BINARY_VARIABLE, Cuarto},
    executables::{self, BackgroundBuild, Executable},
    process::Run,
    system, tidy,
    workspace::{LAUNCHER, Package, UsageError, Workspace, XTASK},
};

const E2E: &str = "e2e";
const E2E_TESTS: &str = "e2e::";
const SLOW_TESTS: &str = "e2e::slow::";

/// The end-to-end tests that one run covers.
#[derive(Clone, Copy)]
enum Tier {
    Default,
    Slow,
}

pub fn test(workspace: &Workspace, part: Option<&str>, arguments: &[OsString]) -> Result<()> {
    let suite = Suite { workspace, arguments, machine: Machine::current() };
    let Some(part) = part else { return suite.everything() };
    match (part, workspace.package(part)) {
        (E2E, _) => suite.end_to_end(Tier::Default),
        (LAUNCHER, _) => suite.launcher(),
        (_, Some(package)) => suite.package(package),
        (_, None) => {
            let crates = workspace.packages.iter().map(|package| &*package.name);
            Err(UsageError::unknown(part, crates.chain([E2E])).into())
        }
    }
}

pub fn test_slow(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    Suite { workspace, arguments, machine: Machine::current() }.end_to_end(Tier::Slow)
}

struct Suite<'a> {
    workspace: &'a Workspace,
    /// For the test programs.
    arguments: &'a [OsString],
    machine: Machine,
}

impl Suite<'_> {
    /// A build's last crate leaves cores idle, so tests run beside it. Those in a real window come
    /// last, and have the machine to themselves.
    fn everything(&self) -> Result<()> {
        system::require(system::ALL)?;
        let mut stages = Stages::default();
        stages.run("tidy", || tidy::run(self.workspace));
        let engine_free =
            stages.run("build without the engine", || self.build(&engine_free(self.workspace)));
        let build = commands::launcher(self.workspace, &["--bins", "--tests"], self.machine);
        let build = BackgroundBuild::start(build);
        if let Some(built) = &engine_free {
            stages.run("test without the engine, while the launcher builds", || self.run(built));
        }
        if let Some(launcher) = stages.run("finish the launcher's build", || build?.finish()) {
            stages.run("test the launcher", || self.run(&launcher));
            if let Some(built) = &engine_free
                && can_test_end_to_end()
            {
                stages.run("test end to end", || {
                    let cuarto = Cuarto::named_or(|| Cuarto::among(launcher))?;
                    self.run_end_to_end(built, &cuarto, Tier::Default)
                });
            }
        }
        stages.finish()
    }

    fn package(&self, package: &Package) -> Result<()> {
        if package.name == XTASK {
            system::require(&[system::BAKER])?;
        }
        self.run(&self.build(&[package])?)
    }

    fn launcher(&self) -> Result<()> {
        system::require(&[system::BUILD])?;
        self.run(&self.build_launcher("--tests")?)
    }

    fn end_to_end(&self, tier: Tier) -> Result<()> {
        if !can_test_end_to_end() {
            return Ok(());
        }
        system::require(system::ALL)?;
        let cuarto = Cuarto::named_or(|| Cuarto::among(self.build_launcher("--bins")?))?;
        let xtask = self.workspace.package(XTASK).context("the workspace has no xtask")?;
        self.run_end_to_end(&self.build(&[xtask])?, &cuarto, tier)
    }

    fn build(&self, packages: &[&Package]) -> Result<Vec<Executable>> {
        let mut cargo = commands::without_engine(self.workspace, "build", packages, self.machine);
        executables::build(cargo.arg("--keep-going"))
    }

    fn build_launcher(&self, targets: &str) -> Result<Vec<Executable>> {
        executables::build(&mut commands::launcher(self.workspace, &[targets], self.machine))
    }

    /// Every test but the end-to-end ones. A program that fails does not stop the others.
    fn run(&self, built: &[Executable]) -> Result<()> {
        let tests: Vec<_> = built.iter().filter(|it| it.is_test()).collect();
        ensure!(!tests.is_empty(), "cargo built no tests");
        let mut failures = Vec::new();
        for test in tests {
            eprintln!("Running {}", test.path.display());
            let mut command = test.command();
            command.env("INSTA_WORKSPACE_ROOT", &self.workspace.root);
            if test.is_from(XTASK) {
                command.args(["--skip", E2E_TESTS]);
            }
            failures.extend(command.args(self.arguments).run().err().map(|it| format!("{it:#}")));
        }
        ensure!(failures.is_empty(), "{}", failures.join("\n"));
        Ok(())
    }

    fn run_end_to_end(&self, built: &[Executable], cuarto: &Cuarto, tier: Tier) -> Result<()> {
        let tests = built.iter().find(|it| it.is_test() && it.is_from(XTASK));
        let mut command = tests.context("cargo built no end-to-end tests")?.command();
        command.env(BINARY_VARIABLE, cuarto.path());
        command.args(tier.filters(self.arguments)).args(self.arguments).run()
    }
}

fn can_test_end_to_end() -> bool {
    let is_linux = cfg!(target_os = "linux");
    if !is_linux {
        eprintln!("The end-to-end tests need Xvfb, and run only on Linux.");
    }
    is_linux
}

impl Tier {
    /// The runner takes a test that matches any filter, so ours gives way to one in `arguments`.
    fn filters(self, arguments: &[OsString]) -> Vec<&'static str> {
        let has_filter = arguments.first().is_some_and(|it| !it.to_string_lossy().starts_with('-'));
        let (module, skipped): (_, &[_]) = match self {
            Self::Default => (E2E_TESTS, &["--skip", SLOW_TESTS]),
            Self::Slow => (SLOW_TESTS, &[]),
        };
        (!has_filter).then_some(module).into_iter().chain(skipped.iter().copied()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slow_tests_run_only_in_their_own_tier() {
        assert_eq!(Tier::Default.filters(&[]), ["e2e::", "--skip", "e2e::slow::"]);
        assert_eq!(Tier::Default.filters(&["saves".into()]), ["--skip", "e2e::slow::"]);
        assert_eq!(Tier::Slow.filters(&["--nocapture".into()]), ["e2e::slow::"]);
    }
}
