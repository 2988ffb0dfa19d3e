//! The refuge's three pastimes. They are played between expeditions, and pay nothing but records.

pub mod barrel;
pub mod bells;

pub mod tavern;
#[cfg(test)]
mod tests;

pub use barrel::Barrel;
pub use bells::Bells;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use shared::host::Request;
pub use tavern::Tavern;

use super::progress::loose;
use crate::{
    data::RefugeTuning,
    math::Rng,
    state::{Event, Happening, Move, Pastime, Refusal, SeatInput},
};

/// The floor that the barrel and the bells are played on, in metres.
pub const FLOOR: Vec2 = Vec2::new(16.0, 10.0);

/// What a profile keeps of the refuge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Points.
    #[serde(deserialize_with = "loose::number")]
    pub barrel: u32,
    /// The fullest that a won hand has left the purse.
    #[serde(deserialize_with = "loose::number")]
    pub tavern: u32,
    #[serde(deserialize_with = "loose::number")]
    pub bell_tenths: u32,
    /// Pretend ash.
    #[serde(deserialize_with = "loose::number")]
    pub purse: u32,
}

impl Default for Records {
    fn default() -> Self {
        Self { barrel: 0, tavern: 0, bell_tenths: 0, purse: tavern::FIRST_PURSE }
    }
}

impl Records {
    pub fn of(mut self, pastime: Pastime) -> u32 {
        *self.of_mut(pastime)
    }

    fn of_mut(&mut self, pastime: Pastime) -> &mut u32 {
        match pastime {
            Pastime::Barrel => &mut self.barrel,
            Pastime::Tavern => &mut self.tavern,
            Pastime::Bells => &mut self.bell_tenths,
        }
    }

    /// The better of each record. The purse is no record, and is left empty.
    pub fn best(&self, other: &Self) -> Self {
        Self {
            barrel: self.barrel.max(other.barrel),
            tavern: self.tavern.max(other.tavern),
            bell_tenths: self.bell_tenths.max(other.bell_tenths),
            purse: 0,
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub enum Minigame {
    Barrel(Barrel),
    Tavern(Tavern),
    Bells(Bells),
}

impl Minigame {
    pub fn pastime(&self) -> Pastime {
        match self {
            Self::Barrel(_) => Pastime::Barrel,
            Self::Tavern(_) => Pastime::Tavern,
            Self::Bells(_) => Pastime::Bells,
        }
    }

    /// In the unit of its record.
    pub fn score(&self) -> u32 {
        match self {
            Self::Barrel(barrel) => barrel.score,
            Self::Tavern(tavern) => tavern.fullest,
            Self::Bells(bells) => bells.tenths(),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Refuge {
    /// It gives each game its seed.
    rng: Rng,
    pub(crate) table: Option<Minigame>,
    /// The record as it stood when the table opened.
    to_beat: u32,
}

impl Refuge {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, 0x7ef0), table: None, to_beat: 0 }
    }

    pub fn table(&self) -> Option<&Minigame> {
        self.table.as_ref()
    }

    pub fn is_record(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.score() > self.to_beat)
    }

    pub fn apply_command(
        &mut self,
        wanted: Move,
        tuning: &RefugeTuning,
        records: &mut Records,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut happened = Vec::new();
        let is_done = match (wanted, &mut self.table) {
            (Move::Open(pastime), _) => {
                self.close(records, events);
                self.open(pastime, tuning, records, &mut happened);
                true
            }
            (Move::Close, _) => {
                self.close(records, events);
                true
            }
            (Move::Kick(kick), Some(Minigame::Barrel(barrel))) => barrel.kick(kick, &mut happened),
            (Move::Bet(stake), Some(Minigame::Tavern(tavern))) => {
                tavern.bet(stake, &mut records.purse, &mut happened)
            }
            (Move::Throw, Some(Minigame::Tavern(tavern))) => tavern.throw(&mut happened),
            (Move::Stand, Some(Minigame::Tavern(tavern))) => tavern.stand(),
            _ => false,
        };
        // A stake is saved as it is laid, so that quitting does not take a bad hand back.
        if is_done && matches!(wanted, Move::Bet(_)) {
            events.push(Event::Request(Request::Save));
        }
        self.report(happened, records, events);
        is_done.then_some(()).ok_or(Refusal::NotNow)
    }

    pub fn step(&mut self, input: &SeatInput, records: &mut Records, events: &mut Vec<Event>) {
        let mut happened = Vec::new();
        match &mut self.table {
            Some(Minigame::Barrel(barrel)) => barrel.step(&mut happened),
            Some(Minigame::Tavern(tavern)) => tavern.step(&mut records.purse, &mut happened),
            Some(Minigame::Bells(bells)) => bells.step(input, &mut happened),
            None => return,
        }
        self.report(happened, records, events);
    }

    /// Leaves the table. A hand under way is played out as it stands.
    pub fn close(&mut self, records: &mut Records, events: &mut Vec<Event>) {
        if let Some(Minigame::Tavern(tavern)) = &mut self.table {
            tavern.play_out(&mut records.purse);
        }
        self.report(Vec::new(), records, events);
        if self.table.take().is_some() {
            events.push(Event::Request(Request::Save));
        }
    }

    fn open(
        &mut self,
        pastime: Pastime,
        tuning: &RefugeTuning,
        records: &mut Records,
        happened: &mut Vec<Happening>,
    ) {
        let rng = Rng::new(self.rng.seed(), 0);
        happened.push(Happening::Opened(pastime));
        self.to_beat = records.of(pastime);
        self.table = Some(match pastime {
            Pastime::Barrel => Minigame::Barrel(Barrel::new(rng, tuning.barrel)),
            Pastime::Tavern => Minigame::Tavern(Tavern::new(rng, &mut records.purse, happened)),
            Pastime::Bells => Minigame::Bells(Bells::new(rng, tuning.bells)),
        });
    }

    /// The record follows the score, so that leaving in mid-game loses nothing.
    fn report(&self, mut happened: Vec<Happening>, records: &mut Records, events: &mut Vec<Event>) {
        if let Some(table) = &self.table {
            let record = records.of_mut(table.pastime());
            if table.score() > *record && *record == self.to_beat && self.to_beat > 0 {
                happened.push(Happening::Record);
            }
            *record = table.score().max(*record);
        }
        let saves = happened.iter().any(|it| matches!(it, Happening::Over | Happening::Settled(_)));
        events.extend(happened.into_iter().map(Event::Refuge));
        events.extend(saves.then_some(Event::Request(Request::Save)));
    }
}
