//! `cuarto soak`, on a display of its own and with no way out to a network.

use anyhow::{Context, Result};
use clap::Args;

use crate::{cuarto::Cuarto, display::Display, namespace, process::Run, workspace::Workspace};

#[derive(Args)]
pub struct Options {
    /// Real time, up to 600
    #[arg(long, default_value = "300")]
    seconds: u32,
    /// The first round's; each later round adds one
    #[arg(long, default_value = "1")]
    seed: u64,
}

pub fn run(workspace: &Workspace, game: Option<&str>, options: &Options) -> Result<()> {
    let game = game.map(|name| workspace.game(name)).transpose()?;
    let cuarto = Cuarto::build(workspace, game)?;
    let display = Display::private([640, 480])?;
    let data = tempfile::Builder::new().prefix("cuarto-soak-").tempdir()?;
    let mut soak = namespace::isolated(cuarto.path())?;
    display.show(&mut soak).args(["soak", game.map_or("room", |game| &game.name)]);
    soak.args([format!("--seconds={}", options.seconds), format!("--seed={}", options.seed)]);
    soak.arg("--data-dir").arg(data.path());
    soak.run().with_context(|| format!("the log is kept in {}", data.keep().display()))
}
