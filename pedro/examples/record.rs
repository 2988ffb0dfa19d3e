//! Makes the recorded runs anew, after a change to a map or to the rules. It also says how far the
//! masher gets.
//!
//! `cargo run -p pedro --example record [WARD or WARD-ACT]...`

use std::{env, error::Error, fs, path::Path};

use pedro::{
    bot::{self, Aim, Bot},
    data::Act,
    game::{Game, Setup},
    map::{Map, MapFiles},
    meta::Progress,
    rules::Score,
};
use shared::{
    data::DataFiles,
    host::{Outcome, Skill},
};

const MASHER_TICKS: u32 = 180 * pedro::data::TICKS_PER_SECOND;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let asked: Vec<_> = env::args().skip(1).collect();
    let is_asked = |act: &Act| asked.iter().any(|start| act.to_string().starts_with(start));
    let mut failures = 0;
    for act in Act::all().filter(|act| asked.is_empty() || is_asked(act)) {
        // From the disk, so that an edited map needs no new build.
        let map = Map::open(&folder.join("levels").join(MapFiles::of_act(act).name()))?;
        map.report.error().map_or(Ok(()), |error| Err(error.to_string()))?;
        let setup = Setup { map: Some(map.files), ..Setup::of(Progress::default()) };
        let game = Game::new(&setup, &DataFiles::new(pedro::DATA))?;
        let aims = [(Aim::Exit, "exit"), (Aim::Hats, "hats")];
        for (aim, name) in aims.into_iter().take(1 + game.run().level.hats().min(1)) {
            let file = format!("runs/{act}-{name}.txt");
            match bot::solve(game.run().clone(), aim) {
                Ok((tape, end)) => {
                    let Score { best_combo, kills, .. } = end.score;
                    println!("{file}: {:.1} s, combo {best_combo}, {kills} felled", end.seconds());
                    fs::write(folder.join(file), tape.to_string())?;
                }
                Err(at) => {
                    println!("{file}: no way on from {at:.0}");
                    failures += 1;
                }
            }
        }
        mash(game);
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} runs did not finish").into()) }
}

fn mash(mut game: Game) {
    let mut masher = Bot::new(Skill::Masher, 0);
    while game.outcome() == Outcome::Unfinished && game.run().clock < MASHER_TICKS {
        game.step(&masher.input(&game));
    }
    let (run, outcome) = (game.run(), game.outcome());
    println!("  masher: {outcome:?} at {:.0} after {:.1} s", run.pedro.body.feet(), run.seconds());
}
