//! `cuarto` and `cuarto play`.

use anyhow::Result;

use super::Environment;
use crate::{
    cli::args::Play,
    net,
    platform::window,
    runtime::{keys, launch::fresh_seed, recording::Recording},
    shell::Launch,
};

pub fn room(env: &Environment) -> Result<()> {
    net::allow_internet();
    let sets = super::room_catalog().check(&env.common.sets)?;
    let mut shell = env.shell(sets.get("screen").is_some());
    env.arrange_room(&mut shell)?;
    shell.launch_solo()?;
    window::run(shell, env.common.size).map(drop)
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
    window::run(shell, env.common.size).map(drop)
}
