//! `cuarto shot`.

use std::{path::Path, time::Duration};

use anyhow::Result;
use shared::{
    host::{Outcome, Skill},
    input::Controls,
    settings::Quality,
};

use super::{
    Home, close, print_notices,
    sim::{Progress, ticks_in},
};
use crate::{
    cabinet::Cabinet,
    cli::{Shot, Size, Subject},
    notice::Notice,
    pictures,
    shell::{Shell, Visit},
    start::Start,
    window::{self, Detail, Stage},
};

/// The view runs for this long before the frame, so that its effects are in mid-air.
const VIEWED_SECONDS: f64 = 3.0;
/// Enough for everything that eases in to have arrived.
const SETTLING_SECONDS: f64 = 1.0;
const FRAMES_A_SECOND: f64 = 30.0;

pub fn run(home: &Home, args: &Shot) -> Result<()> {
    let is_staged = home.common.sets.iter().any(|(key, _)| key == "screen");
    let seconds = args.seconds.unwrap_or(if is_staged { 1.0 } else { 10.0 });
    let mut shell = home.plain_shell()?;
    match args.subject {
        Subject::Room => home.arrange_room(&mut shell)?,
        Subject::Game(cabinet) => {
            let bot = args.bot.or((!is_staged).then_some(Skill::Good));
            let start = Start::direct(cabinet, home.seed(), bot, &home.common.sets)?;
            shell.visit(Visit::new(cabinet, Some(Start { is_trial: true, ..start })))?;
            skip(&mut shell, cabinet, seconds - VIEWED_SECONDS)?;
        }
    }
    let mut notices = shell.keeper.take_notices();
    // With no profile named, nobody expects a save.
    notices.retain(|notice| home.common.profile.is_some() || !matches!(notice, Notice::Practice));
    print_notices(notices, &shell.wording);

    let Size(width, height) = home.common.size.unwrap_or_default();
    let detail = Detail::full(home.common.quality.unwrap_or(Quality::High));
    window::with_stage(None, |stage| {
        stage.set_offscreen(Some([width, height]));
        let viewed = seconds.min(VIEWED_SECONDS);
        set_speed(&mut shell, 0.0);
        pass(stage, &mut shell, detail, SETTLING_SECONDS - viewed)?;
        set_speed(&mut shell, 1.0);
        pass(stage, &mut shell, detail, viewed)?;
        save_frame(stage, &args.out)
    })?;
    close(shell)
}

pub fn save_frame(stage: &mut Stage, file: &Path) -> Result<()> {
    stage.render()?;
    pictures::write(file, &stage.read_back()?)
}

/// Plays with no view. A match that ends sooner stays on its end screen.
fn skip(shell: &mut Shell, cabinet: &dyn Cabinet, seconds: f64) -> Result<()> {
    let Some(playing) = shell.playing() else { return Ok(()) };
    let mut progress = Progress::new("shot".to_owned(), cabinet.about());
    let (session, ticks) = (&mut playing.session, ticks_in(seconds.max(0.0), cabinet.about()));
    while session.ticks() < ticks && session.outcome() == Outcome::Unfinished {
        session.tick(&Controls::default())?;
        progress.show(session.ticks());
    }
    Ok(())
}

fn set_speed(shell: &mut Shell, speed: f64) {
    if let Some(playing) = shell.playing() {
        playing.visit.speed = speed;
    }
}

/// Runs frames without drawing them.
fn pass(stage: &mut Stage, shell: &mut Shell, detail: Detail, seconds: f64) -> Result<()> {
    let frames = (seconds * FRAMES_A_SECOND).ceil() as u32;
    for _ in 0..frames {
        // Rounded up, so that the last tick is not lost to a nanosecond.
        let nanos = (seconds * 1e9 / f64::from(frames)).ceil();
        stage.update(shell, Duration::from_nanos(nanos as u64), detail)?;
    }
    Ok(())
}
