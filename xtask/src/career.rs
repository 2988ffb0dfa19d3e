//! Has the bot play a new profile of Sangre y Ceniza until it has opened everything.

use std::path::PathBuf;

use anyhow::Result;

use crate::{balance::Runner, process::Run, workspace::Workspace};

#[derive(clap::Args)]
pub struct Options {
    /// good or novice
    #[arg(long, default_value = "good")]
    bot: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Give up, and fail, after so many hours of play
    #[arg(long, default_value_t = 120)]
    hours: u16,
    /// Go on until every level of the Pozo is bought
    #[arg(long)]
    pozo: bool,
    /// A folder of data files to use in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, game: &str, options: &Options) -> Result<()> {
    let Options { bot, seed, hours, pozo, data } = options;
    let runner = Runner::build(workspace, game, data.as_deref())?;
    runner.command("career").arg(format!("bot={bot} seed={seed} hours={hours} pozo={pozo}")).run()
}
