//! The command line: its arguments, and what each command does.

mod alert;
pub mod args;
mod bench;
mod play;
mod profile;
mod replay;
mod shot;
mod sim;
mod soak;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use serde::Serialize;
use shared::save::{Store, default_data_dir};

use crate::{
    cli::{
        alert::Alert,
        args::{Cli, Command, Common, Subject},
    },
    games,
    platform::{logging, window::NoGraphics},
    runtime::{
        catalog::{Catalog, UsageError, Values},
        crash, keys,
        notice::Notice,
    },
    shell::{ROOM_SCREENS, Shell},
    storage::{preferences::Preferences, saves::SaveService},
    ui::{messages::Message, texts::TextBundles},
};

/// The seed of a run that is meant to be repeated.
const DEFAULT_SEED: u64 = 1;

pub fn run(Cli { command, common }: Cli) -> Result<()> {
    let data_dir = common.data_dir.clone().or_else(default_data_dir);
    let data_dir = data_dir.context("there is no home folder for saves; give --data-dir")?;
    logging::log_to(&data_dir);
    crash::report_to(&data_dir, explain_crash);
    let env = Environment { common, data_dir };
    alert::set_lang(|| env.preferences(env.store()).0.lang());
    let outcome = match command {
        None => play::room(&env),
        Some(Command::Play(args)) => play::game(&env, args),
        Some(Command::Sim(args)) => sim::run(&env, &args),
        Some(Command::Replay(args)) => replay::run(&env, &args),
        Some(Command::Shot(args)) => shot::run(&env, &args),
        Some(Command::Bench(args)) => bench::run(&env, &args),
        Some(Command::Soak(args)) => soak::run(&env, &args),
        Some(Command::List { subject }) => list(&env, subject),
        #[cfg(feature = "pedro")]
        Some(Command::Map { file }) => {
            env.refuse_sets()?;
            let (preferences, _) = env.preferences(env.store());
            games::pedro::check_map(&file, preferences.lang(), print_json)
        }
        Some(Command::Profile(command)) => profile::run(&env, &command),
    };
    outcome.map_err(|error| {
        let bundles = TextBundles::new(env.preferences(env.store()).0.lang());
        bundles.explain(&error).map_or(error, anyhow::Error::msg)
    })
}

pub fn explain(error: &anyhow::Error) -> ExitCode {
    // Whoever read the output, such as `head`, has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let cause = format!("{error:#}").lines().map(str::trim).collect::<Vec<_>>().join(" ");
    eprintln!("cuarto: {cause}");
    if error.is::<UsageError>() {
        Alert::BadArguments.show(&cause);
        return ExitCode::from(2);
    }
    if error.is::<NoGraphics>() {
        Alert::NoGraphics.show("");
    } else {
        Alert::Failed.show(&cause);
    }
    ExitCode::FAILURE
}

/// A terminal has been told already.
pub fn explain_crash() {
    Alert::Crashed.show(crash::detail().unwrap_or_default());
}

/// The common flags, and the folder that they lead to.
struct Environment {
    common: Common,
    data_dir: PathBuf,
}

impl Environment {
    fn store(&self) -> Store {
        Store::on_disk(self.data_dir.clone()).with_games(games::codecs())
    }

    fn seed(&self) -> u64 {
        self.common.seed.unwrap_or(DEFAULT_SEED)
    }

    /// For a command that takes no `--set` key.
    fn refuse_sets(&self) -> Result<()> {
        Catalog::default().check(&self.common.sets)?;
        Ok(())
    }

    fn preferences(&self, store: Store) -> (Preferences, Option<Notice>) {
        let (mut preferences, notice) = Preferences::load(store);
        preferences.forced_lang = self.common.lang;
        preferences.forced_quality = self.common.quality;
        (preferences, notice)
    }

    fn bundles(&self) -> TextBundles {
        TextBundles::new(self.preferences(self.store()).0.lang())
    }

    /// A trial keeps its saves in memory, unless a profile is named.
    fn saves(&self, is_trial: bool) -> SaveService {
        let is_kept = !is_trial || self.common.profile.is_some();
        SaveService::new(if is_kept { self.store() } else { Store::in_memory() })
    }

    /// For a person: with their settings, and any trouble shown in the window.
    fn shell(&self, is_trial: bool) -> Shell {
        let (preferences, notice) = self.preferences(self.store());
        let remembers_profile = !is_trial && self.common.profile.is_none();
        let mut shell = Shell::new(preferences, self.saves(is_trial), remembers_profile);
        shell.is_practice = is_trial && self.common.profile.is_none();
        shell.open_profile(self.common.profile.clone());
        shell.saves.add_notices(notice);
        shell
    }

    /// For a picture or a measurement, which the player's settings must not change.
    fn plain_shell(&self) -> Result<Shell> {
        let (preferences, _) = self.preferences(Store::in_memory());
        let mut shell = Shell::new(preferences, self.saves(true), false);
        shell.is_practice = self.common.profile.is_none();
        let usual = shell.saves.usual(None, &shell.bundles.texts);
        shell.saves.open(self.common.profile.as_ref().unwrap_or(&usual))?;
        Ok(shell)
    }

    /// Applies the room's `--set` keys.
    fn arrange_room(&self, shell: &mut Shell) -> Result<()> {
        let sets = room_catalog().check(&self.common.sets)?;
        if let Some(game) = sets.get("cabinet").and_then(games::find) {
            shell.face(game);
        }
        shell.is_practice |= sets.get("screen").is_some();
        shell.open_screen(sets.get("screen").unwrap_or("room"));
        Ok(())
    }
}

fn room_catalog() -> Catalog {
    let mut catalog = Catalog::default();
    catalog.content.insert("games", games::ids().map(str::to_owned).collect());
    catalog.keys.insert("cabinet", Values::one_of(games::ids()));
    catalog.keys.insert("screen", Values::one_of(ROOM_SCREENS));
    catalog
}

fn list(env: &Environment, subject: Subject) -> Result<()> {
    let catalog = match subject {
        Subject::Room => room_catalog(),
        Subject::Game(game) => keys::catalog(game, &env.common.sets)?.0,
    };
    catalog.check(&env.common.sets)?;
    print_json(&catalog.to_json())
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// With no window to show them in.
fn print_notices(notices: impl IntoIterator<Item = Notice>, bundles: &TextBundles) {
    for notice in notices {
        let message = Message::of(&notice, bundles);
        eprintln!("cuarto: {}", format!("{} {}", message.text, message.detail).trim_end());
    }
}
