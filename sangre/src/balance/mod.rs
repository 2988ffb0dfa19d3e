//! The balance tool: the bot plays many expeditions or a whole career, and they are summed up.

mod career;
mod coverage;
mod lab;
mod maps;
mod played;
mod report;
mod targets;
mod verdict;

use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use shared::data::{DataError, DataFiles, DataOverrides, decode};

use crate::{data::Data, game::SetupError};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Cli {
    #[command(subcommand)]
    task: Task,
    /// A folder of data files to use in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Play many expeditions, and report wins, deaths, durations and life
    Balance(lab::Options),
    /// Play a new profile to every class, biome and gate, and report the hours
    Career(career::Options),
}

/// Exits with 1 if a check fails, and with 2 for a wrong option or data file.
pub fn main() -> ExitCode {
    let Cli { task, data } = Cli::parse();
    let done = load(data.as_deref()).and_then(|data| match task {
        Task::Balance(options) => lab::run(data, &options),
        Task::Career(options) => career::run(&data, &options),
    });
    let Err(error) = done else { return ExitCode::SUCCESS };
    eprintln!("{error:#}");
    ExitCode::from(if error.is::<SetupError>() || error.is::<DataError>() { 2 } else { 1 })
}

/// The built-in data, with the files of a folder in place of theirs.
fn load(folder: Option<&Path>) -> Result<Arc<Data>> {
    let mut overrides = DataOverrides::default();
    if let Some(folder) = folder {
        for &(name, _) in crate::DATA.iter().filter(|file| folder.join(file.0).exists()) {
            overrides
                .0
                .insert(name.to_owned(), decode(name, &fs::read(folder.join(name))?)?.into_owned());
        }
        ensure!(
            !overrides.0.is_empty(),
            SetupError(format!("{} holds none of the game's data files", folder.display()))
        );
    }
    Ok(Data::load(&DataFiles::new(crate::DATA).with_overrides(overrides))?)
}
