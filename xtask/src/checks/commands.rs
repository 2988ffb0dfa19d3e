//! The cargo commands that build tests, and how far each optimises our own crates. The settings
//! of the dependencies never change, since that would compile the engine again.

use std::{env, process::Command};

use crate::workspace::{ENGINE, LAUNCHER, Package, Workspace};

/// Every feature that leaves the engine out.
const ENGINE_FREE_FEATURES: [&str; 4] = ["hud", "balance", "bake", "e2e"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Machine {
    /// Builds are incremental, and the tests share the launcher's with `run`.
    Developer,
    /// Every crate is compiled whole, and only for its tests.
    Ci,
}

impl Machine {
    pub fn current() -> Self {
        if env::var_os("CI").is_some() { Self::Ci } else { Self::Developer }
    }

    /// Level 1 compiles sooner than the profile's level, and the tests run nearly as fast.
    fn settings(self, package: &Package, has_engine: bool) -> Vec<String> {
        let settings: &[&str] = match self {
            Self::Developer => &["opt-level=1"],
            // It is compiled twice, and its tests spend their time in other crates.
            Self::Ci if package.name == LAUNCHER => &["opt-level=0"],
            // Below level 2 a crate borrows its dependencies' copies of generic functions, even of
            // `max` and indexing. Parts of the engine are unoptimised, and would halve its speed.
            // Its rules are tested with debug assertions in the build without the engine.
            Self::Ci if has_engine => &["opt-level=2", "codegen-units=1", "debug-assertions=false"],
            // One unit is less work than sixteen, and other crates keep the other cores busy.
            Self::Ci => &["opt-level=1", "codegen-units=1"],
        };
        let flag = |setting| format!("--config=profile.dev.package.{}.{setting}", package.name);
        settings.iter().map(flag).collect()
    }
}

pub fn engine_free(workspace: &Workspace) -> Vec<&Package> {
    workspace.packages.iter().filter(|package| package.name != LAUNCHER).collect()
}

/// `--tests` leaves out the examples, and the library that only documentation tests would need.
pub fn without_engine(
    workspace: &Workspace,
    subcommand: &str,
    packages: &[&Package],
    machine: Machine,
) -> Command {
    let mut command = on_packages(workspace, subcommand, packages);
    let settings = packages.iter().flat_map(|package| machine.settings(package, false));
    command.arg("--tests").args(settings);
    command
}

/// Builds these targets of the launcher. In one command, they share the games and the cores.
pub fn launcher(workspace: &Workspace, targets: &[&str], machine: Machine) -> Command {
    let mut command = workspace.cargo();
    command.args(["build", "--package", LAUNCHER]).args(targets);
    if machine == Machine::Ci {
        for package in &workspace.packages {
            let has_engine = package.dependencies.iter().any(|it| it.name == ENGINE);
            command.args(machine.settings(package, has_engine));
        }
    }
    command
}

pub fn on_packages(workspace: &Workspace, subcommand: &str, packages: &[&Package]) -> Command {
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
    use crate::workspace::{SHARED, tests::sample};

    fn workspace() -> Workspace {
        serde_json::from_value(sample()).unwrap()
    }

    fn line(command: Command) -> String {
        command.get_args().map(|word| word.to_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn engine_free_commands_leave_out_the_launcher_and_the_views() {
        let workspace = workspace();
        let expected = "test --package tennis --features=tennis/hud --package golf \
                        --features=golf/hud --package shared --package xtask";
        assert_eq!(line(on_packages(&workspace, "test", &engine_free(&workspace))), expected);
    }

    #[test]
    fn tests_lower_the_optimisation_of_our_own_crate_alone() {
        let workspace = workspace();
        let shared = [workspace.package(SHARED).unwrap()];
        assert_eq!(
            line(without_engine(&workspace, "test", &shared, Machine::Developer)),
            "test --package shared --tests --config=profile.dev.package.shared.opt-level=1"
        );
    }

    #[test]
    fn only_ci_builds_the_launcher_otherwise_than_for_playing() {
        let build = |machine| line(launcher(&workspace(), &["--bins"], machine));
        assert_eq!(build(Machine::Developer), "build --package launcher --bins");
        let ci = build(Machine::Ci);
        for setting in [".launcher.opt-level=0", ".tennis.opt-level=2", ".shared.opt-level=1"] {
            assert!(ci.contains(setting), "{ci}");
        }
    }
}
