//! Plays a game with the good bot and prints a line for each module, with no engine.
//!
//! `cargo run -p hielo --example pace -- [seed=N] [module=N] [free=N] [handicap=NAME] [data=DIR] [saves=DIR]`
//! With `module` it plays only that one. `saves` writes the saves that the far screens start from.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use hielo::{
    bot::Bot,
    data::{Data, FreePool},
    fixtures::Recorder,
    game::{Game, Handicap, Setup},
    pool::TICKS_PER_SECOND,
};
use shared::{
    data::{DataFiles, DataOverrides},
    host::{Outcome, Skill},
};

const MOST_TICKS: u64 = 5 * 3600 * TICKS_PER_SECOND as u64;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let keys: BTreeMap<_, _> = words.iter().filter_map(|word| word.split_once('=')).collect();
    let number = |key| keys.get(key).map(|text| text.parse::<u64>()).transpose();
    let mut overrides = DataOverrides::default();
    for (folder, (name, _)) in keys.get("data").into_iter().cycle().zip(hielo::DATA) {
        overrides.0.insert((*name).to_owned(), fs::read_to_string(Path::new(folder).join(name))?);
    }
    let data = Data::load(&DataFiles::new(hielo::DATA).with_overrides(overrides))?;
    let setup = Setup {
        skip_modules: number("module")?.map(|module| module.saturating_sub(1) as usize),
        free_pool: number("free")?.map(FreePool::Numbered),
        handicap: keys.get("handicap").and_then(|name| Handicap::named(name)),
        ..Setup::new(number("seed")?.unwrap_or(0))
    };
    let (mut game, mut bot) = (Game::new(&setup, data)?, Bot::new(Skill::Good, setup.seed));
    let mut recorder = Recorder::default();
    let mut done = game.world().modules_done();
    while game.outcome() == Outcome::Unfinished && game.world().ticks < MOST_TICKS {
        game.step(&bot.input(&game));
        if let Some(folder) = keys.get("saves") {
            for (name, text) in recorder.watch(&game)? {
                fs::write(Path::new(folder).join(name), text)?;
            }
        }
        if std::mem::replace(&mut done, game.world().modules_done()) < done {
            let stats = game.world().stats();
            let seconds = stats.module_seconds[done - 1];
            println!(
                "module {done}: {seconds} s, {} trips, {} upgrades",
                stats.trips, stats.upgrades
            );
            if setup.skip_modules.is_some() {
                break;
            }
        }
    }
    if let Some(run) = game.free_run() {
        println!("{:?}", game.data().recipe(run.pool));
    }
    let seconds = game.world().ticks / u64::from(TICKS_PER_SECOND);
    println!("{:?} after {seconds} s: {:?}", game.outcome(), game.world().stats());
    Ok(())
}
