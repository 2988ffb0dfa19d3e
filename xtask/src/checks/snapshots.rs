//! `cargo xtask snapshot`.

use std::{fs, path::Path};

use anyhow::{Result, ensure};

use super::commands::{self, Machine};
use crate::{process::Run, workspace::Workspace};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Snapshots {
    Compare,
    Accept,
}

pub fn snapshot(workspace: &Workspace, game: Option<&str>, snapshots: Snapshots) -> Result<()> {
    let games = match game {
        Some(name) => vec![workspace.game(name)?],
        None => workspace.games().collect(),
    };
    let folders: Vec<_> = games.iter().map(|game| workspace.root.join(&game.name)).collect();
    for (game, folder) in games.iter().zip(&folders) {
        ensure!(
            any_file(folder, asserts_snapshot),
            "{} has no snapshots; add a test that calls `insta::assert_snapshot!`",
            game.name
        );
    }
    let mut command = commands::without_engine(workspace, "test", &games, Machine::current());
    command.arg("--no-fail-fast");
    if snapshots == Snapshots::Compare {
        return command.env("INSTA_UPDATE", "no").run();
    }
    command.env("INSTA_UPDATE", "always").run()?;
    let inline = folders.iter().any(|folder| any_file(folder, is_pending_snapshot));
    ensure!(!inline, "a snapshot inside a source file changed: `cargo insta accept` rewrites it");
    Ok(())
}

/// The call is looked for, since a new snapshot has no file until it is accepted.
fn asserts_snapshot(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "rs")
        && fs::read_to_string(file).is_ok_and(|code| code.contains("_snapshot!"))
}

fn is_pending_snapshot(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "pending-snap")
}

fn any_file(path: &Path, is_wanted: fn(&Path) -> bool) -> bool {
    let mut inside = fs::read_dir(path).into_iter().flatten().flatten();
    is_wanted(path) || inside.any(|entry| any_file(&entry.path(), is_wanted))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::tests::sample;

    #[test]
    fn a_crate_with_no_snapshots_is_refused() {
        let root = tempfile::tempdir().unwrap();
        for (game, code) in [("tennis", "insta::assert_snapshot!(a);"), ("golf", "assert!(a);")] {
            let tests = root.path().join(game).join("tests");
            fs::create_dir_all(&tests).unwrap();
            fs::write(tests.join("rules.rs"), code).unwrap();
        }
        let mut workspace: Workspace = serde_json::from_value(sample()).unwrap();
        workspace.root = root.path().to_owned();
        let error = |game| snapshot(&workspace, game, Snapshots::Compare).unwrap_err().to_string();
        assert!(error(Some("golf")).starts_with("golf has no snapshots"));
        assert!(error(None).starts_with("golf has no snapshots"));
        assert_eq!(error(Some("shared")), "unknown name 'shared'; valid names: tennis, golf");
    }
}
