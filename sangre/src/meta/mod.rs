//! All that outlasts an expedition: the profile, the Pozo, the Night map and the refuge.

mod home;
mod progress;
pub mod refuge;

pub(crate) use home::ledger::{Ledger, Payout};
#[cfg(feature = "balance")]
pub use home::well::WellPrice;
pub use home::{
    Count, Home,
    contracts::{Attempt, Neighbour},
    mastery::Mastery,
    reward::{News, Reward},
    unlocks::Lock,
};
#[cfg(test)]
pub use progress::receipts::Receipts;
pub use progress::{Bests, LastRoom, Lifetime, Night, Packed, Progress, SuspendedRun};
pub(crate) use progress::{receipts::RunId, save_state::SaveState};
