//! Bakes what is stale and clears away what no source makes any more.

use super::stamps::{STAMPS_FILE, Shelf, Source, Stamp, art_folder, is_plain_name};
use super::{Kind, Options, model, picture};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The names and bytes of the files that one source bakes to.
pub type Outputs = Vec<(String, Vec<u8>)>;

/// Brings a crate's `assets/` up to date with its `art/`.
pub fn run(crate_dir: &Path, options: &Options) -> Result<()> {
    ensure!(crate_dir.is_dir(), "{} is not a folder", crate_dir.display());
    let mut faults = Vec::new();
    for kind in Kind::ALL {
        if options.kind.is_empty() || options.kind.contains(&kind) {
            faults.extend(bake_shelf(crate_dir, kind)?);
        }
    }
    // The sheet shows what did bake, even if something else did not.
    if let Some(path) = &options.sheet {
        faults.extend(write_sheet(crate_dir, path, &options.only).err().map(|e| format!("{e:#}")));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn write_sheet(crate_dir: &Path, path: &Path, only: &[String]) -> Result<()> {
    let sheet = model::draw_sheet(&Shelf::open(crate_dir, Kind::Models)?, only)?;
    write_if_changed(path, &sheet.to_png()?)
}

/// Returns the faults of the sources that failed; one of them does not hold up the others.
fn bake_shelf(crate_dir: &Path, kind: Kind) -> Result<Vec<String>> {
    let mut shelf = Shelf::open(crate_dir, kind)?;
    let art = art_folder(crate_dir, kind);
    let before = all_outputs(&shelf);
    for name in shelf.orphans() {
        shelf.stamps.remove(&name);
    }
    let stale: Vec<Source> =
        shelf.sources.iter().filter(|source| !shelf.is_fresh(source)).cloned().collect();
    let mut faults = Vec::new();
    for source in stale {
        let baked = bake_source(kind, &art, &source.name, &shelf.assets)
            .and_then(|outputs| store(&mut shelf, &source, outputs));
        match baked {
            Ok(()) => println!("baked {}", kind.path_of(&source.name)),
            Err(fault) => faults.push(format!("{}: {fault:#}", art.join(&source.name).display())),
        }
    }
    for name in before.difference(&all_outputs(&shelf)) {
        remove_if_present(&shelf.assets.join(name))?;
    }
    write_stamps(&shelf)?;
    Ok(faults)
}

fn bake_source(kind: Kind, art: &Path, name: &str, assets: &Path) -> Result<Outputs> {
    ensure!(is_plain_name(name), "a file's name may hold only letters, digits, `_` and `-`");
    match kind {
        Kind::Models => model::bake(art, name, assets),
        Kind::Icon | Kind::Pictures => picture::bake(&fs::read_to_string(art.join(name))?, name),
        Kind::Shaders => super::shader::bake(art, name),
        Kind::Sounds => super::sound::bake(art, name),
    }
}

fn store(shelf: &mut Shelf, source: &Source, outputs: Outputs) -> Result<()> {
    let mut names = BTreeSet::new();
    for (name, _) in &outputs {
        ensure!(is_plain_name(name), "`{name}` cannot be a file's name");
        ensure!(names.insert(name.clone()), "{name} is made twice");
        // A stale source has no claim: the asset may be moving out of it.
        let rival = shelf.sources.iter().find(|other| {
            other.name != source.name
                && shelf
                    .stamps
                    .get(&other.name)
                    .is_some_and(|stamp| stamp.hash == other.hash && stamp.outputs.contains(name))
        });
        if let Some(rival) = rival {
            bail!("{name} is also made by {}", rival.name);
        }
    }
    for (name, bytes) in &outputs {
        write_if_changed(&shelf.assets.join(name), bytes)?;
    }
    let stamp = Stamp { hash: source.hash, outputs: names.into_iter().collect() };
    shelf.stamps.insert(source.name.clone(), stamp);
    Ok(())
}

fn all_outputs(shelf: &Shelf) -> BTreeSet<String> {
    shelf.stamps.values().flat_map(|stamp| stamp.outputs.iter().cloned()).collect()
}

fn write_stamps(shelf: &Shelf) -> Result<()> {
    let path = shelf.assets.join(STAMPS_FILE);
    if shelf.stamps.is_empty() {
        return remove_if_present(&path);
    }
    let lines: Vec<String> = (shelf.stamps.iter())
        .map(|(name, stamp)| format!("{name} {:016x} {}\n", stamp.hash, stamp.outputs.join(" ")))
        .collect();
    // The blank lines let git merge changes to neighbouring sources.
    write_if_changed(&path, lines.join("\n").as_bytes())
}

/// Leaves an unchanged file's date alone, so that cargo does not embed it again.
fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn remove_if_present(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}
