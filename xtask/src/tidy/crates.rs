//! Which crate may know of which.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use super::ENGINE;
use crate::workspace::{Dependency, LAUNCHER, Package, SHARED, Workspace, XTASK};

/// A game's feature, and its module, that may use the engine.
const VIEW: &str = "view";

pub fn in_manifests(workspace: &Workspace) -> Vec<String> {
    let mut faults = Vec::new();
    for package in workspace.packages.iter().filter(|package| package.name != LAUNCHER) {
        for dependency in &package.dependencies {
            if let Some(reason) = objection(workspace, package, dependency) {
                faults.push(format!("{} depends on {}{reason}", package.name, dependency.name));
            }
        }
    }
    faults
}

fn objection(workspace: &Workspace, from: &Package, to: &Dependency) -> Option<&'static str> {
    let is_game = |name: &str| workspace.game(name).is_ok();
    if to.name.starts_with(ENGINE) {
        if !is_game(&from.name) {
            return Some(", but must build without the engine");
        }
        let mut others = from.features.keys().filter(|feature| *feature != VIEW);
        let leaks = !to.optional || others.any(|feature| from.turns_on(feature, &to.name));
        return leaks.then_some(" outside its `view` feature");
    }
    let allowed = workspace.package(&to.name).is_none()
        || to.name == SHARED
        // A long run of a game's rules, such as a balance table, is a task.
        || (from.name == XTASK && is_game(&to.name));
    (!allowed).then_some(", but may know only `shared`")
}

/// With `view` on, the compiler would let any module of a game use the engine.
pub fn in_sources(path: &Path) -> Result<Vec<String>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut faults = Vec::new();
    if path.file_stem().is_some_and(|stem| stem == VIEW) {
        return Ok(faults);
    }
    if path.is_dir() {
        for entry in fs::read_dir(path).with_context(cannot_read)? {
            faults.extend(in_sources(&entry?.path())?);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(path).with_context(cannot_read)?;
        if let Some(index) = text.lines().position(names_engine) {
            faults.push(format!(
                "{}:{}: only a view may use the engine",
                path.display(),
                index + 1
            ));
        }
    }
    Ok(faults)
}

fn names_engine(line: &str) -> bool {
    let code = line.split("//").next().unwrap_or_default();
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word.starts_with(ENGINE))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::workspace::tests::sample;

    fn faults_after(name: &str, change: impl Fn(&mut Value)) -> Vec<String> {
        let mut metadata = sample();
        let packages = metadata["packages"].as_array_mut().unwrap();
        change(packages.iter_mut().find(|package| package["name"] == name).unwrap());
        in_manifests(&serde_json::from_value(metadata).unwrap())
    }

    fn faults_with(from: &str, to: &str) -> Vec<String> {
        faults_after(from, |it| {
            it["dependencies"].as_array_mut().unwrap().push(json!({"name": to}))
        })
    }

    #[test]
    fn the_intended_layers_pass() {
        assert!(faults_with("tennis", "serde").is_empty());
        assert!(faults_with("xtask", "tennis").is_empty());
    }

    #[test]
    fn a_crate_that_looks_sideways_or_upwards_is_named() {
        for (from, to) in
            [("tennis", "golf"), ("golf", "launcher"), ("shared", "golf"), ("xtask", "launcher")]
        {
            let fault = format!("{from} depends on {to}, but may know only `shared`");
            assert_eq!(faults_with(from, to), [fault]);
        }
    }

    #[test]
    fn the_engine_is_allowed_only_behind_a_view_feature() {
        let in_shared = "shared depends on fyrox-core, but must build without the engine";
        assert_eq!(faults_with("shared", "fyrox-core"), [in_shared]);
        let in_golf = ["golf depends on fyrox outside its `view` feature"];
        assert_eq!(faults_with("golf", "fyrox"), in_golf);
        assert_eq!(faults_after("golf", |it| it["features"]["default"] = json!(["view"])), in_golf);
        assert_eq!(faults_after("golf", |it| it["features"]["hud"] = json!(["fyrox/x"])), in_golf);
    }

    #[test]
    fn a_simulation_that_names_the_engine_is_found_by_line() {
        let src = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("view/mod.rs", "use fyrox::scene;"),
            ("sim/mod.rs", "// No fyrox here.\nmod walk;"),
            ("sim/walk.rs", "\nuse fyrox::core::algebra;"),
        ] {
            let path = src.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let faults = in_sources(src.path()).unwrap();
        assert_eq!(faults.len(), 1, "{faults:?}");
        assert!(faults[0].ends_with("walk.rs:2: only a view may use the engine"));
    }
}
