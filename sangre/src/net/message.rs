//! All that passes between a host and a guest.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{channel::Segment, details::Details, snapshot::Snapshot};
use crate::{
    data::Data,
    game::{Rejection, Roster},
    math::Cell,
    meta::RunId,
    state::{
        Command, Expedition, Hero, Kit, Map, Objective, Overrides, Plan, Seat, SeatInput,
        Secondary, Stage, Tile,
    },
};

/// A guest's messages are short, and a longer one is not read.
pub const LONGEST_FROM_A_GUEST: usize = 16 * 1024;

/// What the transport carries. The first two variants never change, so that any two versions can tell that they differ.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Packet {
    /// Sent until it is answered. `hello` is a [`Hello`], if the builds are the same.
    Handshake {
        build: u64,
        hello: Vec<u8>,
    },
    Rejected(Rejection),
    ToHost(ToHost),
    ToGuest(Box<ToGuest>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    /// What their profile is known by in this lobby.
    pub ticket: u64,
    /// It differs after a restart.
    pub instance: u64,
    pub hero: Hero,
    /// `false` from one who gave the expedition up, and has been paid for it.
    pub may_resume: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ToHost {
    /// It holds [`GuestMessage`]s.
    pub segment: Segment,
    /// How many of the host's ticks this guest has played.
    pub host_tick: u32,
    /// The latest snapshot that it has.
    pub seen: Option<u32>,
    pub inputs: InputBatch,
}

/// A guest's input for ticks in a row. One that acts is sent until the host has it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct InputBatch {
    pub first: u32,
    /// The latest of the host's corrections that their claims take into account.
    pub correction: Option<u16>,
    /// `None` for an old step that only walks.
    pub inputs: Vec<Option<SeatInput>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ToGuest {
    /// It holds [`HostMessage`]s.
    pub segment: Segment,
    /// How many ticks of expeditions the host has played.
    pub host_tick: u32,
    /// The number of the first step that the host lacks.
    pub wanted: u32,
    pub snapshot: Option<Snapshot>,
}

/// A guest's message on the reliable channel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum GuestMessage {
    Choice { hero: Hero, kit: Kit, ready: bool },
    Command(Command),
}

/// A host's message on the reliable channel.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum HostMessage {
    Roster {
        roster: Roster,
        own: usize,
    },
    /// An expedition begins, or the guest comes back to it.
    Begin(Box<RunStart>),
    /// `scene` marks the snapshots that belong to it.
    Stage {
        number: u8,
        scene: u32,
    },
    MapDelta(MapDelta),
    Details(Box<Details>),
    /// The last state of a stage, which stays in view at the Forge and in the results.
    FinalSnapshot(Box<Snapshot>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RunStart {
    pub run_id: RunId,
    pub blueprint: Blueprint,
    pub seat: Seat,
    pub names: Vec<String>,
    pub host_tick: u32,
}

/// All that decides an expedition's maps.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Blueprint {
    pub plan: Plan,
    pub seed: u64,
    pub objective: Option<Objective>,
    pub secondary: Option<Secondary>,
    /// Whether the host skipped ahead or granted something.
    pub is_practice: bool,
}

/// How the map differs from what the guest has.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct MapDelta {
    /// By their place in [`Map::tiles`].
    pub tiles: Vec<(u16, Tile)>,
    /// The places in [`Map::props`] of those that are gone.
    pub fallen: Vec<u16>,
}

/// `None` unless the bytes are one whole value.
pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Some(value),
        _ => None,
    }
}

/// Whether a guest's command is for the host to carry out.
pub fn is_for_the_host(command: &Command) -> bool {
    use Command::{Discard, Forge, Offer, Pass, Reroll, Take};
    matches!(command, Take(_) | Pass | Reroll | Discard(_) | Forge(_) | Offer(_))
}

impl Blueprint {
    pub fn of(expedition: &Expedition) -> Self {
        let Expedition { plan, seed, overrides, .. } = expedition;
        Self {
            plan: plan.clone(),
            seed: *seed,
            objective: overrides.objective,
            secondary: overrides.secondary,
            is_practice: overrides.is_practice(),
        }
    }

    /// The start of a stage, with nothing on its map. The host builds it too, and sends whatever
    /// its own map has otherwise.
    pub fn build(&self, number: u8, data: &std::sync::Arc<Data>) -> Expedition {
        let Self { plan, seed, objective, secondary, is_practice } = self.clone();
        let overrides = Overrides {
            objective,
            secondary,
            has_other_grants: is_practice,
            ..Overrides::default()
        };
        let mut expedition = Expedition::new(plan, overrides, seed, data.clone());
        if number > 1 {
            expedition.begin_stage(number);
        }
        let Stage { enemies, allies, shots, pickups, sites, .. } = &mut expedition.stage;
        (*enemies, *allies, *shots, *pickups, *sites) = Default::default();
        expedition.events.clear();
        expedition
    }
}

impl MapDelta {
    pub fn between(known: &Map, map: &Map) -> Self {
        let tiles = (0..).zip(known.tiles.iter().zip(&map.tiles));
        let props = (0..).zip(&known.props);
        Self {
            tiles: tiles
                .filter(|(_, (was, is))| was != is)
                .map(|(at, (_, &is))| (at, is))
                .collect(),
            fallen: props.filter(|(_, prop)| !map.props.contains(prop)).map(|it| it.0).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.fallen.is_empty()
    }

    /// Places that the map does not have, and its border, are left alone.
    pub fn apply(&self, map: &mut Map) {
        for &(index, tile) in &self.tiles {
            map.set(Cell::new(i32::from(index) % map.side, i32::from(index) / map.side), tile);
        }
        let mut places = 0..;
        map.props.retain(|_| places.next().is_some_and(|place| !self.fallen.contains(&place)));
        map.revision = map.revision.wrapping_add(1);
    }
}
