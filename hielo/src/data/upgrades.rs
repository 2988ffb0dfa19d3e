//! What the shop sells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    FindKinds, MineralId, Name,
    check::{ensure, positive},
    finds::listed,
};
use crate::pool::HALF;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Upgrade {
    HotTank,
    VacuumTank,
    Power,
    Compensation,
    Hose,
    Nozzle,
    Suction,
    Lift,
}

impl Upgrade {
    pub const ALL: [Self; 8] = [
        Self::HotTank,
        Self::VacuumTank,
        Self::Power,
        Self::Compensation,
        Self::Hose,
        Self::Nozzle,
        Self::Suction,
        Self::Lift,
    ];

    /// Its name in texts and pictures.
    pub fn key(self) -> &'static str {
        match self {
            Self::HotTank => "hot_tank",
            Self::VacuumTank => "vacuum_tank",
            Self::Power => "power",
            Self::Compensation => "compensation",
            Self::Hose => "hose",
            Self::Nozzle => "nozzle",
            Self::Suction => "suction",
            Self::Lift => "lift",
        }
    }

    /// The highest value that the simulation can take.
    fn ceiling(self) -> f32 {
        match self {
            Self::HotTank => 100_000.0,
            Self::VacuumTank => 10_000_000.0,
            Self::Compensation => 1.0,
            Self::Power | Self::Nozzle | Self::Suction | Self::Lift => 20.0,
            Self::Hose => 100.0,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Level {
    pub value: f32,
    pub water: u32,
    pub minerals: Vec<(MineralId, u8)>,
}

#[derive(Debug, Clone)]
pub struct Upgrades {
    /// In the order of [`Upgrade::ALL`]. Level 0 is free.
    tracks: Vec<Vec<Level>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrackSource {
    start: f32,
    levels: Vec<LevelSource>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelSource {
    value: f32,
    water: u32,
    #[serde(default)]
    minerals: BTreeMap<Name, u8>,
}

impl Upgrades {
    /// Every level, from the one that the game starts with.
    pub fn levels(&self, upgrade: Upgrade) -> &[Level] {
        &self.tracks[upgrade as usize]
    }

    pub fn all_levels(&self) -> impl Iterator<Item = &Level> {
        self.tracks.iter().flatten()
    }

    /// The hose's levels up to the first that crosses the pool.
    pub fn hose_to_full_width(&self) -> &[Level] {
        let levels = self.levels(Upgrade::Hose);
        let short = levels.iter().take_while(|level| level.value < 2.0 * HALF.x).count();
        &levels[..levels.len().min(short + 1)]
    }

    pub(super) fn resolve(
        mut source: BTreeMap<Upgrade, TrackSource>,
        kinds: &FindKinds,
    ) -> Result<Self, String> {
        let track = |upgrade| {
            let track = source.remove(&upgrade).ok_or_else(|| format!("{upgrade:?} is missing"))?;
            track.resolve(upgrade, kinds)
        };
        Ok(Self { tracks: Upgrade::ALL.map(track).into_iter().collect::<Result<_, _>>()? })
    }
}

impl TrackSource {
    fn resolve(self, upgrade: Upgrade, kinds: &FindKinds) -> Result<Vec<Level>, String> {
        let mut levels = vec![Level { value: self.start, water: 0, minerals: Vec::new() }];
        for LevelSource { value, water, minerals } in self.levels {
            let mineral =
                |(id, count)| listed(&kinds.minerals, id).map(|id| (MineralId(id), count));
            let minerals = minerals.into_iter().map(mineral).collect::<Result<_, _>>()?;
            positive("a price", water as f32, 1e7)?;
            levels.push(Level { value, water, minerals });
        }
        let name = format!("{upgrade:?}");
        levels.iter().try_for_each(|level| positive(&name, level.value, upgrade.ceiling()))?;
        ensure(levels.len() <= 10, || format!("{name} has more than 9 levels"))?;
        ensure(levels.is_sorted_by(|a, b| a.value < b.value), || format!("{name} must rise"))?;
        Ok(levels)
    }
}
