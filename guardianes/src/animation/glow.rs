//! Light that hangs in the air or lies on the floor: soft quads, all drawn at once.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::camera::{Lens, lift};

/// Marks lie this far above the floor.
const HOVER: f32 = 0.03;

/// Linear colours.
pub mod colour {
    use glam::Vec3;

    pub const CYAN: Vec3 = Vec3::new(0.03, 0.7, 1.0);
    pub const PALE_CYAN: Vec3 = Vec3::new(0.4, 0.9, 1.0);
    pub const PINK: Vec3 = Vec3::new(1.0, 0.08, 0.2);
    pub const RED: Vec3 = Vec3::new(1.0, 0.02, 0.03);
    pub const PURPLE: Vec3 = Vec3::new(0.5, 0.1, 1.0);
    pub const GOLD: Vec3 = Vec3::new(1.0, 0.6, 0.1);
    pub const FIRE: Vec3 = Vec3::new(1.0, 0.25, 0.03);
    pub const GREEN: Vec3 = Vec3::new(0.2, 1.0, 0.12);
    pub const WHITE: Vec3 = Vec3::ONE;
}

/// How a quad is filled. `glow.frag` knows these by number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Soft = 0,
    Ball = 1,
    Star = 2,
    /// Bright along its middle line.
    Band = 3,
    Moon = 4,
}

/// A quad that faces the camera.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Glow {
    pub shape: Shape,
    pub at: Vec3,
    pub radius: f32,
    pub colour: Vec3,
}

#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "view", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct GlowVertex {
    pub at: [f32; 3],
    /// From -1 to 1 across the quad, then its [`Shape`].
    pub corner: [f32; 3],
    pub colour: [f32; 3],
}

/// Four vertices for each quad.
pub struct Glows {
    pub vertices: Vec<GlowVertex>,
    eye: Vec3,
    right: Vec3,
    up: Vec3,
}

impl Glows {
    pub fn facing(lens: &Lens) -> Self {
        Self { vertices: Vec::new(), eye: lens.eye, right: lens.right(), up: lens.up() }
    }

    pub fn add(&mut self, Glow { shape, at, radius, colour }: Glow) {
        // One that would fill the screen fades instead.
        let colour = colour * (at.distance(self.eye) / radius / 2.0 - 1.0).clamp(0.0, 1.0);
        self.centred(shape, at, self.right * radius, self.up * radius, colour);
    }

    pub fn soft(&mut self, at: Vec3, radius: f32, colour: Vec3) {
        self.add(Glow { shape: Shape::Soft, at, radius, colour });
    }

    pub fn ball(&mut self, at: Vec3, radius: f32, colour: Vec3) {
        self.add(Glow { shape: Shape::Ball, at, radius, colour });
    }

    pub fn star(&mut self, at: Vec3, radius: f32, colour: Vec3) {
        self.add(Glow { shape: Shape::Star, at, radius, colour });
    }

    pub fn moon(&mut self, at: Vec3, radius: f32, colour: Vec3) {
        self.add(Glow { shape: Shape::Moon, at, radius, colour });
    }

    /// `at`, moved towards the camera so that a figure standing there does not cover it.
    pub fn in_front(&self, at: Vec3, distance: f32) -> Vec3 {
        at.move_towards(self.eye, distance)
    }

    /// A pool of light on the floor.
    pub fn pool(&mut self, at: Vec2, radius: f32, colour: Vec3) {
        self.centred(Shape::Soft, lift(at, HOVER), Vec3::X * radius, Vec3::Z * radius, colour);
    }

    /// A beam between two points, with a colour at each.
    pub fn beam(&mut self, [from, to]: [Vec3; 2], width: f32, colours: [Vec3; 2]) {
        let side = (to - from).cross(from - self.eye).normalize_or_zero() * width;
        self.quad(Shape::Band, [from - side, from + side, to + side, to - side], colours);
    }

    /// A stripe on the floor.
    pub fn stripe(&mut self, [from, to]: [Vec2; 2], width: f32, colours: [Vec3; 2]) {
        let side = (to - from).perp().normalize_or_zero() * width;
        let corners = [from - side, from + side, to + side, to - side];
        self.quad(Shape::Band, corners.map(|corner| lift(corner, HOVER)), colours);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Vec3) {
        self.ring_with(centre, radius, width, |_| colour);
    }

    /// A ring on the floor whose colour depends on the place.
    pub fn ring_with(
        &mut self,
        centre: Vec2,
        radius: f32,
        width: f32,
        colour: impl Fn(Vec2) -> Vec3,
    ) {
        let sides = (16.0 + radius * 7.0) as u32;
        let step = Vec2::from_angle(TAU / sides as f32);
        let (inner, outer) = ((radius - width).max(0.0), radius + width);
        let mut from = Vec2::X;
        for _ in 0..sides {
            let to = step.rotate(from);
            let corners = [from * inner, from * outer, to * outer, to * inner];
            let colours = [from, to].map(|way| colour(centre + way * radius));
            self.quad(Shape::Band, corners.map(|corner| lift(centre + corner, HOVER)), colours);
            from = to;
        }
    }

    fn centred(&mut self, shape: Shape, at: Vec3, right: Vec3, up: Vec3, colour: Vec3) {
        let corners = [at - right - up, at + right - up, at + right + up, at - right + up];
        self.quad(shape, corners, [colour; 2]);
    }

    fn quad(&mut self, shape: Shape, corners: [Vec3; 4], [start, end]: [Vec3; 2]) {
        let fill = [(-1.0, -1.0, start), (1.0, -1.0, start), (1.0, 1.0, end), (-1.0, 1.0, end)];
        self.vertices.extend(corners.into_iter().zip(fill).map(|(at, (x, y, colour))| {
            GlowVertex {
                at: at.into(),
                corner: [x, y, f32::from(shape as u8)],
                colour: colour.into(),
            }
        }));
    }
}
