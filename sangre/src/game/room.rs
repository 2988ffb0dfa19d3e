//! The room as a screen shows it, and what a player can ask of it.

use serde::{Deserialize, Serialize};
use shared::link::{Code, Failure, Way};

use super::Game;
use crate::state::{Hero, Plan};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Room {
    pub state: State,
    /// The latest one used.
    pub way: Option<Way>,
    pub code: Option<Code>,
    pub roster: Roster,
    /// This player's place among the members. The host's is 0.
    pub own: usize,
    /// Who went down on the latest expedition, by seat.
    pub(crate) party: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum State {
    /// There is no room, and no socket.
    #[default]
    Outside,
    Opening,
    Joining,
    Inside,
    /// The host has gone silent, and is being looked for.
    Rejoining {
        seconds_left: f32,
    },
    /// Outside, for this reason.
    Troubled(Trouble),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Link(Failure),
    Refused(Rejection),
    HostLeft,
    HostLost,
    /// The host sent something that cannot be true.
    Nonsense,
}

/// Why a host turns a guest away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    OtherVersion,
    Full,
    UnderWay,
}

/// What everyone in a room knows of it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// During an expedition, by seat.
    pub members: Vec<Member>,
    /// Where the host means to go.
    pub plan: Option<Plan>,
    pub is_under_way: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub hero: Hero,
    pub ready: bool,
    /// To the host and back.
    pub delay_ms: u16,
    pub presence: Presence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    /// They may come back for so long. While `awaited`, the expedition stands still.
    Dropped {
        seconds_left: u8,
        awaited: bool,
    },
    Gone,
}

/// Why a group's expedition stands still.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Halt<'a> {
    /// Who is awaited. It is empty when this machine has lost the host.
    pub name: &'a str,
    pub seconds_left: f32,
    /// Whether this player can end the wait, with [`LobbyCommand::GoOn`].
    pub may_go_on: bool,
}

impl Trouble {
    /// The key of what the player is told. With `-title`, of its heading.
    pub fn key(self) -> &'static str {
        match self {
            Self::Link(Failure::Offline) => "room-offline",
            Self::Link(Failure::NoInternet) => "room-no-internet",
            Self::Link(Failure::NoNetwork) => "room-no-network",
            Self::Link(Failure::BadRelay) => "room-bad-relay",
            Self::Link(Failure::NoRelay) => "room-no-relay",
            Self::Link(Failure::NoRoom) => "room-no-room",
            Self::Refused(Rejection::OtherVersion) => "room-other-version",
            Self::Refused(Rejection::Full) => "room-full",
            Self::Refused(Rejection::UnderWay) => "room-under-way",
            Self::HostLeft => "room-host-left",
            Self::HostLost => "room-host-lost",
            Self::Nonsense => "room-nonsense",
        }
    }
}

impl Game {
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// By seat. A lone player has none.
    pub fn names(&self) -> Vec<&str> {
        self.room.party.iter().map(String::as_str).collect()
    }

    pub fn halt(&self) -> Option<Halt<'_>> {
        self.room.halt()
    }
}

impl Room {
    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Inside | State::Rejoining { .. })
    }

    pub fn is_host(&self) -> bool {
        self.own == 0
    }

    /// With what outlasts a room: the way, and the names for the results.
    pub(crate) fn outside(&self) -> Self {
        Self { way: self.way.clone(), party: self.party.clone(), ..Self::default() }
    }

    fn halt(&self) -> Option<Halt<'_>> {
        if let State::Rejoining { seconds_left } = self.state {
            return Some(Halt { name: "", seconds_left, may_go_on: false });
        }
        let mut members = self.roster.members.iter().filter(|_| self.is_open());
        members.find_map(|member| match member.presence {
            Presence::Dropped { seconds_left, awaited: true } => Some(Halt {
                name: &member.name,
                seconds_left: seconds_left.into(),
                may_go_on: self.is_host(),
            }),
            _ => None,
        })
    }
}

impl Roster {
    /// Whether the host has company, and all of it is ready.
    pub fn is_ready(&self) -> bool {
        self.members.len() > 1 && self.members[1..].iter().all(|member| member.ready)
    }
}
