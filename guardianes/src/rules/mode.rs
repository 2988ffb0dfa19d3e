//! The two ways to play.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The five waves.
    Story,
    /// Noche sin fin.
    Endless,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Story, Self::Endless];

    pub fn key(self) -> &'static str {
        match self {
            Self::Story => "story",
            Self::Endless => "endless",
        }
    }
}
