//! How players find a lobby, and why they may fail to.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How players find each other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum NetMode {
    /// On this machine, by loopback alone.
    Local,
    /// On the same network.
    Lan,
    /// Through the relay at this URL, and no other.
    Relay(String),
    /// Through public relays.
    Internet,
}

/// What lets a guest find a lobby and be let in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LobbyCode([u8; Self::LENGTH]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is {} of the signs {}", LobbyCode::LENGTH, LobbyCode::SIGNS)]
pub struct LobbyCodeError;

impl LobbyCode {
    pub const LENGTH: usize = 12;
    /// Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B, 6 G and U V, which are mistaken for each other.
    pub const SIGNS: &str = "3479ACDEFHJKMNPRTWXY";
    const GROUP: usize = 4;

    pub fn from_random(mut random: u128) -> Self {
        let signs = Self::SIGNS.as_bytes();
        Self(std::array::from_fn(|_| {
            let sign = signs[(random % signs.len() as u128) as usize];
            random /= signs.len() as u128;
            sign
        }))
    }

    /// The sign that a typed letter stands for, in either case.
    pub fn sign(letter: char) -> Option<char> {
        Some(letter.to_ascii_uppercase()).filter(|&sign| Self::SIGNS.contains(sign))
    }

    /// Signs with a space after every four, as they are read out.
    pub fn spaced(signs: &str) -> String {
        let signs: Vec<char> = signs.chars().collect();
        signs.chunks(Self::GROUP).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    pub fn as_bytes(&self) -> &[u8; Self::LENGTH] {
        &self.0
    }
}

impl FromStr for LobbyCode {
    type Err = LobbyCodeError;

    /// Spaces and dashes are passed over.
    fn from_str(text: &str) -> Result<Self, LobbyCodeError> {
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-');
        let signs: Option<String> = letters.map(Self::sign).collect();
        signs.ok_or(LobbyCodeError)?.as_bytes().try_into().map(Self).map_err(|_| LobbyCodeError)
    }
}

impl TryFrom<String> for LobbyCode {
    type Error = LobbyCodeError;

    fn try_from(text: String) -> Result<Self, LobbyCodeError> {
        text.parse()
    }
}

impl From<LobbyCode> for String {
    fn from(code: LobbyCode) -> Self {
        code.to_string()
    }
}

impl fmt::Display for LobbyCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&sign| write!(f, "{}", char::from(sign)))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TransportError {
    /// This program has no network, as in a browser.
    Offline,
    /// This command does not use public relays.
    NoInternet,
    NoNetwork,
    BadRelay,
    NoRelay,
    NoLobby,
}

#[cfg(test)]
mod tests {
    use super::{LobbyCode, LobbyCodeError};

    #[test]
    fn a_code_is_read_in_any_case_and_grouping() {
        let code = LobbyCode::from_random(0x1234_5678_9abc_def0_1234);
        let spoken = LobbyCode::spaced(&code.to_string()).to_lowercase();
        assert_eq!(spoken.len(), 14);
        assert_eq!(spoken.parse(), Ok(code));
        assert_eq!(spoken.replace(' ', "-").parse(), Ok(code));
    }

    #[test]
    fn a_code_has_twelve_signs_and_no_look_alikes() {
        for wrong in ["", "ACDEFHJKMNP", "ACDEFHJKMNPRT", "ACDEFHJKMNPÑ"] {
            assert_eq!(wrong.parse::<LobbyCode>(), Err(LobbyCodeError), "{wrong}");
        }
        assert!("0OQ1IL2Z5S8B6GUV".chars().all(|letter| LobbyCode::sign(letter).is_none()));
    }
}
