//! The bot's long runs, without the engine. `cargo xtask balance` and `career` call it.
//!
//! ```text
//! balance [data=DIR] runs 'seed=1 bot=good class=bruja' ...   a line of JSON for each
//! balance [data=DIR] weapons                                  a line of JSON for each weapon
//! balance [data=DIR] list                                     the ids that xtask needs
//! balance [data=DIR] career 'seed=1 bot=good hours=100'       a report
//! ```

mod career;
mod runs;
mod weapons;

use std::{error::Error, fs, io::Write, path::Path, process::ExitCode, sync::Arc};

use sangre::{data::Data, game::content};
use serde::Serialize;
use serde_json::{Value, json};
use shared::data::{DataFiles, DataOverrides};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    perform(&words).unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn perform(words: &[String]) -> Result<ExitCode> {
    let folder = words.first().and_then(|word| word.strip_prefix("data="));
    let data = load(folder.map(Path::new))?;
    let done = match &words[usize::from(folder.is_some())..] {
        [task, runs @ ..] if task == "runs" => {
            runs.iter().try_for_each(|order| print(&runs::play(&data, order)?))
        }
        [task] if task == "weapons" => {
            data.weapons.iter().try_for_each(|(id, _)| print(&weapons::try_out(&data, id)?))
        }
        [task] if task == "list" => print(&list(&data)),
        [task, order] if task == "career" => {
            return Ok(ExitCode::from(u8::from(!career::play(&data, order)?)));
        }
        _ => Err("the tasks are runs, weapons, list and career".into()),
    };
    done.map(|()| ExitCode::SUCCESS)
}

/// The built-in data, with the files of a folder in place of theirs.
fn load(folder: Option<&Path>) -> Result<Arc<Data>> {
    let mut overrides = DataOverrides::default();
    if let Some(folder) = folder {
        for &(name, _) in sangre::DATA.iter().filter(|file| folder.join(file.0).exists()) {
            overrides.0.insert(name.to_owned(), fs::read_to_string(folder.join(name))?);
        }
        if overrides.0.is_empty() {
            return Err(format!("{} holds none of the game's data files", folder.display()).into());
        }
    }
    Ok(Data::load(&DataFiles::new(sangre::DATA).with_overrides(overrides))?)
}

fn list(data: &Data) -> Value {
    let classes = data.classes.rows().iter().map(|class| {
        json!({"id": class.id, "specs": Vec::from_iter(class.specs.iter().map(|spec| &spec.id))})
    });
    let objectives = content(data).into_iter().find(|list| list.0 == "objectives");
    json!({
        "classes": Vec::from_iter(classes),
        "biomes": data.biomes.names(),
        "objectives": objectives.map(|list| list.1),
    })
}

fn print(line: &impl Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(line)?)?)
}
