//! The few seconds of real play that a cabinet's screen shows.

use std::process::Stdio;

use anyhow::Result;
use tempfile::TempDir;

use super::Picture;
use crate::{
    cuarto::Cuarto,
    display::Display,
    process::Run,
    workspace::{Subject, Workspace},
};

/// Twice the size that is kept, which smooths the edges.
const FRAME: &str = "384x288";
/// Six rows of eight, as the room expects.
const FRAMES: &str = "48";

/// Where the good bot's play is worth watching.
fn moment(game: &str) -> &'static str {
    match game {
        "guardianes" => "--set mode=nights --set night=5 --seconds 100",
        "pedro" => "--seconds 6",
        "sangre" => "--seconds 150",
        "hielo" => "--seconds 14",
        _ => "",
    }
}

pub fn film(workspace: &Workspace, cuarto: &Cuarto, subjects: &[Subject]) -> Result<()> {
    let (display, scratch) = (Display::private([64, 64])?, TempDir::new()?);
    for subject in subjects.iter().filter(|subject| subject.game().is_some()) {
        let name = subject.name();
        let file = workspace.root.join(format!("launcher/assets/reels/{name}.png"));
        let mut shot = cuarto.command();
        shot.args(["shot", name, "--size", FRAME, "--frames", FRAMES, "--lang", "es"]);
        shot.args(moment(name).split_whitespace()).arg("--out").arg(&file);
        shot.arg("--data-dir").arg(scratch.path()).stdout(Stdio::null());
        display.show(&mut shot).run()?;
        let mut reel = Picture::read(&file)?.shrunk(2);
        // The lowest bits do not show on so small a screen, and would double the file.
        reel.pixels.as_flattened_mut().iter_mut().for_each(|sample| *sample = *sample & !7 | 4);
        reel.write(&file)?;
        println!("{}", file.display());
    }
    Ok(())
}
