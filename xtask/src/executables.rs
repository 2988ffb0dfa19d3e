//! Building with cargo, and finding the programs that it made.

use std::{path::PathBuf, process::Command};

use anyhow::Result;
use serde::Deserialize;

use crate::process;

const AS_JSON: &str = "--message-format=json-render-diagnostics";

/// The part of cargo's message about a program that is used here.
#[derive(Clone, Deserialize)]
pub struct Executable {
    #[serde(rename = "executable")]
    pub path: PathBuf,
    manifest_path: PathBuf,
    profile: Profile,
}

#[derive(Clone, Deserialize)]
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
        self.in_its_folder(Command::new(&self.path))
    }

    pub fn command_at_low_priority(&self) -> Command {
        self.in_its_folder(process::at_low_priority(&self.path))
    }

    fn in_its_folder(&self, mut command: Command) -> Command {
        command.current_dir(self.manifest_path.with_file_name(""));
        command
    }
}

/// Runs a `cargo build`.
pub fn build(cargo: &mut Command) -> Result<Vec<Executable>> {
    build_each(cargo, |_| {})
}

/// Runs a `cargo build`, and tells of each program as soon as it is ready. The result is sorted.
pub fn build_each(
    cargo: &mut Command,
    mut on_ready: impl FnMut(&Executable),
) -> Result<Vec<Executable>> {
    let mut found = Vec::new();
    process::each_line(cargo.arg(AS_JSON), |line| {
        found.extend(in_message(line).inspect(&mut on_ready));
    })?;
    found.sort_by(|a, b| (&a.manifest_path, &a.path).cmp(&(&b.manifest_path, &b.path)));
    Ok(found)
}

fn in_message(line: &str) -> Option<Executable> {
    serde_json::from_str(line).ok()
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
        let found: Vec<_> = messages.lines().filter_map(in_message).collect();
        let [test, program] = &found[..] else { panic!("two were built") };
        assert!(program.is_from("cli") && !program.is_test());
        assert!(test.is_from("golf") && test.is_test());
        assert_eq!(test.command().get_current_dir(), Some(Path::new("/a/golf")));
    }
}
