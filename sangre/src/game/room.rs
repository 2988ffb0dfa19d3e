//! The room as a screen shows it, and what a player can ask of it.

use serde::{Deserialize, Serialize};
use shared::link::{Code, Failure, Way};

use super::inspect;
use crate::sim::{Body, Data, Game, Hero, MAX_PLAYERS, Mode, Plan};

/// In characters. A namesake's number may be added to it.
const LONGEST_NAME: usize = 20;

/// Something done on the room's screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Open(Way),
    Join(Way, Code),
    /// Its first hero is this player's. The rest counts only from the host.
    Choose(Box<Plan>),
    Ready(bool),
    /// The host takes everyone down.
    Descend,
    /// The host stops waiting for whoever dropped, who can still come back.
    GoOn,
    /// Leaves the room, stops looking for one, or dismisses a [`Trouble`].
    Leave,
}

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
    pub(super) party: Vec<String>,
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
    /// Whether this player can end the wait, with [`Wish::GoOn`].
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

    /// Puts a staged expedition of several players in a sample room. In `halt`, one has dropped.
    pub fn stage_room(&mut self, screen: &str) {
        let Some(seats @ 2..) = self.expedition().map(|it| it.players.len()) else { return };
        self.room = Room::sample(self);
        let names = self.room.roster.members.iter().map(|member| member.name.clone());
        self.room.party = names.chain(["Bruno".to_owned()]).take(seats).collect();
        if screen.starts_with("halt") {
            self.room.roster.members[1].presence =
                Presence::Dropped { seconds_left: 97, awaited: true };
        }
    }
}

impl Room {
    /// A room of three, for showing its screen with no network.
    pub fn sample(game: &Game) -> Self {
        let people =
            [("Lara", Body::Woman, 0), ("Tomás", Body::Man, 42), ("Inés", Body::Woman, 187)];
        let member = |((name, body, delay_ms), (class, _)): ((&str, _, _), _)| Member {
            name: name.to_owned(),
            hero: Hero { class, spec: 0, body },
            ready: delay_ms < 100,
            delay_ms,
            presence: Presence::Here,
        };
        let members = people.into_iter().zip(game.data().classes.iter()).map(member).collect();
        Self {
            state: State::Inside,
            way: Some(Way::Lan),
            code: "7KXD4MWAHT9E".parse().ok(),
            roster: Roster { members, plan: Some(game.plan().clone()), is_under_way: false },
            ..Self::default()
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Inside | State::Rejoining { .. })
    }

    pub fn is_host(&self) -> bool {
        self.own == 0
    }

    /// With what outlasts a room: the way, and the names for the results.
    pub(super) fn outside(&self) -> Self {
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

    /// As a guest may take it from a host.
    pub(super) fn checked(mut self, own: usize, data: &Data) -> Option<Self> {
        for member in &mut self.members {
            member.name = plain_text(&member.name, LONGEST_NAME + 2);
        }
        let is_sound = self.members.len() <= MAX_PLAYERS
            && (1..self.members.len()).contains(&own)
            && self.members.iter().all(|member| is_sound_hero(member.hero, data))
            && self.plan.as_ref().is_none_or(|plan| is_sound_plan(plan, data));
        is_sound.then_some(self)
    }
}

pub(super) fn is_sound_hero(hero: Hero, data: &Data) -> bool {
    data.classes.get(hero.class).is_some_and(|class| usize::from(hero.spec) < class.specs.len())
}

pub(super) fn is_sound_plan(plan: &Plan, data: &Data) -> bool {
    inspect::is_sound(plan, data, MAX_PLAYERS) && plan.mode != Mode::Tutorial && plan.is_sound(data)
}

pub(super) fn plain_name(name: &str) -> String {
    plain_text(name, LONGEST_NAME)
}

/// One short line, with nothing that is not seen or that turns the text around it.
fn plain_text(text: &str, longest: usize) -> String {
    let is_plain = |letter: &char| {
        letter.is_alphanumeric() || letter.is_ascii_punctuation() || " ¡¿·".contains(*letter)
    };
    let plain: String = text.chars().filter(is_plain).take(longest).collect();
    Some(plain.trim()).filter(|plain| !plain.is_empty()).unwrap_or("?").to_owned()
}
