//! One engine build must serve every command. A feature that differs on any crate under the
//! engine compiles it all again.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::ENGINE;
use crate::{
    process::Run,
    workspace::{LAUNCHER, Workspace},
};

/// Crates, each as `name version [features]`.
type Units = BTreeSet<String>;

pub fn faults(workspace: &Workspace) -> Result<Vec<String>> {
    let tree = |flags: &[&str]| {
        let tree = ["tree", "--package", LAUNCHER, "--prefix=depth", "--format={p} [{f}]"];
        let mut cargo = workspace.cargo();
        let text =
            cargo.args(tree).args(["--color=never", "--edges=normal,build"]).args(flags).read();
        text.map(|text| under_engine(&text))
    };
    let running = tree(&[])?;
    ensure!(!running.is_empty(), "the launcher does not depend on {ENGINE}");
    let mut faults = differences(&running, &tree(&["--edges=dev"])?, "testing");
    faults.extend(differences(&running, &tree(&["--all-features"])?, "--all-features"));
    for game in workspace.games() {
        let alone = tree(&["--no-default-features", "--features", &game.name])?;
        faults.extend(differences(&running, &alone, &format!("a package of {}", game.name)));
    }
    Ok(faults)
}

fn differences(running: &Units, other: &Units, purpose: &str) -> Vec<String> {
    let describe = |unit: &String| {
        let (has, lacks) =
            if running.contains(unit) { ("running", purpose) } else { (purpose, "running") };
        format!("the engine would be built twice: {has} has {unit} and {lacks} does not")
    };
    running.symmetric_difference(other).map(describe).collect()
}

/// The engine and all that it depends on. `cargo tree` lists a crate's own dependencies only where
/// it first meets it, which may be outside the engine's branch.
fn under_engine(tree: &str) -> Units {
    let mut children: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut branch: Vec<&str> = Vec::new();
    for line in tree.lines() {
        let unit = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let Ok(depth) = line[..line.len() - unit.len()].parse() else { continue };
        let unit = unit.trim_end_matches(" (*)");
        branch.truncate(depth);
        children.entry(branch.last().unwrap_or(&"")).or_default().push(unit);
        branch.push(unit);
    }
    let is_engine = |unit: &&str| unit.split(' ').next() == Some(ENGINE);
    let mut pending: Vec<&str> = children.values().flatten().copied().filter(is_engine).collect();
    let mut units = Units::new();
    while let Some(unit) = pending.pop() {
        if units.insert(unit.to_owned()) {
            pending.extend(children.get(unit).into_iter().flatten());
        }
    }
    units
}

#[cfg(test)]
mod tests {
    use super::*;

    const TREE: &str = "0launcher v1 []\n1egui v1 []\n2ahash v1 [std]\n3getrandom v1 []\n\
        1fyrox v1 []\n2ahash v1 [std] (*)\n1clap v4 [derive]\n";

    fn faults_of(changed_tree: &str) -> Vec<String> {
        differences(&under_engine(TREE), &under_engine(changed_tree), "testing")
    }

    #[test]
    fn a_feature_outside_the_engine_may_differ() {
        assert!(faults_of(&TREE.replace("[derive]", "[derive,env]")).is_empty());
    }

    #[test]
    fn a_feature_under_the_engine_is_named_even_where_the_tree_elides_it() {
        let faults = faults_of(&TREE.replace("getrandom v1 []", "getrandom v1 [std]"));
        assert_eq!(faults.len(), 2);
        assert!(faults[1].ends_with("testing has getrandom v1 [std] and running does not"));
    }
}
