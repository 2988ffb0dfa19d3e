//! All that a player can do in one tick.

use serde::{Deserialize, Serialize};

use crate::data::{Act, Outfit, Ward};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Negative runs left, positive right.
    pub run: i8,
    /// Whether the jump key is down. The next three are presses.
    pub hold_jump: bool,
    pub jump: bool,
    pub attack: bool,
    pub roll: bool,
    /// Held: goes through the door or lift that he stands at, hides, lets go or drops.
    pub enter: bool,
    /// The option that restarts at the last lift.
    pub assist: bool,
    pub command: Option<Command>,
}

/// A choice made in a menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Whatever comes next: the first act not yet cleared, the next page, the next act.
    Continue,
    SkipTale,
    /// The page of a ward's acts.
    Ward(Ward),
    Play(Act),
    /// A page of the player's own maps, from 0.
    Maps(u8),
    /// By its place on the shelf.
    PlayMap(u8),
    Wardrobe,
    Wear(Outfit),
    Restart,
    Wards,
    Opening,
    Title,
    Leave,
}

impl Input {
    /// Starts the clock, and does nothing else.
    pub const READY: Self = Self {
        run: 0,
        hold_jump: true,
        jump: false,
        attack: false,
        roll: false,
        enter: false,
        assist: false,
        command: None,
    };

    pub fn is_idle(&self) -> bool {
        *self == Self { assist: self.assist, ..Self::default() }
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self { command: Some(command), ..Self::default() }
    }
}
