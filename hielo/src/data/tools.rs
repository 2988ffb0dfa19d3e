//! The gadgets, and the numbers of `tools.ron`, which explains them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::check::{ensure, positive};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tool {
    Sprinkler,
    Bomb,
    Drain,
    Sonar,
    Torpedo,
}

impl Tool {
    pub const ALL: [Self; 5] =
        [Self::Sprinkler, Self::Bomb, Self::Drain, Self::Sonar, Self::Torpedo];

    /// Its name in texts and models.
    pub fn key(self) -> &'static str {
        match self {
            Self::Sprinkler => "sprinkler",
            Self::Bomb => "bomb",
            Self::Drain => "drain",
            Self::Sonar => "sonar",
            Self::Torpedo => "torpedo",
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolRow {
    /// Counted from 1.
    pub module: usize,
    pub water: u32,
    pub charges: u8,
    pub radius: f32,
    pub seconds: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tools {
    rows: BTreeMap<Tool, ToolRow>,
    pub throw_speed: f32,
    pub sprinkler_strength: f32,
    pub drain_litres: u32,
    pub torpedo_speed: f32,
}

impl Tools {
    pub fn of(&self, tool: Tool) -> &ToolRow {
        &self.rows[&tool]
    }

    /// What all of them cost.
    pub fn price(&self) -> u32 {
        self.rows.values().map(|row| row.water).sum()
    }

    pub(super) fn check(&self) -> Result<(), String> {
        for tool in Tool::ALL {
            let row = self.rows.get(&tool).ok_or_else(|| format!("{tool:?} is missing"))?;
            // The first module's water is kept for the hose.
            ensure(row.module >= 2, || format!("{tool:?} cannot be sold in the first module"))?;
            positive("a price", row.water as f32, 1e7)?;
            positive("charges", row.charges.into(), 9.0)?;
            positive("a radius", row.radius, 8.0)?;
            positive("seconds", row.seconds, 600.0)?;
        }
        positive("throw_speed", self.throw_speed, 10.0)?;
        positive("sprinkler_strength", self.sprinkler_strength, 10.0)?;
        positive("drain_litres", self.drain_litres as f32, 1e7)?;
        positive("torpedo_speed", self.torpedo_speed, 10.0)
    }
}
