//! Reading RON that a person may have edited.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// No save, recording, import or data file may be larger.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

const MAX_NESTING: usize = 64;

/// A mistake in a file, with its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct DataError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl DataError {
    /// A file that parses but makes no sense, such as a negative speed or a dangling id.
    pub fn invalid(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.into() }
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

/// Parses `text`, which came from `file`. `Some(..)` may be left out around optional values.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, DataError> {
    if text.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large(file));
    }
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
        .from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| DataError {
            file: file.to_owned(),
            // The span may start with the blank space that ends the line before.
            line: Some(error.span.end.line),
            cause: match error.code {
                ron::Error::ExceededRecursionLimit => "it is nested too deeply".to_owned(),
                code => code.to_string(),
            },
        })
}

/// Decodes a text file: UTF-8, or whatever its byte order mark names.
pub fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, DataError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large(file));
    }
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text);
    }
    let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
    let cause = format!("the text is not {}", encoding.name());
    Err(DataError { line: line.map(|index| index + 1), ..DataError::invalid(file, cause) })
}

/// The refusal of a file past [`MAX_FILE_BYTES`].
pub fn too_large(file: &str) -> DataError {
    DataError::invalid(file, format!("larger than {} MB", MAX_FILE_BYTES >> 20))
}

/// A game's built-in data, as file names and their text.
pub type EmbeddedData = &'static [(&'static str, &'static str)];

/// Replacements for some of a game's data files, by file name.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DataOverrides(pub BTreeMap<String, String>);

/// The data files that a game starts from.
#[derive(Debug, Clone)]
pub struct DataFiles {
    embedded: EmbeddedData,
    overrides: DataOverrides,
}

impl DataFiles {
    pub fn new(embedded: EmbeddedData) -> Self {
        Self { embedded, overrides: DataOverrides::default() }
    }

    pub fn with_overrides(self, overrides: DataOverrides) -> Self {
        Self { overrides, ..self }
    }

    pub fn parse<T: DeserializeOwned>(&self, file: &str) -> Result<T, DataError> {
        let built_in = || self.embedded.iter().find(|(name, _)| *name == file).map(|found| found.1);
        let text = self.overrides.0.get(file).map(String::as_str).or_else(built_in);
        parse(file, text.ok_or_else(|| DataError::invalid(file, "no such data file"))?)
    }
}
