//! Every tunable number and content table, read from `data/` and checked.

mod cave;
mod check;
mod finds;
mod free;
mod grain;
mod ice_kinds;
mod modules;
mod name;
mod tools;
mod tuning;
mod upgrades;

use std::sync::Arc;

use shared::data::{DataError, DataFiles};

use self::free::FreeTuning;
pub use self::{
    cave::{Cave, Chamber},
    finds::{BoneId, Find, FindKinds, FishId, Kind, MineralId, ObjectId, Room, SightId},
    free::{FreePool, Recipe},
    grain::{Grain, MOST_LIGHTS, PILLAR_RADIUS},
    ice_kinds::{IceKind, IceTuning, InclusionKind},
    modules::{Look, Module, Pattern},
    name::Name,
    tools::{Tool, ToolRow, Tools},
    tuning::Tuning,
    upgrades::{Level, Upgrade, Upgrades},
};
use crate::pool::ICE_TOP;

const TUNING: &str = "tuning.ron";
const HARDNESS: &str = "hardness.ron";
const ICE: &str = "ice.ron";
const TOOLS: &str = "tools.ron";
const FREE: &str = "free.ron";
const FINDS: &str = "finds.ron";
const MODULES: &str = "modules.ron";
const UPGRADES: &str = "upgrades.ron";

#[derive(Debug)]
pub struct Data {
    pub tuning: Tuning,
    pub ice: IceTuning,
    pub tools: Tools,
    pub kinds: FindKinds,
    pub modules: Vec<Module>,
    pub upgrades: Upgrades,
    free: FreeTuning,
    hardness: Vec<(f32, f32)>,
}

impl Data {
    pub fn load(files: &DataFiles) -> Result<Arc<Self>, DataError> {
        let invalid = |file| move |cause: String| DataError::invalid(file, cause);
        let tuning: Tuning = files.parse(TUNING)?;
        tuning.check().map_err(invalid(TUNING))?;
        let hardness: Vec<(f32, f32)> = files.parse(HARDNESS)?;
        check::curve(&hardness).map_err(invalid(HARDNESS))?;
        let ice: IceTuning = files.parse(ICE)?;
        ice.check().map_err(invalid(ICE))?;
        let tools: Tools = files.parse(TOOLS)?;
        tools.check().map_err(invalid(TOOLS))?;
        let free: FreeTuning = files.parse(FREE)?;
        free.check().map_err(invalid(FREE))?;
        let kinds: FindKinds = files.parse(FINDS)?;
        kinds.check().map_err(invalid(FINDS))?;
        let modules = modules::resolve(files.parse(MODULES)?, &kinds).map_err(invalid(MODULES))?;
        let upgrades =
            Upgrades::resolve(files.parse(UPGRADES)?, &kinds).map_err(invalid(UPGRADES))?;
        let data = Self { tuning, ice, tools, kinds, modules, upgrades, free, hardness };
        check::placed_once(&data).map_err(invalid(MODULES))?;
        check::no_dead_end(&data).map_err(invalid(UPGRADES))?;
        Ok(Arc::new(data))
    }

    /// What the jet's speed is divided by at height `y`.
    pub fn hardness(&self, y: f32) -> f32 {
        let depth = ICE_TOP - y;
        let next = self.hardness.partition_point(|point| point.0 <= depth);
        let (from, low) = self.hardness[next.saturating_sub(1)];
        match self.hardness.get(next) {
            Some(&(to, high)) if next > 0 => low + (high - low) * (depth - from) / (to - from),
            _ => low,
        }
    }

    /// All the water that the pool holds, in litres.
    pub fn water(&self) -> u32 {
        self.modules.iter().map(|module| module.litres).sum()
    }

    /// All the chunks of a mineral that the pool holds.
    pub fn chunks_of(&self, mineral: MineralId) -> u32 {
        let veins = self.modules.iter().flat_map(|module| &module.caves).flat_map(|c| &c.veins);
        veins.filter(|vein| vein.mineral == mineral).map(|vein| u32::from(vein.chunks)).sum()
    }

    /// Water that a player is sure to get with the first hose: most of the near half of module 1.
    pub(crate) fn water_in_first_reach(&self) -> u32 {
        self.modules[0].litres / 20 * 9
    }
}
