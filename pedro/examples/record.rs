//! Makes the recorded runs anew, after a change to a level or to the rules.
//!
//! `cargo run -p pedro --example record [LEVEL]...`

use std::{env, error::Error, fs, path::Path, sync::Arc};

use pedro::{
    bot::{self, Aim},
    data::{Tuning, Ward},
    map::MapFiles,
    rules::{Run, Status},
};
use shared::data::DataFiles;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tuning = Arc::new(Tuning::load(&DataFiles::new(pedro::DATA))?);
    let asked: Vec<u8> = env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let mut failures = 0;
    for ward in Ward::all().filter(|ward| asked.is_empty() || asked.contains(&ward.number())) {
        let map = MapFiles::of_ward(ward);
        let start = Run::new(Arc::new(map.level()?), tuning.clone());
        for (aim, name) in [(Aim::Exit, "exit"), (Aim::Hats, "hats")] {
            let (tape, end) = bot::solve(start.clone(), aim, 180.0);
            let file = format!("runs/{}-{name}.txt", ward.number());
            let (status, at) = (end.status, end.pedro.body.feet());
            println!("{file}: {status:?} at {at:.0} after {:.1} s, {:?}", end.seconds(), end.score);
            if status == Status::Finished {
                fs::write(folder.join(file), tape.to_string())?;
            } else {
                failures += 1;
            }
        }
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} runs did not finish").into()) }
}
