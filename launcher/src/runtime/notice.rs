//! What the player must be told about their files.

use shared::save::{DocumentError, ProfileName, Recovery, SaveError};

use crate::runtime::game::GameInfo;

pub enum Notice {
    /// The run that has just started keeps nothing.
    Practice,
    Recovered(&'static GameInfo, Recovery),
    CannotLoad(&'static GameInfo, SaveError),
    LogRecovered(Recovery),
    CannotLoadLog(SaveError),
    CannotExport(SaveError),
    CannotImport(SaveError),
    CannotSave(SaveError),
    InUse(ProfileName),
    /// The same of a profile that another player at this machine has asked for.
    OtherInUse(ProfileName),
    CannotChangeProfile(SaveError),
    CannotLoadSettings(SaveError),
    CannotSaveSettings(SaveError),
    CannotPlay(anyhow::Error),
    CannotRecord(anyhow::Error),
    /// A browser's storage is of no use, so the game goes on without it.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    NoStorage(DocumentError),
}

impl Notice {
    pub fn of_profile(cause: SaveError) -> Self {
        match cause {
            SaveError::InUse(profile) => Self::InUse(profile),
            cause => Self::CannotChangeProfile(cause),
        }
    }

    /// Its texts are `KEY` and `KEY-title`.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Practice => "practice",
            Self::Recovered(_, Recovery { from_backup: true, .. }) => "save-recovered",
            Self::Recovered(..) => "save-damaged",
            Self::CannotLoad(_, SaveError::Newer { .. }) => "save-newer",
            Self::CannotLoad(..) => "save-unreadable",
            Self::LogRecovered(_) => "log-damaged",
            Self::CannotLoadLog(_) => "log-unreadable",
            Self::CannotExport(_) => "export-failed",
            Self::CannotImport(_) => "import-failed",
            Self::CannotSave(_) => "save-failed",
            Self::InUse(_) | Self::OtherInUse(_) => "in-use",
            Self::CannotChangeProfile(_) => "profile-failed",
            Self::CannotLoadSettings(_) => "settings-unreadable",
            Self::CannotSaveSettings(_) => "settings-failed",
            Self::CannotPlay(_) => "game-failed",
            Self::CannotRecord(_) => "recording-failed",
            Self::NoStorage(DocumentError::Blocked(_)) => "storage-blocked",
            Self::NoStorage(DocumentError::Damaged(_)) => "storage-damaged",
            Self::NoStorage(DocumentError::Newer(_)) => "storage-newer",
        }
    }
}
