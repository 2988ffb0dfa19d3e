//! `cuarto` and `cuarto play`.

use anyhow::Result;

use super::{Environment, close};
use crate::{
    cli::args::Play,
    net,
    platform::window,
    runtime::{keys, launch::fresh_seed, recording::Recording},
    shell::{Launch, Shell},
};

pub fn room(env: &Environment) -> Result<()> {
    net::allow_internet();
    let sets = super::room_catalog().check(&env.common.sets)?;
    let mut shell = env.shell(sets.get("screen").is_some());
    env.arrange_room(&mut shell)?;
    shell.launch_solo()?;
    run(env, shell)
}

pub fn game(env: &Environment, args: Play) -> Result<()> {
    net::allow_internet();
    let seed = env.common.seed.unwrap_or_else(fresh_seed);
    let options = keys::launch_options(args.game, seed, args.bot, &env.common.sets)?;
    // Better known now than after the match.
    args.record.as_deref().map_or(Ok(()), Recording::check_writable)?;
    let mut shell = env.shell(options.is_trial);
    shell.face(args.game);
    if shell.can_load(args.game) {
        let launch = Launch::new(args.game, Some(options));
        shell.launch(Launch { speed: args.speed, record: args.record, ..launch })?;
    }
    run(env, shell)
}

fn run(env: &Environment, mut shell: Shell) -> Result<()> {
    let shown = window::run(&mut shell, env.common.size);
    let has_played = shell.playing().is_some_and(|playing| playing.session.ticks() > 0);
    match shown {
        Err(cause) if !has_played => Err(cause),
        shown => close(shell).and(shown),
    }
}
