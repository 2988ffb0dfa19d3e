//! All that a player can do in one tick.

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Mode, Players, Who};

/// What both players did. Either may work the menus.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inputs {
    pub first: Input,
    #[serde(deserialize_with = "default_if_absent")]
    pub second: Input,
}

impl Inputs {
    pub fn of(self, who: Who) -> Input {
        match who {
            Who::First => self.first,
            Who::Second => self.second,
        }
    }
}

impl From<Input> for Inputs {
    fn from(first: Input) -> Self {
        Self { first, second: Input::default() }
    }
}

/// For a last field, which a recording of one player may end without.
pub(crate) fn default_if_absent<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    source: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(source).unwrap_or_default())
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub walk: Walk,
    pub fire: bool,
    pub dash: bool,
    pub build: bool,
    pub command: Option<Command>,
}

/// A menu choice. One that the current screen does not offer is ignored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Start(Mode),
    /// A fresh match in the same mode.
    Again,
    /// The wave at which one of the ten nights was lost, for the first star alone.
    Retry,
    /// One of the cards on offer to this player, from 0.
    Pick(u8),
    Title,
    /// The page on which one of the ten nights is chosen.
    Nights,
    /// Back to the room.
    Leave,
    /// Ends the night under way as lost.
    GiveUp,
    /// The page on which a second player joins.
    Lobby,
    /// On that page.
    Seat(Players),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self { command: Some(command), ..Self::default() }
    }
}

impl From<Command> for Inputs {
    fn from(command: Command) -> Self {
        Input::from(command).into()
    }
}

/// A push along the floor, rounded so that a recording holds it exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk([i8; 2]);

impl Walk {
    pub const STILL: Self = Self([0; 2]);

    const FULL: f32 = i8::MAX as f32;

    /// At most 1 long.
    pub fn vector(self) -> Vec2 {
        (Vec2::from(self.0.map(f32::from)) / Self::FULL).clamp_length_max(1.0)
    }
}

impl From<Vec2> for Walk {
    fn from(push: Vec2) -> Self {
        Self((push.clamp_length_max(1.0) * Self::FULL).round().to_array().map(|axis| axis as i8))
    }
}
