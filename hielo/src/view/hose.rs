//! The hose from the tank to the gun: a rope that lies on the ice, and lifts as it goes taut.

use glam::{Mat4, Vec3, Vec4};

use super::{
    Moment,
    gpu::{Geometry, Part, Stage},
    gun::Held,
    scenery,
    shaders::Shader,
};
use crate::sim::Place;

const KNOTS: usize = 44;
const SIDES: u32 = 6;
const RADIUS: f32 = 0.026;
const COLOURS: [Vec4; 2] = [Vec4::new(0.13, 0.72, 0.69, 1.0), Vec4::new(1.0, 0.91, 0.35, 1.0)];

pub struct HoseView {
    part: Part,
    /// The rope as last drawn, which follows the wanted shape with a lag.
    knots: Vec<Vec3>,
}

impl HoseView {
    pub fn new(stage: &mut Stage) -> Self {
        let part = Part::of(stage, Shader::Prop, Geometry::default());
        part.pose(Mat4::IDENTITY);
        Self { part, knots: Vec::new() }
    }

    pub fn draw(&mut self, stage: &mut Stage, moment: &Moment, held: Option<&Held>) {
        let Some(held) = held else {
            self.knots.clear();
            return self.part.show(stage, false);
        };
        let wanted = shape(moment, held);
        self.knots.resize(KNOTS, Vec3::NAN);
        for (index, (knot, wanted)) in self.knots.iter_mut().zip(wanted).enumerate() {
            let loose = (index.min(KNOTS - 1 - index) as f32 / 8.0).min(1.0);
            let lag = (-moment.frame.dt * 12.0).exp() * loose * loose;
            *knot = if knot.distance(wanted) < 3.0 { wanted.lerp(*knot, lag) } else { wanted };
        }
        self.part.rewrite(stage, tube(&self.knots));
        self.part.set(&[("lamp", moment.lamp()), ("tint", Vec4::ZERO), ("trick", Vec4::ONE)]);
    }
}

fn shape(moment: &Moment, held: &Held) -> Vec<Vec3> {
    let Moment { world, rules, .. } = moment;
    let mut corners = vec![scenery::reel(moment)];
    corners.extend(&world.hose.bends);
    if world.player.place != Place::Pool {
        corners.push(Vec3::new(-0.6, world.ice.top().min(held.coupling.y - 1.0), 0.0));
    }
    corners.extend([held.coupling - Vec3::Y * 0.3, held.coupling]);
    let slack = (world.hose_left(rules) / 1.5).min(1.0);
    let mut knots = resample(&corners);
    for (index, knot) in knots.iter_mut().enumerate() {
        let along = index as f32 / (KNOTS - 1) as f32;
        let belly = (4.0 * along * (1.0 - along)).sqrt() * slack;
        knot.z += 0.16 * belly * (along * 11.0).sin();
        // It sags until it lies on something, and rides over ice that is in its way.
        let mut rise = 0.0;
        while rise < 4.0 && belly > 0.0 && world.ice.distance(*knot + Vec3::Y * rise) < RADIUS {
            rise += 0.1;
        }
        knot.y += rise;
        let sag = 1.25 * belly + rise;
        knot.y -= world.ice.cast(*knot, -Vec3::Y, sag, RADIUS * 1.6).unwrap_or(sag);
    }
    for _ in 0..2 {
        for index in 1..KNOTS - 1 {
            knots[index] = knots[index].midpoint(knots[index - 1].midpoint(knots[index + 1]));
        }
    }
    knots
}

/// Points at even distances along a broken line.
fn resample(corners: &[Vec3]) -> Vec<Vec3> {
    let legs = || corners.windows(2).map(|leg| (leg[0], leg[1], leg[0].distance(leg[1])));
    let length: f32 = legs().map(|leg| leg.2).sum();
    let point = |index: usize| {
        let mut left = length * index as f32 / (KNOTS - 1) as f32;
        for (from, to, length) in legs() {
            if left < length {
                return from.lerp(to, left / length);
            }
            left -= length;
        }
        corners[corners.len() - 1]
    };
    (0..KNOTS).map(point).collect()
}

fn tube(knots: &[Vec3]) -> Geometry {
    let mut tube = Geometry::default();
    let mut side = Vec3::Z;
    for (index, &knot) in knots.iter().enumerate() {
        let along = (knots[(index + 1).min(knots.len() - 1)] - knots[index.saturating_sub(1)])
            .normalize_or(Vec3::X);
        side = side.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
        for corner in 0..SIDES {
            let (sin, cos) = (corner as f32 * std::f32::consts::TAU / SIDES as f32).sin_cos();
            let outward = side * cos + along.cross(side) * sin;
            tube.vertex(knot + outward * RADIUS, outward, COLOURS[usize::from(corner % 3 == 0)]);
            if let Some(ring) = (index as u32).checked_sub(1).map(|ring| ring * SIDES) {
                let next = (corner + 1) % SIDES;
                tube.join([corner, next, SIDES + next, SIDES + corner].map(|vertex| ring + vertex));
            }
        }
    }
    tube
}
