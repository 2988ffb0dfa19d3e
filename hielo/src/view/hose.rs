//! The hose from the tank to the gun: a rope that lies on the ice, and lifts as it goes taut.

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    camera::Eye,
    gpu::{Geometry, Part, RenderContext},
    gun::Held,
    props::Finish,
    scenery,
    shaders::Shader,
};
use crate::{
    game::Game,
    rules::{Place, World},
};

const KNOTS: usize = 56;
const MOST_CORNERS: usize = 24;
const SIDES: u32 = 6;
const RADIUS: f32 = 0.026;
/// The hose thins away between these angles from the aim, as their tangents.
const CLEAR_OF_AIM: [f32; 2] = [0.13, 0.3];
/// The same between these distances, or it would fill the view.
const CLEAR_OF_EYE: [f32; 2] = [0.45, 0.8];
const COLOURS: [Vec4; 2] = [Vec4::new(0.13, 0.72, 0.69, 1.0), Vec4::new(1.0, 0.91, 0.35, 1.0)];

pub struct HoseView {
    part: Part,
    /// The rope as last drawn, which follows the wanted shape with a lag.
    knots: Vec<Vec3>,
    /// The corners of ice that it bends round, from the tank on.
    corners: Vec<Vec3>,
    last_hip: Option<Vec3>,
}

impl HoseView {
    pub fn new(render: &mut RenderContext) -> Self {
        let part = Part::of(render, Shader::Prop, Geometry::default());
        part.pose(Mat4::IDENTITY);
        Self { part, knots: Vec::new(), corners: Vec::new(), last_hip: None }
    }

    /// Catches the hose on the ice that the player walks round, and frees it as that melts.
    pub fn observe(&mut self, game: &Game) {
        let world = game.world();
        let (reel, hip) = (scenery::reel(world), world.player.hip());
        let before = self.last_hip.replace(hip).filter(|last| last.distance(hip) < 1.0);
        let Some(before) = before.filter(|_| world.player.place == Place::Pool) else {
            self.corners = way_out(world, hip).into_iter().collect();
            return;
        };
        if !world.ice.sees(*self.corners.last().unwrap_or(&reel), hip)
            && self.corners.len() < MOST_CORNERS
        {
            self.corners.push(before);
        }
        for index in (0..self.corners.len()).rev() {
            let from = index.checked_sub(1).map_or(reel, |earlier| self.corners[earlier]);
            let to = *self.corners.get(index + 1).unwrap_or(&hip);
            let tighter = self.corners[index].move_towards(from.midpoint(to), 0.02);
            if world.ice.sees(from, to) {
                self.corners.remove(index);
            } else if world.ice.distance(tighter) > 2.0 * RADIUS && world.ice.sees(tighter, to) {
                self.corners[index] = tighter;
            }
        }
    }

    pub fn draw(&mut self, render: &mut RenderContext, moment: &Moment, held: Option<&Held>) {
        let Some(held) = held else {
            self.knots.clear();
            return self.part.show(render, false);
        };
        let wanted = shape(moment, &self.corners, held);
        self.knots.resize(KNOTS, Vec3::NAN);
        for (index, (knot, wanted)) in self.knots.iter_mut().zip(wanted).enumerate() {
            let loose = (index.min(KNOTS - 1 - index) as f32 / 8.0).min(1.0);
            let lag = (-moment.frame.dt * 12.0).exp() * loose * loose;
            *knot = if knot.distance(wanted) < 3.0 { wanted.lerp(*knot, lag) } else { wanted };
        }
        self.part.rewrite(render, tube(&self.knots, &moment.eye));
        Finish::PLAIN.apply(&self.part, moment.lamp(), &moment.gloom, moment.eye.position);
    }
}

/// A place over the ice, in sight of a point and behind the player, for a hose with no history.
fn way_out(world: &World, from: Vec3) -> Option<Vec3> {
    let over = from.with_y(world.ice.top() + 0.2);
    let spiral = (0..40)
        .map(|step| over + Quat::from_rotation_y(step as f32 * 2.4) * Vec3::X * step as f32 * 0.06);
    let ahead = |point: &Vec3| point.dot(world.player.aim());
    spiral
        .filter(|&point| from.y < over.y && world.ice.sees(from, point))
        .min_by(|a, b| ahead(a).total_cmp(&ahead(b)))
}

fn shape(moment: &Moment, corners: &[Vec3], held: &Held) -> Vec<Vec3> {
    let Moment { world, data, eye, .. } = moment;
    // It drops from the gun to the player's heel, out of the line of fire.
    let heel = (held.coupling - eye.forward * 0.45).with_y(held.coupling.y - 0.7);
    let way = [&[scenery::reel(world)], corners, &[heel, held.coupling]].concat();
    let slack = (world.hose_left(data) / 1.5).min(1.0);
    let mut knots = resample(&way);
    for (index, knot) in knots.iter_mut().enumerate() {
        let along = index as f32 / (KNOTS - 1) as f32;
        let belly = (4.0 * along * (1.0 - along)).sqrt() * slack;
        knot.z += 0.16 * belly * (along * 11.0).sin();
        let sag = 1.25 * belly;
        knot.y -= world.ice.cast(*knot, -Vec3::Y, sag, RADIUS).unwrap_or(sag);
    }
    for _ in 0..3 {
        for index in 1..KNOTS - 1 {
            let smooth = knots[index].midpoint(knots[index - 1].midpoint(knots[index + 1]));
            knots[index] =
                smooth + world.ice.normal(smooth) * (RADIUS - world.ice.distance(smooth)).max(0.0);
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

/// The share of its girth that a stretch of hose keeps: none where it would cross the aim.
fn girth(from: Vec3, to: Vec3, eye: &Eye) -> f32 {
    let between = |value: f32, [gone, whole]: [f32; 2]| (value - gone) / (whole - gone);
    let share = |step: u8| {
        let way = from.lerp(to, f32::from(step) / 4.0) - eye.position;
        let slope =
            way.reject_from_normalized(eye.forward).length() / way.dot(eye.forward).max(1e-4);
        between(slope, CLEAR_OF_AIM).min(between(way.length(), CLEAR_OF_EYE))
    };
    (0..=4).map(share).fold(1.0, f32::min).max(0.0)
}

fn tube(knots: &[Vec3], eye: &Eye) -> Geometry {
    let mut tube = Geometry::default();
    let mut side = Vec3::Z;
    for (index, &knot) in knots.iter().enumerate() {
        let (last, next) =
            (knots[index.saturating_sub(1)], knots[(index + 1).min(knots.len() - 1)]);
        let along = (next - last).normalize_or(Vec3::X);
        let radius = RADIUS * girth(last, knot, eye).min(girth(knot, next, eye));
        let is_clear = girth(last, knot, eye) > 0.0;
        side = side.reject_from_normalized(along).normalize_or(along.any_orthonormal_vector());
        for corner in 0..SIDES {
            let (sin, cos) = (corner as f32 * std::f32::consts::TAU / SIDES as f32).sin_cos();
            let outward = side * cos + along.cross(side) * sin;
            tube.vertex(knot + outward * radius, outward, COLOURS[usize::from(corner % 3 == 0)]);
            if let Some(ring) =
                (index as u32).checked_sub(1).map(|ring| ring * SIDES).filter(|_| is_clear)
            {
                let next = (corner + 1) % SIDES;
                tube.join([corner, next, SIDES + next, SIDES + corner].map(|vertex| ring + vertex));
            }
        }
    }
    tube
}
