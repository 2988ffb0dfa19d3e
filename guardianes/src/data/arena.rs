//! The disc and its cubes.

use std::f32::consts::TAU;

use glam::Vec2;

#[derive(Debug)]
pub struct Arena {
    pub radius: f32,
    pub cube_size: f32,
    pub cubes: Vec<Cube>,
    /// Nearer to the centre than this there is no cube.
    clearing: f32,
}

/// A cube, with one face towards the centre.
#[derive(Debug, Clone, Copy)]
pub struct Cube {
    pub at: Vec2,
    pub outward: Vec2,
}

impl Cube {
    /// A point in the cube's own axes, whose `x` runs outward.
    pub fn local(&self, point: Vec2) -> Vec2 {
        let offset = point - self.at;
        Vec2::new(offset.dot(self.outward), offset.dot(self.outward.perp()))
    }
}

impl Arena {
    pub(super) fn new(radius: f32, count: u8, ring: f32, cube_size: f32) -> Self {
        let cubes = (0..count).map(|index| {
            let outward = Vec2::from_angle((f32::from(index) + 0.5) * TAU / f32::from(count));
            Cube { at: outward * ring, outward }
        });
        Self { radius, cube_size, cubes: cubes.collect(), clearing: ring - cube_size / 2.0 }
    }

    /// The nearest place to `at` where a body fits.
    pub fn confine(&self, at: Vec2, radius: f32) -> Vec2 {
        let at = match self.contact(at, radius) {
            Some(Contact { normal, depth, .. }) => at + normal * depth,
            None => at,
        };
        at.clamp_length_max(self.radius - radius)
    }

    pub fn is_free(&self, at: Vec2, radius: f32) -> bool {
        at.length() <= self.radius - radius && self.contact(at, radius).is_none()
    }

    /// `heading`, or the way along a cube's face if it would run into one.
    pub fn steer(&self, at: Vec2, radius: f32, heading: Vec2) -> Vec2 {
        match self.contact(at, radius + 0.05) {
            // It keeps to the side of the cube that it is on, or it would turn back and forth.
            Some(Contact { normal, centre, .. }) if normal.dot(heading) < 0.0 => {
                normal.perp() * (at - centre).perp_dot(heading).signum()
            }
            _ => heading,
        }
    }

    fn contact(&self, at: Vec2, radius: f32) -> Option<Contact> {
        if at.length() + radius < self.clearing {
            return None;
        }
        let half = self.cube_size / 2.0;
        let near = (1.5 * half + radius) * (1.5 * half + radius);
        self.cubes.iter().filter(|cube| cube.at.distance_squared(at) < near).find_map(|cube| {
            let (normal, distance) = leave_square(cube.local(at), half);
            let normal = cube.outward.rotate(normal);
            (distance < radius).then_some(Contact {
                normal,
                depth: radius - distance,
                centre: cube.at,
            })
        })
    }
}

struct Contact {
    normal: Vec2,
    depth: f32,
    centre: Vec2,
}

/// The way out of a centred square, and the distance from its edge: negative inside.
fn leave_square(point: Vec2, half: f32) -> (Vec2, f32) {
    let beyond = point.abs() - half;
    match beyond.max(Vec2::ZERO).try_normalize() {
        Some(way) => (way * point.signum(), beyond.max(Vec2::ZERO).length()),
        None if beyond.x > beyond.y => (Vec2::X * point.x.signum(), beyond.x),
        None => (Vec2::Y * point.y.signum(), beyond.y),
    }
}

/// `at`, moved if need be to stand `gap` from `other`.
pub(crate) fn keep_apart(at: Vec2, other: Vec2, gap: f32) -> Vec2 {
    if at.distance_squared(other) >= gap * gap {
        return at;
    }
    other + (at - other).normalize_or(Vec2::NEG_Y) * gap
}
