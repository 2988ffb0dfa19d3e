//! The gun's first mode: hot water.

use glam::Vec3;
use rand::Rng;

use super::{Body, Event, Spray, Struck, World, items::VEIN_RADIUS};
use crate::{
    data::{Data, Upgrade},
    ice::Melted,
    pool::{DT, distance_to_wall},
};

/// The jet catches ice that passes this close to its middle.
const THICKNESS: f32 = 0.05;
/// A heap that covers less of the patch than this does not slow it.
const HARMLESS_COVER: f32 = 0.15;
/// Merging hides how much water lies on a spot, so this many litres count as covering it too.
const DROWNING: f32 = 3000.0;
const DRIP_TICKS: u64 = 2;

impl World {
    /// Where a jet fired along `direction` would end.
    pub fn trace(&self, direction: Vec3, data: &Data) -> (Vec3, Struck) {
        let (eye, range) = (self.player.eye(), data.tuning.jet.range);
        let wall = distance_to_wall(eye, direction);
        let (mut run, mut struck) =
            if wall < range { (wall, Struck::Tile) } else { (range, Struck::Nothing) };
        if let Some(hit) = self.ice.cast(eye, direction, run, THICKNESS) {
            run = (hit + THICKNESS).min(run);
            let is_floor = (eye + direction * run).y < self.ice.floor() + 1.5 * THICKNESS;
            struck = if is_floor { Struck::Tile } else { Struck::Ice };
        }
        for (index, vein) in self.open_veins() {
            let along = (vein.at - eye).dot(direction);
            let is_on_line = vein.at.distance(eye + direction * along) < VEIN_RADIUS;
            if is_on_line && along > 0.0 && along - VEIN_RADIUS < run {
                (run, struck) = ((along - VEIN_RADIUS / 2.0).min(run), Struck::Vein(index));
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
        if let Struck::Vein(index) = struck {
            self.heat_vein(index, heat.sqrt(), data, events);
        } else {
            let power = self.stock.value(Upgrade::Power, data);
            let depth = power * heat * ease / data.hardness(point.y) * DT;
            let melted = self.ice.melt(point, radius, depth, self.dither());
            self.run_off(melted, data, events);
        }
        self.push_balls(point, radius, data);
        Spray { point, struck, ease }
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
            body.shift(Vec3::ZERO, data.tuning.balls.radius(0), &self.ice);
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
        let cover = self.balls.all.iter().filter_map(|ball| {
            let (size, at) = (data.tuning.balls.radius(ball.shade), ball.body.position);
            let is_over = at.y > point.y - size && at.distance_squared(point) < radius * radius;
            is_over.then_some(size * size / (radius * radius) + ball.litres as f32 / DROWNING)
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
