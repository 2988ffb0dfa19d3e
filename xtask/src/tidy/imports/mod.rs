//! Which module of a crate may know of which. Its manifest lists the top-level modules as `layers`,
//! from the top down, and each uses only those after it. Glob imports would hide such uses.

mod scan;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, path::Path};

use anyhow::Result;

use self::scan::Scan;
use crate::workspace::{Package, Workspace};

const CRATE_ROOTS: [&str; 2] = ["src/lib.rs", "src/main.rs"];

pub fn faults(workspace: &Workspace, package: &Package) -> Result<Vec<String>> {
    let folder = Path::new(&package.name);
    let (mut ordered, mut globs) = (Vec::new(), BTreeSet::new());
    for target in package.targets.iter().filter(|target| target.kind != ["test"]) {
        let file = target.src_path.strip_prefix(&workspace.root)?;
        let scan = Scan::of_crate(&workspace.root, file)?;
        globs.extend(scan.globs.iter().cloned());
        if CRATE_ROOTS.iter().any(|root| file == folder.join(root)) {
            ordered.push(scan);
        }
    }
    let manifest = format!("{}/Cargo.toml", package.name);
    let mut faults = match serde_json::from_value::<Vec<String>>(package.metadata["layers"].clone())
    {
        Ok(layers) => {
            let upward = ordered.iter().flat_map(|scan| upward_uses(&manifest, &layers, scan));
            listing_faults(&manifest, &layers, &ordered).into_iter().chain(upward).collect()
        }
        Err(_) => vec![format!(
            "{manifest} states no order of its modules; list them from the top down, \
             as `layers = [\"view\", ...]` under `[package.metadata]`"
        )],
    };
    faults.extend(globs.iter().map(|place| format!("{place}: a glob import; name what is used")));
    Ok(faults)
}

fn listing_faults(manifest: &str, layers: &[String], scans: &[Scan]) -> Vec<String> {
    let modules: BTreeSet<_> = scans.iter().flat_map(|scan| &scan.modules).collect();
    let mut faults = Vec::new();
    for module in modules.iter().copied().filter(|module| !layers.contains(module)) {
        faults
            .push(format!("{manifest}: `layers` lacks `{module}`; add it above all that it uses"));
    }
    for (index, layer) in layers.iter().enumerate() {
        let is_test = scans.iter().any(|scan| scan.test_modules.contains(layer));
        if layers[..index].contains(layer) {
            faults.push(format!("{manifest}: `layers` has `{layer}` twice; remove one"));
        } else if !modules.contains(layer) && !is_test {
            faults
                .push(format!("{manifest}: `layers` has `{layer}`, which is no module; remove it"));
        }
    }
    faults
}

/// One fault for each file and each module that it should not use.
fn upward_uses(manifest: &str, layers: &[String], scan: &Scan) -> Vec<String> {
    let rank = |module: &String| layers.iter().position(|layer| layer == module);
    let mut reported = BTreeSet::new();
    let mut faults = Vec::new();
    for reference in &scan.references {
        let (from, place) = (&reference.from, &reference.place);
        let to = scan.root_imports.get(&reference.to).unwrap_or(&reference.to);
        let is_upward = rank(from).zip(rank(to)).is_some_and(|(from, to)| to < from);
        if is_upward && reported.insert((&place.file, from, to)) {
            faults.push(format!(
                "{place}: `{from}` uses `{to}`, which is above it; move what both need down, \
                 or reorder `layers` in {manifest}"
            ));
        }
    }
    faults
}
