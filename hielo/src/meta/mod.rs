//! What a profile keeps, and whether it suits the data in use.

mod fit;
mod version_1;

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};
use shared::{
    data::{DataError, DataFiles},
    save::{Merge, OldSave, Part, SaveFormat},
};

use crate::{
    data::{Data, FreePool},
    pool::TICKS_PER_SECOND,
    rules::World,
};

/// Only the built-in data ever saves, so a pool must suit that.
static BUILT_IN: LazyLock<Result<Arc<Data>, DataError>> =
    LazyLock::new(|| Data::load(&DataFiles::new(crate::DATA)));

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// For a module, for the ending, and for the ending with every fish and upgrade.
    pub trophies: [bool; 3],
    pub records: BTreeMap<FreePool, Record>,
    pub world: Option<World>,
}

/// A free pool's result. The lesser is the better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub ticks: u64,
    pub trips: u32,
}

impl Record {
    pub fn seconds(self) -> u64 {
        self.ticks / u64::from(TICKS_PER_SECOND)
    }
}

impl SaveFormat for Progress {
    const VERSION: u32 = 2;

    fn migrate(old: &OldSave) -> Result<Self, DataError> {
        let data = BUILT_IN.as_ref().map_err(Clone::clone)?;
        let old: version_1::Progress = old.read()?;
        old.migrate(data).map_err(|cause| DataError::invalid("hielo", cause))
    }

    fn check(&self) -> Result<(), String> {
        let Some(world) = &self.world else { return Ok(()) };
        let misfit = world.misfit(BUILT_IN.as_ref().map_err(ToString::to_string)?);
        misfit.map_or(Ok(()), |cause| Err(format!("this pool cannot go on: {cause}")))
    }
}

impl Merge for Progress {
    /// Two pools cannot be mixed, so the one that is further along is taken whole.
    fn merged(&self, other: &Self) -> Self {
        let further = [&self.world, &other.world].into_iter().flatten().max_by(|one, other| {
            // Any order will do for a tie, so long as both machines choose alike.
            let whole = |world| format!("{world:?}");
            one.advance().cmp(&other.advance()).then_with(|| whole(one).cmp(&whole(other)))
        });
        let mut records = self.records.clone();
        for (&pool, &record) in &other.records {
            keep_best(&mut records, pool, record);
        }
        Self {
            records,
            trophies: std::array::from_fn(|index| self.trophies[index] || other.trophies[index]),
            world: further.cloned(),
        }
    }

    fn parts(&self) -> Vec<Part> {
        let pool = self.world.as_ref().map(|world| {
            let (module, litres) = (world.module + 1, world.tally.melted);
            let minutes = world.ticks / u64::from(TICKS_PER_SECOND) / 60;
            Part::new("pool", format!("module {module}, {litres} L melted in {minutes} min"))
        });
        let trophies = Part::new("trophies", self.trophies.iter().filter(|&&won| won).count());
        let records = self.records.iter().map(|(pool, record)| {
            let name = match pool {
                FreePool::Numbered(number) => format!("free pool {number}"),
                FreePool::Daily(day) => format!("pool of day {day}"),
            };
            Part::new(name, format!("{} s", record.seconds()))
        });
        pool.into_iter().chain([trophies]).chain(records).collect()
    }
}

pub(crate) fn keep_best(records: &mut BTreeMap<FreePool, Record>, pool: FreePool, record: Record) {
    records.entry(pool).and_modify(|best| *best = record.min(*best)).or_insert(record);
}

impl Progress {
    /// Free pools come with the ending, and stay when the pool is frozen again.
    pub fn has_free_pools(&self) -> bool {
        self.trophies[1]
    }

    /// Whether its pool, if it has one, can be played with this data.
    pub fn suits(&self, data: &Data) -> bool {
        self.world.as_ref().is_none_or(|world| world.misfit(data).is_none())
    }
}

impl World {
    fn advance(&self) -> impl Ord {
        (self.tally.ended.is_some(), self.modules_done(), self.tally.melted, self.ticks)
    }

    pub(crate) fn trophies(&self, data: &Data) -> [bool; 3] {
        let has_ended = self.tally.ended.is_some();
        let has_all = self.stock.catalogue.len() == data.kinds.fish.len()
            && self.stock.has_every_upgrade(data);
        [self.modules_done() > 0, has_ended, has_ended && has_all]
    }
}
