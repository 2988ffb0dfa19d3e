//! Building with cargo, and finding the programs that it made.

use std::{path::PathBuf, process::Command};

use anyhow::Result;
use serde::Deserialize;

use crate::process::{Background, Run};

const AS_JSON: &str = "--message-format=json-render-diagnostics";

/// The part of cargo's message about a program that is used here.
#[derive(Deserialize)]
pub struct Executable {
    #[serde(rename = "executable")]
    pub path: PathBuf,
    manifest_path: PathBuf,
    profile: Profile,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

impl Executable {
    pub fn is_test(&self) -> bool {
        self.profile.test
    }

    /// The name of its crate's folder, which is the crate's own.
    pub fn is_from(&self, package: &str) -> bool {
        self.manifest_path.parent().is_some_and(|folder| folder.ends_with(package))
    }

    /// It starts in its crate's folder, as under `cargo test`.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.current_dir(self.manifest_path.with_file_name(""));
        command
    }
}

/// Runs a `cargo build`.
pub fn build(cargo: &mut Command) -> Result<Vec<Executable>> {
    Ok(in_messages(&cargo.arg(AS_JSON).read()?))
}

/// A `cargo build` that runs while other work has the terminal.
pub struct BackgroundBuild(Background);

impl BackgroundBuild {
    pub fn start(mut cargo: Command) -> Result<Self> {
        cargo.arg(AS_JSON);
        Background::start(cargo).map(Self)
    }

    pub fn finish(self) -> Result<Vec<Executable>> {
        Ok(in_messages(&self.0.finish()?))
    }
}

/// Sorted, since cargo names them as they happen to be ready.
fn in_messages(messages: &str) -> Vec<Executable> {
    let mut found: Vec<Executable> =
        messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    found.sort_by(|a, b| (&a.manifest_path, &a.path).cmp(&(&b.manifest_path, &b.path)));
    found
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn programs_and_tests_are_told_from_libraries_and_other_messages() {
        let messages = r#"
            {"manifest_path":"/a/golf/Cargo.toml","profile":{"test":true},"executable":"/t/golf-1"}
            {"manifest_path":"/a/golf/Cargo.toml","profile":{"test":false},"executable":null}
            {"manifest_path":"/a/cli/Cargo.toml","profile":{"test":false},"executable":"/t/cli"}
            {"reason":"build-finished","success":true}"#;
        let [program, test] = &in_messages(messages)[..] else { panic!("two were built") };
        assert!(program.is_from("cli") && !program.is_test());
        assert!(test.is_from("golf") && test.is_test());
        assert_eq!(test.command().get_current_dir(), Some(Path::new("/a/golf")));
    }
}
