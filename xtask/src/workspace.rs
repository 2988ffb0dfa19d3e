//! The crates and games of the workspace, as their manifests declare them.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    process::Command,
};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use crate::process::{self, Run};

pub const ENGINE: &str = "fyrox";
pub const LAUNCHER: &str = "launcher";
pub const SHARED: &str = "shared";
pub const XTASK: &str = "xtask";
const ROOM: &str = "room";

/// A mistake on the command line. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

impl UsageError {
    pub fn unknown<'a>(name: &str, valid: impl Iterator<Item = &'a str>) -> Self {
        Self(format!(
            "unknown name '{name}'; valid names: {}",
            valid.collect::<Vec<_>>().join(", ")
        ))
    }
}

/// The part of `cargo metadata` that is used here.
#[derive(Deserialize)]
pub struct Workspace {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    #[serde(default)]
    pub version: String,
    pub dependencies: Vec<Dependency>,
    pub features: BTreeMap<String, Vec<String>>,
    /// The manifest's `[package.metadata]`.
    #[serde(default)]
    pub metadata: Value,
    #[serde(default)]
    pub targets: Vec<Target>,
}

/// A library, program, example or test.
#[derive(Deserialize)]
pub struct Target {
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

#[derive(Deserialize)]
pub struct Dependency {
    pub name: String,
    #[serde(default)]
    pub optional: bool,
}

/// Something with screens and art of its own.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Room,
    Game(&'a Package),
}

impl<'a> Subject<'a> {
    /// What `cuarto` calls it.
    pub fn name(self) -> &'a str {
        self.game().map_or(ROOM, |game| &game.name)
    }

    pub fn game(self) -> Option<&'a Package> {
        match self {
            Self::Room => None,
            Self::Game(game) => Some(game),
        }
    }
}

impl Workspace {
    /// The workspace around the current directory.
    pub fn find() -> Result<Self> {
        let json = process::cargo().args(["metadata", "--no-deps", "--format-version=1"]).read()?;
        let workspace: Self = serde_json::from_str(&json).context("cannot read cargo metadata")?;
        workspace.package(LAUNCHER).context("this is not the workspace of the cuarto de juegos")?;
        Ok(workspace)
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = process::cargo();
        cargo.current_dir(&self.root);
        cargo
    }

    pub fn package(&self, name: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.name == name)
    }

    pub fn games(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| ![LAUNCHER, SHARED, XTASK].contains(&&*package.name))
    }

    pub fn game(&self, name: &str) -> Result<&Package, UsageError> {
        let found = self.games().find(|game| game.name == name);
        found.ok_or_else(|| UsageError::unknown(name, self.games().map(|game| &*game.name)))
    }

    /// Whether the launcher holds this game by default.
    pub fn is_in_room(&self, game: &Package) -> bool {
        self.package(LAUNCHER).is_some_and(|launcher| launcher.turns_on("default", &game.name))
    }

    /// The one named, or else every game and the room.
    pub fn subjects(&self, name: Option<&str>) -> Result<Vec<Subject<'_>>, UsageError> {
        let all = || self.games().map(Subject::Game).chain([Subject::Room]);
        let Some(name) = name else { return Ok(all().collect()) };
        let found = all().find(|subject| subject.name() == name);
        Ok(vec![found.ok_or_else(|| UsageError::unknown(name, all().map(Subject::name)))?])
    }

    /// The one named, or else all that the default launcher holds. Never empty.
    pub fn playable(&self, name: Option<&str>) -> Result<Vec<Subject<'_>>, UsageError> {
        let mut subjects = self.subjects(name)?;
        subjects.retain(|it| name.is_some() || it.game().is_none_or(|game| self.is_in_room(game)));
        Ok(subjects)
    }

    pub fn folder(&self, subject: Subject) -> PathBuf {
        self.root.join(subject.game().map_or(LAUNCHER, |game| &game.name))
    }
}

impl Package {
    /// Whether `feature`, or one that it names, turns on this optional dependency.
    pub fn turns_on(&self, feature: &str, dependency: &str) -> bool {
        let mut seen = BTreeSet::new();
        let mut pending = vec![feature];
        while let Some(entry) = pending.pop() {
            let named = entry.strip_prefix("dep:").or(entry.split_once('/').map(|(it, _)| it));
            if named == Some(dependency) {
                return true;
            }
            if seen.insert(entry) {
                pending.extend(self.features.get(entry).into_iter().flatten().map(String::as_str));
            }
        }
        false
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::json;

    use super::*;

    /// Two games, of which only `tennis` is in the room.
    pub fn sample() -> Value {
        let game = |name| {
            json!({
                "name": name,
                "dependencies": [{ "name": "shared" }, { "name": "fyrox", "optional": true }],
                "features": { "hud": [], "view": ["hud", "dep:fyrox"] },
            })
        };
        json!({ "workspace_root": "nowhere", "packages": [
            game("tennis"),
            game("golf"),
            { "name": "shared", "dependencies": [], "features": {} },
            { "name": "xtask", "dependencies": [{ "name": "shared" }], "features": {} },
            {
                "name": "launcher",
                "dependencies": [{ "name": "fyrox" }, { "name": "tennis", "optional": true }],
                "features": { "default": ["tennis"], "tennis": ["dep:tennis"], "golf": ["dep:golf"] },
            },
        ]})
    }

    fn names(subjects: Result<Vec<Subject<'_>>, UsageError>) -> Vec<&str> {
        subjects.unwrap().into_iter().map(Subject::name).collect()
    }

    #[test]
    fn a_game_outside_the_default_features_is_played_only_by_name() {
        let workspace: Workspace = serde_json::from_value(sample()).unwrap();
        assert_eq!(names(workspace.subjects(None)), ["tennis", "golf", "room"]);
        assert_eq!(names(workspace.playable(None)), ["tennis", "room"]);
        assert_eq!(names(workspace.playable(Some("golf"))), ["golf"]);
    }

    #[test]
    fn a_wrong_name_lists_the_valid_ones() {
        let workspace: Workspace = serde_json::from_value(sample()).unwrap();
        let error = workspace.game("shared").err().unwrap();
        assert_eq!(error.to_string(), "unknown name 'shared'; valid names: tennis, golf");
    }
}
