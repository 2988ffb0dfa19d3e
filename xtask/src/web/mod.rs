//! The web build: a static site with a page, and a program, for each game.

mod browser;
mod front;
mod packs;
mod player;
mod program;
mod server;
mod site;
mod trial;

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

use self::server::Server;
use crate::{
    cross,
    cuarto::{BINARY_VARIABLE, Cuarto},
    display::Display,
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

fn in_the_room(workspace: &Workspace) -> impl Iterator<Item = &Package> {
    workspace.games().filter(|game| workspace.is_in_room(game))
}

/// Returns the site's folder.
pub fn package(workspace: &Workspace, game: Option<&str>) -> Result<PathBuf> {
    let games: Vec<_> = match game {
        Some(name) => vec![workspace.game(name)?],
        None => in_the_room(workspace).collect(),
    };
    cross::require_target(cross::WEB)?;
    let build = |game: &str| program::build(workspace, &format!("{game},{SOLO}"));
    let programs = games.iter().map(|game| Ok((*game, build(&game.name)?)));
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
        let games: Vec<_> = in_the_room(workspace).map(|game| game.name.clone()).collect();
        return trial::play(&folder(workspace), &games, &workspace.root.join("shots/web"));
    }
    system::require(&[system::BROWSER])?;
    package(workspace, None)?;
    let (desktop, relay) = (Cuarto::build(workspace, None)?, relay::program(workspace)?);
    let mut trial = namespace::isolated(env::current_exe()?)?;
    trial.env(ISOLATED, "1").env(BINARY_VARIABLE, desktop.path()).env(RELAY_VARIABLE, relay);
    // Firefox and WebKit draw with WebGL only in a window.
    let display = Display::private([1280, 1024])?;
    display.show(&mut trial).args(["test", "--web"]).run()
}
