//! Ice that goes all at once: slabs that fall and shatter, and craters.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Body, Event, World, body::GRAVITY};
use crate::{
    data::Data,
    ice::{self, Ice, Region},
    pool::DT,
};

/// A slab with no room to fall still leans for this long before it breaks.
const LEANING_TICKS: u16 = 28;
const MOST_SHARDS: u32 = 36;

/// A piece that has left the field. Its water counts as melted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slab {
    /// The samples that it was.
    pub(crate) region: Region,
    /// The middle of its underside as it broke off, and how far that is from what lies below.
    pub foot: Vec3,
    drop: f32,
    pub ticks: u16,
}

impl Slab {
    fn new(region: Region, ice: &Ice) -> Self {
        let lowest = ice.places(&region).map(|place| place.y).fold(f32::MAX, f32::min);
        let underside = ice.places(&region).filter(|place| place.y < lowest + 0.3);
        let (sum, count) = underside.fold((Vec3::ZERO, 0.0), |(sum, n), at| (sum + at, n + 1.0));
        let foot = (sum / count).with_y(lowest);
        let drop = ice.cast(foot, -Vec3::Y, foot.y - ice.floor(), 0.0);
        Self { region, foot, drop: drop.unwrap_or(foot.y - ice.floor()), ticks: 0 }
    }

    pub fn litres(&self) -> u32 {
        self.region.iter().map(|(_, mask)| mask.count_ones()).sum()
    }

    /// How far it has fallen after some seconds.
    pub fn fallen(&self, seconds: f32) -> f32 {
        (GRAVITY * seconds * seconds / 2.0).min(self.drop)
    }

    fn has_landed(&self) -> bool {
        self.ticks >= LEANING_TICKS && self.fallen(f32::from(self.ticks) * DT) >= self.drop
    }
}

impl World {
    /// Lets go of every piece that has lost its hold.
    pub(super) fn cut_loose(&mut self, data: &Data, events: &mut Vec<Event>) {
        for region in self.ice.slabs(data.ice.saw.least_slab) {
            // Two slabs may have claimed the same skin.
            let region = self.ice.solid_part(region);
            self.ice.remove(&region);
            if let Some(at) = self.let_fall(region) {
                events.push(Event::CutLoose { at });
                self.open_broken_caves(data, events);
            }
        }
    }

    /// Makes a ball of ice fall in, as a cave's wall does.
    pub(super) fn cave_in(&mut self, centre: Vec3, radius: f32) {
        let top = Vec3::new(f32::MAX, self.ice.top(), f32::MAX);
        let corners = [centre - radius, (centre + radius).min(top)];
        let outside = |point: Vec3| point.distance(centre) - radius;
        let region = self.ice.solid_part(ice::region(self.ice.floor(), corners, outside));
        let before = self.ice.litres();
        self.ice.carve(corners, outside);
        let carved = before - self.ice.litres();
        let fell = region.iter().map(|(_, mask)| mask.count_ones()).sum::<u32>();
        self.let_fall(region);
        self.tally.melted += carved - fell;
        self.balls.film += carved - fell;
    }

    /// `region` has just been taken out of the ice. Gives where it broke off.
    fn let_fall(&mut self, region: Region) -> Option<Vec3> {
        let slab = (!region.is_empty()).then(|| Slab::new(region, &self.ice))?;
        self.tally.melted += slab.litres();
        self.slabs.push(slab);
        self.slabs.last().map(|slab| slab.foot)
    }

    pub(super) fn move_slabs(&mut self, data: &Data, events: &mut Vec<Event>) {
        self.slabs.iter_mut().for_each(|slab| slab.ticks = slab.ticks.saturating_add(1));
        while let Some(index) = self.slabs.iter().position(Slab::has_landed) {
            let slab = self.slabs.remove(index);
            let fall = Vec3::Y * slab.drop;
            let lowered =
                |at: Vec3| if self.ice.distance(at - fall) > 0.02 { at - fall } else { at };
            let places: Vec<Vec3> = self.ice.places(&slab.region).map(lowered).collect();
            self.shatter(&places, slab.foot - fall, data);
            events.push(Event::Shattered { at: slab.foot - fall, litres: slab.litres() });
        }
    }

    /// Turns a sphere of ice into balls. Black ice stands unless the blast `is_boring`.
    pub(super) fn blast(
        &mut self,
        centre: Vec3,
        radius: f32,
        is_boring: bool,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        self.open_caves_near(centre, radius, data, events);
        let grain = self.open_module(data).grain.near(centre, radius);
        let melted = self.ice.carve([centre - radius, centre + radius], |point| {
            let outside = point.distance(centre) - radius;
            if is_boring { outside } else { outside.max(-grain.outside_pillars(point)) }
        });
        self.tally.melted += melted.places.len() as u32;
        self.shatter(&melted.places, centre, data);
        self.light_fuses(centre, radius + 0.3);
        self.open_broken_caves(data, events);
    }

    /// Throws a litre for each place away from `centre`, in a few dozen balls at most.
    fn shatter(&mut self, places: &[Vec3], centre: Vec3, data: &Data) {
        let litres = places.len() as u32;
        let count = litres.div_ceil(data.ice.saw.litres_a_ball).min(MOST_SHARDS);
        for shard in 0..count {
            let [first, next] = [shard, shard + 1].map(|index| index * litres / count);
            let at = places[((first + next) / 2) as usize];
            let velocity =
                (at - centre).clamp_length_max(1.0) * 1.5 + Vec3::Y * 1.5 + self.scatter();
            let mut body = Body::new(at, velocity);
            body.unbury(data.tuning.balls.radius(0), &self.ice);
            self.balls.add(body, next - first, &data.tuning);
        }
    }
}
