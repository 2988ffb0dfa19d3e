//! What contracts, trials and anomalies ask and pay.

use serde::{Deserialize, Serialize};

/// A prize that is paid once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    pub ash: u32,
    pub points: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenges {
    pub tutorial: Pay,
    pub daily: Pay,
    pub weekly: Pay,
    /// The least and the most.
    pub contract_danger: (u8, u8),
    pub contract_bad_mutators: (u8, u8),
    pub weapon_trial: Pay,
    pub class_trial: Pay,
    pub biome_trial: Pay,
    pub trial_danger: u8,
    pub anomaly_points: u32,
    pub anomaly_ash: f32,
    pub endless_coins: u32,
}
