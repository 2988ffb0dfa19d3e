//! The gun's first mode: hot water.

use glam::Vec3;
use rand::Rng;

use super::{Body, Event, Gun, INCLUSION_RADIUS, Spray, Struck, World, items::VEIN_RADIUS};
use crate::{
    data::{Data, InclusionKind, Upgrade},
    ice::Melted,
    pool::{DT, HALF},
};

/// The jet catches ice that passes this close to its middle.
const THICKNESS: f32 = 0.05;
/// A heap that covers less of the patch than this does not slow it.
const HARMLESS_COVER: f32 = 0.15;
/// A thinner patch is no easier to cover than one of this radius, or one ball would stop the saw.
const LEAST_COVERED: f32 = 0.7;
/// Merging hides how much water lies on a spot, so this many litres count as covering it too.
const DROWNING: f32 = 3000.0;
const DRIP_TICKS: u64 = 2;

impl World {
    /// Where a jet fired along `direction` would end.
    pub fn trace(&self, direction: Vec3, data: &Data) -> (Vec3, Struck) {
        let (eye, range) = (self.player.eye(), data.tuning.jet.range);
        let wall = self.ice.distance_to_tiles(eye, direction);
        let (mut run, mut struck) =
            if wall < range { (wall, Struck::Tile) } else { (range, Struck::Nothing) };
        if let Some(hit) = self.ice.cast(eye, direction, run, THICKNESS) {
            run = (hit + THICKNESS).min(run);
            let end = eye + direction * run;
            let is_fixed = end.y < self.ice.floor() + 1.5 * THICKNESS || end.x > HALF.x;
            struck = if is_fixed { Struck::Tile } else { Struck::Ice };
        }
        let veins =
            self.open_veins().map(|(index, vein)| (vein.at, VEIN_RADIUS, Struck::Vein(index)));
        // A wide jet only washes round a crystal.
        let crystals = (self.inclusions.iter().enumerate())
            .filter(|(_, it)| it.kind == InclusionKind::Crystal && self.gun.is_thin(data))
            .map(|(index, it)| (it.at(), INCLUSION_RADIUS, Struck::Crystal(index)));
        for (at, radius, target) in veins.chain(crystals) {
            let along = (at - eye).dot(direction);
            let is_on_line = at.distance(eye + direction * along) < radius;
            if is_on_line && along > 0.0 && along - radius < run {
                (run, struck) = ((along - radius / 2.0).min(run), target);
            }
        }
        (eye + direction * run, struck)
    }

    pub(super) fn spray(&mut self, data: &Data, events: &mut Vec<Event>) -> Spray {
        self.tanks.hot -= 1;
        if self.tanks.hot == 0 {
            events.push(Event::HotTankEmptied);
        }
        let (point, struck) = self.trace(self.player.aim(), data);
        let (radius, heat) = (self.gun.radius(data), self.gun.heat(&self.stock, data));
        let ease = self.ease_at(point, radius, data);
        match struck {
            Struck::Vein(index) => self.heat_vein(index, heat.sqrt(), data, events),
            Struck::Crystal(index) => self.split_jet(index, data, events),
            Struck::Nothing | Struck::Ice | Struck::Tile => {
                let speed = self.stock.value(Upgrade::Power, data) * heat * ease;
                self.melt_patch(point, radius, speed, self.gun.openness(), data, events);
                self.creak(point, data, events);
            }
        }
        if self.gun.is_thin(data) {
            self.light_fuses(point, INCLUSION_RADIUS + THICKNESS);
        }
        self.push_balls(point, radius, data);
        Spray { point, struck, ease }
    }

    /// One tick of hot water on a patch. `speed` is in metres a second of the softest plain ice.
    pub(super) fn melt_patch(
        &mut self,
        centre: Vec3,
        radius: f32,
        speed: f32,
        openness: f32,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        // Cold and darkness hold back a tepid jet, and not a boiling one.
        let climate = self.climate(centre, data);
        let climate = climate.max(1.0 + (climate - 1.0) * openness);
        let depth = speed * climate / data.hardness(centre.y) * DT;
        let (grain, tuning) = (self.open_module(data).grain.near(centre, radius), &data.ice);
        let is_thin = openness * f32::from(Gun::WIDEST) < f32::from(tuning.saw.widest) + 0.5;
        let black = if is_thin { tuning.black.thin } else { tuning.black.wide };
        let powder = tuning.powder.thin + (tuning.powder.wide - tuning.powder.thin) * openness;
        let depth_at = |point| {
            let clear = 1.0 + (powder - 1.0) * grain.powder(point);
            depth * (clear + (black - clear) * grain.black(point))
        };
        let melted = self.ice.melt(centre, radius, depth_at, self.dither());
        self.run_off(melted, data, events);
    }

    /// Turns what melted into water that lies in the pool.
    pub(super) fn run_off(&mut self, melted: Melted, data: &Data, events: &mut Vec<Event>) {
        let litres = melted.places.len() as u32;
        if litres == 0 {
            return;
        }
        self.tally.melted += litres;
        self.balls.film += litres;
        self.last_melted = melted.places[self.rng.random_range(0..litres) as usize];
        self.open_broken_caves(data, events);
    }

    pub(super) fn drip(&mut self, data: &Data, events: &mut Vec<Event>) {
        if self.balls.film > 0 && self.ticks.is_multiple_of(DRIP_TICKS) {
            let (at, scatter) = (self.last_melted, self.scatter());
            let mut body = Body::new(at, self.ice.normal(at) * 0.9 + scatter * 0.6);
            body.unbury(data.tuning.balls.radius(0), &self.ice);
            self.balls.drip(body, &data.tuning, events);
        }
    }

    /// A vector with each part between -1 and 1.
    pub(crate) fn scatter(&mut self) -> Vec3 {
        Vec3::from([(); 3].map(|()| self.rng.random_range(-1.0..1.0)))
    }

    /// Spreads evenly from 0 to 1 over any run of ticks: multiples of the golden ratio.
    pub(super) fn dither(&self) -> f32 {
        f32::from((self.ticks as u16).wrapping_mul(40503)) / 65536.0
    }

    fn ease_at(&self, point: Vec3, radius: f32, data: &Data) -> f32 {
        let area = (radius * radius).max(LEAST_COVERED * LEAST_COVERED);
        let cover = self.balls.all.iter().filter_map(|ball| {
            let (size, at) = (data.tuning.balls.radius(ball.shade), ball.body.position);
            let is_over = at.y > point.y - size && at.distance_squared(point) < radius * radius;
            is_over.then_some(size * size / area + ball.litres as f32 / DROWNING)
        });
        1.0 / (1.0 + data.tuning.jet.heap_drag * (cover.sum::<f32>() - HARMLESS_COVER).max(0.0))
    }

    /// Blows balls away from the jet's line, which widens from the gun to the patch.
    fn push_balls(&mut self, end: Vec3, radius: f32, data: &Data) {
        let eye = self.player.eye();
        let (direction, length) = (end - eye).normalize_and_length();
        for ball in &mut self.balls.all {
            let along = (ball.body.position - eye).dot(direction).clamp(0.0, length);
            let aside = ball.body.position - (eye + direction * along);
            let reach =
                data.tuning.balls.radius(ball.shade) + 0.6 * radius * along / length.max(0.1);
            if aside.length_squared() < reach * reach {
                let way = aside.normalize_or_zero() + direction * 0.5;
                let strength = data.tuning.jet.push * (1.0 - aside.length() / reach / 2.0);
                ball.body.push(way * strength * DT);
            }
        }
    }
}
