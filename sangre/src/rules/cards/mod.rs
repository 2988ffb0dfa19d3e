//! The cards that levels, chests and shrines offer.

pub mod chests;
pub mod decks;
pub mod hands;
pub mod pieces;
pub mod unions;
