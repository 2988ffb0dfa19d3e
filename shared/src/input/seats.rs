//! Several players at one machine. A game says which seats are taken, and the launcher gives each
//! a device.

use serde::{Deserialize, Serialize};

use super::Controls;

pub const MAX_SEATS: usize = 4;

/// A player's place at this machine. It keeps its number when another player leaves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LocalSeat(pub u8);

impl LocalSeat {
    pub const FIRST: Self = Self(0);
    pub const ALL: [Self; MAX_SEATS] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// As players count, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

/// Who plays at this machine now. With one seat taken, every device acts for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seating {
    /// The first is always taken.
    pub taken: [bool; MAX_SEATS],
    /// How many seats the game has room for.
    pub most: usize,
    /// Whether a press on a free device asks to join.
    pub is_open: bool,
    /// These seats' menu keys go to [`Controls::menu`] in place of the interface's focus. They
    /// still act as what they are bound to.
    pub own_menu: [bool; MAX_SEATS],
}

impl Seating {
    pub const ALONE: Self = Self::of(1);

    /// The first so many seats, with no room for more.
    pub const fn of(players: usize) -> Self {
        Self {
            taken: [true, players > 1, players > 2, players > 3],
            most: players,
            is_open: false,
            own_menu: [false; MAX_SEATS],
        }
    }
}

impl Default for Seating {
    fn default() -> Self {
        Self::ALONE
    }
}

/// What every seat did during one tick.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SeatControls {
    pub each: [Controls; MAX_SEATS],
    /// A newcomer asks for this seat. It is theirs if the game has it taken after this tick.
    pub joined: Option<LocalSeat>,
}

impl SeatControls {
    pub fn of(&self, seat: LocalSeat) -> &Controls {
        &self.each[seat.index()]
    }

    pub fn first(&self) -> &Controls {
        self.of(LocalSeat::FIRST)
    }
}

impl From<Controls> for SeatControls {
    fn from(first: Controls) -> Self {
        let mut seats = Self::default();
        seats.each[0] = first;
        seats
    }
}
