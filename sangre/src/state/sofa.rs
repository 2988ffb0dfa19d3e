//! What players who share a machine can ask, before an expedition.

use serde::{Deserialize, Serialize};

use shared::input::LocalSeat;

use super::Hero;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SofaCommand {
    /// From the title. The first seat is the open profile's, and leads.
    Open,
    /// Everyone gets up.
    Close,
    /// From the first seat that is free, with the launcher's seat whose device it has.
    Join(LocalSeat),
    /// The seats after it move up by one.
    Leave,
    /// Asks the launcher for a profile, by its name.
    AskForProfile(String),
    PlayAsGuest,
    /// Goes back to choosing a profile.
    GiveProfileBack,
    Choose(Hero),
    Ready(bool),
    /// From the launcher: the name of the open profile, and those of the machine's others.
    ListProfiles {
        own: String,
        others: Vec<String>,
    },
    /// From the launcher: a profile that was asked for. `progress` is in postcard, and is missing if
    /// the profile cannot be opened. A recording thus holds all that its replay needs.
    BringProfile {
        name: String,
        progress: Option<Vec<u8>>,
    },
}
