//! What the player owns, and the shop's rules.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::data::{BoneId, Data, Find, FishId, Level, MineralId, ObjectId, SightId, Tool, Upgrade};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    /// In litres of water sold.
    pub money: u32,
    pub catalogue: BTreeSet<FishId>,
    /// Bones that wait in the workshop.
    pub bones: BTreeSet<BoneId>,
    pub mounted: BTreeSet<BoneId>,
    pub objects: BTreeSet<ObjectId>,
    pub sights: BTreeSet<SightId>,
    pub tools: BTreeSet<Tool>,
    pub(crate) minerals: BTreeMap<MineralId, u8>,
    pub(crate) levels: BTreeMap<Upgrade, u8>,
}

/// Why the shop will not sell something.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    SoldOut,
    /// It would leave too little water in reach to pay for a hose across the pool.
    HoseFirst,
    NeedsMineral(MineralId),
    NeedsWater,
    /// A gadget is sold only from its module on.
    NotYet,
}

impl Stock {
    pub fn chunks(&self, mineral: MineralId) -> u8 {
        self.minerals.get(&mineral).copied().unwrap_or(0)
    }

    pub fn level(&self, upgrade: Upgrade) -> usize {
        self.levels.get(&upgrade).copied().unwrap_or(0).into()
    }

    pub fn value(&self, upgrade: Upgrade, data: &Data) -> f32 {
        data.upgrades.levels(upgrade)[self.level(upgrade)].value
    }

    pub fn next_level<'a>(&self, upgrade: Upgrade, data: &'a Data) -> Option<&'a Level> {
        data.upgrades.levels(upgrade).get(self.level(upgrade) + 1)
    }

    pub fn hose_crosses_pool(&self, data: &Data) -> bool {
        self.level(Upgrade::Hose) + 1 >= data.upgrades.hose_to_full_width().len()
    }

    pub fn has_every_upgrade(&self, data: &Data) -> bool {
        Upgrade::ALL.into_iter().all(|upgrade| self.next_level(upgrade, data).is_none())
    }

    /// The level on sale, if it can be bought now.
    pub fn check<'a>(&self, upgrade: Upgrade, data: &'a Data) -> Result<&'a Level, Refusal> {
        let level = self.next_level(upgrade, data).ok_or(Refusal::SoldOut)?;
        if upgrade != Upgrade::Hose && self.would_strand(level.water, data) {
            return Err(Refusal::HoseFirst);
        }
        if let Some(&(id, _)) = level.minerals.iter().find(|&&(id, count)| self.chunks(id) < count)
        {
            return Err(Refusal::NeedsMineral(id));
        }
        if self.money < level.water { Err(Refusal::NeedsWater) } else { Ok(level) }
    }

    pub(super) fn buy(&mut self, upgrade: Upgrade, data: &Data) -> Result<(), Refusal> {
        let level = self.check(upgrade, data)?;
        self.money -= level.water;
        for &(id, count) in &level.minerals {
            *self.minerals.entry(id).or_default() -= count;
        }
        *self.levels.entry(upgrade).or_default() += 1;
        Ok(())
    }

    /// The gadget's price, if it can be bought now with `module` open.
    pub fn check_tool(&self, tool: Tool, module: usize, data: &Data) -> Result<u32, Refusal> {
        let row = data.tools.of(tool);
        match () {
            () if self.tools.contains(&tool) => Err(Refusal::SoldOut),
            () if module + 1 < row.module => Err(Refusal::NotYet),
            () if self.money < row.water => Err(Refusal::NeedsWater),
            () => Ok(row.water),
        }
    }

    /// Whether it is in the catalogue, the workshop or the store of minerals.
    pub fn has(&self, find: Find) -> bool {
        match find {
            Find::Fish(id) => self.catalogue.contains(&id),
            Find::Bone(id) => self.bones.contains(&id) || self.mounted.contains(&id),
            Find::Mineral(id) => self.chunks(id) > 0,
            Find::Object(id) => self.objects.contains(&id),
            Find::Sight(id) => self.sights.contains(&id),
        }
    }

    pub(crate) fn add(&mut self, find: Find) {
        match find {
            Find::Fish(id) => drop(self.catalogue.insert(id)),
            Find::Bone(id) => drop(self.bones.insert(id)),
            Find::Object(id) => drop(self.objects.insert(id)),
            Find::Sight(id) => drop(self.sights.insert(id)),
            Find::Mineral(id) => drop(self.minerals.insert(id, self.chunks(id).saturating_add(1))),
        }
    }

    fn would_strand(&self, price: u32, data: &Data) -> bool {
        let others = Upgrade::ALL.into_iter().filter(|&upgrade| upgrade != Upgrade::Hose);
        let bought =
            others.flat_map(|upgrade| &data.upgrades.levels(upgrade)[..=self.level(upgrade)]);
        let owed: u32 = bought.chain(data.upgrades.hose_to_full_width()).map(|l| l.water).sum();
        !self.hose_crosses_pool(data) && owed + price > data.water_in_first_reach()
    }
}
