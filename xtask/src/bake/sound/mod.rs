//! Synthesises the effects and music of a `.sound` file; `docs/maintainers/sound.md` describes the language.

mod audio;
mod curve;
mod effect;
mod files;
mod filter;
mod harmony;
mod layer;
mod master;
mod mixer;
mod oscillator;
mod phrase;
mod score;
mod script;
mod space;
mod synth;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, ensure};
use effect::Effect;
use layer::{Instrument, Instruments};
use master::{Purpose, Report};
use score::Score;
use script::Statement;
use std::path::Path;

/// Bakes the source `name` in the folder `art` to the names and bytes of its files.
pub fn bake(art: &Path, name: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let mut outputs = Vec::new();
    for piece in read_pieces(&script::read(art, name)?)? {
        let file = format!("{}.{}", piece.name, piece.purpose().extension());
        let (bytes, report) = piece.bake().with_context(|| format!("{}: {file}", piece.place))?;
        println!("  {file:<22}{report}");
        outputs.push((file, bytes));
    }
    Ok(outputs)
}

/// What becomes one file.
struct Piece {
    name: String,
    place: script::Place,
    /// Decibels above the usual loudness for its purpose.
    level: f32,
    body: Body,
}

enum Body {
    Effect(Effect),
    Music(Score),
}

impl Piece {
    fn purpose(&self) -> Purpose {
        match &self.body {
            Body::Effect(effect) if effect.loops() => Purpose::Loop,
            Body::Effect(_) => Purpose::Effect,
            Body::Music(_) => Purpose::Music,
        }
    }

    fn bake(&self) -> Result<(Vec<u8>, Report)> {
        // Seeded by name, so that editing one piece leaves its neighbours' bytes alone.
        let seed = xxhash_rust::xxh3::xxh3_64(self.name.as_bytes());
        let mut audio = match &self.body {
            Body::Effect(effect) => effect.render(seed),
            Body::Music(score) => mixer::render(score, seed)?,
        };
        let purpose = self.purpose();
        master::level(&mut audio, purpose, self.level)?;
        let (bytes, decoded) = files::encode(&audio, purpose)?;
        Ok((bytes, master::inspect(&decoded, purpose)?))
    }
}

fn read_pieces(statements: &[Statement]) -> Result<Vec<Piece>> {
    let mut instruments = Instruments::new();
    let mut pieces = Vec::new();
    for statement in statements {
        statement.read_block(|args| {
            let keyword = statement.keyword.as_str();
            ensure!(
                ["instrument", "sound", "music"].contains(&keyword),
                "expected `instrument`, `sound`, `music` or `include`, not `{keyword}`"
            );
            let name = args.word("a name")?.to_owned();
            if keyword == "instrument" {
                ensure!(!instruments.contains_key(&name), "`{name}` is defined twice");
                instruments.insert(name, Instrument::read(&statement.children)?.into());
                return Ok(());
            }
            let level = args.number("level", -40.0..=6.0)?.unwrap_or(0.0);
            let body = match keyword {
                "sound" => Body::Effect(Effect::read(args, &statement.children, &instruments)?),
                _ => Body::Music(Score::read(args, &statement.children, &instruments)?),
            };
            pieces.push(Piece { name, place: statement.place.clone(), level, body });
            Ok(())
        })?;
    }
    Ok(pieces)
}
