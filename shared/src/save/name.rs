use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// What a player calls a profile. It is only ever text: no path is made from it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProfileName(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a profile's name cannot be blank")]
    Blank,
    #[error("a profile's name can have at most {} characters", ProfileName::MAX_CHARS)]
    TooLong,
    #[error("a profile's name cannot hold control characters")]
    ControlCharacter,
}

impl ProfileName {
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How the name of its export's file starts.
    pub fn export_stem(&self) -> String {
        "cuarto-".chars().chain(self.0.chars().filter(|c| c.is_alphanumeric())).collect()
    }

    /// This name, or else the first of `name 2`, `name 3`... that is not taken.
    pub fn unused_among(&self, taken: &[Self]) -> Self {
        let stem: String = self.0.chars().take(Self::MAX_CHARS - 8).collect();
        let numbered = (2..).filter_map(|number| format!("{stem} {number}").parse().ok());
        let mut all = std::iter::once(self.clone()).chain(numbered);
        all.find(|name| !taken.contains(name)).expect("the numbers outlast the profiles")
    }

    /// For a profile whose own name was lost.
    pub(super) fn numbered(number: u32) -> Self {
        Self(format!("#{number}"))
    }

    /// Sixteen hex digits that stand for the name in file names (FNV-1a).
    pub(super) fn digest(&self) -> String {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", self.0.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl FromStr for ProfileName {
    type Err = NameError;

    /// Blank space around the name is dropped.
    fn from_str(text: &str) -> Result<Self, NameError> {
        // A byte order mark would not survive being read back from the start of a file.
        let name = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match name {
            "" => Err(NameError::Blank),
            _ if name.chars().any(char::is_control) => Err(NameError::ControlCharacter),
            _ if name.chars().count() > Self::MAX_CHARS => Err(NameError::TooLong),
            _ => Ok(Self(name.to_owned())),
        }
    }
}

impl TryFrom<String> for ProfileName {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl From<ProfileName> for String {
    fn from(name: ProfileName) -> Self {
        name.0
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
