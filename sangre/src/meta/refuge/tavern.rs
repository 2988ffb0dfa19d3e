//! La taberna: twenty-one with dice against the innkeeper, for pretend ash.

use std::cmp::Ordering;

use serde::Serialize;

use crate::{
    math::{DT, Rng},
    state::{Happening, Verdict},
};

pub const TARGET: u8 = 21;
pub const INNKEEPER_STANDS: u8 = 17;
pub const FIRST_PURSE: u32 = 100;
pub const LOAN: u32 = 50;
/// A die tumbles this long before it counts.
pub const TUMBLE_SECONDS: f32 = 0.4;

const FULLEST_PURSE: u32 = 999_999_999;
const OPENING_DICE: u8 = 3;
/// The innkeeper takes a breath before each die, and a long one when it may decide the hand.
const SHORT_BREATH: f32 = 0.1;
const LONG_BREATH: f32 = 0.55;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Die {
    pub face: u8,
    /// Seconds since it left the hand; below 0 while it waits its turn.
    pub age: f32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Hand(pub Vec<Die>);

impl Hand {
    /// Of the dice that have come to rest.
    pub fn total(&self) -> u8 {
        self.0.iter().filter(|die| die.age >= TUMBLE_SECONDS).map(|die| die.face).sum()
    }

    fn is_at_rest(&self) -> bool {
        self.0.iter().all(|die| die.age >= TUMBLE_SECONDS)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum TavernPhase {
    /// With how the last hand ended, whose dice are still on the table.
    Betting(Option<Verdict>),
    Player,
    Innkeeper,
}

#[derive(Debug, Clone, Serialize)]
pub struct Tavern {
    pub player: Hand,
    pub innkeeper: Hand,
    pub turn: TavernPhase,
    pub stake: u32,
    /// Whether the purse holds a loan that no hand has yet been played with.
    pub has_lent: bool,
    /// The fullest that a won hand of this visit has left the purse.
    pub(super) fullest: u32,
    /// Seconds since the last die came to rest.
    calm: f32,
    rng: Rng,
}

impl Tavern {
    pub(super) fn new(rng: Rng, purse: &mut u32, happened: &mut Vec<Happening>) -> Self {
        let mut tavern = Self {
            player: Hand::default(),
            innkeeper: Hand::default(),
            turn: TavernPhase::Betting(None),
            stake: 0,
            has_lent: false,
            fullest: 0,
            calm: 0.0,
            rng,
        };
        tavern.lend_if_empty(purse, happened);
        tavern
    }

    /// Whether the player may throw or stand.
    pub fn is_choosing(&self) -> bool {
        self.turn == TavernPhase::Player && self.player.is_at_rest()
    }

    /// How many of a die's six faces would take the player over.
    pub fn losing_faces(&self) -> u8 {
        (self.player.total() + 6).saturating_sub(TARGET).min(6)
    }

    pub(super) fn bet(
        &mut self,
        stake: u32,
        purse: &mut u32,
        happened: &mut Vec<Happening>,
    ) -> bool {
        if !matches!(self.turn, TavernPhase::Betting(_)) || !(1..=*purse).contains(&stake) {
            return false;
        }
        *purse -= stake;
        (self.stake, self.turn, self.has_lent) = (stake, TavernPhase::Player, false);
        self.player = Hand((0..OPENING_DICE).map(|place| self.die(place)).collect());
        self.innkeeper = Hand((0..OPENING_DICE).map(|place| self.die(place)).collect());
        happened.push(Happening::Thrown);
        true
    }

    pub(super) fn throw(&mut self, happened: &mut Vec<Happening>) -> bool {
        let may = self.is_choosing();
        if may {
            let die = self.die(0);
            self.player.0.push(die);
            happened.push(Happening::Thrown);
        }
        may
    }

    pub(super) fn stand(&mut self) -> bool {
        let may = self.is_choosing();
        if may {
            (self.turn, self.calm) = (TavernPhase::Innkeeper, 0.0);
        }
        may
    }

    /// `place` is its turn among dice thrown together.
    fn die(&mut self, place: u8) -> Die {
        Die { face: self.rng.count((1, 6)), age: -0.08 * f32::from(place) }
    }

    pub(super) fn step(&mut self, purse: &mut u32, happened: &mut Vec<Happening>) {
        self.player.0.iter_mut().chain(&mut self.innkeeper.0).for_each(|die| die.age += DT);
        let is_calm = self.player.is_at_rest() && self.innkeeper.is_at_rest();
        self.calm = if is_calm { self.calm + DT } else { 0.0 };
        let (mine, his) = (self.player.total(), self.innkeeper.total());
        let verdict = match self.turn {
            _ if !is_calm => return,
            TavernPhase::Player if mine == TARGET => Verdict::TwentyOne,
            TavernPhase::Player if mine > TARGET => Verdict::Bust,
            TavernPhase::Player | TavernPhase::Betting(_) => return,
            TavernPhase::Innkeeper if his < INNKEEPER_STANDS => return self.draw(happened),
            TavernPhase::Innkeeper if his > TARGET => Verdict::InnkeeperBust,
            TavernPhase::Innkeeper => match mine.cmp(&his) {
                Ordering::Greater => Verdict::Higher,
                Ordering::Equal => Verdict::Tie,
                Ordering::Less => Verdict::Lower,
            },
        };
        self.resolve_bet(verdict, purse, happened);
    }

    fn draw(&mut self, happened: &mut Vec<Happening>) {
        let may_decide = self.innkeeper.total() + 4 >= INNKEEPER_STANDS;
        if self.calm >= if may_decide { LONG_BREATH } else { SHORT_BREATH } {
            let die = self.die(0);
            self.innkeeper.0.push(die);
            happened.push(Happening::Thrown);
        }
    }

    fn resolve_bet(&mut self, verdict: Verdict, purse: &mut u32, happened: &mut Vec<Happening>) {
        let paid = i64::from(self.stake) * (1 + verdict.winnings());
        *purse = (i64::from(*purse) + paid).min(FULLEST_PURSE.into()) as u32;
        if verdict.winnings() > 0 {
            self.fullest = self.fullest.max(*purse);
        }
        self.turn = TavernPhase::Betting(Some(verdict));
        happened.push(Happening::Settled(verdict));
        self.lend_if_empty(purse, happened);
    }

    fn lend_if_empty(&mut self, purse: &mut u32, happened: &mut Vec<Happening>) {
        if *purse == 0 {
            (*purse, self.has_lent) = (LOAN, true);
            happened.push(Happening::Lent);
        }
    }

    /// Finishes the hand at once, with the player standing.
    pub(super) fn play_out(&mut self, purse: &mut u32) {
        while !matches!(self.turn, TavernPhase::Betting(_)) {
            self.step(purse, &mut Vec::new());
            self.stand();
        }
    }
}
