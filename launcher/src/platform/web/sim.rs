//! `cuarto sim` in a page, to check that the rules play there as on a desktop.

use anyhow::{Context, Result};
use shared::{
    host::{Outcome, Request, Skill},
    input::Controls,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{games, runtime::keys};

/// The line of `cuarto sim GAME --seed SEED --seconds SECONDS`. `sets` is `KEY=VALUE` pairs with
/// spaces between. It touches neither the saves nor the game on the screen.
#[wasm_bindgen]
pub fn sim(seed: u32, seconds: u32, sets: &str) -> Result<String, String> {
    run(seed, seconds, sets).map_err(|cause| format!("{cause:#}"))
}

fn run(seed: u32, seconds: u32, sets: &str) -> Result<String> {
    let game = games::solo().context("a page's program holds exactly one game")?;
    let pair = |set: &str| {
        let (key, value) = set.split_once('=').with_context(|| format!("{set} has no value"))?;
        Ok((key.to_owned(), value.to_owned()))
    };
    let pairs = sets.split_whitespace().map(pair).collect::<Result<Vec<_>>>()?;
    let mut options = keys::launch_options(game, seed.into(), Some(Skill::Good), &pairs)?;
    (options.player, options.is_practice) = ("Bot".to_owned(), true);
    let mut session = game.start(&options, &*game.new_progress())?;
    let ticks = u64::from(seconds) * u64::from(game.info().ticks_per_second);
    while session.ticks() < ticks && session.outcome() == Outcome::Unfinished {
        if session.tick(&Controls::default())? == Some(Request::Leave) {
            break;
        }
    }
    session.finish()?;
    Ok(serde_json::to_string(&session.report()?)?)
}
