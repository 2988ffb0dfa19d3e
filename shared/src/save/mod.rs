//! Profiles and their saves.

use serde::{Serialize, de::DeserializeOwned};

use crate::data::DataError;

/// What a game keeps in a profile.
pub trait SaveFormat: Serialize + DeserializeOwned + Default {
    /// Starts at 1, and rises whenever an older file would no longer load as it is.
    const VERSION: u32;

    /// Opens a file of a version below [`Self::VERSION`].
    fn migrate(old: &OldSave) -> Result<Self, DataError> {
        old.read()
    }
}

/// A save in an earlier format.
pub struct OldSave {
    version: u32,
}

impl OldSave {
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads the content as the type that this version used.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, DataError> {
        crate::data::parse("", "")
    }
}
