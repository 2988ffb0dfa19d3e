//! The lobby as a screen shows it, and what a player can ask of it.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::state::{Hero, Invitation, LobbyCode, LobbyCommand, NetMode, Plan, TransportError};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lobby {
    pub state: LobbyState,
    pub network: Network,
    /// The latest one used.
    pub net_mode: Option<NetMode>,
    /// Where a guest is looking for the lobby.
    pub ways: Vec<NetMode>,
    /// Why the latest try to join it failed.
    pub trouble: Option<TransportError>,
    pub code: Option<LobbyCode>,
    pub roster: Roster,
    /// This player's place among the members. The host's is 0.
    pub own: usize,
    /// Who went down on the latest expedition, by seat.
    pub(crate) names: Vec<String>,
}

/// What this program can reach, as the launcher tells it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Network {
    /// A page has no sockets, and meets others only through a relay.
    pub is_browser: bool,
    pub allows_internet: bool,
    /// The way that the command line names.
    pub only: Option<NetMode>,
    /// The address of the web build's front page, for links.
    pub site: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum LobbyState {
    /// There is no lobby, and no socket.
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
    Failed(LobbyError),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyError {
    Transport(TransportError),
    MistypedCode,
    Refused(Rejection),
    HostLeft,
    HostLost,
    /// The host sent something that cannot be true.
    InvalidMessage,
}

/// Why a host turns a guest away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    OtherVersion,
    Full,
    UnderWay,
    Locked,
    Removed,
    /// The same profile has joined from another program.
    Replaced,
}

/// What everyone in a lobby knows of it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// During an expedition, by seat.
    pub members: Vec<Member>,
    /// Where the host means to go.
    pub plan: Option<Plan>,
    pub is_under_way: bool,
    pub is_locked: bool,
    pub hides_code: bool,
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
    /// Whether this player can end the wait, with [`LobbyCommand::StopWaiting`].
    pub may_stop_waiting: bool,
}

impl LobbyError {
    /// The key of what the player is told. With `-title`, of its heading.
    pub fn key(self) -> &'static str {
        match self {
            Self::Transport(TransportError::Offline) => "room-offline",
            Self::Transport(TransportError::NoInternet) => "room-no-internet",
            Self::Transport(TransportError::NoNetwork) => "room-no-network",
            Self::Transport(TransportError::BadRelay) => "room-bad-relay",
            Self::Transport(TransportError::NoRelay) => "room-no-relay",
            Self::Transport(TransportError::NoLookup) => "room-no-lookup",
            Self::Transport(TransportError::Blocked) => "room-blocked",
            Self::Transport(TransportError::NoLobby) => "room-no-room",
            Self::MistypedCode => "room-mistyped",
            Self::Refused(Rejection::OtherVersion) => "room-other-version",
            Self::Refused(Rejection::Full) => "room-full",
            Self::Refused(Rejection::UnderWay) => "room-under-way",
            Self::Refused(Rejection::Locked) => "room-locked",
            Self::Refused(Rejection::Removed) => "room-removed",
            Self::Refused(Rejection::Replaced) => "room-replaced",
            Self::HostLeft => "room-host-left",
            Self::HostLost => "room-host-lost",
            Self::InvalidMessage => "room-nonsense",
        }
    }
}

impl Game {
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// By seat. A lone player has none.
    pub fn names(&self) -> Vec<&str> {
        self.lobby.names.iter().map(String::as_str).collect()
    }

    pub fn halt(&self) -> Option<Halt<'_>> {
        self.lobby.halt()
    }

    pub fn tell_of_a_broken_link(&mut self) {
        self.lobby.state = LobbyState::Failed(LobbyError::MistypedCode);
    }

    /// Goes back to the room that this profile was in when its program or its connection ended.
    pub fn way_back(&self) -> Option<LobbyCommand> {
        let room = self.progress.last_room.as_ref().filter(|room| !room.has_left)?;
        Some(LobbyCommand::Join(vec![room.host.as_ref()?.net_mode.clone()], room.code))
    }
}

impl Network {
    /// Everywhere that a guest looks, nearest first. `named` is the relay of an invitation, which
    /// rules out all else, and `used` one that the player has given before.
    pub fn ways(&self, named: Option<&str>, used: Option<&str>) -> Vec<NetMode> {
        let relay = |url: &str| NetMode::Relay(url.to_owned());
        if let Some(url) = named {
            return vec![relay(url)];
        }
        let near = self.only.clone().or((!self.is_browser).then_some(NetMode::Lan));
        let far =
            used.map(relay).into_iter().chain(self.allows_internet.then_some(NetMode::Internet));
        near.clone().into_iter().chain(far.filter(|way| Some(way) != near.as_ref())).collect()
    }
}

impl Lobby {
    pub fn is_open(&self) -> bool {
        matches!(self.state, LobbyState::Inside | LobbyState::Rejoining { .. })
    }

    /// Whether the program was started to play in a group.
    pub fn is_asked_for(&self) -> bool {
        self.net_mode.is_some() || self.state != LobbyState::Outside
    }

    pub fn is_host(&self) -> bool {
        self.own == 0
    }

    pub fn invitation(&self) -> Option<Invitation> {
        Some(Invitation::new(self.code?, self.net_mode.as_ref()))
    }

    /// There is none for a lobby that a browser could not reach, or whose code is hidden.
    pub fn link(&self) -> Option<String> {
        let is_relayed = matches!(self.net_mode, Some(NetMode::Relay(_) | NetMode::Internet));
        let site = self.network.site.as_ref().filter(|_| is_relayed && !self.roster.hides_code)?;
        Some(self.invitation()?.link(site))
    }

    /// With what outlasts a lobby: the network, the way, and the names for the results.
    pub(crate) fn outside(&self) -> Self {
        let Self { network, net_mode, names, .. } = self.clone();
        Self { network, net_mode, names, ..Self::default() }
    }

    fn halt(&self) -> Option<Halt<'_>> {
        if let LobbyState::Rejoining { seconds_left } = self.state {
            return Some(Halt { name: "", seconds_left, may_stop_waiting: false });
        }
        let mut members = self.roster.members.iter().filter(|_| self.is_open());
        members.find_map(|member| match member.presence {
            Presence::Dropped { seconds_left, awaited: true } => Some(Halt {
                name: &member.name,
                seconds_left: seconds_left.into(),
                may_stop_waiting: self.is_host(),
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
