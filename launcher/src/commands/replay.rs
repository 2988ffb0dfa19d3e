//! `cuarto replay`.

use anyhow::{Context, Result, ensure};
use shared::input::Controls;

use super::{Home, print_json, sim::Progress};
use crate::{cli::Replay, games, recording::Recording, session::Session, shell::Visit, window};

pub fn run(home: &Home, args: &Replay) -> Result<()> {
    home.refuse_sets()?;
    let recording = Recording::read(&args.file)?;
    let (game, expected) = (recording.header.game.clone(), recording.end_hash);
    let cabinet = games::find(&game)
        .with_context(|| format!("the recording is of {game:?}, which this program lacks"))?;
    let mut session = cabinet.replay(recording).with_context(|| args.file.display().to_string())?;

    if args.watch {
        let mut shell = home.shell(true);
        shell.enter(Visit::new(cabinet, None), session);
        window::run(&mut shell, home.common.size)?;
        // Whoever stops watching early gets no verdict.
        let watched = shell.playing().filter(|playing| playing.session.is_over());
        return watched.map_or(Ok(()), |playing| judge(&*playing.session, expected));
    }
    let mut progress = Progress::new("replay".to_owned(), cabinet.about());
    while !session.is_over() {
        session.tick(&Controls::default())?;
        progress.show(session.ticks());
    }
    drop(progress);
    judge(&*session, expected)
}

fn judge(session: &dyn Session, expected: Option<u64>) -> Result<()> {
    print_json(&session.report()?)?;
    let (hash, expected) = (session.hash()?, expected.unwrap_or(session.hash()?));
    ensure!(hash == expected, "the replay ends in state {hash:016x}, and not in {expected:016x}");
    Ok(())
}
