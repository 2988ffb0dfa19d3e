//! The web build: a static site with a page, and a program, for each game.

mod browser;
mod front;
mod player;
mod server;
mod site;
mod trial;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use self::server::Server;
use crate::{
    cross,
    cuarto::{BINARY_VARIABLE, Cuarto},
    namespace,
    net::relay,
    package::SOLO,
    process::Run,
    system,
    workspace::{Package, Workspace},
};

/// Set for the xtask that plays the site, once it is inside its network namespace.
const ISOLATED: &str = "CUARTO_WEB_TEST_IS_ISOLATED";

/// It is also told the relay's program, which it could not build in there.
const RELAY_VARIABLE: &str = "CUARTO_WEB_TEST_RELAY";

fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join("dist/web")
}

/// Returns the site's folder.
pub fn package(workspace: &Workspace, game: Option<&str>) -> Result<PathBuf> {
    let games: Vec<_> = match game {
        Some(name) => vec![workspace.game(name)?],
        None => workspace.games().filter(|game| workspace.is_in_room(game)).collect(),
    };
    cross::require_target(cross::WEB)?;
    let programs = games.iter().map(|game| Ok((*game, build(workspace, game)?)));
    let programs = programs.collect::<Result<Vec<_>>>()?;
    let files = site::files(workspace, &programs, &front::build(workspace, &games)?)?;
    let site = folder(workspace);
    if site.exists() {
        fs::remove_dir_all(&site).with_context(|| format!("cannot empty {}", site.display()))?;
    }
    for (name, bytes) in files {
        let file = site.join(name);
        fs::create_dir_all(file.parent().unwrap_or(&site))
            .and_then(|()| fs::write(&file, bytes))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(site)
}

pub fn serve(workspace: &Workspace, port: u16) -> Result<()> {
    let site = folder(workspace);
    anyhow::ensure!(site.exists(), "there is no site yet: `cargo xtask package --web` makes it");
    let server = Server::start(site, port)?;
    println!("{}", server.url);
    loop {
        std::thread::park();
    }
}

pub fn test(workspace: &Workspace) -> Result<()> {
    if env::var_os(ISOLATED).is_some() {
        return trial::play(&folder(workspace), &workspace.root.join("shots/web"));
    }
    system::require(&[system::BROWSER])?;
    package(workspace, None)?;
    let (desktop, relay) = (Cuarto::build(workspace, None)?, relay::program(workspace)?);
    let mut trial = namespace::isolated(env::current_exe()?)?;
    trial.env(ISOLATED, "1").env(BINARY_VARIABLE, desktop.path()).env(RELAY_VARIABLE, relay);
    trial.args(["test", "--web"]).run()
}

/// One game, as WebAssembly and the script that starts it.
struct Program {
    wasm: Vec<u8>,
    script: String,
}

fn build(workspace: &Workspace, game: &Package) -> Result<Program> {
    let features = format!("--features={},{SOLO}", game.name);
    let flags = ["--no-default-features", &features, "--profile=web", "--target", cross::WEB];
    bind(Cuarto::build_with(workspace, &flags)?.path())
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
