//! Cards that blend, all in one draw.

use glam::{Vec3, Vec4};

use super::{camera::Eye, gpu::Geometry};

/// As `effect.shader` numbers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Puff,
    Drop,
    Ring,
    Star,
    Bubble,
    Shard,
    Stream,
}

pub struct Cards {
    pub geometry: Geometry,
    pub eye: Eye,
}

impl Cards {
    pub fn new(eye: Eye) -> Self {
        Self { geometry: Geometry::default(), eye }
    }

    pub fn facing(&mut self, at: Vec3, radius: f32, shape: Shape, colour: Vec4) {
        let (right, up) = self.eye.card_axes(at);
        self.geometry.card(at, right * radius, up * radius, f32::from(shape as u8), colour);
    }

    pub fn lying(&mut self, at: Vec3, normal: Vec3, radius: f32, shape: Shape, colour: Vec4) {
        let (right, up) = normal.any_orthonormal_pair();
        self.geometry.card(at, right * radius, up * radius, f32::from(shape as u8), colour);
    }

    /// A ribbon that faces the eye, through knots of a place, a half width, a phase and a colour.
    pub fn stream(&mut self, knots: &[(Vec3, f32, f32, Vec4)]) {
        for (index, &(at, width, phase, colour)) in knots.iter().enumerate() {
            let along =
                knots[(index + 1).min(knots.len() - 1)].0 - knots[index.saturating_sub(1)].0;
            let aside = along.cross(at - self.eye.position).normalize_or(self.eye.right) * width;
            let next = self.geometry.vertices.len() as u32;
            for side in [-1.0, 1.0] {
                self.geometry.vertex(
                    at + aside * side,
                    Vec3::new(side, phase, f32::from(Shape::Stream as u8)),
                    colour,
                );
            }
            if index > 0 {
                self.geometry.join([next - 2, next - 1, next + 1, next]);
            }
        }
    }

    /// A drop, drawn out along its flight.
    pub fn streak(&mut self, at: Vec3, velocity: Vec3, radius: f32, colour: Vec4) {
        let way = (at - self.eye.position).normalize_or_zero();
        let (along, speed) = velocity.reject_from_normalized(way).normalize_and_length();
        self.geometry.card(
            at,
            way.cross(along) * radius,
            along * (radius + speed * 0.009),
            f32::from(Shape::Drop as u8),
            colour,
        );
    }
}
