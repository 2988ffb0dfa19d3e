//! The player's figures.

use serde::{Deserialize, Serialize};

use super::{Event, Slab, Working, World};
use crate::{data::Upgrade, pool::TICKS_PER_SECOND};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub melted: u32,
    pub sold: u32,
    /// Visits to the pump with water or finds.
    pub trips: u32,
    pub merges: u32,
    pub balls_max: usize,
    /// The tick at which each module was completed.
    pub module_ends: Vec<u64>,
    /// The tick of the ending.
    pub ended: Option<u64>,
    working_ticks: u64,
    first_sale: Option<u64>,
    trips_to_first_upgrade: Option<u32>,
    /// The tick of the last purchase or find, and the longest wait for one.
    last_reward: u64,
    longest_wait: u64,
}

/// What `cuarto sim` prints. Water is in litres.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Stats {
    pub modules: usize,
    pub fish: usize,
    pub bones: usize,
    pub objects: usize,
    pub sights: usize,
    pub upgrades: usize,
    pub tools: usize,
    pub trips: u32,
    pub balls_max: usize,
    pub module_seconds: Vec<u64>,
    pub melted: u32,
    pub lying: u32,
    pub carried: u32,
    pub sold: u32,
    pub first_trip_seconds: Option<u64>,
    pub trips_to_first_upgrade: Option<u32>,
    /// The longest time with neither a purchase nor a find.
    pub longest_wait_seconds: u64,
    /// The share of the time with the jet or the vacuum running.
    pub working_percent: u64,
}

impl Tally {
    /// Whether counting can go on without overflowing.
    pub(crate) fn is_sane(&self) -> bool {
        let counts = [self.trips.into(), self.merges.into(), self.working_ticks];
        counts.into_iter().all(|count| count < u64::from(u32::MAX / 2))
    }
}

impl World {
    /// The litres in balls, and in slabs on their way to being balls.
    pub fn water_lying(&self) -> u32 {
        self.balls.litres() + self.slabs.iter().map(Slab::litres).sum::<u32>()
    }

    pub fn stats(&self) -> Stats {
        let tally = &self.tally;
        let seconds = |ticks: u64| ticks / u64::from(TICKS_PER_SECOND);
        let starts = [0].iter().chain(&tally.module_ends);
        Stats {
            modules: self.modules_done(),
            fish: self.stock.catalogue.len(),
            bones: self.stock.mounted.len(),
            objects: self.stock.objects.len(),
            sights: self.stock.sights.len(),
            tools: self.stock.tools.len(),
            upgrades: Upgrade::ALL.into_iter().map(|upgrade| self.stock.level(upgrade)).sum(),
            trips: tally.trips,
            balls_max: tally.balls_max,
            module_seconds: (starts.zip(&tally.module_ends))
                .map(|(start, end)| seconds(end.saturating_sub(*start)))
                .collect(),
            melted: tally.melted,
            lying: self.water_lying(),
            carried: self.tanks.water,
            sold: tally.sold,
            first_trip_seconds: tally.first_sale.map(seconds),
            trips_to_first_upgrade: tally.trips_to_first_upgrade,
            longest_wait_seconds: seconds(tally.longest_wait),
            working_percent: 100 * tally.working_ticks / self.ticks.max(1),
        }
    }

    pub(super) fn count(&mut self, events: &[Event]) {
        let tally = &mut self.tally;
        tally.balls_max = tally.balls_max.max(self.balls.all.len());
        tally.working_ticks += u64::from(self.gun.working != Working::Not);
        if tally.ended.is_none() {
            tally.longest_wait =
                tally.longest_wait.max(self.ticks.saturating_sub(tally.last_reward));
        }
        for event in events {
            match event {
                Event::Merged { .. } => tally.merges += 1,
                Event::Collected(_) => tally.last_reward = self.ticks,
                Event::Sold { .. } => drop(tally.first_sale.get_or_insert(self.ticks)),
                Event::Bought(_) | Event::BoughtTool(_) => {
                    tally.last_reward = self.ticks;
                    tally.trips_to_first_upgrade.get_or_insert(tally.trips);
                }
                _ => {}
            }
        }
    }
}
