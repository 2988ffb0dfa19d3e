//! What the players of a group tell each other: pings and set phrases.

use serde::{Deserialize, Serialize};

use super::{SiteKind, Uid};
use crate::{
    data::{EnemyKind, Id, Loot, listed},
    math::Cell,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// The sender names the `thing`, as a guest sees it where it was a moment ago.
    Ping {
        cell: Cell,
        thing: Option<Uid>,
    },
    Say(Phrase),
}

listed! {
    /// In their order round the wheel, clockwise from the top.
    Phrase {
        Help = "help",
        Yes = "yes",
        Coming = "coming",
        Thanks = "thanks",
        ThisWay = "this-way",
        ToTheBell = "to-the-bell",
        Wait = "wait",
        No = "no",
    }
}

/// What a ping marks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Place,
    Enemy(Uid, Id<EnemyKind>),
    Loot(Uid, Loot),
    Site(Uid, SiteKind),
    /// By what it yields.
    Vein(Loot),
    Bell,
}

impl Subject {
    pub fn uid(self) -> Option<Uid> {
        match self {
            Self::Enemy(uid, _) | Self::Loot(uid, _) | Self::Site(uid, _) => Some(uid),
            Self::Place | Self::Vein(_) | Self::Bell => None,
        }
    }
}
