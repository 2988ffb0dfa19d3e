//! How a game is to start, from the command line or from the room.

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use shared::{
    data::{DataFiles, DataOverrides},
    host::{Entry, Skill},
    save::{ProfileName, SaveFormat},
};
use web_time::{SystemTime, UNIX_EPOCH};

use crate::{
    cabinet::Cabinet,
    catalog::{Catalog, Sets, Values},
    game::{Game, Launch},
    menus, watch,
};

/// Whether a run's progress goes to the profile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    On,
    Off,
}

#[derive(Clone)]
pub struct Start {
    pub seed: u64,
    pub entry: Entry,
    pub bot: Option<Skill>,
    pub sets: Sets,
    pub overrides: DataOverrides,
    /// A trial may skip locks, and saves only to a profile that the command line names.
    pub is_trial: bool,
    /// Whether it is practice whatever its keys say, as when there is no profile to save to.
    pub is_practice: bool,
    /// The profile's name, for a group to call the player by.
    pub player: String,
    /// The text of the other profiles' saves in this game.
    pub other_saves: Vec<(ProfileName, String)>,
}

impl Start {
    /// Noon of 7 January 2026, in UTC.
    pub const TRIAL_DATE: i64 = 1_767_787_200;

    pub fn from_room() -> Self {
        Self {
            seed: fresh_seed(),
            entry: Entry::Title,
            bot: None,
            sets: Sets::default(),
            overrides: DataOverrides::default(),
            is_trial: false,
            is_practice: false,
            player: String::new(),
            other_saves: Vec::new(),
        }
    }

    /// Straight into play, with `--set` pairs that are yet to be checked.
    pub fn direct(
        cabinet: &dyn Cabinet,
        seed: u64,
        bot: Option<Skill>,
        pairs: &[(String, String)],
    ) -> Result<Self> {
        let (catalog, overrides) = catalog(cabinet, pairs)?;
        let sets = catalog.check(pairs)?;
        let is_trial = bot.is_some() || sets.get("screen").or(sets.get("unlock")).is_some();
        Ok(Self { seed, entry: Entry::Play, bot, sets, overrides, is_trial, ..Self::from_room() })
    }

    /// Sets a game up. This alone decides whether a run is honest play, and so may be saved: it is
    /// if the game's menus could have started it, with every lock in force.
    pub fn set_up<G: Game>(&self, progress: &G::Progress) -> Result<(G::Setup, Saving)> {
        let data = DataFiles::new(G::ABOUT.data).with_overrides(self.overrides.clone());
        let set_up = |may_skip_locks| {
            let launch = Launch {
                seed: self.seed,
                entry: self.entry,
                progress: progress.clone(),
                sets: self.sets.clone(),
                may_skip_locks,
                now: self.now(),
                neighbours: self.neighbours(),
            };
            G::setup(launch, &data)
        };
        if !self.is_practice && self.sets.keys().all(|key| G::is_menu_choice(key, &self.sets)) {
            match set_up(false) {
                Ok(setup) => return Ok((setup, Saving::On)),
                Err(locked) if !self.is_trial => return Err(locked),
                Err(_) => {}
            }
        }
        Ok((set_up(self.is_trial)?, Saving::Off))
    }

    pub fn now(&self) -> i64 {
        if self.is_trial { Self::TRIAL_DATE } else { since_1970().as_secs() as i64 }
    }

    /// A save that does not open is left out: it is reported when its own profile is played.
    fn neighbours<P: SaveFormat>(&self) -> Vec<(String, P)> {
        let open = |(name, text): &(ProfileName, String)| {
            Some((name.to_string(), P::from_save_text(text).ok()?))
        };
        self.other_saves.iter().filter_map(open).collect()
    }

    pub fn screen(&self) -> Option<&str> {
        self.sets.get("screen")
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        self.sets.get("data").map(PathBuf::from)
    }
}

/// The game's catalog with the launcher's keys. It depends on `--set data`, which is read here.
pub fn catalog(
    cabinet: &dyn Cabinet,
    pairs: &[(String, String)],
) -> Result<(Catalog, DataOverrides)> {
    let about = cabinet.about();
    let overrides = match pairs.iter().rfind(|(key, _)| key == "data") {
        Some((_, folder)) => watch::read_overrides(folder.as_ref(), about.data)?,
        None => DataOverrides::default(),
    };
    let data = DataFiles::new(about.data).with_overrides(overrides.clone());
    let mut catalog = cabinet.catalog(&data)?;
    let menus = menus::GAME_SCREENS.iter().filter(|menu| !about.screens.contains(menu));
    catalog.keys.insert("screen", Values::one_of(about.screens.iter().chain(menus)));
    catalog.keys.insert("data", Values::Free("DIR"));
    Ok((catalog, overrides))
}

/// Short enough to be read out, and exact in JSON.
pub fn fresh_seed() -> u64 {
    since_1970().as_micros() as u64 % 1_000_000_000
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
