//! The refuge's three pastimes. They are played between expeditions, and pay nothing but records.

pub mod barrel;
pub mod bells;
mod staging;
pub mod tavern;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use shared::host::Request;

pub use barrel::{Barrel, Kick};
pub use bells::Bells;
pub use tavern::{Tavern, Verdict};

use super::{Dice, Event, Refusal, SeatInput, data::listed, progress::loose};

/// The floor that the barrel and the bells are played on, in metres.
pub const FLOOR: Vec2 = Vec2::new(16.0, 10.0);

listed! {
    Pastime {
        Barrel = "barrel",
        Tavern = "tavern",
        Bells = "bells",
    }
}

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

#[derive(Debug, Clone, Serialize)]
pub enum Table {
    Barrel(Barrel),
    Tavern(Tavern),
    Bells(Bells),
}

impl Table {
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
    dice: Dice,
    table: Option<Table>,
    /// The record as it stood when the table opened.
    to_beat: u32,
}

impl Refuge {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed, 0x7ef0), table: None, to_beat: 0 }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn is_record(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.score() > self.to_beat)
    }

    pub fn obey(
        &mut self,
        wanted: Move,
        records: &mut Records,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut happened = Vec::new();
        let is_done = match (wanted, &mut self.table) {
            (Move::Open(pastime), _) => {
                self.close(records, events);
                self.open(pastime, records, &mut happened);
                true
            }
            (Move::Close, _) => {
                self.close(records, events);
                true
            }
            (Move::Kick(kick), Some(Table::Barrel(barrel))) => barrel.kick(kick, &mut happened),
            (Move::Bet(stake), Some(Table::Tavern(tavern))) => {
                tavern.bet(stake, &mut records.purse, &mut happened)
            }
            (Move::Throw, Some(Table::Tavern(tavern))) => tavern.throw(&mut happened),
            (Move::Stand, Some(Table::Tavern(tavern))) => tavern.stand(),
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
            Some(Table::Barrel(barrel)) => barrel.step(&mut happened),
            Some(Table::Tavern(tavern)) => tavern.step(&mut records.purse, &mut happened),
            Some(Table::Bells(bells)) => bells.step(input, &mut happened),
            None => return,
        }
        self.report(happened, records, events);
    }

    /// Leaves the table. A hand under way is played out as it stands.
    pub fn close(&mut self, records: &mut Records, events: &mut Vec<Event>) {
        if let Some(Table::Tavern(tavern)) = &mut self.table {
            tavern.play_out(&mut records.purse);
        }
        self.report(Vec::new(), records, events);
        if self.table.take().is_some() {
            events.push(Event::Request(Request::Save));
        }
    }

    fn open(&mut self, pastime: Pastime, records: &mut Records, happened: &mut Vec<Happening>) {
        let dice = Dice::new(self.dice.seed(), 0);
        happened.push(Happening::Opened(pastime));
        self.to_beat = records.of(pastime);
        self.table = Some(match pastime {
            Pastime::Barrel => Table::Barrel(Barrel::new(dice)),
            Pastime::Tavern => Table::Tavern(Tavern::new(dice, &mut records.purse, happened)),
            Pastime::Bells => Table::Bells(Bells::new(dice)),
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
