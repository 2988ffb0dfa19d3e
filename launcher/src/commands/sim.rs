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

use super::{Home, print_json, print_notices};
use crate::{
    cabinet::Cabinet, catalog::UsageError, cli::Sim, game::About, keeper::Keeper, net::Meeting,
    notice::Notice, session::Session, start::Start,
};

pub fn run(home: &Home, args: &Sim) -> Result<()> {
    let about = args.game.about();
    let mut first = Start::direct(args.game, home.seed(), Some(args.bot), &home.common.sets)?;
    let is_group = Meeting::of(&first.sets)?.is_wanted();
    ensure!(!is_group || args.runs == 1, UsageError("a group plays one run".to_owned()));
    first.player = home.common.profile.as_ref().map_or("Bot", ProfileName::as_str).to_owned();
    first.is_practice = home.common.profile.is_none();
    let ticks = ticks_in(args.seconds.unwrap_or(about.default_seconds.into()), about);
    let mut saves = Saves::open(home, args.game)?;
    for run in 0..args.runs {
        let start = Start { seed: first.seed.wrapping_add(run.into()), ..first.clone() };
        let mut session = saves.start(&start)?;
        if run == 0 && !start.is_practice && session.progress_to_save().is_none() {
            print_notices([Notice::Practice], &home.wording());
        }
        let mut progress = Progress::new(format!("run {} of {}", run + 1, args.runs), about);
        while session.ticks() < ticks && session.outcome() == Outcome::Unfinished {
            session.keep_pace()?;
            match session.tick(&Controls::default())? {
                Some(Request::Leave) => break,
                Some(Request::Save) => saves.keep(&*session),
                None => progress.show(session.ticks()),
            }
        }
        drop(progress);
        let parted = session.part();
        saves.keep(&*session);
        if let Some(file) = &args.record {
            session.recording()?.write(&numbered(file, run))?;
        }
        print_json(&session.report()?)?;
        saves.flush()?;
        parted?;
    }
    Ok(())
}

pub fn ticks_in(seconds: f64, game: &About) -> u64 {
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
struct Saves {
    cabinet: &'static dyn Cabinet,
    keeper: Option<Keeper>,
}

impl Saves {
    fn open(home: &Home, cabinet: &'static dyn Cabinet) -> Result<Self> {
        let Some(name) = &home.common.profile else { return Ok(Self { cabinet, keeper: None }) };
        let mut keeper = home.keeper(true);
        keeper.open(name)?;
        keeper.progress(cabinet)?;
        print_notices(keeper.take_notices(), &home.wording());
        Ok(Self { cabinet, keeper: Some(keeper) })
    }

    fn start(&mut self, start: &Start) -> Result<Box<dyn Session>> {
        match &mut self.keeper {
            Some(keeper) => self.cabinet.start(start, keeper.progress(self.cabinet)?),
            None => self.cabinet.start(start, &*self.cabinet.new_progress()),
        }
    }

    fn keep(&mut self, session: &dyn Session) {
        if let Some((keeper, progress)) = self.keeper.as_mut().zip(session.progress_to_save()) {
            keeper.save(self.cabinet, progress);
        }
    }

    fn flush(&mut self) -> Result<()> {
        Ok(self.keeper.as_mut().map_or(Ok(()), Keeper::flush)?)
    }
}

/// A line on a terminal's stderr, for work that takes long. It goes when this is dropped.
pub struct Progress {
    label: String,
    ticks_per_second: u64,
    /// `None` if stderr is not a terminal.
    last_shown: Option<Instant>,
    has_shown: bool,
}

impl Progress {
    const PERIOD: Duration = Duration::from_millis(500);

    pub fn new(label: String, game: &About) -> Self {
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

impl Drop for Progress {
    fn drop(&mut self) {
        if self.has_shown {
            eprint!("\r\x1b[K");
        }
    }
}
