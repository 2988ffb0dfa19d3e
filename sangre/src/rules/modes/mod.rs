//! What modes, mutators, trials and anomalies change.

pub mod brood;
pub mod course;
pub mod mutators;
pub mod procession;
pub mod tutorial;
pub mod withering;
