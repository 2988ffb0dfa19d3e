//! What the kinds of ice hold: pockets, heaters, lanterns and crystals.

use std::f32::consts::TAU;

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{Body, Event, World};
use crate::{
    data::{Data, IceKind, InclusionKind, Upgrade},
    pool::{DT, ticks},
};

/// The size of a pocket or a crystal to the jet.
pub const INCLUSION_RADIUS: f32 = 0.32;
/// A pocket with this much air round its middle has let its pressure go.
const DEFLATED_AT: f32 = 0.3;
const FUSE_TICKS: u8 = 11;
const BODY_RADIUS: f32 = 0.24;
/// A lantern floats this high.
const HOVER: f32 = 1.0;
/// The turns that a crystal's rays make in a second.
const SWEEP: f32 = 0.16;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Inclusion {
    pub kind: InclusionKind,
    pub body: Body,
    pub phase: Exposure,
    /// The ticks of jet that a crystal has split.
    pub wear: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exposure {
    Buried,
    /// A heater or a lantern is lit, and a crystal lies loose.
    Free,
    /// A pocket that bursts in this many ticks.
    Fused(u8),
}

impl Inclusion {
    pub(crate) fn buried(kind: InclusionKind, at: Vec3) -> Self {
        Self { kind, body: Body::new(at, Vec3::ZERO), phase: Exposure::Buried, wear: 0 }
    }

    pub fn at(&self) -> Vec3 {
        self.body.position
    }
}

impl World {
    /// Where the lit heaters, or the lit lanterns, are.
    pub fn lit(&self, kind: InclusionKind) -> impl Iterator<Item = Vec3> {
        let is_lit = move |it: &&Inclusion| it.kind == kind && it.phase == Exposure::Free;
        self.inclusions.iter().filter(is_lit).map(Inclusion::at)
    }

    /// Whether a point is in rime that no heater warms.
    pub fn is_cold(&self, point: Vec3, data: &Data) -> bool {
        let is_far = |heater: Vec3| heater.xz().distance(point.xz()) > data.ice.rime.warmth;
        self.open_module(data).has(IceKind::Rime) && self.lit(InclusionKind::Heater).all(is_far)
    }

    /// Whether a point is in dark ice that no lantern lights.
    pub fn is_unlit(&self, point: Vec3, data: &Data) -> bool {
        let is_far = |lantern: Vec3| lantern.distance(point) > data.ice.dark.light;
        self.open_module(data).has(IceKind::Dark) && self.lit(InclusionKind::Lantern).all(is_far)
    }

    /// What cold, darkness or light multiply the speed of melting by.
    pub fn climate(&self, point: Vec3, data: &Data) -> f32 {
        match () {
            () if self.is_cold(point, data) => data.ice.rime.cold,
            () if self.is_unlit(point, data) => data.ice.dark.unlit,
            () if self.open_module(data).has(IceKind::Dark) => data.ice.dark.lit,
            () => 1.0,
        }
    }

    /// Sets off the pockets near a point, the farther the later.
    pub(super) fn light_fuses(&mut self, centre: Vec3, reach: f32) {
        for pocket in &mut self.inclusions {
            let distance = pocket.at().distance(centre);
            if (pocket.kind, pocket.phase) == (InclusionKind::Pocket, Exposure::Buried)
                && distance < reach
            {
                pocket.phase = Exposure::Fused((f32::from(FUSE_TICKS) * distance) as u8);
            }
        }
    }

    pub(super) fn move_inclusions(&mut self, data: &Data, events: &mut Vec<Event>) {
        for index in (0..self.inclusions.len()).rev() {
            let it = &mut self.inclusions[index];
            let at = it.at();
            let clear = self.ice.distance(at);
            match (it.kind, it.phase) {
                (_, Exposure::Fused(0)) => {
                    self.inclusions.remove(index);
                    self.blast(at, data.ice.pockets.crater, false, data, events);
                    self.light_fuses(at, data.ice.pockets.chain);
                    events.push(Event::Burst { at });
                }
                (_, Exposure::Fused(left)) => it.phase = Exposure::Fused(left - 1),
                (InclusionKind::Pocket, _) if clear > DEFLATED_AT => {
                    self.inclusions.remove(index);
                    events.push(Event::Deflated { at });
                }
                (InclusionKind::Pocket, _) | (InclusionKind::Heater, Exposure::Free) => {}
                (kind, Exposure::Buried) if clear > 0.03 => {
                    it.phase = Exposure::Free;
                    events.push(Event::Woke { kind, at });
                    if kind == InclusionKind::Heater {
                        self.blast(at, data.ice.rime.crater, false, data, events);
                    }
                }
                (_, Exposure::Buried) => {}
                (InclusionKind::Lantern, Exposure::Free) => {
                    let height = self.ice.cast(at, -Vec3::Y, 2.0 * HOVER, 0.0);
                    let wish = Vec3::Y * (HOVER - height.unwrap_or(2.0 * HOVER));
                    it.body.push((wish - it.body.velocity) * 0.06);
                    it.body.travel(BODY_RADIUS, &self.ice);
                }
                (InclusionKind::Crystal, Exposure::Free) => it.body.tumble(BODY_RADIUS, &self.ice),
            }
        }
    }

    /// A crystal throws the jet back in a fan of rays, which turns, and wears out.
    pub(super) fn split_jet(&mut self, index: usize, data: &Data, events: &mut Vec<Event>) {
        let (tuning, crystal) = (&data.ice.crystal, &mut self.inclusions[index]);
        crystal.wear = crystal.wear.saturating_add(1);
        let (from, wear) = (crystal.at() + Vec3::Y * 0.15, crystal.wear);
        if u32::from(wear) >= ticks(tuning.seconds) {
            self.inclusions.remove(index);
            events.push(Event::CrystalSpent { at: from });
        }
        let speed = self.stock.value(Upgrade::Power, data) * tuning.strength;
        let turned = f32::from(wear) * DT * SWEEP * TAU + self.player.yaw();
        // The rays lean towards the middle of the module, so a fallen crystal is still of use.
        let lowness = (self.ice.top() - from.y) / (self.ice.top() - self.ice.floor());
        for ray in 0..tuning.rays {
            let angle = turned + (f32::from(ray) + 0.5) * TAU / f32::from(tuning.rays);
            let (x, z) = libm::sincosf(angle);
            let sway = (0.16 + 0.3 * lowness) * libm::sinf(angle * 2.3 + f32::from(ray));
            let way = Vec3::new(x, 0.9 * lowness - 0.25 + sway, z).normalize();
            let range = data.tuning.jet.range.min(self.ice.distance_to_tiles(from, way));
            let end = from + way * self.ice.cast(from, way, range, 0.0).unwrap_or(range);
            self.rays.push([from, end]);
            // One ray melts on each tick, with the heat of a whole round.
            if u32::from(wear) % u32::from(tuning.rays) == u32::from(ray) {
                let speed = speed * f32::from(tuning.rays);
                self.melt_patch(end, tuning.radius, speed, 0.0, data, events);
            }
        }
    }
}
