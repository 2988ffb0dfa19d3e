//! The rules in a browser, against those of the desktop's program.

use std::{env, process::Command};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{cuarto::BINARY_VARIABLE, process::Run, web::player::Player};

const SECONDS: u32 = 90;

/// The good bot plays from the start, and from a later place.
pub fn are_the_desktops(player: &mut Player) -> Result<()> {
    let later = match player.game {
        "guardianes" => "mode=nights night=9",
        "pedro" => "level=5",
        "sangre" => "biome=abadia stage=3 class=cazador",
        "hielo" => "module=4",
        _ => "",
    };
    player.load()?;
    for (seed, sets) in [(1, ""), (2, later)] {
        let expected = on_the_desktop(player.game, seed, sets)?;
        let got = player.browser.evaluate(&format!("cuarto.sim({seed}, {SECONDS}, '{sets}')"))?;
        let is_same = |key: &&str| !got[key].is_null() && got[key] == expected[key];
        let are_same = ["hash", "ticks", "outcome"].iter().all(is_same);
        ensure!(are_same, "the desktop gives {expected}, and the page {got}");
        println!("        {} after {} ticks of seed {seed} {sets}", got["hash"], got["ticks"]);
    }
    Ok(())
}

fn on_the_desktop(game: &str, seed: u32, sets: &str) -> Result<Value> {
    let home = tempfile::tempdir()?;
    let mut sim = Command::new(env::var_os(BINARY_VARIABLE).context("no desktop program")?);
    sim.args(["sim", game, "--seed", &seed.to_string(), "--seconds", &SECONDS.to_string()]);
    sim.args(sets.split_whitespace().flat_map(|set| ["--set", set]));
    Ok(serde_json::from_str(&sim.arg("--data-dir").arg(home.path()).read()?)?)
}
