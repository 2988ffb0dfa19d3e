//! All that a player can do in one tick.

use serde::{Deserialize, Serialize};

use crate::data::Ward;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Negative runs left, positive right.
    pub run: i8,
    /// Whether the jump key is down. The next three are presses.
    pub hold_jump: bool,
    pub jump: bool,
    pub attack: bool,
    pub roll: bool,
    /// Held: goes through the door or lift that he stands at, or down through a platform.
    pub enter: bool,
    /// The option that restarts at the last lift.
    pub assist: bool,
    pub command: Option<Command>,
}

/// A choice made in a menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Whatever comes next: the first ward not yet cleared, the next page, the next ward.
    Continue,
    SkipTale,
    Play(Ward),
    Restart,
    Wards,
    Opening,
    Title,
    Leave,
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self { command: Some(command), ..Self::default() }
    }
}
