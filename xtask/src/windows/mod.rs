//! The Windows zip, and its tests under Wine.

mod archive;
mod resources;

use std::{
    env::{self, consts},
    ffi::OsString,
    path::{self, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::{
    checks, cross,
    cuarto::{BINARY_VARIABLE, Cuarto},
    executables,
    package::{self, Contents, Entry, Identity, licences},
    process::Run,
    system,
    workspace::{LAUNCHER, Workspace, XTASK},
};

/// Names a zip to test instead of making one.
pub const ZIP_VARIABLE: &str = "CUARTO_ZIP";
/// The one that links with no tools of Microsoft's.
const MINGW: &str = "x86_64-pc-windows-gnu";

/// Returns the zip, which it writes in `dist/`.
pub fn package(workspace: &Workspace, game: Option<&str>, profile: &str) -> Result<PathBuf> {
    let (target, arch) =
        if cfg!(windows) { (package::HOST, consts::ARCH) } else { (MINGW, "x86_64") };
    let Contents { identity, version, program, licences } =
        Contents::gather(workspace, game, target, |features| build(workspace, features, profile))?;
    let icon = match game {
        Some(_) => identity.icon().1.to_vec(),
        None => package::read(&workspace.root.join(LAUNCHER).join("assets/icon.png"))?,
    };
    let program = resources::embed(&program, &identity, &version, &icon)?;

    let [own, others] = licences;
    let entries = [
        Entry::new(format!("{}.exe", identity.id), program),
        Entry::new("README.txt", readme(&identity)),
        // So that a double click opens it.
        Entry::new("LICENSE.txt", own.bytes),
        others,
    ];
    let name = format!("{}-{version}-windows-{arch}", identity.id);
    let bytes = archive::zip(&name, &entries)?;
    package::write(&workspace.root.join("dist"), &format!("{name}.zip"), &bytes)
}

fn build(workspace: &Workspace, features: &[&str], profile: &str) -> Result<Cuarto> {
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--package", LAUNCHER, "--profile", profile]).args(features);
    if !cfg!(windows) {
        system::require(&[system::WINDOWS_BUILD])?;
        cargo.args(["--target", MINGW]);
        provide_std(&mut cargo)?;
    }
    Cuarto::among(executables::build(&mut cargo)?)
}

/// Where rustup cannot add the target's standard library, cargo builds it from its source.
fn provide_std(cargo: &mut Command) -> Result<()> {
    if let Err(missing) = cross::require_target(MINGW) {
        let source = cross::rustc_path(&["--print=sysroot"])?.join("lib/rustlib/src/rust/library");
        ensure!(source.exists(), "{missing}, nor `rust-src` to build one from");
        eprintln!("Building the standard library for {MINGW} from its source.");
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
    }
    Ok(())
}

fn readme(Identity { id, title, .. }: &Identity) -> String {
    let text = format!(include_str!("README.txt"), id = id, title = title, others = licences::FILE);
    text.replace('\n', "\r\n")
}

/// The Linux program is built too, as the one to agree with.
pub fn test(workspace: &Workspace, arguments: &[OsString]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "these tests need Wine and Xvfb, and run only on Linux");
    system::require(&[system::WINDOWS_BUILD, system::WINE])?;
    let zip = match env::var_os(ZIP_VARIABLE) {
        Some(zip) => path::absolute(zip)?,
        None => package(workspace, None, "release")?,
    };
    let linux = Cuarto::build(workspace, None)?;

    let mut cargo = workspace.cargo();
    cargo.args(["build", "--package", XTASK, "--tests", "--features=e2e,windows"]);
    let built = executables::build(&mut cargo)?;
    let mut tests = built.iter().find(|it| it.is_test()).context("cargo built no tests")?.command();
    tests.env(ZIP_VARIABLE, zip).env(BINARY_VARIABLE, linux.path());
    // The runner takes a test that matches any filter, so ours gives way to the user's.
    tests.args((!checks::has_filter(arguments)).then_some("windows::"));
    // They share one Wine prefix, which takes long to make.
    tests.arg("--test-threads=1").args(arguments).run()
}
