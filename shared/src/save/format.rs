//! The text of a save: `(version: N, save: ...)`.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::SaveError;
use crate::data::{self, DataError};

/// What a game keeps in a profile.
pub trait SaveFormat: Serialize + DeserializeOwned + Default {
    /// Starts at 1, and rises whenever an older file would no longer load as it is.
    const VERSION: u32;

    /// Opens a file of a version below [`Self::VERSION`].
    fn migrate(old: &OldSave) -> Result<Self, DataError> {
        old.read()
    }

    /// Why a save that parses cannot be played. It then counts as damaged.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// The text of this value's save file.
    fn to_save_text(&self) -> Result<String, DataError> {
        encode("save", self)
    }

    /// Opens the text of a save file, of this version or an older one.
    fn from_save_text(text: &str) -> Result<Self, SaveError> {
        decode(Path::new("save"), text)
    }
}

/// A save in an earlier format.
pub struct OldSave {
    version: u32,
    file: String,
    text: String,
}

impl OldSave {
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads the content as the type that this version used.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, DataError> {
        data::parse(&self.file, &self.text).map(|envelope: Envelope<T>| envelope.save)
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    save: T,
}

pub(super) fn encode<T: SaveFormat>(file: &str, save: &T) -> Result<String, DataError> {
    let style = PrettyConfig::new().depth_limit(4).compact_arrays(true);
    let text = to_ron(file, &Envelope { version: T::VERSION, save }, style)?;
    // What could not be loaded again must not replace what can.
    playable(file, data::parse::<Envelope<T>>(file, &text)?.save)?;
    Ok(text)
}

pub(super) fn decode<T: SaveFormat>(path: &Path, text: &str) -> Result<T, SaveError> {
    let file = path.display().to_string();
    let current = data::parse::<Envelope<T>>(&file, text);
    let version = match &current {
        Ok(envelope) => envelope.version,
        Err(mistake) => version_of(&file, text).map_err(|_| mistake.clone())?,
    };
    refuse_newer(path, version, T::VERSION)?;
    let save = if version < T::VERSION {
        T::migrate(&OldSave { version, file: file.clone(), text: text.to_owned() })?
    } else {
        current?.save
    };
    Ok(playable(&file, save)?)
}

fn playable<T: SaveFormat>(file: &str, save: T) -> Result<T, DataError> {
    save.check().map(|()| save).map_err(|cause| DataError::invalid(file, cause))
}

/// The format version of a well-formed file, whatever else it holds.
pub(super) fn version_of(file: &str, text: &str) -> Result<u32, DataError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    data::parse(file, text).map(|header: Header| header.version)
}

pub(super) fn refuse_newer(file: &Path, found: u32, supported: u32) -> Result<(), SaveError> {
    if found > supported {
        return Err(SaveError::Newer { file: file.to_owned(), found, supported });
    }
    Ok(())
}

pub(super) fn to_ron(
    file: &str,
    value: &impl Serialize,
    style: PrettyConfig,
) -> Result<String, DataError> {
    ron::ser::to_string_pretty(value, style.new_line("\n"))
        .map(|text| text + "\n")
        .map_err(|error| DataError::invalid(file, error.to_string()))
}
