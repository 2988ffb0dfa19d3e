//! Fish, bones, objects and mineral chunks in the pool, and the veins that give the chunks.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Body, Event, World};
use crate::{
    data::{Data, Find, MineralId},
    ice::Ice,
    pool::DT,
};

/// What the ice holds shows through this much of it.
pub const SEEN_THROUGH: f32 = 1.3;
pub(crate) const VEIN_RADIUS: f32 = 0.38;
/// A vein falls once its wall has drawn back this far.
const VEIN_HOLD: f32 = 0.22;
/// A frozen find falls out once its middle is this far from the ice.
const FREED_AT: f32 = 0.04;
/// A large object is probed at 27 points, this far apart for each metre of its size.
const PROBES: Vec3 = Vec3::new(0.3, 0.22, 0.3);
const UNCOVERING_TICKS: u64 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub find: Find,
    pub body: Body,
    pub state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Frozen,
    /// The vacuum leaves it alone for `shy` ticks.
    Loose {
        shy: u8,
    },
    /// In the mouth of a nozzle too narrow for it.
    Stuck,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Vein {
    /// Its cave's place in the module's list.
    pub cave: usize,
    pub mineral: MineralId,
    pub at: Vec3,
    pub facing: Vec3,
    pub chunks: u8,
    /// At 1 it drops a chunk.
    pub heat: f32,
}

impl Item {
    /// It rolls as a sphere small enough to go wherever the player goes.
    pub fn radius(&self, data: &Data) -> f32 {
        (data.kinds.of(self.find).size * 0.35).clamp(0.1, 0.26)
    }

    /// The share of a large object that is clear of ice, from 0 to 1.
    pub fn uncovered(&self, ice: &Ice, data: &Data) -> f32 {
        let step = PROBES * data.kinds.of(self.find).size;
        let probe = |index: i32| {
            let cell = glam::IVec3::new(index % 3, index / 3 % 3, index / 9) - 1;
            self.body.position + cell.as_vec3() * step
        };
        (0..27).filter(|&index| ice.distance(probe(index)) > 0.0).count() as f32 / 27.0
    }
}

impl World {
    /// The veins that can be seen and still hold chunks, with their places in the list.
    pub fn open_veins(&self) -> impl Iterator<Item = (usize, &Vein)> {
        let is_open = |vein: &Vein| vein.chunks > 0 && self.open_caves[vein.cave];
        self.veins.iter().enumerate().filter(move |(_, vein)| is_open(vein))
    }

    pub(super) fn move_items(&mut self, data: &Data, events: &mut Vec<Event>) {
        if self.ticks.is_multiple_of(UNCOVERING_TICKS) {
            self.take_uncovered(data, events);
        }
        for item in &mut self.items {
            let at = item.body.position;
            match &mut item.state {
                State::Frozen
                    if self.ice.distance(at) > FREED_AT && !data.kinds.of(item.find).large =>
                {
                    item.state = State::Loose { shy: 0 };
                    events.push(Event::Freed { at });
                }
                State::Frozen => {}
                State::Stuck => item.body = Body::new(self.player.eye(), Vec3::ZERO),
                State::Loose { shy } => {
                    *shy = shy.saturating_sub(1);
                    item.body.tumble(item.radius(data), &self.ice);
                }
            }
        }
        let unheld = self.open_veins().filter(|(_, vein)| self.ice.distance(vein.at) > VEIN_HOLD);
        for index in unheld.map(|(index, _)| index).collect::<Vec<_>>() {
            self.drop_chunks(index, u8::MAX, events);
        }
    }

    /// A large object is the player's as soon as it is whole.
    pub(super) fn take_uncovered(&mut self, data: &Data, events: &mut Vec<Event>) {
        self.items.retain(|item| {
            let is_whole = data.kinds.of(item.find).large && item.uncovered(&self.ice, data) == 1.0;
            if is_whole {
                let (find, at) = (item.find, item.body.position);
                self.stock.add(find);
                events.extend([Event::Uncovered { find, at }, Event::Collected(find)]);
            }
            !is_whole
        });
    }

    pub(super) fn heat_vein(
        &mut self,
        index: usize,
        heat: f32,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        let vein = &mut self.veins[index];
        vein.heat += heat * DT / data.tuning.jet.seconds_a_chunk;
        if vein.heat >= 1.0 {
            vein.heat = 0.0;
            self.drop_chunks(index, 1, events);
        }
    }

    pub(super) fn drop_chunks(&mut self, index: usize, most: u8, events: &mut Vec<Event>) {
        let Vein { mineral, at, facing, chunks, .. } = self.veins[index];
        let at = at + facing * 0.25;
        for _ in 0..chunks.min(most) {
            self.veins[index].chunks -= 1;
            let body = Body::new(at, facing * 1.2 + Vec3::Y + self.scatter());
            self.items.push(Item {
                find: Find::Mineral(mineral),
                body,
                state: State::Loose { shy: 20 },
            });
            events.push(Event::ChunkDropped { at });
        }
    }
}
