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

/// The public key that a host makes for one lobby. Knowing the code does not give its private half.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostKey(pub [u8; 32]);

/// Who answered a guest's first join, and where. The guest comes back to no other.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownHost {
    pub key: HostKey,
    pub net_mode: NetMode,
}

/// What lets a guest find a lobby and be let in. Its last sign is a check on the others.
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
        let mut code = Self(std::array::from_fn(|_| {
            let sign = signs[(random % signs.len() as u128) as usize];
            random /= signs.len() as u128;
            sign
        }));
        code.0[Self::LENGTH - 1] = code.check_sign();
        code
    }

    /// Whether no room can have it, as when one sign is wrong.
    pub fn is_mistyped(&self) -> bool {
        self.0[Self::LENGTH - 1] != self.check_sign()
    }

    /// Luhn's algorithm, in the base of the signs.
    fn check_sign(&self) -> u8 {
        let base = Self::SIGNS.len();
        let values = self.0[..Self::LENGTH - 1].iter().rev();
        let values = values.filter_map(|&sign| Self::SIGNS.find(char::from(sign)));
        let weighted = values.zip([2, 1].into_iter().cycle()).map(|(value, weight)| value * weight);
        let sum: usize = weighted.map(|value| value / base + value % base).sum();
        Self::SIGNS.as_bytes()[(base - sum % base) % base]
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
    /// This command opens no connection.
    Offline,
    /// This command does not use public relays.
    NoInternet,
    NoNetwork,
    BadRelay,
    /// A host's relay does not answer.
    NoRelay,
    /// A guest reaches no relay, so cannot tell whether the lobby is there.
    NoLookup,
    /// The lobby answers, but no connection to it gets through.
    Blocked,
    NoLobby,
}

impl TransportError {
    /// Whether a guest who keeps trying may yet get in.
    pub fn may_pass(self) -> bool {
        match self {
            Self::Offline | Self::NoInternet | Self::BadRelay => false,
            Self::NoNetwork | Self::NoRelay | Self::NoLookup | Self::Blocked | Self::NoLobby => {
                true
            }
        }
    }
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
    fn any_one_wrong_sign_is_noticed() {
        for seed in 1..20 {
            let code = LobbyCode::from_random(seed * 0x9e37_79b9_7f4a_7c15_f39c);
            assert!(!code.is_mistyped());
            for (place, sign) in
                (0..12).flat_map(|at| LobbyCode::SIGNS.bytes().map(move |it| (at, it)))
            {
                let mut typed = code;
                typed.0[place] = sign;
                assert_eq!(typed.is_mistyped(), typed != code, "{typed} for {code}");
            }
        }
    }

    #[test]
    fn a_code_has_twelve_signs_and_no_look_alikes() {
        for wrong in ["", "ACDEFHJKMNP", "ACDEFHJKMNPRT", "ACDEFHJKMNPÑ"] {
            assert_eq!(wrong.parse::<LobbyCode>(), Err(LobbyCodeError), "{wrong}");
        }
        assert!("0OQ1IL2Z5S8B6GUV".chars().all(|letter| LobbyCode::sign(letter).is_none()));
    }
}
