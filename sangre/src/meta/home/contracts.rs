//! How this profile, and the machine's others, have done in the contracts.

use serde::{Deserialize, Serialize};

use crate::{
    meta::{Home, Progress, progress::loose, refuge},
    state::{Contract, Term},
};

/// How many of a neighbour's latest attempts of each term a setup carries.
const ATTEMPTS_SHOWN: usize = 2;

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

impl Attempt {
    pub(crate) fn best(self, other: Self) -> Self {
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
