//! The life of a module: ice that thaws by itself, and its completion.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use shared::host::Request;

use super::{Body, Event, Inclusion, Item, State, Vein, World};
use crate::{
    data::{Data, Find, Module},
    ice::{Ice, Region},
    pool::DT,
};

/// How often the ice is searched for specks and loose pieces.
const SURVEY_TICKS: u64 = 15;

/// The ice that is melting by itself.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thaw {
    pub region: Region,
    /// The module's ice at the last survey.
    surveyed: u32,
}

impl World {
    pub fn open_module<'a>(&self, data: &'a Data) -> &'a Module {
        &data.modules[self.module]
    }

    pub fn modules_done(&self) -> usize {
        self.tally.module_ends.len()
    }

    /// The litres of the open module that are still ice.
    pub fn litres_left(&self, data: &Data) -> u32 {
        let closed: u32 = self.caves(false, data).map(|cave| cave.litres).sum();
        self.ice.litres().saturating_sub(closed)
    }

    /// From 1, untouched, to 0.
    pub fn share_left(&self, data: &Data) -> f32 {
        (self.litres_left(data) as f32 / self.open_module(data).litres as f32).min(1.0)
    }

    pub fn in_last_stretch(&self, data: &Data) -> bool {
        let left = self.share_left(data);
        left > 0.0 && left <= data.tuning.thaw.last_stretch
    }

    /// The fish, bones, chunks and objects still in the pool, down to the open module.
    pub fn finds_left(&self) -> [usize; 4] {
        let mut left = [0, 0, self.veins.iter().map(|vein| usize::from(vein.chunks)).sum(), 0];
        for item in &self.items {
            left[match item.find {
                Find::Fish(_) => 0,
                Find::Bone(_) => 1,
                Find::Mineral(_) => 2,
                Find::Object(_) | Find::Sight(_) => 3,
            }] += 1;
        }
        left
    }

    pub(super) fn enter_module(&mut self, index: usize, data: &Data) {
        let module = &data.modules[index];
        self.module = index;
        self.ice = Ice::block(module.floor, module.top - module.floor);
        data.modules[..index]
            .iter()
            .filter_map(Module::gallery)
            .for_each(|it| self.ice.open_gallery(it));
        self.inclusions =
            module.inclusions.iter().map(|&(kind, at)| Inclusion::buried(kind, at)).collect();
        self.thaw = Thaw::default();
        self.open_caves = vec![false; module.caves.len()];
        self.items.extend(module.frozen.iter().map(|&(find, at)| Item {
            find,
            body: Body::new(at, Vec3::ZERO),
            state: State::Frozen,
        }));
        self.veins.clear();
        for (cave, shape) in module.caves.iter().enumerate() {
            self.veins.extend(shape.veins.iter().map(|site| Vein {
                cave,
                mineral: site.mineral,
                at: site.at,
                facing: site.facing,
                chunks: site.chunks,
                heat: 0.0,
            }));
        }
    }

    pub(super) fn thaw(&mut self, data: &Data, events: &mut Vec<Event>) {
        if self.ticks.is_multiple_of(SURVEY_TICKS) && self.thaw.surveyed != self.ice.litres() {
            self.survey(data, events);
        }
        if !self.thaw.region.is_empty() {
            let depth = data.tuning.thaw.speed * DT;
            let melted = self.ice.thaw(&self.thaw.region, depth, self.dither());
            self.run_off(melted, data, events);
        }
    }

    fn survey(&mut self, data: &Data, events: &mut Vec<Event>) {
        let tuning = &data.tuning.thaw;
        let speck = match self.share_left(data) {
            left if left <= tuning.finish => u32::MAX,
            left if left <= tuning.last_stretch => tuning.last_speck_litres,
            _ => tuning.speck_litres,
        };
        self.cut_loose(data, events);
        self.open_gallery(data);
        let mut pieces = self.ice.pieces();
        pieces.retain(|piece| !piece.is_held || piece.litres <= speck);
        let region = pieces.into_iter().flat_map(|piece| piece.region).collect();
        self.thaw = Thaw { region, surveyed: self.ice.litres() };
    }

    pub(crate) fn complete_if_melted(&mut self, data: &Data, events: &mut Vec<Event>) {
        if self.modules_done() > self.module || self.ice.litres() > 0 || !self.slabs.is_empty() {
            return;
        }
        for index in 0..self.veins.len() {
            self.drop_chunks(index, u8::MAX, events);
        }
        self.take_uncovered(data, events);
        self.open_gallery(data);
        self.flush_galleries();
        self.stock.money += self.open_module(data).bonus;
        self.tally.module_ends.push(self.ticks);
        events.extend([Event::ModuleDone { module: self.module }, Event::Asked(Request::Save)]);
        if self.module + 1 < data.modules.len() {
            self.enter_module(self.module + 1, data);
        }
    }
}
