//! The disc and its cover.

use std::f32::consts::TAU;

use glam::Vec2;

use super::routes::{CELL, Routes};

/// A body goes straight for its goal if its centre misses all cover by this much.
const CLEARANCE: f32 = 0.4;
/// A map's cubes are lower than they are wide, so that the camera sees the aliens behind them.
const MAP_CUBE_HEIGHT: f32 = 1.15;

#[derive(Debug)]
pub struct Arena {
    pub radius: f32,
    pub cube_size: f32,
    pub cube_height: f32,
    pub cubes: Vec<Cube>,
    /// Low cover: it stops feet, but not shots.
    pub bales: Vec<Cube>,
    /// Nearer to the centre than this there is no cover.
    clearing: f32,
    /// The five waves have none: their cubes stand far apart, and stop no shot.
    routes: Option<Routes>,
}

/// A square piece of cover, with one face looking `outward`.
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

    /// The share of a line that lies before it enters a square of this half side, if it does.
    fn entry(&self, from: Vec2, to: Vec2, half: f32) -> Option<f32> {
        let (start, line) = (self.local(from), self.local(to) - self.local(from));
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (start, line) in [(start.x, line.x), (start.y, line.y)] {
            if start.min(start + line) >= half || start.max(start + line) <= -half {
                return None;
            }
            if line != 0.0 {
                let (one, other) = ((-half - start) / line, (half - start) / line);
                (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
            }
        }
        (enters < leaves).then_some(enters)
    }
}

impl Arena {
    /// The arena of the five waves.
    pub(super) fn ringed(radius: f32, count: u8, ring: f32, cube_size: f32) -> Self {
        let cubes = (0..count).map(|index| {
            let outward = Vec2::from_angle((f32::from(index) + 0.5) * TAU / f32::from(count));
            Cube { at: outward * ring, outward }
        });
        Self {
            radius,
            cube_size,
            cube_height: cube_size,
            cubes: cubes.collect(),
            bales: Vec::new(),
            clearing: ring - cube_size / 2.0,
            routes: None,
        }
    }

    /// The arena of a map, whose cover fills whole cells.
    pub(super) fn mapped(radius: f32, cubes: &[Vec2], bales: &[Vec2], routes: Routes) -> Self {
        let squares = |at: &[Vec2]| at.iter().map(|&at| Cube { at, outward: Vec2::X }).collect();
        Self {
            radius,
            cube_size: CELL,
            cube_height: MAP_CUBE_HEIGHT,
            cubes: squares(cubes),
            bales: squares(bales),
            clearing: 0.0,
            routes: Some(routes),
        }
    }

    /// The nearest place to `at` where a body fits, if it only overlaps cover a little.
    pub fn confine(&self, mut at: Vec2, radius: f32) -> Vec2 {
        // A corner between two pieces pushes twice.
        for _ in 0..if self.routes.is_some() { 2 } else { 1 } {
            let Some(Contact { normal, depth, .. }) = self.contact(at, radius) else { break };
            at += normal * depth;
        }
        at.clamp_length_max(self.radius - radius)
    }

    /// A place near `at` where a body fits, even if `at` is deep inside a wall.
    pub fn settle(&self, at: Vec2, radius: f32) -> Vec2 {
        let confined = self.confine(at, radius);
        match &self.routes {
            Some(routes) if !self.is_free(confined, radius - 0.01) => routes.nearest_floor(at),
            _ => confined,
        }
    }

    pub fn is_free(&self, at: Vec2, radius: f32) -> bool {
        at.length() <= self.radius - radius && self.contact(at, radius).is_none()
    }

    /// The way to walk from one place to another, round any cover.
    pub fn way(&self, from: Vec2, to: Vec2, radius: f32) -> Vec2 {
        let (straight, _) = (to - from).normalize_and_length();
        match &self.routes {
            None => self.steer(from, radius, straight),
            Some(_) if self.is_walkable(from, to) => straight,
            Some(routes) => (routes.next(from, to) - from).normalize_or(straight),
        }
    }

    /// Whether no cover stands on the straight way between two places.
    pub fn is_walkable(&self, from: Vec2, to: Vec2) -> bool {
        let half = self.cube_size / 2.0 + CLEARANCE;
        self.cover().all(|cover| cover.entry(from, to, half).is_none())
    }

    /// Where a cube stops a shot between two places, if one does.
    pub fn shot_stops(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        self.routes.as_ref()?;
        let entries = self.cubes.iter().filter_map(|it| it.entry(from, to, self.cube_size / 2.0));
        entries.min_by(f32::total_cmp).map(|share| from.lerp(to, share))
    }

    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.shot_stops(from, to).is_none()
    }

    /// `heading`, or the way along a lone cube's face if it would run into it.
    pub fn steer(&self, at: Vec2, radius: f32, heading: Vec2) -> Vec2 {
        match self.contact(at, radius + 0.05) {
            // It keeps to the side of the cube that it is on, or it would turn back and forth.
            Some(Contact { normal, centre, .. }) if normal.dot(heading) < 0.0 => {
                normal.perp() * (at - centre).perp_dot(heading).signum()
            }
            _ => heading,
        }
    }

    fn cover(&self) -> impl Iterator<Item = &Cube> {
        self.cubes.iter().chain(&self.bales)
    }

    /// The deepest, so that the joint between two pieces of a wall trips nobody.
    fn contact(&self, at: Vec2, radius: f32) -> Option<Contact> {
        if at.length() + radius < self.clearing {
            return None;
        }
        let half = self.cube_size / 2.0;
        let near = (1.5 * half + radius) * (1.5 * half + radius);
        let beside = self.cover().filter(|cube| cube.at.distance_squared(at) < near);
        let contacts = beside.filter_map(|cube| {
            let (normal, distance) = leave_square(cube.local(at), half);
            let normal = cube.outward.rotate(normal);
            (distance < radius).then_some(Contact {
                normal,
                depth: radius - distance,
                centre: cube.at,
            })
        });
        contacts.max_by(|one, other| one.depth.total_cmp(&other.depth))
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
