//! `cargo xtask test`.
//!
//! The test programs are started here and not by `cargo test`, which would wait for any build that
//! is under way.

use std::{
    ffi::OsString,
    panic,
    process::Command,
    sync::mpsc,
    thread::{self, ScopedJoinHandle},
};

use anyhow::{Context, Result, ensure};

use super::{
    commands::{self, Machine, engine_free},
    stages::Stages,
};
use crate::{
    cuarto::{BINARY_VARIABLE, Cuarto},
    executables::{self, Executable},
    process::{self, Run},
    system, tidy,
    workspace::{LAUNCHER, Package, UsageError, Workspace, XTASK},
};

const E2E: &str = "e2e";
const E2E_TESTS: &str = "e2e::";
const SLOW_TESTS: &str = "e2e::slow::";
/// The launcher's longest tests. They wait for no clock, so a low priority cannot fail them.
const SCREEN_SWEEPS: [&str; 1] = ["tests::screens::"];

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
    system::require(&[system::DESKTOPS])?;
    Suite { workspace, arguments, machine: Machine::current() }.end_to_end(Tier::Slow)
}

struct Suite<'a> {
    workspace: &'a Workspace,
    /// For the test programs.
    arguments: &'a [OsString],
    machine: Machine,
}

impl Suite<'_> {
    /// A build's last crate leaves cores idle, and so does a test that waits for a window. Tests that
    /// only compute run on those, at a priority that delays nothing else.
    fn everything(&self) -> Result<()> {
        system::require(system::ALL)?;
        let mut stages = Stages::default();
        stages.run("tidy", || tidy::run(self.workspace));
        let (engine_free, launcher) = thread::scope(|scope| {
            let (ready, queue) = mpsc::channel();
            let tests = scope.spawn(|| self.run_at_low_priority(queue, &[]));
            let engine_free = stages.run("build without the engine", move || {
                let mut cargo = self.build_command(&engine_free(self.workspace));
                executables::build_each(&mut cargo, |built| _ = ready.send(built.clone()))
            });
            let launcher =
                stages.run("build the launcher", || self.build_launcher(&["--bins", "--tests"]));
            stages.run("finish the tests without the engine", || join(tests));
            (engine_free, launcher)
        });
        let Some(launcher) = launcher else { return stages.finish() };
        // The runner takes a test that matches any filter, so ours cannot narrow the user's.
        let sweeps_apart = !has_filter(self.arguments);
        let skips = SCREEN_SWEEPS.map(|filter| ["--skip", filter]);
        let others = if sweeps_apart { skips.as_flattened() } else { &[] };
        thread::scope(|scope| {
            let sweeps = sweeps_apart.then(|| {
                scope.spawn(|| self.run_at_low_priority(launcher.clone(), &SCREEN_SWEEPS))
            });
            stages.run("test the launcher", || self.run(&launcher, others));
            if let Some(built) = &engine_free
                && can_test_end_to_end()
            {
                stages.run("test end to end", || {
                    let cuarto = Cuarto::named_or(|| Cuarto::among(launcher.clone()))?;
                    self.run_end_to_end(built, &cuarto, Tier::Default)
                });
            }
            if let Some(sweeps) = sweeps {
                stages.run("finish the tests of every screen", || join(sweeps));
            }
        });
        stages.finish()
    }

    fn package(&self, package: &Package) -> Result<()> {
        if package.name == XTASK {
            system::require(&[system::BAKER])?;
        }
        self.run(&self.build(&[package])?, &[])
    }

    fn launcher(&self) -> Result<()> {
        system::require(&[system::BUILD])?;
        self.run(&self.build_launcher(&["--tests"])?, &[])
    }

    fn end_to_end(&self, tier: Tier) -> Result<()> {
        if !can_test_end_to_end() {
            return Ok(());
        }
        system::require(system::ALL)?;
        let cuarto = Cuarto::named_or(|| Cuarto::among(self.build_launcher(&["--bins"])?))?;
        let xtask = self.workspace.package(XTASK).context("the workspace has no xtask")?;
        self.run_end_to_end(&self.build(&[xtask])?, &cuarto, tier)
    }

    fn build(&self, packages: &[&Package]) -> Result<Vec<Executable>> {
        executables::build(&mut self.build_command(packages))
    }

    fn build_command(&self, packages: &[&Package]) -> Command {
        let mut cargo = commands::without_engine(self.workspace, "build", packages, self.machine);
        cargo.arg("--keep-going");
        cargo
    }

    fn build_launcher(&self, targets: &[&str]) -> Result<Vec<Executable>> {
        executables::build(&mut commands::launcher(self.workspace, targets, self.machine))
    }

    fn run(&self, built: &[Executable], filters: &[&str]) -> Result<()> {
        run_each(built.iter().cloned(), |test| {
            self.prepare(test, test.command().args(filters)).run()
        })
    }

    fn run_at_low_priority(
        &self,
        built: impl IntoIterator<Item = Executable>,
        filters: &[&str],
    ) -> Result<()> {
        run_each(built, |test| {
            process::run_aside(self.prepare(test, test.command_at_low_priority().args(filters)))
        })
    }

    /// For every test but the end-to-end ones.
    fn prepare<'c>(&self, test: &Executable, command: &'c mut Command) -> &'c mut Command {
        command.env("INSTA_WORKSPACE_ROOT", &self.workspace.root);
        if test.is_from(XTASK) {
            command.args(["--skip", E2E_TESTS]);
        }
        command.args(self.arguments)
    }

    fn run_end_to_end(&self, built: &[Executable], cuarto: &Cuarto, tier: Tier) -> Result<()> {
        let tests = built.iter().find(|it| it.is_test() && it.is_from(XTASK));
        let mut command = tests.context("cargo built no end-to-end tests")?.command();
        command.env(BINARY_VARIABLE, cuarto.path());
        command.args(tier.filters(self.arguments)).args(self.arguments).run()
    }
}

/// Runs the programs that are tests. One that fails does not stop the others.
fn run_each(
    built: impl IntoIterator<Item = Executable>,
    run: impl Fn(&Executable) -> Result<()>,
) -> Result<()> {
    let mut results = Vec::new();
    for test in built.into_iter().filter(Executable::is_test) {
        eprintln!("Running {}", test.path.display());
        results.push(run(&test));
    }
    ensure!(!results.is_empty(), "cargo built no tests");
    let errors = results.into_iter().filter_map(Result::err);
    let failures: Vec<_> = errors.map(|error| format!("{error:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

pub fn has_filter(arguments: &[OsString]) -> bool {
    arguments.first().is_some_and(|it| !it.to_string_lossy().starts_with('-'))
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
        let (module, skipped): (_, &[_]) = match self {
            Self::Default => (E2E_TESTS, &["--skip", SLOW_TESTS]),
            Self::Slow => (SLOW_TESTS, &[]),
        };
        (!has_filter(arguments))
            .then_some(module)
            .into_iter()
            .chain(skipped.iter().copied())
            .collect()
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
