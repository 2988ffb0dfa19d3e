//! Measures the program as it runs in a window: how late its sound comes, and what a pause costs.

use std::{
    fs,
    path::Path,
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    cuarto::Cuarto,
    display::{self, Display},
    process::Run,
    sound_card, system,
    workspace::Workspace,
};

const SIZE: [u32; 2] = [640, 360];
const PRESSES: usize = 21;
/// About -60 dB.
const AUDIBLE: f32 = 0.001;
const PATIENCE: Duration = Duration::from_secs(30);
const SETTLING: Duration = Duration::from_secs(3);
const MEASURED: Duration = Duration::from_secs(5);

pub fn run(workspace: &Workspace) -> Result<()> {
    system::require(system::ALL)?;
    let (cuarto, display) = (Cuarto::build(workspace, None)?, Display::private(SIZE)?);
    let mut delays = sound_delays(&cuarto, &display)?;
    delays.sort_unstable();
    let [median, most] = [delays[PRESSES / 2], delays[PRESSES - 1]].map(|it| it.as_millis());
    let mut figures = json!({ "sound_ms": median, "sound_ms_most": most });
    for game in workspace.games() {
        figures[&game.name] = rest_shares(&cuarto, &display, &game.name)?;
    }
    println!("{figures}");
    Ok(())
}

/// From the frame that moves the room's focus to the first sample of its click, with no music.
fn sound_delays(cuarto: &Cuarto, display: &Display) -> Result<Vec<Duration>> {
    let home = TempDir::new()?;
    let (config, blocks) = sound_card::plug_in(&home.path().join("card"), 32)?;
    fs::write(home.path().join("settings.ron"), "(music_volume: 0)")?;
    let program = Program::start(cuarto, display, home.path(), &config, &[])?;
    let mut delays = Vec::new();
    for key in ["Right", "Left"].into_iter().cycle().take(PRESSES) {
        thread::sleep(Duration::from_millis(900));
        blocks.try_iter().for_each(drop);
        let logged = fs::metadata(&program.log)?.len();
        let mut press = program.xdotool(&["key", key]).spawn()?;
        let frame = until("the focus to move", || Ok(fs::metadata(&program.log)?.len() > logged))?;
        let heard = std::iter::from_fn(|| blocks.recv_timeout(PATIENCE).ok());
        let mut heard = heard.take_while(|block| block.at < frame + PATIENCE);
        let click = heard.find(|block| block.peak > AUDIBLE).context("nothing is heard")?;
        delays.push(click.at - frame);
        press.wait()?;
    }
    Ok(delays)
}

/// The processor time of a game that is paused, and of one that has lost the focus, over that of play.
fn rest_shares(cuarto: &Cuarto, display: &Display, game: &str) -> Result<serde_json::Value> {
    let home = TempDir::new()?;
    let program =
        Program::start(cuarto, display, home.path(), "", &["play", game, "--bot", "good"])?;
    let playing = program.busy_ticks()?;
    program.xdotool(&["key", "Escape"]).run()?;
    let paused = program.busy_ticks()?;
    drop(program);
    let program = Program::start(cuarto, display, home.path(), "", &["play", game])?;
    let root = program.xdotool(&["search", "--maxdepth", "0", "--name", "^"]).read()?;
    program.xdotool(&["windowfocus", root.trim()]).run()?;
    let share = |ticks: f64| (ticks / playing * 100.0).round() / 100.0;
    Ok(json!({ "paused": share(paused), "unfocused": share(program.busy_ticks()?) }))
}

struct Program<'a> {
    child: Child,
    display: &'a Display,
    log: std::path::PathBuf,
}

impl<'a> Program<'a> {
    /// Returns once its window has the keyboard, and has drawn for a while.
    fn start(
        cuarto: &Cuarto,
        display: &'a Display,
        home: &Path,
        alsa: &str,
        arguments: &[&str],
    ) -> Result<Self> {
        fs::write(home.join("alsa.conf"), alsa)?;
        let mut command = cuarto.command();
        command.args(arguments).args(["--size", &format!("{}x{}", SIZE[0], SIZE[1])]);
        command.args(["--quality", "low", "--data-dir"]).arg(home);
        let child =
            display.show(&mut command).env("ALSA_CONFIG_PATH", home.join("alsa.conf")).spawn()?;
        let program = Self { child, display, log: home.join("logs/cuarto.log") };
        let focus = ["search", "--onlyvisible", "--name", ".", "windowfocus"];
        until("a window", || Ok(program.xdotool(&focus).succeeds()))?;
        program.xdotool(&["mousemove", "0", "0"]).run()?;
        thread::sleep(SETTLING);
        Ok(program)
    }

    fn xdotool(&self, arguments: &[&str]) -> Command {
        let mut xdotool = Command::new("xdotool");
        self.display.show(&mut xdotool).args(arguments);
        xdotool
    }

    /// The system's clock ticks that all of its threads take in a while, once it has settled.
    fn busy_ticks(&self) -> Result<f64> {
        let so_far = || -> Result<f64> {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
            // After the name, the twelfth and thirteenth fields are user and system time.
            let fields = status.rsplit(')').next().unwrap_or_default().split_whitespace();
            Ok(fields.skip(11).take(2).map(str::parse::<f64>).sum::<Result<_, _>>()?)
        };
        thread::sleep(SETTLING);
        let before = so_far()?;
        thread::sleep(MEASURED);
        Ok(so_far()? - before)
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        display::terminate(&self.child);
        _ = self.child.wait();
    }
}

/// Returns when it first held, within a millisecond.
fn until(what: &str, holds: impl Fn() -> Result<bool>) -> Result<Instant> {
    let began = Instant::now();
    while !holds()? {
        if began.elapsed() > PATIENCE {
            bail!("waited in vain for {what}");
        }
        thread::sleep(Duration::from_micros(500));
    }
    Ok(Instant::now())
}
