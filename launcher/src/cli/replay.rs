//! `cuarto replay`.

use anyhow::{Context, Result, ensure};
use shared::input::Controls;

use super::{Environment, print_json, sim::ProgressLine};
use crate::{
    cli::args::Replay,
    games,
    platform::window,
    runtime::{recording::Recording, session::Session},
    shell::Launch,
};

pub fn run(env: &Environment, args: &Replay) -> Result<()> {
    env.refuse_sets()?;
    let recording = Recording::read(&args.file)?;
    let (id, expected) = (recording.header.game.clone(), recording.end_hash);
    let game = games::find(&id)
        .with_context(|| format!("the recording is of {id:?}, which this program lacks"))?;
    let mut session = game.replay(recording).with_context(|| args.file.display().to_string())?;

    if args.watch {
        let mut shell = env.shell(true);
        shell.enter(Launch::new(game, None), session);
        let mut shell = window::run(shell, env.common.size)?;
        // Whoever stops watching early gets no verdict.
        let watched = shell.playing().filter(|playing| playing.session.is_over());
        return watched.map_or(Ok(()), |playing| judge(&*playing.session, expected));
    }
    let mut progress = ProgressLine::new("replay".to_owned(), game.info());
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
