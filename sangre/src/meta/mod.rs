//! All that outlasts an expedition: the profile, the Pozo, the Night map and the refuge.

mod home;
mod progress;
pub mod refuge;

pub(crate) use home::ledger::{Ledger, Takings};
pub use home::{
    Count, Home,
    contracts::{Attempt, Neighbour},
    mastery::Mastery,
    reward::{News, Reward},
    unlocks::Lock,
    well::WellPrice,
};
pub(crate) use progress::receipts::Outing;
pub use progress::{Bests, Descent, Habit, Lifetime, Night, Packed, Progress, receipts::Receipts};
