//! Fish, bones and mineral chunks in the pool, and the veins that give the chunks.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Body, Event, World};
use crate::{
    data::{Data, Find, MineralId},
    pool::DT,
};

pub(crate) const VEIN_RADIUS: f32 = 0.38;
/// A vein falls once its wall has drawn back this far.
const VEIN_HOLD: f32 = 0.22;
/// A frozen find falls out once its middle is this far from the ice.
const FREED_AT: f32 = 0.04;
/// Finds do not roll: they keep this share of their speed for each tick on the ice.
const DRAG: f32 = 0.88;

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
}

impl World {
    /// The veins that can be seen and still hold chunks, with their places in the list.
    pub fn open_veins(&self) -> impl Iterator<Item = (usize, &Vein)> {
        let is_open = |vein: &Vein| vein.chunks > 0 && self.open_caves[vein.cave];
        self.veins.iter().enumerate().filter(move |(_, vein)| is_open(vein))
    }

    pub(super) fn move_items(&mut self, data: &Data, events: &mut Vec<Event>) {
        for item in &mut self.items {
            let (start, radius) = (item.body.position, item.radius(data));
            match &mut item.state {
                State::Frozen if self.ice.distance(start) > FREED_AT => {
                    item.state = State::Loose { shy: 0 };
                    events.push(Event::Freed { at: start });
                }
                State::Frozen => {}
                State::Stuck => item.body = Body::new(self.player.eye(), Vec3::ZERO),
                State::Loose { shy } => {
                    *shy = shy.saturating_sub(1);
                    item.body.feel_gravity();
                    item.body.travel(radius, &self.ice);
                    if self.ice.distance(item.body.position) < radius + 0.01 {
                        item.body.velocity *= Vec3::new(DRAG, 1.0, DRAG);
                    }
                    item.body.rest_if_still(start);
                }
            }
        }
        let unheld = self.open_veins().filter(|(_, vein)| self.ice.distance(vein.at) > VEIN_HOLD);
        for index in unheld.map(|(index, _)| index).collect::<Vec<_>>() {
            self.drop_chunks(index, u8::MAX, events);
        }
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
