//! `cuarto sim`.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use shared::{
    host::{Outcome, Request},
    input::Controls,
    save::ProfileName,
};

use super::{Environment, print_json, print_notices};
use crate::{
    cli::args::Sim,
    runtime::{
        any_game::AnyGame, catalog::UsageError, game::GameInfo, keys, launch::LaunchOptions,
        notice::Notice, session::Session,
    },
    storage::saves::SaveService,
};

pub fn run(env: &Environment, args: &Sim) -> Result<()> {
    let info = args.game.info();
    let mut first = keys::launch_options(args.game, env.seed(), Some(args.bot), &env.common.sets)?;
    let is_group = ["host", "join"].iter().any(|key| first.sets.get(key).is_some());
    ensure!(!is_group || args.runs == 1, UsageError("a group plays one run".to_owned()));
    first.player = env.common.profile.as_ref().map_or("Bot", ProfileName::as_str).to_owned();
    first.is_practice = env.common.profile.is_none();
    let ticks = ticks_in(args.seconds.unwrap_or(info.default_seconds.into()), info);
    let mut profile = RunProfile::open(env, args.game)?;
    for run in 0..args.runs {
        let options = LaunchOptions { seed: first.seed.wrapping_add(run.into()), ..first.clone() };
        let mut session = profile.start(&options)?;
        if run == 0 && !options.is_practice && session.progress_to_save().is_none() {
            print_notices([Notice::Practice], &env.bundles());
        }
        let mut progress = ProgressLine::new(format!("run {} of {}", run + 1, args.runs), info);
        while session.ticks() < ticks && session.outcome() == Outcome::Unfinished {
            while session.wait_for_peers()? == Some(Request::Save) {
                profile.keep(&*session);
                profile.flush()?;
            }
            match session.tick(&Controls::default())? {
                Some(Request::Leave) => break,
                Some(Request::Save) => profile.keep(&*session),
                None => progress.show(session.ticks()),
            }
        }
        drop(progress);
        let parted = session.finish();
        profile.keep(&*session);
        if let Some(file) = &args.record {
            session.recording()?.write(&numbered(file, run))?;
        }
        print_json(&session.report()?)?;
        profile.flush()?;
        parted?;
    }
    Ok(())
}

pub fn ticks_in(seconds: f64, game: &GameInfo) -> u64 {
    (seconds * f64::from(game.ticks_per_second)).round() as u64
}

/// `night.replay`, then `night-1.replay`.
fn numbered(file: &Path, run: u32) -> PathBuf {
    if run == 0 {
        return file.to_owned();
    }
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{run}"));
    file.with_file_name(name).with_added_extension(file.extension().unwrap_or_default())
}

/// The profile of `--profile`. With none, every run starts as a new player's would.
struct RunProfile {
    game: &'static dyn AnyGame,
    saves: Option<SaveService>,
}

impl RunProfile {
    fn open(env: &Environment, game: &'static dyn AnyGame) -> Result<Self> {
        let Some(name) = &env.common.profile else { return Ok(Self { game, saves: None }) };
        let mut saves = env.saves(true);
        saves.open(name)?;
        saves.progress(game)?;
        print_notices(saves.take_notices(), &env.bundles());
        Ok(Self { game, saves: Some(saves) })
    }

    fn start(&mut self, options: &LaunchOptions) -> Result<Box<dyn Session>> {
        match &mut self.saves {
            Some(saves) => self.game.start(options, saves.progress(self.game)?),
            None => self.game.start(options, &*self.game.new_progress()),
        }
    }

    fn keep(&mut self, session: &dyn Session) {
        if let Some((saves, progress)) = self.saves.as_mut().zip(session.progress_to_save()) {
            saves.save(self.game, progress);
        }
    }

    fn flush(&mut self) -> Result<()> {
        Ok(self.saves.as_mut().map_or(Ok(()), SaveService::flush)?)
    }
}

/// A line on a terminal's stderr, for work that takes long. It goes when this is dropped.
pub struct ProgressLine {
    label: String,
    ticks_per_second: u64,
    /// `None` if stderr is not a terminal.
    last_shown: Option<Instant>,
    has_shown: bool,
}

impl ProgressLine {
    const PERIOD: Duration = Duration::from_millis(500);

    pub fn new(label: String, game: &GameInfo) -> Self {
        Self {
            label,
            ticks_per_second: game.ticks_per_second.into(),
            last_shown: io::stderr().is_terminal().then(Instant::now),
            has_shown: false,
        }
    }

    pub fn show(&mut self, ticks: u64) {
        if ticks.is_multiple_of(self.ticks_per_second)
            && self.last_shown.is_some_and(|shown| shown.elapsed() >= Self::PERIOD)
        {
            let seconds = ticks / self.ticks_per_second;
            eprint!("\r{}: {}:{:02} of game time", self.label, seconds / 60, seconds % 60);
            (self.last_shown, self.has_shown) = (Some(Instant::now()), true);
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.has_shown {
            eprint!("\r\x1b[K");
        }
    }
}
