//! `cuarto` and `cuarto play`.

use anyhow::Result;

use super::{Home, close};
use crate::{
    cli::Play,
    net,
    recording::Recording,
    shell::{Shell, Visit},
    start::{Start, fresh_seed},
    window,
};

pub fn room(home: &Home) -> Result<()> {
    net::allow_internet();
    let sets = super::room_catalog().check(&home.common.sets)?;
    let mut shell = home.shell(sets.get("screen").is_some());
    home.arrange_room(&mut shell)?;
    shell.visit_solo()?;
    run(home, shell)
}

pub fn game(home: &Home, args: Play) -> Result<()> {
    net::allow_internet();
    let seed = home.common.seed.unwrap_or_else(fresh_seed);
    let start = Start::direct(args.game, seed, args.bot, &home.common.sets)?;
    // Better known now than after the match.
    args.record.as_deref().map_or(Ok(()), Recording::check_writable)?;
    let mut shell = home.shell(start.is_trial);
    shell.face(args.game);
    if shell.can_load(args.game) {
        let visit = Visit::new(args.game, Some(start));
        shell.visit(Visit { speed: args.speed, record: args.record, ..visit })?;
    }
    run(home, shell)
}

fn run(home: &Home, mut shell: Shell) -> Result<()> {
    let shown = window::run(&mut shell, home.common.size);
    let has_played = shell.playing().is_some_and(|playing| playing.session.ticks() > 0);
    match shown {
        Err(cause) if !has_played => Err(cause),
        shown => close(shell).and(shown),
    }
}
