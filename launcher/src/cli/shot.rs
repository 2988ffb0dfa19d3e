//! `cuarto shot`.

use std::{path::Path, time::Duration};

use anyhow::Result;
use egui::{Color32, ColorImage};
use shared::{
    host::{Outcome, Skill},
    input::Controls,
    settings::Quality,
};

use super::{
    Environment, print_notices,
    sim::{ProgressLine, ticks_in},
};
use crate::{
    cli::args::{Shot, Subject},
    platform::window::{self, Backend, Size},
    render::{Detail, pictures},
    runtime::{any_game::AnyGame, keys, launch::LaunchOptions, notice::Notice},
    shell::{Launch, Shell},
};

/// The view runs for this long before the frame, so that its effects are in mid-air.
const VIEWED_SECONDS: f64 = 3.0;
/// Enough for everything that eases in to have arrived.
const SETTLING_SECONDS: f64 = 1.0;
const FRAMES_A_SECOND: f64 = 30.0;
/// The seconds between the frames of `--frames`, and how many go in a row.
const REEL_STEP: f64 = 0.1;
const REEL_ROW: usize = 8;

pub fn run(env: &Environment, args: &Shot) -> Result<()> {
    let is_staged = env.common.sets.iter().any(|(key, _)| key == "screen");
    let seconds = args.seconds.unwrap_or(if is_staged { 1.0 } else { 10.0 });
    let mut shell = env.plain_shell()?;
    if args.touch {
        shell.router.assume_touch();
    }
    match args.subject {
        Subject::Room => env.arrange_room(&mut shell)?,
        Subject::Game(game) => {
            let bot = args.bot.or((!is_staged).then_some(Skill::Good));
            let options = keys::launch_options(game, env.seed(), bot, &env.common.sets)?;
            shell.launch(Launch::new(game, Some(LaunchOptions { is_trial: true, ..options })))?;
            skip(&mut shell, game, seconds - VIEWED_SECONDS)?;
        }
    }
    let mut notices = shell.saves.take_notices();
    // With no profile named, nobody expects a save.
    notices.retain(|notice| env.common.profile.is_some() || !matches!(notice, Notice::Practice));
    print_notices(notices, &shell.bundles);

    let Size(width, height) = env.common.size.unwrap_or_default();
    let detail = Detail::full(env.common.quality.unwrap_or(Quality::High));
    window::with_backend(None, |backend| {
        backend.renderer.set_offscreen(Some([width, height]))?;
        let viewed = seconds.min(VIEWED_SECONDS);
        set_speed(&mut shell, 0.0);
        pass(backend, &mut shell, detail, SETTLING_SECONDS - viewed)?;
        set_speed(&mut shell, 1.0);
        pass(backend, &mut shell, detail, viewed)?;
        let mut frames = Vec::new();
        for _ in 0..args.frames {
            pass(backend, &mut shell, detail, if frames.is_empty() { 0.0 } else { REEL_STEP })?;
            backend.render()?;
            frames.push(backend.renderer.read_back()?);
        }
        pictures::write(&args.out, &in_rows(&frames))
    })?;
    shell.save_progress();
    Ok(shell.saves.flush()?)
}

fn in_rows(frames: &[ColorImage]) -> ColorImage {
    let ([width, height], across) = (frames[0].size, frames.len().min(REEL_ROW));
    let size = [width * across, height * frames.len().div_ceil(across)];
    let pixel = |index: usize| {
        let (x, y) = (index % size[0], index / size[0]);
        let frame = frames.get(y / height * across + x / width);
        frame.map_or(Color32::BLACK, |frame| frame[(x % width, y % height)])
    };
    ColorImage::new(size, (0..size[0] * size[1]).map(pixel).collect())
}

pub fn save_frame(backend: &mut Backend, file: &Path) -> Result<()> {
    backend.render()?;
    pictures::write(file, &backend.renderer.read_back()?)
}

/// Plays with no view. A match that ends sooner stays on its end screen.
fn skip(shell: &mut Shell, game: &dyn AnyGame, seconds: f64) -> Result<()> {
    let Some(playing) = shell.playing() else { return Ok(()) };
    let mut progress = ProgressLine::new("shot".to_owned(), game.info());
    let (session, ticks) = (&mut playing.session, ticks_in(seconds.max(0.0), game.info()));
    while session.ticks() < ticks && session.outcome() == Outcome::Unfinished {
        session.tick(&Controls::default())?;
        progress.show(session.ticks());
    }
    Ok(())
}

fn set_speed(shell: &mut Shell, speed: f64) {
    if let Some(playing) = shell.playing() {
        playing.launch.speed = speed;
    }
}

/// Runs frames without drawing them.
fn pass(backend: &mut Backend, shell: &mut Shell, detail: Detail, seconds: f64) -> Result<()> {
    let frames = (seconds * FRAMES_A_SECOND).ceil() as u32;
    for _ in 0..frames {
        // Rounded up, so that the last tick is not lost to a nanosecond.
        let nanos = (seconds * 1e9 / f64::from(frames)).ceil();
        backend.update(shell, Duration::from_nanos(nanos as u64), detail)?;
    }
    Ok(())
}
