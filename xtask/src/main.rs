//! `cargo xtask`: builds, tests, bakes and packages the cuarto de juegos.

mod bake;
mod balance;

mod checks;
mod cross;
mod cuarto;
mod display;
#[cfg(all(test, feature = "e2e", target_os = "linux"))]
mod e2e;
mod executables;
#[cfg(target_os = "linux")]
mod live;
mod namespace;
mod net;
mod package;
mod process;
mod shots;
mod soak;
#[cfg(target_os = "linux")]
mod sound_card;
mod system;
mod tidy;
mod web;
#[cfg(feature = "windows")]
mod windows;
mod workspace;

use std::{env, ffi::OsString, fs, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::{
    checks::Snapshots,
    cuarto::Cuarto,
    display::Display,
    process::{ChildFailed, Run},
    workspace::{UsageError, Workspace},
};

/// Builds, tests, bakes and packages the cuarto de juegos. Without a GAME, a task covers them all.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", version)]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Install the system packages (Debian, Ubuntu), or name them
    Setup,
    /// Build the `cuarto` binary and print its path
    Build { game: Option<String> },
    /// Build, then open the room or go straight into a game
    Run {
        game: Option<String>,
        /// Passed on to `cuarto`
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Run tidy and the tests, or one part's; a game's own tests need no engine
    Test {
        /// A game, or shared, launcher, xtask or e2e
        part: Option<String>,
        /// Instead, package the web build and play it in Chromium, Firefox and WebKit
        #[arg(long, conflicts_with_all = ["part", "arguments"])]
        web: bool,
        /// Instead, package the Windows build and play it under Wine
        #[arg(long, conflicts_with_all = ["part", "web", "slow"])]
        windows: bool,
        /// Instead, run the slow tests: both kinds of archive, and a frame of every screen
        #[arg(long, conflicts_with_all = ["part", "web"])]
        slow: bool,
        /// Passed on to the test binaries, such as a name to filter by
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Compare the insta snapshots, without compiling the engine
    Snapshot {
        game: Option<String>,
        /// Keep the new snapshots
        #[arg(long)]
        accept: bool,
    },
    /// Turn changed art and sound sources into assets
    Bake {
        /// A game, or room
        game: Option<String>,
        #[command(flatten)]
        options: bake::Options,
    },
    /// Draw every screen onto a contact sheet, or check the reference frames
    Shots {
        /// A game, or room
        game: Option<String>,
        #[command(flatten)]
        options: shots::Options,
    },
    /// Print the speed figures, one JSON line each
    Bench {
        /// A game, or room
        game: Option<String>,
        /// Passed on to `cuarto bench`
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Measure how late sound comes on captured output, and what a paused game costs
    #[cfg(target_os = "linux")]
    BenchLive,
    /// Have the bot play many expeditions, and report wins, deaths, durations and life
    #[command(disable_help_flag = true)]
    Balance(balance::Options),
    /// Have the bot play a new profile to every class, biome and gate, and report the hours
    #[command(disable_help_flag = true)]
    Career(balance::Options),
    /// Make an archive in dist/: the room, or one game that opens straight into itself
    Package {
        game: Option<String>,
        /// The cargo profile; `dev` reuses the engine that `run` built
        #[arg(long, default_value = "release")]
        profile: String,
        /// Instead, make a static site in dist/web/
        #[arg(long, conflicts_with = "profile")]
        web: bool,
        /// Make a zip for Windows, as is always done on Windows itself
        #[arg(long, conflicts_with = "web")]
        windows: bool,
    },
    /// Serve dist/web/ to this machine alone
    Serve {
        #[arg(long, default_value = "8080")]
        port: u16,
    },
    /// Type-check the workspace for another platform
    Check(cross::Platforms),
    /// Press things at random, watching for panics, dead ends and growing memory
    Soak {
        game: Option<String>,
        #[command(flatten)]
        options: soak::Options,
    },
    /// Have two players, each behind a NAT in a network namespace, meet through a relay
    Nat(net::Options),
    /// Check the order of crates and modules, the engine's features and the baked assets
    Tidy,
    /// Check formatting, and run clippy on all code
    Lint,
}

fn main() -> ExitCode {
    let task = Cli::parse().task;
    let Err(error) = Workspace::find().and_then(|workspace| perform(task, &workspace)) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("xtask: {error:#}");
    let misused = error.is::<UsageError>()
        || error.downcast_ref::<ChildFailed>().is_some_and(|child| child.status.code() == Some(2));
    ExitCode::from(if misused { 2 } else { 1 })
}

fn perform(task: Task, workspace: &Workspace) -> Result<()> {
    match task {
        Task::Setup => system::setup(),
        Task::Build { game } => {
            let game = game.map(|name| workspace.game(&name)).transpose()?;
            println!("{}", Cuarto::build(workspace, game)?.path().display());
            Ok(())
        }
        Task::Run { game, arguments } => run(workspace, game.as_deref(), &arguments),
        Task::Test { web: true, .. } => with_binder(|| web::test(workspace)),
        #[cfg(feature = "windows")]
        Task::Test { windows: true, arguments, .. } => windows::test(workspace, &arguments),
        #[cfg(not(feature = "windows"))]
        Task::Test { windows: true, .. } => start_again_with("windows"),
        Task::Test { slow: true, arguments, .. } => checks::test_slow(workspace, &arguments),
        Task::Test { part, arguments, .. } => checks::test(workspace, part.as_deref(), &arguments),
        Task::Snapshot { game, accept } => {
            let snapshots = if accept { Snapshots::Accept } else { Snapshots::Compare };
            checks::snapshot(workspace, game.as_deref(), snapshots)
        }
        Task::Bake { game, options } => bake(workspace, game.as_deref(), &options),
        Task::Shots { game, options } => shots::run(workspace, game.as_deref(), &options),
        Task::Bench { game, arguments } => bench(workspace, game.as_deref(), &arguments),
        #[cfg(target_os = "linux")]
        Task::BenchLive => live::run(workspace),
        Task::Balance(options) => balance::run(workspace, "balance", &options),
        Task::Career(options) => balance::run(workspace, "career", &options),
        Task::Package { game, web: true, .. } => with_binder(|| {
            println!("{}", web::package(workspace, game.as_deref())?.display());
            Ok(())
        }),
        Task::Serve { port } => web::serve(workspace, port),
        Task::Check(platforms) => cross::check(workspace, &platforms),
        Task::Soak { game, options } => soak::run(workspace, game.as_deref(), &options),
        Task::Package { game, profile, windows, .. } if windows || cfg!(windows) => {
            package_for_windows(workspace, game.as_deref(), &profile)
        }
        Task::Package { game, profile, .. } => {
            let dist = workspace.root.join("dist");
            println!("{}", package::make(workspace, game.as_deref(), &profile, &dist)?.display());
            Ok(())
        }
        Task::Nat(options) => net::run(workspace, &options),
        Task::Tidy => tidy::run(workspace),
        Task::Lint => checks::lint(workspace),
    }
}

fn run(workspace: &Workspace, game: Option<&str>, arguments: &[OsString]) -> Result<()> {
    let game = game.map(|name| workspace.game(name)).transpose()?;
    system::require(&[system::BUILD, system::WINDOW])?;
    let mut command = Cuarto::build(workspace, game)?.command();
    command.args(game.iter().flat_map(|game| ["play", &game.name])).args(arguments).run()
}

fn bench(workspace: &Workspace, name: Option<&str>, arguments: &[OsString]) -> Result<()> {
    let subjects = workspace.playable(name)?;
    let cuarto = Cuarto::build(workspace, subjects[0].game())?;
    let display = Display::existing_or_virtual()?;
    subjects.iter().try_for_each(|subject| {
        display.show(&mut cuarto.command()).args(["bench", subject.name()]).args(arguments).run()
    })
}

fn bake(workspace: &Workspace, name: Option<&str>, options: &bake::Options) -> Result<()> {
    let subjects = workspace.subjects(name)?;
    if options.sheet.is_some() && name.is_none() {
        return Err(UsageError("--sheet needs a game, or room".to_owned()).into());
    }
    let folders: Vec<_> = subjects.into_iter().map(|subject| workspace.folder(subject)).collect();
    bake_folders(&folders, options)
}

#[cfg(feature = "bake")]
fn bake_folders(folders: &[PathBuf], options: &bake::Options) -> Result<()> {
    folders.iter().try_for_each(|folder| bake::run(folder, options))
}

#[cfg(not(feature = "bake"))]
fn bake_folders(_: &[PathBuf], _: &bake::Options) -> Result<()> {
    system::require(&[system::BAKER])?;
    start_again_with("bake")
}

#[cfg(feature = "windows")]
fn package_for_windows(workspace: &Workspace, game: Option<&str>, profile: &str) -> Result<()> {
    println!("{}", windows::package(workspace, game, profile)?.display());
    Ok(())
}

#[cfg(not(feature = "windows"))]
fn package_for_windows(_: &Workspace, _: Option<&str>, _: &str) -> Result<()> {
    start_again_with("windows")
}

fn with_binder(task: impl FnOnce() -> Result<()>) -> Result<()> {
    if cfg!(feature = "web") { task() } else { start_again_with("web") }
}

/// Starts this same command again, in an xtask that has one more feature.
fn start_again_with(feature: &str) -> Result<()> {
    let xtask = ["run", "--package", "xtask", "--features", feature, "--"];
    // Windows lets cargo replace a running program only once it has been moved aside.
    if cfg!(windows) {
        let running = env::current_exe()?;
        fs::rename(&running, running.with_extension(format!("before-{feature}")))?;
    }
    process::cargo().args(xtask).args(env::args_os().skip(1)).run()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tasks_take_a_game_or_none() {
        let tasks = "build,run,test,snapshot,snapshot --accept,bake,shots,bench,package,soak";
        for line in tasks.split(',').flat_map(|task| [task.to_owned(), format!("{task} tennis")]) {
            assert!(
                Cli::try_parse_from(["xtask"].into_iter().chain(line.split(' '))).is_ok(),
                "{line}"
            );
        }
    }
}
