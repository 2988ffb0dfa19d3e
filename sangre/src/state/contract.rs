//! The daily and weekly contracts, which the date in Colombia decides.

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::{
    data::{Data, Id, listed},
    math::Rng,
};

const DAY: i64 = 24 * 60 * 60;
/// Colombia keeps UTC−5 all year.
const COLOMBIA: i64 = -5 * 60 * 60;
/// Day 0 was a Thursday, and a week begins on Monday.
const DAYS_SINCE_MONDAY: i64 = 3;
/// The end of the year 9999. A clock past it, or before 1970, is held there.
const LATEST: i64 = 253_402_300_799;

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
    pub(crate) fn seed(self) -> u64 {
        self.rng().seed()
    }

    fn rng(self) -> Rng {
        Rng::new(self.number as u64, 1 + self.term as u64)
    }

    /// Sets the biome, the danger, a good moon and the bad mutators.
    pub(crate) fn draw(self, data: &Data, plan: &mut Plan) {
        let (tuning, mut rng) = (&data.home.challenges, self.rng());
        plan.biome = Id::at(rng.whole(0, data.biomes.rows().len() as i32 - 1) as usize);
        plan.danger = rng.count(tuning.contract_danger);
        plan.mutators.clear();
        for (good, count) in [(true, 1), (false, rng.count(tuning.contract_bad_mutators))] {
            let mutators = data.mutators.iter().filter(|(_, mutator)| mutator.good == good);
            let mut ids: Vec<_> = mutators.map(|(id, _)| id).collect();
            rng.shuffle(&mut ids);
            plan.mutators.extend(ids.into_iter().take(count.into()));
        }
    }
}
