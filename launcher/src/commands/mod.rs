//! What each command does.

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
};

use anyhow::{Context, Result};
use serde::Serialize;
use shared::save::{Store, default_data_dir};

use crate::{
    catalog::{Catalog, Values},
    cli::{Cli, Command, Common, Subject},
    crash, games,
    keeper::Keeper,
    logging,
    notice::Notice,
    preferences::Preferences,
    shell::{ROOM_SCREENS, Shell},
    start,
    wording::Wording,
};

/// The seed of a run that is meant to be repeated.
const DEFAULT_SEED: u64 = 1;

pub fn run(Cli { command, common }: Cli) -> Result<()> {
    let data_dir = common.data_dir.clone().or_else(default_data_dir);
    let data_dir = data_dir.context("there is no home folder for saves; give --data-dir")?;
    logging::log_to(&data_dir);
    crash::report_to(&data_dir);
    let home = Home { common, data_dir };
    let outcome = match command {
        None => play::room(&home),
        Some(Command::Play(args)) => play::game(&home, args),
        Some(Command::Sim(args)) => sim::run(&home, &args),
        Some(Command::Replay(args)) => replay::run(&home, &args),
        Some(Command::Shot(args)) => shot::run(&home, &args),
        Some(Command::Bench(args)) => bench::run(&home, &args),
        Some(Command::Soak(args)) => soak::run(&home, &args),
        Some(Command::List { subject }) => list(&home, subject),
        #[cfg(feature = "pedro")]
        Some(Command::Map { file }) => {
            home.refuse_sets()?;
            let (preferences, _) = home.preferences(home.store());
            games::pedro::check_map(&file, preferences.lang(), print_json)
        }
        Some(Command::Profile(command)) => profile::run(&home, &command),
    };
    outcome.map_err(|error| {
        let wording = Wording::new(home.preferences(home.store()).0.lang());
        wording.explain(&error).map_or(error, anyhow::Error::msg)
    })
}

/// The common flags, and the folder that they lead to.
struct Home {
    common: Common,
    data_dir: PathBuf,
}

impl Home {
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

    fn wording(&self) -> Wording {
        Wording::new(self.preferences(self.store()).0.lang())
    }

    /// A trial keeps its saves in memory, unless a profile is named.
    fn keeper(&self, is_trial: bool) -> Keeper {
        let is_kept = !is_trial || self.common.profile.is_some();
        Keeper::new(if is_kept { self.store() } else { Store::in_memory() })
    }

    /// For a person: with their settings, and any trouble shown in the window.
    fn shell(&self, is_trial: bool) -> Shell {
        let (preferences, notice) = self.preferences(self.store());
        let remembers_profile = !is_trial && self.common.profile.is_none();
        let mut shell = Shell::new(preferences, self.keeper(is_trial), remembers_profile);
        shell.is_practice = is_trial && self.common.profile.is_none();
        shell.open_profile(self.common.profile.clone());
        shell.keeper.add_notices(notice);
        shell
    }

    /// For a picture or a measurement, which the player's settings must not change.
    fn plain_shell(&self) -> Result<Shell> {
        let (preferences, _) = self.preferences(Store::in_memory());
        let mut shell = Shell::new(preferences, self.keeper(true), false);
        shell.is_practice = self.common.profile.is_none();
        let usual = shell.keeper.usual(None, &shell.wording.texts);
        shell.keeper.open(self.common.profile.as_ref().unwrap_or(&usual))?;
        Ok(shell)
    }

    /// Applies the room's `--set` keys.
    fn arrange_room(&self, shell: &mut Shell) -> Result<()> {
        let sets = room_catalog().check(&self.common.sets)?;
        if let Some(cabinet) = sets.get("cabinet").and_then(games::find) {
            shell.face(cabinet);
        }
        shell.is_practice |= sets.get("screen").is_some();
        shell.stage(sets.get("screen").unwrap_or("room"));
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

fn list(home: &Home, subject: Subject) -> Result<()> {
    let catalog = match subject {
        Subject::Room => room_catalog(),
        Subject::Game(cabinet) => start::catalog(cabinet, &home.common.sets)?.0,
    };
    catalog.check(&home.common.sets)?;
    print_json(&catalog.to_json())
}

fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// With no window to show them in.
fn print_notices(notices: impl IntoIterator<Item = Notice>, wording: &Wording) {
    for notice in notices {
        let message = notice.message(wording);
        eprintln!("cuarto: {}", format!("{} {}", message.text, message.detail).trim_end());
    }
}

/// The last save of a shell that is about to end.
fn close(mut shell: Shell) -> Result<()> {
    let recorded = shell.playing().map_or(Ok(()), |playing| playing.write_recording());
    // Quitting from a menu has saved, or the player has agreed to go without.
    if !shell.has_quit() {
        shell.keep_progress();
        shell.keeper.flush()?;
    }
    recorded
}
