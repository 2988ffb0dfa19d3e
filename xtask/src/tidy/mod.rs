//! Checks on the shape of the workspace. None of them compiles anything.

mod crates;
mod features;
mod imports;

use anyhow::{Result, ensure};

use crate::{
    bake,
    workspace::{ENGINE, Workspace},
};

pub fn run(workspace: &Workspace) -> Result<()> {
    let mut faults = crates::in_manifests(workspace);
    for game in workspace.games() {
        faults.extend(crates::in_sources(&workspace.root.join(&game.name).join("src"))?);
    }
    for package in &workspace.packages {
        faults.extend(imports::faults(workspace, package)?);
    }
    faults.extend(features::faults(workspace)?);
    for subject in workspace.subjects(None)? {
        let name = subject.name();
        let stale = bake::stale(&workspace.folder(subject))?;
        faults
            .extend(stale.iter().map(|it| format!("{name}: {it}; run `cargo xtask bake {name}`")));
    }
    ensure!(faults.is_empty(), "the workspace is not tidy:\n  {}", faults.join("\n  "));
    println!("The workspace is tidy.");
    Ok(())
}
