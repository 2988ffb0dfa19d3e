//! The settings file: `(version: N, settings: (...))`, or just the inner part if hand-written.

use std::{io, path::PathBuf};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{SaveError, Store, files::cannot_write, format};
use crate::{data, settings::Settings};

/// Version 1 has fewer fields, and opens as it is.
const VERSION: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Envelope {
    version: u32,
    settings: Settings,
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
    settings: Option<IgnoredAny>,
}

impl Store {
    /// The defaults, if the settings file is missing or empty.
    pub fn load_settings(&self) -> Result<Settings, SaveError> {
        let path = self.settings_file();
        let text = self.files.text(&path)?.unwrap_or_default();
        if text.trim().is_empty() {
            return Ok(Settings::default());
        }
        let file = path.display().to_string();
        let header: Header = data::parse(&file, &text)?;
        format::refuse_newer(&path, header.version.unwrap_or(VERSION), VERSION)?;
        if header.version.is_none() && header.settings.is_none() {
            return Ok(data::parse(&file, &text)?);
        }
        Ok(data::parse::<Envelope>(&file, &text)?.settings)
    }

    /// A file with a mistake in it is set aside first, and a newer one is left alone.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        let path = self.settings_file();
        let busy = || cannot_write(&path, io::Error::other("another instance is writing it"));
        let _lock = self.files.try_lock(&self.root.join("locks/settings"))?.ok_or_else(busy)?;
        let faulty = match self.load_settings() {
            Ok(_) => false,
            Err(SaveError::Invalid(_)) => true,
            Err(error) => return Err(error),
        };
        let envelope = Envelope { version: VERSION, settings: settings.clone() };
        let style = PrettyConfig::new().compact_arrays(true);
        let text = format::to_ron(&path.display().to_string(), &envelope, style)?;
        self.files.replace_after(&path, &text, || {
            if faulty { self.files.set_aside(&path).map(drop) } else { Ok(()) }
        })
    }

    fn settings_file(&self) -> PathBuf {
        self.root.join("settings.ron")
    }
}
