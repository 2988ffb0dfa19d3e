//! A stage at one tick, as tables of 16-bit words.

mod creatures;
mod cues;
mod entities;
mod status;
mod table;
mod words;

pub use cues::Cue;
use entities::{Replicated, rows};
use glam::Vec2;
use serde::{Deserialize, Serialize};
pub use status::{PlayerMotion, StageStatus};
use table::{RowTable, WORDS, row};

use super::validate::{Bounds, Validate};
use crate::{
    data::{Data, Id, Named},
    state::{
        Ally, Enemy, Event, Expedition, Flare, Hazard, Map, Pickup, Pool, Seat, Shot, Site, Stage,
    },
};

/// Only what is within so many metres is sent in full. That is more than a screen shows.
const SIGHT: f32 = 26.0;
const MOST_CUES: usize = 56;
/// A snapshot with so many words carries half as many cues, to stay small.
const CROWDED: usize = 2000;
/// The cells that one row says are explored or not.
const CELLS_A_ROW: usize = WORDS * 16;
const MOST_CRACKS: usize = 1000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub scene: u32,
    pub number: u32,
    /// The snapshot that `words` are the difference from.
    pub base: Option<u32>,
    pub tick: u32,
    pub input_ack: InputAck,
    pub status: StageStatus,
    /// The changes to each of the [`Tables`], and then the cues.
    pub words: Vec<u16>,
}

/// The host's acknowledgement of a guest's inputs.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct InputAck {
    /// The number of the first step that it has not played.
    pub next: u32,
    /// It rises whenever the guest must reset its predicted position to the host's.
    pub correction: u16,
}

/// Enemies, allies, shots, pickups, sites, pools, hazards, flares, cracks and the explored map.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tables([RowTable; 10]);

/// Whom a snapshot is for.
pub struct Viewer {
    pub tick: u32,
    pub at: Vec2,
}

/// What the rows of a snapshot are checked against.
pub struct Reader<'a> {
    tick: u32,
    data: &'a Data,
    map: &'a Map,
    seats: usize,
}

/// Things with their keys, in the order of those.
pub type Keyed<T> = Vec<(u16, T)>;

/// A snapshot, read and checked.
#[derive(Debug, Clone)]
pub struct DecodedSnapshot {
    pub tick: u32,
    pub status: StageStatus,
    pub enemies: Keyed<Enemy>,
    pub allies: Keyed<Ally>,
    pub shots: Keyed<Shot>,
    pub pickups: Keyed<Pickup>,
    pub sites: Keyed<Site>,
    pub pools: Keyed<Pool>,
    pub hazards: Keyed<Hazard>,
    pub flares: Keyed<Flare>,
    cracks: RowTable,
    explored: RowTable,
    /// Each with its tick.
    pub cues: Vec<(u32, Event)>,
}

impl Viewer {
    pub fn sees(&self, at: Vec2) -> bool {
        self.at.distance_squared(at) <= SIGHT * SIGHT
    }
}

impl Reader<'_> {
    fn place(&self, x: u16, y: u16) -> Vec2 {
        words::to_place(x, y).clamp(Vec2::ZERO, Vec2::splat(self.map.side as f32 - 0.01))
    }

    /// The outer `None` is for a seat that nobody has.
    fn seat(&self, word: u16) -> Option<Option<Seat>> {
        (usize::from(word) <= self.seats).then(|| usize::from(word).checked_sub(1).map(Seat::new))
    }

    fn id<T: Named>(&self, table: &crate::data::Table<T>, word: u16) -> Option<Id<T>> {
        Some(Id::at(word.into())).filter(|&id| table.get(id).is_some())
    }

    fn entities<T: Replicated>(&self, table: &RowTable) -> Option<Keyed<T>> {
        table.rows().iter().map(|&(key, words)| Some((key, T::unpack(key, words, self)?))).collect()
    }
}

impl Tables {
    const MOST: [usize; 10] = [
        Enemy::MOST,
        Ally::MOST,
        Shot::MOST,
        Pickup::MOST,
        Site::MOST,
        Pool::MOST,
        Hazard::MOST,
        Flare::MOST,
        MOST_CRACKS,
        u16::MAX as usize / CELLS_A_ROW,
    ];

    pub fn of(stage: &Stage, viewer: &Viewer) -> Self {
        let cracks = (0..).zip(&stage.map.cracks).filter(|(_, crack)| **crack > 0.0);
        let cracks = cracks.map(|(cell, &crack)| (cell, row([words::share(crack)])));
        let explored = (0..).zip(stage.map.explored.chunks(CELLS_A_ROW)).map(|(key, cells)| {
            let mut sixteens = cells.chunks(16).map(|cells| words::bits(cells.iter().copied()));
            (key, std::array::from_fn(|_| sixteens.next().unwrap_or(0)))
        });
        Self([
            rows(&stage.enemies, viewer).collect(),
            rows(&stage.allies, viewer).collect(),
            rows(&stage.shots, viewer).collect(),
            rows(&stage.pickups, viewer).collect(),
            rows(&stage.sites, viewer).collect(),
            rows(&stage.pools, viewer).collect(),
            rows(&stage.hazards, viewer).collect(),
            rows(&stage.flares, viewer).collect(),
            cracks.take(MOST_CRACKS).collect(),
            explored.collect(),
        ])
    }

    /// The words of a [`Snapshot`]. If there are too many cues, those that matter least are left out.
    pub fn write(&self, base: &Self, mut cues: Vec<Cue>, viewer: &Viewer) -> Vec<u16> {
        let mut words = Vec::new();
        self.0.iter().zip(&base.0).for_each(|(table, base)| table.write(base, &mut words));
        cues.retain(|cue| viewer.sees(cue.at));
        cues.sort_by_key(|cue| (cue.rank, cue.at.distance_squared(viewer.at) as u32));
        let most = if words.len() < CROWDED { MOST_CUES } else { MOST_CUES / 2 };
        let cues = (0..).zip(cues.iter().take(most).map(|cue| cue.words(viewer.tick)));
        RowTable::from_iter(cues).write(&RowTable::default(), &mut words);
        words
    }
}

impl Snapshot {
    /// `None` if it is cut short, or names anything that this expedition does not have.
    pub fn read(self, base: &Tables, to: &Expedition) -> Option<(Tables, DecodedSnapshot)> {
        let (data, seats) = (to.data(), to.players.len());
        (self.status.validate(&Bounds::of(to)) && self.status.fit(to)).then_some(())?;
        (self.tick < 1 << f32::MANTISSA_DIGITS).then_some(())?;
        let (mut words, mut tables) = (self.words.into_iter(), Tables::default());
        for ((table, base), most) in tables.0.iter_mut().zip(&base.0).zip(Tables::MOST) {
            *table = RowTable::read(base, most, &mut words)?;
        }
        let cues = RowTable::read(&RowTable::default(), MOST_CUES, &mut words)?;
        let reader = Reader { tick: self.tick, data, map: &to.stage.map, seats };
        let [enemies, allies, shots, pickups, sites, pools, hazards, flares, cracks, explored] =
            &tables.0;
        let frame = DecodedSnapshot {
            tick: self.tick,
            status: self.status,
            enemies: reader.entities(enemies)?,
            allies: reader.entities(allies)?,
            shots: reader.entities(shots)?,
            pickups: reader.entities(pickups)?,
            sites: reader.entities(sites)?,
            pools: reader.entities(pools)?,
            hazards: reader.entities(hazards)?,
            flares: reader.entities(flares)?,
            cracks: cracks.clone(),
            explored: explored.clone(),
            cues: cues
                .rows()
                .iter()
                .map(|cue| cues::unpack(cue.1, &reader))
                .collect::<Option<_>>()?,
        };
        Some((tables, frame))
    }
}

impl DecodedSnapshot {
    pub fn mark(&self, map: &mut Map) {
        map.cracks.fill(0.0);
        for &(cell, [crack, ..]) in self.cracks.rows() {
            if map.tiles.get(usize::from(cell)).is_some_and(|tile| !tile.is_open()) {
                map.cracks[usize::from(cell)] = words::to_share(crack);
            }
        }
        for &(key, row) in self.explored.rows() {
            let cells = map.explored.iter_mut().skip(usize::from(key) * CELLS_A_ROW);
            let told = row.into_iter().flat_map(words::to_bits::<16>);
            cells.zip(told).for_each(|(known, told)| *known |= told);
        }
    }
}
