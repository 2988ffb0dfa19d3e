//! Makes a page's program: compiles it, binds it to a script, and optimises it.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use crate::{cross, cuarto::Cuarto, process::Run, system, workspace::Workspace};

const OPTIMISE: [&str; 7] = [
    "-O1",
    // What Rust's target uses.
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// WebAssembly, and the script that starts it.
pub struct Program {
    pub wasm: Vec<u8>,
    pub script: String,
}

/// The launcher with these features, which commas part.
pub fn build(workspace: &Workspace, features: &str) -> Result<Program> {
    let flags = ["--no-default-features", "--features", features, "--profile=web", "--target"];
    let compiled = Cuarto::build_with(workspace, &[&flags[..], &[cross::WEB]].concat())?;
    let Program { wasm, script } = bind(compiled.path())?;
    let folder = compiled.path().with_file_name("optimised").join(features);
    Ok(Program { wasm: optimise(&wasm, &folder)?, script })
}

#[cfg(feature = "web")]
fn bind(program: &Path) -> Result<Program> {
    let mut binder = wasm_bindgen_cli_support::Bindgen::new();
    binder.input_path(program).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = binder.generate_output()?;
    Ok(Program { script: bound.js().to_owned(), wasm: bound.wasm_mut().emit_wasm() })
}

#[cfg(not(feature = "web"))]
fn bind(_: &Path) -> Result<Program> {
    anyhow::bail!("this xtask was built without its `web` feature")
}

/// It is slow, so `folder` keeps the last result.
fn optimise(wasm: &[u8], folder: &Path) -> Result<Vec<u8>> {
    system::require(&[system::WEB_OPTIMISER])?;
    let version = Command::new("wasm-opt").arg("--version").read()?;
    let recipe = [wasm, version.as_bytes(), OPTIMISE.concat().as_bytes()].concat();
    let result = folder.join(format!("{:016x}.wasm", xxh3_64(&recipe)));
    if !result.exists() {
        _ = fs::remove_dir_all(folder);
        let work = folder.join("bound.wasm");
        (fs::create_dir_all(folder).and_then(|()| fs::write(&work, wasm)))
            .with_context(|| format!("cannot write {}", work.display()))?;
        Command::new("wasm-opt").args(OPTIMISE).arg(&work).arg("-o").arg(&work).run()?;
        fs::rename(work, &result)?;
    }
    let mut optimised = fs::read(result)?;
    // Debian 12's binaryen writes the index of every exported table as 0.
    if let Some((before, after)) = table_index_at(wasm).zip(table_index_at(&optimised)) {
        optimised[after] = wasm[before];
    }
    Ok(optimised)
}

/// Where the one table that the binder exports has its index: after its name, and its kind.
fn table_index_at(wasm: &[u8]) -> Option<usize> {
    const EXPORT: &[u8] = b"__wbindgen_externrefs\x01";
    Some(wasm.windows(EXPORT.len()).position(|bytes| bytes == EXPORT)? + EXPORT.len())
}
