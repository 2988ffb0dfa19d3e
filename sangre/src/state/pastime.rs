//! The commands and events of the refuge's pastimes.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::data::listed;

listed! {
    Pastime {
        Barrel = "barrel",
        Tavern = "tavern",
        Bells = "bells",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Starts a pastime afresh, closing the one under way.
    Open(Pastime),
    Close,
    Kick(Kick),
    Bet(u32),
    Throw,
    Stand,
}

/// A direction and a force, rounded so that a recording holds them exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kick {
    turn: u16,
    force: u8,
}

impl Kick {
    /// `angle` is in radians from east towards south, and `force` from 0 to 1.
    pub fn new(angle: f32, force: f32) -> Self {
        let turn = (angle.rem_euclid(TAU) / TAU * 65536.0) as u16;
        Self { turn, force: (force * 255.0).round() as u8 }
    }

    pub(crate) fn force(self) -> f32 {
        f32::from(self.force) / 255.0
    }

    /// A unit vector.
    pub(crate) fn way(self) -> Vec2 {
        Vec2::from_angle(f32::from(self.turn) / 65536.0 * TAU)
    }
}

/// What happened in a pastime, for effects and sound.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Opened(Pastime),
    /// The record that stood when the pastime opened has just fallen.
    Record,
    /// The last kick has stopped, or the runner was caught.
    Over,

    /// `force` is from 0 to 1.
    Kicked {
        at: Vec2,
        force: f32,
    },
    /// `worth` is what a skull is worth from now on.
    Bounced {
        at: Vec2,
        speed: f32,
        worth: u32,
    },
    Knocked {
        at: Vec2,
        worth: u32,
    },
    Shattered {
        at: Vec2,
    },
    Cleared,
    Racked,

    Thrown,
    Settled(Verdict),
    Lent,

    /// The count before the bells, down to 0.
    Counted(u8),
    Warned,
    Landed {
        at: Vec2,
        radius: f32,
    },
    Dashed {
        at: Vec2,
    },
    /// Something missed the runner by a hair.
    Grazed {
        at: Vec2,
    },
    Caught {
        at: Vec2,
    },
}

listed! {
    Verdict {
        TwentyOne = "twenty-one",
        Higher = "higher",
        InnkeeperBust = "innkeeper-bust",
        Tie = "tie",
        Lower = "lower",
        Bust = "bust",
    }
}

impl Verdict {
    /// The stakes that the player is up by.
    pub fn winnings(self) -> i64 {
        match self {
            Self::TwentyOne => 2,
            Self::Higher | Self::InnkeeperBust => 1,
            Self::Tie => 0,
            Self::Lower | Self::Bust => -1,
        }
    }
}
