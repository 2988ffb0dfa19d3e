//! The life of a module: caves that open, ice that thaws by itself, and its completion.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use shared::host::Request;

use super::{Body, Event, Item, State, Vein, World};
use crate::{
    data::{Cave, Data, Find, Module},
    ice::{Ice, Piece, Region},
    pool::DT,
};

/// How often the ice is searched for specks and loose pieces.
const SURVEY_TICKS: u64 = 15;
/// Smaller pieces come loose without a sound.
const NOISY_LITRES: u32 = 25;

/// The ice that is melting by itself.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thaw {
    pub region: Region,
    /// The module's ice, and how much of it was loose, at the last survey.
    surveyed: u32,
    loose: u32,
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
        self.litres_left(data) as f32 / self.open_module(data).litres as f32
    }

    pub fn in_last_stretch(&self, data: &Data) -> bool {
        let left = self.share_left(data);
        left > 0.0 && left <= data.tuning.thaw.last_stretch
    }

    /// The fish, bones and chunks still in the pool, down to the open module.
    pub fn finds_left(&self) -> [usize; 3] {
        let mut left = [0, 0, self.veins.iter().map(|vein| usize::from(vein.chunks)).sum()];
        for item in &self.items {
            left[match item.find {
                Find::Fish(_) => 0,
                Find::Bone(_) => 1,
                Find::Mineral(_) => 2,
            }] += 1;
        }
        left
    }

    /// The open module's caves that are open, or those that are closed.
    pub fn caves<'a>(&'a self, open: bool, data: &'a Data) -> impl Iterator<Item = &'a Cave> {
        let caves = self.open_module(data).caves.iter().zip(&self.open_caves);
        caves.filter(move |&(_, &is_open)| is_open == open).map(|(cave, _)| cave)
    }

    /// Whether a point is in a cave that still has a roof over it.
    pub fn in_cave(&self, point: Vec3, data: &Data) -> bool {
        self.caves(true, data).any(|cave| cave.outside(point) < 0.3)
            && !self.ice.sees(point, point.with_y(self.ice.top()))
    }

    pub(super) fn enter_module(&mut self, index: usize, data: &Data) {
        let module = &data.modules[index];
        self.module = index;
        self.ice = Ice::block(module.floor, module.top - module.floor);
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

    /// A closed cave is plain ice in the field, so nothing can draw it or fall into it. It is
    /// hollowed out when the first of that ice melts.
    pub(crate) fn open_broken_caves(&mut self, data: &Data, events: &mut Vec<Event>) {
        for (index, cave) in self.open_module(data).caves.iter().enumerate() {
            if !self.open_caves[index] && !self.ice.fills(&cave.region) {
                self.open_cave(index, data);
                events.push(Event::CaveOpened { at: self.last_melted });
            }
        }
    }

    pub(super) fn open_cave(&mut self, index: usize, data: &Data) {
        let cave = &self.open_module(data).caves[index];
        self.ice.carve(cave.bounds(), |point| cave.outside(point));
        self.open_caves[index] = true;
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
        let mut pieces = self.ice.pieces();
        pieces.retain(|piece| !piece.is_held || piece.litres <= speck);
        let loose = || pieces.iter().filter(|piece| !piece.is_held);
        let litres = loose().map(|piece| piece.litres).sum();
        if let Some(&Piece { heart, .. }) = loose().max_by_key(|piece| piece.litres)
            && litres > self.thaw.loose + NOISY_LITRES
        {
            events.push(Event::CutLoose { at: heart });
        }
        let region = pieces.into_iter().flat_map(|piece| piece.region).collect();
        self.thaw = Thaw { region, surveyed: self.ice.litres(), loose: litres };
    }

    pub(crate) fn complete_if_melted(&mut self, data: &Data, events: &mut Vec<Event>) {
        if self.modules_done() > self.module || self.ice.litres() > 0 {
            return;
        }
        for index in 0..self.veins.len() {
            self.drop_chunks(index, u8::MAX, events);
        }
        self.stock.money += self.open_module(data).bonus;
        self.tally.module_ends.push(self.ticks);
        events.extend([Event::ModuleDone { module: self.module }, Event::Asked(Request::Save)]);
        if self.module + 1 < data.modules.len() {
            self.enter_module(self.module + 1, data);
        }
    }
}
