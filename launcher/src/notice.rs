//! What the player must be told about their files.

use shared::save::{DocumentError, ProfileName, Recovery, SaveError};

use crate::{game::About, wording::Wording};

pub enum Notice {
    /// The run that has just started keeps nothing.
    Practice,
    Recovered(&'static About, Recovery),
    CannotLoad(&'static About, SaveError),
    CannotSave(SaveError),
    InUse(ProfileName),
    CannotChangeProfile(SaveError),
    CannotLoadSettings(SaveError),
    CannotSaveSettings(SaveError),
    CannotPlay(anyhow::Error),
    CannotRecord(anyhow::Error),
    /// A browser's storage is of no use, so the game goes on without it.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    NoStorage(DocumentError),
}

/// A notice in words.
#[derive(Clone)]
pub struct Message {
    pub title: String,
    pub text: String,
    /// The file or the technical cause, if any; it is not translated.
    pub detail: String,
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
            Self::CannotSave(_) => "save-failed",
            Self::InUse(_) => "in-use",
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

    pub fn message(&self, wording: &Wording) -> Message {
        let title = |game| wording.of(game).get("title");
        let (name, detail) = match self {
            Self::Recovered(game, recovery) => {
                (title(game), recovery.set_aside.display().to_string())
            }
            Self::CannotLoad(game, cause) => (title(game), cause.to_string()),
            Self::NoStorage(cause) => (String::new(), cause.to_string()),
            Self::Practice => Default::default(),
            Self::InUse(profile) => (profile.to_string(), String::new()),
            Self::CannotSave(cause)
            | Self::CannotChangeProfile(cause)
            | Self::CannotLoadSettings(cause)
            | Self::CannotSaveSettings(cause) => (String::new(), cause.to_string()),
            Self::CannotPlay(cause) | Self::CannotRecord(cause) => {
                (String::new(), wording.explain(cause).unwrap_or_else(|| format!("{cause:#}")))
            }
        };
        Message::new(wording, self.key(), &name, detail)
    }
}

impl Message {
    pub fn new(wording: &Wording, key: &str, name: &str, detail: String) -> Self {
        Self {
            title: wording.texts.get(&format!("{key}-title")),
            text: wording.texts.with(key, &[("name", name.into())]),
            detail,
        }
    }
}
