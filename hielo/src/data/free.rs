//! Free pools: one low module, made from a seed.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{
    Data, IceKind, Module,
    check::{ensure, positive},
    grain, modules,
};

/// The day changes at midnight in Colombia, as for the room's other daily games.
const HOURS_BEHIND_UTC: i64 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FreePool {
    Numbered(u64),
    /// By days since 1970.
    Daily(i32),
}

/// The numbers of `free.ron`, which explains them.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FreeTuning {
    heights: Vec<f32>,
    hardness: f32,
    seconds_a_metre: f32,
    kinds: BTreeMap<IceKind, FreeKind>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct FreeKind {
    least: u8,
    most: u8,
    par: f32,
}

/// What a seed decides, short of where things lie.
#[derive(Debug, Clone, PartialEq)]
pub struct Recipe {
    pub height: f32,
    pub ice: Vec<(IceKind, u8)>,
    /// In seconds.
    pub par: u32,
}

impl FreePool {
    /// `now` is in seconds since 1970 in UTC.
    pub fn of_the_day(now: i64) -> Self {
        Self::Daily((now - HOURS_BEHIND_UTC * 3600).div_euclid(24 * 3600) as i32)
    }

    fn seed(self) -> u64 {
        match self {
            Self::Numbered(seed) => seed,
            // Far from the numbers that the menu offers.
            Self::Daily(day) => !(day as u64),
        }
    }
}

impl FreeTuning {
    pub(super) fn check(&self) -> Result<(), String> {
        ensure(!self.heights.is_empty(), || "there are no heights".into())?;
        self.heights.iter().try_for_each(|&height| modules::check_height(height))?;
        positive("hardness", self.hardness, 1000.0)?;
        positive("seconds_a_metre", self.seconds_a_metre, 1e5)?;
        ensure(!self.kinds.is_empty(), || "there are no kinds".into())?;
        self.kinds.iter().try_for_each(|(&kind, row)| {
            positive("least", row.least.into(), row.most.into())?;
            positive("par", row.par, 10.0)?;
            grain::check(&[(kind, row.most)])
        })
    }
}

impl Data {
    pub fn recipe(&self, pool: FreePool) -> Recipe {
        let (free, rng) = (&self.free, &mut Pcg32::seed_from_u64(pool.seed()));
        let height = free.heights[rng.random_range(0..free.heights.len() as u32) as usize];
        let mut kinds: Vec<_> = free.kinds.iter().collect();
        kinds.shuffle(rng);
        let (mut ice, mut par) = (Vec::new(), height * free.seconds_a_metre);
        let wanted = rng.random_range(2..=3_u8).into();
        for (&kind, row) in kinds {
            ice.push((kind, rng.random_range(row.least..=row.most)));
            if ice.len() > wanted || grain::check(&ice).is_err() {
                ice.pop();
            } else {
                par *= row.par;
            }
        }
        Recipe { height, ice, par: (par / 5.0) as u32 * 5 + 5 }
    }

    /// The same data with a free pool in place of the modules.
    pub fn of_free_pool(&self, pool: FreePool) -> Self {
        let Recipe { height, ice, .. } = self.recipe(pool);
        // It looks like the module that is known for its darkness or, if it has none, its first kind.
        let lead = ice.iter().find(|it| it.0 == IceKind::Dark).unwrap_or(&ice[0]).0;
        let like = self.modules.iter().find(|module| module.kinds.first() == Some(&lead));
        let look = like.unwrap_or(&self.modules[0]).look;
        Self {
            tuning: self.tuning.clone(),
            ice: self.ice.clone(),
            tools: self.tools.clone(),
            kinds: self.kinds.clone(),
            modules: vec![Module::plain(height, look, &ice, pool.seed())],
            upgrades: self.upgrades.clone(),
            free: self.free.clone(),
            hardness: vec![(0.0, self.free.hardness)],
        }
    }
}
