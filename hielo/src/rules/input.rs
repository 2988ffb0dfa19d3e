//! What a player, a bot or a recording does in one tick.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::data::{FreePool, Tool, Upgrade};

/// The angle of one unit of [`Input::turn`], in radians.
pub(crate) const TURN_UNIT: f32 = TAU / 65536.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Right and forward, up to 127.
    pub walk: [i8; 2],
    /// Right and up, in 65,536ths of a turn.
    pub turn: [i16; 2],
    /// Held against ice, it climbs.
    pub jump: bool,
    pub trigger: Trigger,
    /// Steps of the jet's width.
    pub widen: i8,
    /// Takes what [`World::offer`](super::World::offer) names.
    pub interact: bool,
    /// Has the hose pull the player back to the lift.
    pub reel: bool,
    /// Throws the gadget in hand.
    pub gadget: bool,
    pub next_gadget: bool,
    pub command: Option<Command>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    #[default]
    Off,
    Jet,
    Vacuum,
}

/// A choice in a menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Closes any screen.
    Play,
    Title,
    /// Freezes the pool again, keeping only the trophies.
    NewPool,
    Leave,
    Buy(Upgrade),
    BuyTool(Tool),
    Mount,
    /// From the ending, into the full pool.
    Dive,
    /// Opens the list of free pools.
    Pools,
    Start(FreePool),
    /// Ends a free pool unfinished.
    GiveUp,
}

impl Input {
    /// `[right, forward]`, each from -1 to 1.
    pub fn walking(self, stick: [f32; 2]) -> Self {
        Self { walk: stick.map(|share| libm::roundf(share * 127.0) as i8), ..self }
    }

    /// `[right, up]`, in radians.
    pub fn turning(self, angles: [f32; 2]) -> Self {
        Self { turn: angles.map(|angle| libm::roundf(angle / TURN_UNIT) as i16), ..self }
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self { command: Some(command), ..Self::default() }
    }
}
