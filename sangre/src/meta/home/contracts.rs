//! The daily and weekly contracts, which the date in Colombia decides.

use serde::{Deserialize, Serialize};

use super::*;
use crate::sim::progress::loose;

const DAY: i64 = 24 * 60 * 60;
/// Colombia keeps UTC−5 all year.
const COLOMBIA: i64 = -5 * 60 * 60;
/// Day 0 was a Thursday, and a week begins on Monday.
const DAYS_SINCE_MONDAY: i64 = 3;
/// The end of the year 9999. A clock past it, or before 1970, is held there.
const LATEST: i64 = 253_402_300_799;
/// How many of a neighbour's latest attempts of each term a setup carries.
const ATTEMPTS_SHOWN: usize = 2;

listed! {
    Term {
        Daily = "daily",
        Weekly = "weekly",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contract {
    pub term: Term,
    /// Its day or its week, counted from 1970.
    pub number: i32,
}

/// The best that a profile has done in a contract.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// The deepest stage reached; 0 if it was never tried.
    #[serde(deserialize_with = "loose::number")]
    pub stage: u8,
    pub won: bool,
}

/// What is shown of another profile on this machine.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Neighbour {
    pub name: String,
    pub attempts: Vec<(Contract, Attempt)>,
    pub refuge: refuge::Records,
}

impl Term {
    fn days(self) -> i64 {
        match self {
            Self::Daily => 1,
            Self::Weekly => 7,
        }
    }

    /// What to add to a Unix time so that the terms begin at whole multiples of their length.
    fn shift(self) -> i64 {
        COLOMBIA + DAYS_SINCE_MONDAY % self.days() * DAY
    }
}

impl Contract {
    /// The one in force at a Unix time.
    pub fn at(term: Term, now: i64) -> Self {
        let number = (now.clamp(0, LATEST) + term.shift()).div_euclid(term.days() * DAY);
        Self { term, number: number as i32 }
    }

    pub fn seconds_left(self, now: i64) -> i64 {
        let end = (i64::from(self.number) + 1) * self.term.days() * DAY - self.term.shift();
        end.saturating_sub(now).max(0)
    }

    /// Everyone who takes the contract digs through the same maps.
    pub(in crate::sim) fn seed(self) -> u64 {
        self.dice().seed()
    }

    fn dice(self) -> Dice {
        Dice::new(self.number as u64, 1 + self.term as u64)
    }

    /// Sets the biome, the danger, a good moon and the bad mutators.
    pub(super) fn draw(self, data: &Data, plan: &mut Plan) {
        let (tuning, mut dice) = (&data.home.challenges, self.dice());
        plan.biome = Id::at(dice.whole(0, data.biomes.rows().len() as i32 - 1) as usize);
        plan.danger = dice.count(tuning.contract_danger);
        plan.mutators.clear();
        for (good, count) in [(true, 1), (false, dice.count(tuning.contract_bad_mutators))] {
            let mutators = data.mutators.iter().filter(|(_, mutator)| mutator.good == good);
            let mut ids: Vec<_> = mutators.map(|(id, _)| id).collect();
            dice.shuffle(&mut ids);
            plan.mutators.extend(ids.into_iter().take(count.into()));
        }
    }
}

impl Attempt {
    pub(in crate::sim) fn best(self, other: Self) -> Self {
        Self { stage: self.stage.max(other.stage), won: self.won || other.won }
    }
}

impl Neighbour {
    pub fn of(name: &str, progress: &Progress) -> Self {
        let latest = |term| {
            let attempts = progress.attempts(term).iter().rev().take(ATTEMPTS_SHOWN);
            attempts.map(move |(&number, &attempt)| (Contract { term, number }, attempt))
        };
        let attempts = Term::ALL.into_iter().flat_map(latest).collect();
        Self { name: name.to_owned(), attempts, refuge: progress.refuge }
    }

    pub fn attempt(&self, contract: Contract) -> Attempt {
        self.attempts.iter().find(|it| it.0 == contract).map(|it| it.1).unwrap_or_default()
    }
}

impl Home<'_> {
    pub fn attempt(self, contract: Contract) -> Attempt {
        self.progress.attempts(contract.term).get(&contract.number).copied().unwrap_or_default()
    }
}
