//! How a game is to start, from the command line or from the room.

use std::{path::PathBuf, time::Duration};

use shared::{
    data::DataOverrides,
    host::{Entry, Skill},
    save::{ProfileName, SaveFormat},
};
use web_time::{SystemTime, UNIX_EPOCH};

use super::catalog::Sets;

#[derive(Clone)]
pub struct LaunchOptions {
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
    /// Where the profiles are kept, if that is a folder on the disk.
    pub data_dir: Option<PathBuf>,
    #[cfg_attr(not(feature = "sangre"), allow(dead_code, reason = "only Sangre reads a link"))]
    pub page: Option<Page>,
}

/// What a browser has in place of a command line.
#[derive(Clone)]
#[cfg_attr(not(feature = "sangre"), allow(dead_code, reason = "no other game is joined by a link"))]
pub struct Page {
    /// The address of the site's front page.
    pub site: String,
    /// What followed `#` in the address.
    pub fragment: String,
    pub is_reloaded: bool,
}

impl LaunchOptions {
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
            data_dir: None,
            page: None,
        }
    }

    pub fn now(&self) -> i64 {
        if self.is_trial { Self::TRIAL_DATE } else { since_1970().as_secs() as i64 }
    }

    /// A save that does not open is left out: it is reported when its own profile is played.
    pub fn neighbours<P: SaveFormat>(&self) -> Vec<(String, P)> {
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

/// Short enough to be read out, and exact in JSON.
pub fn fresh_seed() -> u64 {
    since_1970().as_micros() as u64 % 1_000_000_000
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
